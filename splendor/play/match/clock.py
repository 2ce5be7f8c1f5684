"""People's time, in milliseconds. It is worked out from the history, so that undo and reload restore it."""

from splendor.storage.saves.record import Record


def banks(record: Record) -> dict[int, int]:
    """What each person had left as the present decision began. Empty in a game with no clock."""
    if record.clock is None:
        return {}
    left = dict.fromkeys(record.people, record.clock.bank * 1000)
    for at, step in enumerate(record.game.history):
        if step.seat in left:
            left[step.seat] = max(0, left[step.seat] - record.spent.get(at, 0))
            was_away = at in record.stood_in and left[step.seat] > 0
            if step.after.seat != step.seat and not was_away:
                left[step.seat] += record.clock.increment * 1000
    return left


class Clock:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._banks = banks(record)

    def wind(self) -> None:
        """The game has come to another decision."""
        self._record.pondered = 0
        self._banks = banks(self._record)

    def left(self, seat: int) -> int | None:
        """None for a seat that is not timed."""
        if seat not in self._banks:
            return None
        return max(0, self._banks[seat] - self._record.pondered * (seat == self._record.game.state.seat))

    def charge(self, milliseconds: int) -> None:
        """To the person whose decision it is."""
        self._record.pondered += min(milliseconds, self.left(self._record.game.state.seat) or 0)
