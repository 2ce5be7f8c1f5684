"""The Python API: games by a deck's name, refusals as sentences, and saves that keep all they held."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from splendor.content.decks import LEGACY_DECK
from splendor.content.house_rules import given_start, read_twists, seeded_start
from splendor.content.twists import Twist
from splendor.engine import game as engine
from splendor.engine.moves import Move
from splendor.engine.refusals import Impossible, Refusal
from splendor.engine.rules import USUAL_GOAL
from splendor.engine.state import State
from splendor.storage import atomic, json_format
from splendor.storage.errors import SaveError
from splendor.storage.saves import save_format
from splendor.storage.saves.game_setup import GameSetup
from splendor.storage.saves.record import Record, Status, now
from splendor.text.files import FileFault
from splendor.text.refusals import why_impossible, why_refused


class IllegalMove(Refusal, ValueError):
    """A move was refused and nothing changed. `str(error)` says why."""

    def __str__(self) -> str:
        return why_refused(self)


class Game(engine.Game):
    """Public: `new`, `from_deal`, `legal_moves`, `play`, `undo`, `redo` and `view`. The rest holds secrets."""

    _loaded: Record | None = None  # The file that it came from, as it was then.
    _twists: tuple[Twist, ...] = ()

    @classmethod
    def new(
        cls,
        players: int = 2,
        seed: int | None = None,
        deck: str = LEGACY_DECK,
        goal: int = USUAL_GOAL,
        twists: Sequence[Mapping[str, object]] = (),
    ) -> Game:
        """Shuffle and deal. The same seed gives the same deal. ValueError names a bad argument or twist."""
        return cls._twisted(twists, lambda read: seeded_start(read, players, seed, deck, goal))

    @classmethod
    def from_deal(
        cls,
        players: int,
        decks: Iterable[Iterable[int]],
        nobles: Iterable[int],
        deck: str = LEGACY_DECK,
        goal: int = USUAL_GOAL,
        twists: Sequence[Mapping[str, object]] = (),
    ) -> Game:
        """Start from whole decks, top card first. ValueError says what is wrong with an impossible deal."""
        return cls._twisted(twists, lambda read: given_start(read, players, decks, nobles, deck, goal))

    @classmethod
    def _twisted(cls, twists: object, start: Callable[[tuple[Twist, ...]], State]) -> Game:
        try:
            read = read_twists(() if twists is None else twists)
            game = cls(start(read))
        except Impossible as error:
            raise ValueError(why_impossible(error)) from None
        game._twists = read
        return game

    def play(self, move: Move | str) -> None:
        """Play a move or its text, dropping any moves that were undone. IllegalMove says why it cannot be."""
        try:
            super().play(move)
        except Refusal as refusal:
            raise IllegalMove(refusal.reason, **refusal.details) from None


def save(game: engine.Game, path: str | os.PathLike[str]) -> None:
    """Write the whole history, redo tail included. On SaveError an earlier file is still whole."""
    data = save_format.encode(_record_of(game))
    try:
        # Write through a link, not over it.
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise SaveError(FileFault.NOT_SAVED, why=FileFault.NOT_A_FILE)
        atomic.write(target, data)
    except (OSError, ValueError) as error:
        raise SaveError(FileFault.NOT_SAVED, why=error) from error


def load(path: str | os.PathLike[str]) -> Game:
    """Replay and check any save, the window's included. SaveError names the cause; the file is never changed."""
    record = save_format.decode(json_format.read(Path(path)))
    game = Game(record.game.start)
    game.steps, game.cursor, game.next_notes = list(record.game.steps), record.game.cursor, record.game.next_notes
    game._loaded = record
    return game


def _record_of(game: engine.Game) -> Record:
    loaded = game._loaded if isinstance(game, Game) else None
    if loaded is None:
        return Record(game, (), GameSetup(twists=game._twists if isinstance(game, Game) else ()))
    if (game.cursor, game.steps) == (loaded.game.cursor, loaded.game.steps):
        return loaded
    # The game has moved on from wherever it had stopped.
    return replace(loaded, game=game, status=Status(), saved_at=now())
