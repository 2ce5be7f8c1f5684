"""The AIs that play for people who have stepped away or run out of time."""

from collections.abc import Callable
from dataclasses import dataclass

from splendor.content.cast import Character, Level, character_for
from splendor.play.match.clock import Clock
from splendor.storage.saves.record import Record


@dataclass
class StandIns:
    _record: Record
    human_seats: tuple[int, ...]
    _clock: Clock
    _on_change: Callable[[], None]

    def away(self, seat: int) -> Character | None:
        """Who has the seat of a person who has left."""
        return character_for(Level.CASUAL, self._record.away[seat]) if seat in self._record.away else None

    def of(self, seat: int) -> Character | None:
        """Who plays for a person who has left, or has no time left."""
        return self.away(seat) or (character_for(Level.NOVICE) if self._clock.left(seat) == 0 else None)

    def is_by_hand(self, seat: int) -> bool:
        return seat in self.human_seats and not self.of(seat)

    def may_leave(self, seat: int) -> bool:
        """Somebody has to stay."""
        return bool(set(self.human_seats) - {seat, *self._record.away})

    def hand_over(self, seat: int, character: Character | None) -> None:
        """Give a person's seat to an AI, or with None, back to them."""
        if character is None:
            self._record.away.pop(seat, None)
        elif seat in self.human_seats and self.may_leave(seat):
            self._record.away[seat] = character.id
        self._on_change()
