"""Telling when the computer has slept."""

import ctypes
import sys
import time

_SHORTEST_SLEEP = 2.0  # Seconds. The two system clocks never drift so far apart between two frames.


def awake_seconds() -> float:
    """A clock that stands still while the computer sleeps, as `time.monotonic` does on Linux and macOS."""
    if sys.platform == "win32":
        ticks = ctypes.c_ulonglong()
        ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(ticks))
        return ticks.value / 10_000_000
    return time.monotonic()


def wall_seconds() -> float:
    return time.time()


class SleepWatch:
    """A sleep shows as time of day that passed while the computer was not awake.

    A gap between frames would not do: Windows blocks SDL's event loop for as long as the title bar is held.
    """

    def __init__(self) -> None:
        self._offset = wall_seconds() - awake_seconds()

    def has_slept(self) -> bool:
        """Since the last call."""
        before, self._offset = self._offset, wall_seconds() - awake_seconds()
        return self._offset - before > _SHORTEST_SLEEP
