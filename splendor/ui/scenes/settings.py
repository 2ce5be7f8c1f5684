"""Preferences. Each takes effect at once."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import FRect

from splendor.storage.settings import PACES
from splendor.ui import theme
from splendor.ui.frame import Frame
from splendor.ui.gfx.canvas import RIGHT
from splendor.ui.stack import Scene
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button
from splendor.ui.widgets.choice import ON_OFF, choice, slider
from splendor.ui.window import largest_size

T = TypeVar("T")
_SIZES = ((1280, 720), (1600, 900), (1920, 1080), (2560, 1440))
_PACES = {pace: pace.title() for pace in PACES}
_ROW = 82


class SettingsScene(Scene):
    opaque = False

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        room = frames.dialog(canvas, "Settings", 1240, 960)
        rows: list[tuple[str, str, Callable[[Frame, FRect], None]]] = [
            ("Sound", "", self._option("muted", {False: "On", True: "Muted"})),
            ("Volume", "", self._draw_volume),
            ("Animation", "How fast the pieces move", self._option("animation_pace", _PACES)),
            ("AI pace", "How long an AI shows its move", self._option("ai_pace", _PACES)),
            ("Reduced motion", "Pieces change place without flying", self._option("reduced_motion", ON_OFF)),
            ("Confirm moves", "Off: gems are taken as the last is picked", self._option("confirm_moves", ON_OFF)),
            ("Full screen", "F11 switches at any time", self._draw_full_screen),
            ("Window size", "Or drag the window’s edge", self._draw_sizes),
        ]
        for index, (label, note, draw) in enumerate(rows):
            y = room.y + 38 + index * _ROW
            canvas.text(label, (room.x + 20, y - (13 if note else 0)), theme.HEADING.at(25))
            canvas.text(note, (room.x + 20, y + 17), theme.SMALL)
            draw(frame, FRect(room.right - 660, y - 26, 640, 52))
            canvas.fill(FRect(room.x + 20, y + _ROW / 2, room.w - 40, 1), theme.HAIRLINE)
        Button("Done", self.close, primary=True).draw(frame, frames.footer(room, 280))

    def on_enter(self) -> None:
        self.close()

    def on_exit(self) -> None:
        self.app.save_settings()

    def _option(self, key: str, options: Mapping[T, str]) -> Callable[[Frame, FRect], None]:
        settings = self.app.settings
        return lambda frame, rect: choice(
            frame, key, rect, options, getattr(settings, key), partial(setattr, settings, key)
        )

    def _draw_volume(self, frame: Frame, rect: FRect) -> None:
        def change(volume: float) -> None:
            self.app.settings.volume = volume
            self.app.sounds.play("chip")

        volume = self.app.settings.volume
        slider(frame, "volume", FRect(rect.topleft, (rect.w - 80, rect.h)), volume, change)
        frame.canvas.text(f"{volume:.0%}", rect.midright, theme.STRONG.at(25), RIGHT)

    def _draw_full_screen(self, frame: Frame, rect: FRect) -> None:
        choice(frame, "full_screen", rect, ON_OFF, self.app.settings.full_screen, self.app.window.set_full_screen)

    def _draw_sizes(self, frame: Frame, rect: FRect) -> None:
        desktop, window = largest_size(), self.app.window
        sizes = {size: f"{size[0]} x {size[1]}" for size in _SIZES if size[0] <= desktop[0] and size[1] <= desktop[1]}
        choice(
            frame, "size", rect, sizes, (0, 0) if self.app.settings.full_screen else window.native.size, window.resize
        )
