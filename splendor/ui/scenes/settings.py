"""Preferences. Each takes effect at once."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from typing import TypeVar

from pygame import FRect

from splendor.storage.library import Library
from splendor.storage.settings import Settings
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.frame import Frame
from splendor.ui.gfx.canvas import RIGHT
from splendor.ui.sounds import Sounds
from splendor.ui.stack import Scene
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button
from splendor.ui.widgets.choice import choice, on_off, slider
from splendor.ui.window import Window, largest_size

T = TypeVar("T")
_SIZES = ((1280, 720), (1600, 900), (1920, 1080), (2560, 1440))
_ROW = 82


class Id(Enum):
    """An option is named after its setting."""

    MUTED = auto()
    VOLUME = auto()
    ANIMATION_PACE = auto()
    AI_PACE = auto()
    REDUCED_MOTION = auto()
    CONFIRM_MOVES = auto()
    FULL_SCREEN = auto()
    SIZE = auto()
    DONE = auto()


class SettingsScene(Scene):
    opaque = False

    def __init__(self, library: Library, settings: Settings, window: Window, sounds: Sounds) -> None:
        self._library = library
        self._settings = settings
        self._window = window
        self._sounds = sounds

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        paces = {"slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast")}
        room = frames.dialog(canvas, tr("Settings"), 1240, 960)
        rows: list[tuple[str, str, Callable[[Frame, FRect], None]]] = [
            (tr("Sound"), "", self._option(Id.MUTED, {False: tr("On"), True: tr("Muted")})),
            (tr("Volume"), "", self._draw_volume),
            (tr("Animation"), tr("How fast the pieces move"), self._option(Id.ANIMATION_PACE, paces)),
            (tr("AI pace"), tr("How long an AI shows its move"), self._option(Id.AI_PACE, paces)),
            (tr("Reduced motion"), tr("Pieces change place without flying"), self._option(Id.REDUCED_MOTION, on_off())),
            (
                tr("Confirm moves"),
                tr("Off: gems are taken as the last is picked"),
                self._option(Id.CONFIRM_MOVES, on_off()),
            ),
            (tr("Full screen"), tr("F11 switches at any time"), self._draw_full_screen),
            (tr("Window size"), tr("Or drag the window’s edge"), self._draw_sizes),
        ]
        for index, (label, note, draw) in enumerate(rows):
            y = room.y + 38 + index * _ROW
            canvas.text(label, (room.x + 20, y - (13 if note else 0)), theme.HEADING.at(25))
            canvas.text(note, (room.x + 20, y + 17), theme.SMALL, room=room.w - 700)
            draw(frame, FRect(room.right - 660, y - 26, 640, 52))
            canvas.fill(FRect(room.x + 20, y + _ROW / 2, room.w - 40, 1), theme.HAIRLINE)
        Button(Id.DONE, tr("Done"), self.close, primary=True).draw(frame, frames.footer(room, 280))

    def on_enter(self) -> None:
        self.close()

    def on_exit(self) -> None:
        self._library.save_settings(self._settings)

    def _option(self, spot: Id, options: Mapping[T, str]) -> Callable[[Frame, FRect], None]:
        settings, key = self._settings, spot.name.lower()
        return lambda frame, rect: choice(
            frame, spot, rect, options, getattr(settings, key), partial(setattr, settings, key)
        )

    def _draw_volume(self, frame: Frame, rect: FRect) -> None:
        def change(volume: float) -> None:
            self._settings.volume = volume
            self._sounds.play("chip")

        volume = self._settings.volume
        slider(frame, Id.VOLUME, FRect(rect.topleft, (rect.w - 80, rect.h)), volume, change)
        frame.canvas.text(f"{volume:.0%}", rect.midright, theme.STRONG.at(25), RIGHT)

    def _draw_full_screen(self, frame: Frame, rect: FRect) -> None:
        choice(frame, Id.FULL_SCREEN, rect, on_off(), self._settings.full_screen, self._window.set_full_screen)

    def _draw_sizes(self, frame: Frame, rect: FRect) -> None:
        desktop, window = largest_size(), self._window
        sizes = {size: f"{size[0]} x {size[1]}" for size in _SIZES if size[0] <= desktop[0] and size[1] <= desktop[1]}
        choice(frame, Id.SIZE, rect, sizes, (0, 0) if self._settings.full_screen else window.native.size, window.resize)
