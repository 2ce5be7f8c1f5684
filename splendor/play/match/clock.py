"""People's time, in milliseconds. It is worked out from the history, so that undo and reload restore it."""

from splendor.play.match.saver import Saver
from splendor.storage.saves.record import Record

_SAVED_EVERY = 10_000  # Milliseconds: the most that a crash gives back.


def banks(record: Record) -> dict[int, int]:
    """What each person had left as the present decision began. Empty in a game with no clock."""
    if record.setup.clock is None:
        return {}
    left = dict.fromkeys(record.human_seats, record.setup.clock.bank * 1000)
    for step in record.game.history:
        if step.seat in left:
            left[step.seat] = max(0, left[step.seat] - step.notes.milliseconds)
            was_away = step.notes.stand_in and left[step.seat] > 0
            if step.after.seat != step.seat and not was_away:
                left[step.seat] += record.setup.clock.increment * 1000
    return left


class Clock:
    def __init__(self, record: Record, saver: Saver) -> None:
        self._record, self._saver = record, saver
        self._banks = banks(record)

    def restart(self) -> None:
        """The game has come to another decision."""
        self._record.elapsed = 0
        self._banks = banks(self._record)

    def left(self, seat: int) -> int | None:
        """None for a seat that is not timed."""
        if seat not in self._banks:
            return None
        return max(0, self._banks[seat] - self._record.elapsed * (seat == self._record.game.state.seat))

    def charge(self, milliseconds: int) -> None:
        """The person to move has had so much more time to think."""
        record, before = self._record, self._record.elapsed
        record.elapsed += min(milliseconds, self.left(record.game.state.seat) or 0)
        self._saver.unsaved |= record.elapsed != before
        if record.elapsed // _SAVED_EVERY != before // _SAVED_EVERY:
            self._saver.autosave()
