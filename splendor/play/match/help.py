"""Hints and other help during a match: what they would cost, and noting who has had them."""

from dataclasses import dataclass, replace

from splendor.engine.moves import Move
from splendor.play.match.saver import Rewards, Saver
from splendor.play.match.stand_ins import StandIns
from splendor.storage.library import Library
from splendor.storage.profiles.counting import is_slipping
from splendor.storage.saves.record import Record, Unrated
from splendor.text.language import tr


@dataclass
class Help:
    _record: Record
    _stand_ins: StandIns
    _saver: Saver
    _library: Library | None
    _rewards: Rewards | None

    @property
    def assisted(self) -> frozenset[int]:
        return self._record.help.assisted

    @property
    def why_unrated(self) -> Unrated | None:
        return self._record.why_unrated

    @property
    def rated(self) -> bool:
        """Whether a rating is still at stake."""
        return self._saver.is_kept and self._is_open and self._record.rated

    @property
    def warning(self) -> str:
        """What help would cost now. Unless it is empty, the player must be asked before any help."""
        if self._rewards and self._is_open and (rewards := self._rewards.at_stake()):
            return rewards
        if self.rated and is_slipping(self._record):
            return tr(
                "A rival is more than half way home and you are not ahead, so help now counts as a loss for your "
                "rating. You can still play the game out."
            )
        return tr("With help, this game will not move your rating, whether you win or lose.") if self.rated else ""

    def note(self) -> None:
        """The person to move has been helped. Out of turn, everyone at the screen has."""
        present, seat = self._stand_ins, self._record.game.state.seat
        helped = {seat} if present.is_by_hand(seat) else set(present.human_seats)
        if not (self._record.status.finished or helped <= self.assisted):
            self.settle_rating()
            self._record.add_help(helped)
            self._saver.autosave()

    def note_hint(self, best: Move) -> None:
        """A hint has put this move first, so the review must not blame it."""
        game = self._record.game
        self.settle_rating()
        game.annotate(game.cursor, replace(game.notes_at(game.cursor), hint=best))
        self._record.add_help([game.state.seat])
        self._saver.autosave()

    def settle_rating(self) -> None:
        """Call just before help is given."""
        if self._library and self.rated:
            self._library.counting.before_help(self._record)

    @property
    def _is_open(self) -> bool:
        """An ending that has been undone is counted all the same."""
        return not (self._record.status.finished or self._record.game.was_played_out)
