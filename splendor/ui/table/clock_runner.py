"""Runs the clock of the person who is deciding."""

import pygame

from splendor.play.match.match import Match
from splendor.ui.audio.device import NUDGE
from splendor.ui.audio.sounds import Sounds
from splendor.ui.table import sleep_watch

SHORT_OF_TIME = 10_000  # Milliseconds.
# The loop is woken every second while a clock runs. After this long a silence the program was suspended, as it is in
# Windows' modern standby, where the computer itself may count as awake.
_LONGEST_SILENCE = 60_000


class ClockRunner:
    """Counts down a player's time. It reads the system clock, since the loop counts an idle wait as one frame."""

    def __init__(self, match: Match, sounds: Sounds) -> None:
        self._match = match
        self._sounds = sounds
        self._since: int | None = None
        self._watch = sleep_watch.SleepWatch()
        self._slept = False

    def run(self) -> None:
        """Charge the time since the last call, unless the clock was stopped, and ask for a frame at the next second."""
        seat, clock = self._match.person_to_move, self._match.clock
        if seat is None or (before := clock.left(seat)) is None:
            return
        now = round(sleep_watch.awake_seconds() * 1000)
        if self._since is not None:
            self._slept |= self._watch.has_slept() or now - self._since > _LONGEST_SILENCE
            if not self._slept:
                clock.charge(now - self._since)
        self._since, left = now, clock.left(seat) or 0
        if left <= SHORT_OF_TIME and (left - 1) // 1000 != (before - 1) // 1000:
            self._sounds.play("click")
        pygame.time.set_timer(NUDGE, left % 1000 or 1000, loops=1)

    def stop(self) -> None:
        self._since = None

    def has_slept(self) -> bool:
        """Whether the computer has slept during a timed game, since the last call."""
        slept, self._slept = self._watch.has_slept() or self._slept, False
        return slept and self._match.clock.in_use and not self._match.finished
