"""Playing sounds, or keeping quiet where there is nothing to play them on."""

import ctypes
import random
import sys
import threading

import pygame

from splendor.storage.settings import Settings
from splendor.ui.gfx.assets import ASSETS

_CHIP_SOUNDS = 4


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._device_found = threading.Event()
        threading.Thread(target=self._look_for_device, name="audio", daemon=True).start()

    def wake(self) -> None:
        """Open the device once it is known to be there. Called between frames, so never before the first."""
        if self._device_found.is_set():
            self._device_found.clear()
            try:
                pygame.mixer.init(44100, buffer=1024)
                pygame.mixer.set_num_channels(16)
                files = [path for path in (ASSETS / "sounds").iterdir() if path.suffix in (".ogg", ".wav")]
                self._sounds = {path.stem: pygame.mixer.Sound(path) for path in files}
            except pygame.error:
                self._sounds = {}

    def play(self, name: str) -> None:
        sound = self._sounds.get(f"chip-{random.randrange(_CHIP_SOUNDS)}" if name == "chip" else name)
        if sound and not self._settings.muted:
            sound.set_volume(self._settings.volume)
            sound.play()

    def _look_for_device(self) -> None:
        # With no device, Windows keeps the mixer waiting for seconds and the window with it; this asks quickly.
        if sys.platform == "win32" and not ctypes.windll.winmm.waveOutGetNumDevs():
            return
        self._device_found.set()
