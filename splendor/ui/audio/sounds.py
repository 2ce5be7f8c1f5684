"""The game's interface to sound effects and music. With no audio device, it does nothing."""

import random

import pygame

from splendor.storage.settings import Settings
from splendor.ui.audio.device import Device
from splendor.ui.audio.mood import Mood
from splendor.ui.audio.music import Music
from splendor.ui.gfx.assets import ASSETS


class Sounds:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._device = Device()
        self._music = Music(settings)
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}

    def wake(self) -> None:
        """Open the device once it is known to be there. Called between frames, so never before the first."""
        if self._device.try_to_open():
            for path in sorted((ASSETS / "sounds").glob("*.wav")):
                # chip-0 and chip-1 are two takes of "chip".
                self._takes.setdefault(path.stem.rstrip("-0123456789"), []).append(pygame.mixer.Sound(path))
        if self._device.is_open:
            self._music.update()

    def on_event(self, event: pygame.Event) -> None:
        if event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture and self._device.is_open:
            self._takes.clear()
            self._device.lose()

    def follow(self, mood: Mood | None) -> None:
        """Change to this mood's music at the next `wake`. With None, the present music continues."""
        if mood is not None:
            self._music.follow(mood)

    def play(self, name: str) -> None:
        takes = self._takes.get(name)
        if takes and not self._settings.muted:
            # The take just heard waits at the back, so that a run of tokens never repeats a note.
            sound = takes.pop(random.randrange(max(1, len(takes) - 1)))
            takes.append(sound)
            sound.set_volume(self._settings.volume)
            sound.play()
