"""Keeping a game on the disk, and counting it once it is over."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from splendor.ai.bots.arena import ROUND_LIMIT
from splendor.engine.outcome import Ending, Outcome
from splendor.play.match.undo import was_played_out
from splendor.play.profiles.rated_games import help_warning
from splendor.storage.library import Library
from splendor.storage.saves.origin import Unrated
from splendor.storage.saves.record import Record


class KeptGame:
    """The part of `Match` that writes. With no `library` nothing is saved or counted, as in the tutorial."""

    def __init__(self, record: Record, library: Library | None, people: tuple[int, ...]) -> None:
        self._record = record
        self._game = record.game
        self._library = library
        self.people = people
        self.is_kept = library is not None
        self.count_also: Callable[[], bool] = lambda: True  # Writes what else a finished game earns, if it can.
        self.also_at_stake: Callable[[], str] = lambda: ""  # What help would cost besides a rating, if anything.
        self.unsaved = False  # The game as it stands, or its result, is on no disk.
        record.finished = self.finished
        if record.uncounted:
            self._count()

    @property
    def given_up(self) -> bool:
        return self._record.given_up

    @property
    def outcome(self) -> Outcome | None:
        state = self._game.state
        if self.given_up:
            return Outcome(Ending.GIVEN_UP)
        if state.outcome is None and not self.people and state.round > ROUND_LIMIT:
            return Outcome.scored(state.players, Ending.ROUND_LIMIT)
        return state.outcome

    @property
    def finished(self) -> bool:
        return self.outcome is not None

    @property
    def winners(self) -> tuple[int, ...]:
        return self.outcome.winners if self.outcome else ()

    @property
    def assisted(self) -> frozenset[int]:
        return frozenset(self._record.assisted)

    @property
    def why_unrated(self) -> Unrated | None:
        return self._record.why_unrated

    @property
    def rated(self) -> bool:
        """Whether a rating is still at stake."""
        return self.is_kept and self._is_open and self._record.rated

    @property
    def help_costs(self) -> bool:
        """Whether the player must be asked before any help."""
        return self.rated or bool(self._is_open and self.also_at_stake())

    @property
    def help_warning(self) -> str:
        """What help would now do to a game in which it `help_costs`."""
        return self.also_at_stake() or help_warning(self._record)

    def save_as(self, title: str) -> None:
        """SaveError says why not."""
        if self._library:
            self._library.save_named(self._record, title)

    def save_elsewhere(self, folder: Path, title: str) -> Path:
        """For when autosave fails. Opening the file later counts a result that is still due. SaveError says why not."""
        if self._library is None:
            raise ValueError("This game is not kept.")
        path = self._library.save_named(replace(self._record, uncounted=not self._count()), title, folder)
        self.unsaved = False
        return path

    def autosave(self) -> bool:
        """Write the game and, once it is finished, its result. Call it again to retry."""
        saved = self._library is None or self._library.autosave(self._record)
        self.unsaved = not (self._count() and saved)
        return not self.unsaved

    def for_review(self) -> Record:
        """The whole record, which has no secrets left to keep once the game is finished."""
        if not self.finished:
            raise ValueError("A game can be reviewed only once it is finished.")
        return self._record

    @property
    def _is_open(self) -> bool:
        """An ending that has been undone is counted all the same."""
        return not (self.finished or was_played_out(self._game))

    def _before_help(self) -> None:
        if self._library and self.rated:
            self._library.statistics.before_help(self._record)

    def _count(self) -> bool:
        """Returns whether no result is still due."""
        counted = True
        if self._library and self.finished:
            counted = self._library.statistics.record(self._record) & self.count_also()
        self._record.uncounted &= not counted
        return counted
