"""Choosing and playing the background music. SDL streams it and runs the fades, so it needs no frames."""

import logging
import random
from collections.abc import Iterator
from itertools import cycle

import pygame

from splendor.storage.settings import Settings
from splendor.ui.audio.device import NUDGE
from splendor.ui.audio.mood import Mood
from splendor.ui.gfx.assets import ASSETS

_log = logging.getLogger(__name__)

FOLDER = ASSETS / "music"
TABLE_PIECES = ("lamp-boats", "aurora", "glasswright")
LOOPS = {Mood.MENU: "skerries", Mood.LAST_ROUND: "last-light", Mood.WIN: "still-water", Mood.LOSS: "still-water"}
ENDINGS = {Mood.WIN: "sunrise", Mood.LOSS: "ebb"}
_FADE_MS, _QUICK_FADE_MS = 1500, 400


class Music:
    """The music player. Call `update` only while the mixer is open."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._mood: Mood | None = None
        self._ending: str | None = None  # Owed to the present mood, and not yet begun.
        first = random.randrange(len(TABLE_PIECES))
        self._table_pieces: Iterator[str] = cycle(TABLE_PIECES[first:] + TABLE_PIECES[:first])
        self._unplayable: set[str] = set()
        self._sounding: Mood | None = None  # None in silence, and from the moment a fade-out begins.
        self._volume = 0.0

    def follow(self, mood: Mood) -> None:
        if mood is not self._mood:
            self._mood = mood
            self._ending = ENDINGS.get(mood) if self._settings.music else None

    def update(self) -> None:
        wanted = self._mood if self._settings.music else None
        stream = pygame.mixer.music
        if stream.get_busy():
            if self._sounding not in (wanted, None):
                stream.fadeout(_QUICK_FADE_MS if wanted is None or self._ending else _FADE_MS)
                self._sounding = None
            if self._volume != self._settings.music_volume:
                self._set_volume()
        elif wanted is not None:
            # Only in silence: `load` and `play` both wait for a fade-out to finish.
            self._start(*self._next_piece(wanted))
            self._sounding = wanted

    def _next_piece(self, mood: Mood) -> tuple[str, bool]:
        """Its name, and whether it loops."""
        if ending := self._ending:
            self._ending = None
            return ending, False
        return (next(self._table_pieces), False) if mood is Mood.TABLE else (LOOPS[mood], True)

    def _start(self, name: str, loops: bool) -> None:
        if name in self._unplayable:
            return
        stream = pygame.mixer.music
        try:
            stream.load(FOLDER / f"{name}.ogg")
            self._set_volume()
            stream.set_endevent(NUDGE)
            # A loop begins with the echo of its own end, which would click if it were not faded in.
            stream.play(-1 if loops else 0, fade_ms=_FADE_MS if loops else 0)
        except (pygame.error, OSError) as error:
            _log.warning("The music %s cannot be played: %s", name, error)
            self._unplayable.add(name)

    def _set_volume(self) -> None:
        self._volume = self._settings.music_volume
        pygame.mixer.music.set_volume(self._volume)
