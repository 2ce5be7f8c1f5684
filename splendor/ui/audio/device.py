"""Opening the audio device, at the start or when one is plugged in later."""

import contextlib
import ctypes
import sys
import threading
import time
from pathlib import Path

import pygame

# Posted when the sound has something to do. It means nothing more than that a sleeping loop should take a step.
NUDGE = pygame.event.custom_type()
_LOOKS_EVERY = 2.0


class Device:
    """Opens the mixer without freezing the window.

    `mixer.init` holds the GIL, and with no device Windows keeps it waiting for eight seconds. No thread can hide that,
    so a thread asks the system instead, and the mixer is tried only when the answer has changed.
    """

    def __init__(self) -> None:
        self.is_open = False
        self._outputs: object = None
        self._worth_trying = threading.Event()
        self._watch()

    def try_to_open(self) -> bool:
        """Open the device if one has appeared. Returns whether this call opened it."""
        if not self._worth_trying.is_set():
            return False
        self._worth_trying.clear()
        try:
            pygame.mixer.init(44100, buffer=1024)
        except pygame.error:
            self._watch()
            return False
        pygame.mixer.set_num_channels(16)
        self.is_open = True
        return True

    def lose(self) -> None:
        """Close a device that was unplugged. SDL never revives one, so another has to be opened."""
        self.is_open = False
        pygame.mixer.quit()
        self._outputs = None
        # The system may list it a little longer, and one that fails as soon as it opens must not spin the loop.
        self._watch(after=_LOOKS_EVERY)

    def _watch(self, after: float = 0) -> None:
        threading.Thread(target=self._wait_for_a_change, args=(after,), name="audio", daemon=True).start()

    def _wait_for_a_change(self, after: float) -> None:
        time.sleep(after)
        while (outputs := _outputs()) in (self._outputs, 0):
            self._outputs = outputs
            time.sleep(_LOOKS_EVERY)
        self._outputs = outputs
        self._worth_trying.set()
        with contextlib.suppress(pygame.error):  # The window may have closed meanwhile.
            pygame.event.post(pygame.Event(NUDGE))


def _outputs() -> object:
    """A number that changes when a device is plugged in, and is 0 when there is certainly none."""
    if sys.platform == "win32":
        return ctypes.windll.winmm.waveOutGetNumDevs()
    if sys.platform == "darwin":
        # Core Audio refuses at once, so it can simply be asked again every few seconds.
        return 1 + time.monotonic() // (2 * _LOOKS_EVERY)
    # A sound server needs no card, so an empty list is still worth one try.
    return sorted(Path("/dev/snd").glob("pcm*p"))
