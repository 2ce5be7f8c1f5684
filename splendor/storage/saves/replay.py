"""A game's moves and their notes as a save holds them, and the replay that checks them."""

import zlib
from collections.abc import Callable, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from splendor.engine.game import Game, Notes, Step
from splendor.engine.notation import parse
from splendor.engine.refusals import Impossible, Refusal
from splendor.engine.state import State
from splendor.storage.errors import SaveError
from splendor.storage.json_format import Count, Text
from splendor.storage.saves.event_text import spell
from splendor.storage.saves.record import MAX_TITLE, clean_name
from splendor.text.files import FileFault

MAX_MOVES = 5_000
Milliseconds = Annotated[int, Meta(ge=0, le=10**11)]


class SavedMove(Struct):
    move: Text
    events: tuple[Text, ...]


class SavedNotes(Struct, omit_defaults=True):
    """`at` moves come before the one that these are about, which may not have been made yet."""

    at: Count
    hinted: Text | None = None
    milliseconds: Milliseconds = 0
    stood_in: bool = False


def saved_moves(game: Game) -> list[SavedMove]:
    _check_length(len(game.steps))
    return [SavedMove(str(step.move), _events(step)) for step in game.steps]


def replay(start: Callable[[], State], moves: Sequence[SavedMove], notes: Sequence[SavedNotes], cursor: int) -> Game:
    _check_length(len(moves))
    try:
        game = Game(start())
    except Impossible as error:
        raise SaveError(FileFault.BAD_START, why=error) from None
    for number, saved in enumerate(moves, start=1):
        try:
            game.play(saved.move)
        except Refusal as error:
            raise SaveError(FileFault.BAD_MOVE, number=number, move=_shown(saved), why=error) from None
        if _events(game.steps[-1]) != saved.events:
            raise SaveError(FileFault.BAD_EVENTS, number=number, move=_shown(saved))
    if cursor > len(moves):
        raise SaveError(FileFault.BAD_CURSOR, cursor=cursor, moves=len(moves))
    for each in notes:
        _restore_notes(game, each)
    game.cursor = cursor
    return game


def checksum(steps: Sequence[Step]) -> str:
    """Of the moves, to tell two lines of one game apart."""
    moves = "\n".join(str(step.move) for step in steps)
    return f"{zlib.crc32(moves.encode()):08x}"


def saved_notes(game: Game) -> tuple[SavedNotes, ...]:
    noted = ((at, notes) for at in range(len(game.steps) + 1) if (notes := game.notes_at(at)) != Notes())
    return tuple(SavedNotes(at, str(n.hint) if n.hint else None, n.milliseconds, n.stand_in) for at, n in noted)


def _restore_notes(game: Game, saved: SavedNotes) -> None:
    number, moves = saved.at + 1, len(game.steps)
    if saved.at > moves:
        raise SaveError(FileFault.BAD_NOTE, number=number, moves=moves)
    try:
        hint = None if saved.hinted is None else parse(saved.hinted)
    except Refusal:
        raise SaveError(FileFault.BAD_HINT, number=number) from None
    game.annotate(saved.at, Notes(hint, saved.milliseconds, saved.stood_in))


def _check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise SaveError(FileFault.TOO_MANY_MOVES, moves=moves, limit=MAX_MOVES)


def _events(step: Step) -> tuple[str, ...]:
    return tuple([spell(event) for event in step.events])


def _shown(saved: SavedMove) -> str:
    return clean_name(saved.move, MAX_TITLE)
