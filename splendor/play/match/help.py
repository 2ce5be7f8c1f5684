"""Hints and other help during a match: what they would cost, and noting who has had them."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from splendor.engine.moves import Move
from splendor.play.match.saver import Saver
from splendor.play.match.stand_ins import StandIns
from splendor.storage.account.rules import Unrated, is_rated, is_slipping, why_unrated
from splendor.storage.library import Library
from splendor.storage.saves.record import Record
from splendor.text.game_kinds import KIND_LABELS
from splendor.text.language import tr


@dataclass
class Help:
    _record: Record
    _stand_ins: StandIns
    _saver: Saver
    _library: Library | None
    _at_stake: Callable[[], str]  # What help would cost besides a rating, such as stars.

    @property
    def assisted(self) -> frozenset[int]:
        return self._record.help.assisted

    @property
    def why_unrated(self) -> Unrated | None:
        return why_unrated(self._record)

    @property
    def rated(self) -> bool:
        """Whether a rating is still at stake."""
        return self._saver.is_kept and self._is_open and is_rated(self._record)

    @property
    def warning(self) -> str:
        """What help would cost now. Unless it is empty, the player must be asked before any help."""
        if not self._is_open:
            return ""
        return self._at_stake() or (_cost_to_rating(self._record) if self.rated else "")

    def note(self) -> None:
        """The person to move has been helped. Out of turn, everyone at the screen has."""
        present, seat = self._stand_ins, self._record.game.state.seat
        helped = {seat} if present.is_by_hand(seat) else set(present.human_seats)
        if self._is_open and not helped <= self.assisted:
            self._record.add_help(helped)
            self._saver.autosave()

    def note_hint(self, best: Move) -> None:
        """A hint has put this move first, so the review must not blame it."""
        game = self._record.game
        game.annotate(game.cursor, replace(game.notes_at(game.cursor), hint=best))
        if self._is_open:
            self._record.add_help([game.state.seat])
        self._saver.autosave()

    def note_undo(self, helped: set[int], *, took_back: bool) -> None:
        """Call before the position changes, since what help costs depends on it."""
        if self._is_open:
            self._record.add_help(helped, took_back=took_back)
            if self._library:
                self._library.account.note_help(self._record)

    @property
    def _is_open(self) -> bool:
        """Stepping through a finished game is free, since its ending has been counted."""
        return not (self._record.status.finished or self._record.game.was_played_out)


def cost_of_looking(library: Library, game: str) -> str:
    """What it would cost the unfinished game with that id to play a copy of it, or to study it. Empty if nothing."""
    record = library.live.record_of(game)
    if record is None or set(record.human_seats) <= record.help.assisted:
        return ""
    return _cost_to_rating(record) if is_rated(record) else tr(KIND_LABELS[record.setup.origin.kind].help_cost)


def _cost_to_rating(record: Record) -> str:
    if is_slipping(record):
        return tr(
            "A rival is more than half way home and you are not ahead, so help now counts as a loss for your "
            "rating. You can still play the game out."
        )
    return tr("With help, this game will not move your rating, whether you win or lose.")
