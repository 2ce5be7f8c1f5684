"""People's time, in milliseconds. It is worked out from the history, so that undo and reload restore it."""

from dataclasses import replace

from splendor.content.table_options import TimeControl
from splendor.play.match.saver import Saver
from splendor.storage.saves.record import Record

_SAVED_EVERY = 10_000  # Milliseconds: the most that a crash gives back.


def _replayed(record: Record) -> tuple[dict[int, int], list[tuple[int, bool]]]:
    """What each timed person had left as the present decision began, and people's turns so far.

    A turn is its seat, and whether the time ran out in it.
    """
    clocks = {seat: clock for seat in record.human_seats if (clock := record.seats[seat].clock)}
    left, turns = {seat: clock.bank * 1000 for seat, clock in clocks.items()}, []
    for index, step in enumerate(record.game.history if clocks else ()):
        seat = step.seat
        is_timed = seat in left and index >= record.clock_set.get(seat, 0)
        if is_timed:
            left[seat] = max(0, left[seat] - step.notes.milliseconds)
        ran_out = is_timed and left[seat] == 0
        was_away = step.notes.stand_in and not ran_out
        if step.after.seat != seat and seat in record.human_seats and not was_away:
            turns.append((seat, ran_out))
            if is_timed:
                left[seat] += clocks[seat].increment * 1000
    return left, turns


class Clock:
    def __init__(self, record: Record, saver: Saver) -> None:
        self._record, self._saver = record, saver
        self._banks, self._turns = _replayed(record)

    @property
    def in_use(self) -> bool:
        return bool(self._banks)

    def restart(self) -> None:
        """The game has come to another decision."""
        self._record.elapsed = 0
        self._banks, self._turns = _replayed(self._record)

    def change(self, seat: int, clock: TimeControl | None) -> None:
        """The new clock starts with a full bank. Nobody else's time changes."""
        record = self._record
        record.seats = (*record.seats[:seat], replace(record.seats[seat], clock=clock), *record.seats[seat + 1 :])
        record.clock_set = {**record.clock_set, seat: record.game.cursor}
        if seat == record.game.state.seat:
            record.elapsed = 0
        self._banks, self._turns = _replayed(record)

    def follows_a_time_out(self, seat: int) -> bool:
        """Whether the time ran out in that seat's last turn, or in the last turn of any person."""
        own = [turn for turn in self._turns if turn[0] == seat]
        return any(ran_out for _, ran_out in (*own[-1:], *self._turns[-1:]))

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
