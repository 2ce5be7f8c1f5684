"""The settings screen. Each setting takes effect at once."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from typing import TypeVar

from pygame import FRect

from splendor.storage.library import Library
from splendor.storage.settings import TEXT_SIZES, Settings
from splendor.text.language import figure, percent, tr
from splendor.ui import theme
from splendor.ui.audio.sounds import Sounds
from splendor.ui.gfx.canvas import RIGHT
from splendor.ui.settings.languages import LanguageChoice
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.key_names import FULL_SCREEN_KEY
from splendor.ui.shell.scene import Overlay
from splendor.ui.shell.window import Window, sizes_on_offer
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button
from splendor.ui.widgets.choice import choice, on_off, slider

T = TypeVar("T")
_ROWS_HEIGHT = 792


class Id(Enum):
    """Hotspot ids. An option's id is the name of its setting."""

    LANGUAGE = auto()
    TEXT_SIZE = auto()
    HIGH_CONTRAST = auto()
    MUSIC = auto()
    MUSIC_VOLUME = auto()
    MUTED = auto()
    VOLUME = auto()
    ANIMATION_PACE = auto()
    AI_PACE = auto()
    REDUCED_MOTION = auto()
    CONFIRM_MOVES = auto()
    REMARKS = auto()
    GUARD = auto()
    FULL_SCREEN = auto()
    SIZE = auto()
    DONE = auto()


class SettingsScene(Overlay):
    def __init__(self, library: Library, settings: Settings, window: Window, sounds: Sounds) -> None:
        self._library = library
        self._settings = settings
        self._window = window
        self._sounds = sounds
        self._languages = LanguageChoice(Id.LANGUAGE, settings, offers_automatic=True)

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        # Translators: speeds of animation and of the AI.
        paces = {"slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast")}
        room = frames.dialog(frame, tr("Settings"), 1800, 1052)
        # Translators: what happens when “Confirm moves” is off.
        confirm_note = tr("Off: gems are taken as the last is picked")
        sizes = {size: percent(size) for size in TEXT_SIZES}
        rows: list[tuple[str, str, Callable[[Frame, FRect, str], None]]] = [
            (tr("Text size"), tr("Words grow as far as there is room"), self._option(Id.TEXT_SIZE, sizes)),
            (tr("High contrast"), tr("Black grounds and plain cards"), self._option(Id.HIGH_CONTRAST, on_off())),
            (tr("Music"), "", self._sound(Id.MUSIC, on_off(), Id.MUSIC_VOLUME)),
            # Translators: sound effects.
            (tr("Effects"), "", self._sound(Id.MUTED, {False: tr("On"), True: tr("Off")}, Id.VOLUME)),
            (tr("Animation"), tr("How fast the pieces move"), self._option(Id.ANIMATION_PACE, paces)),
            (tr("AI pace"), tr("How long an AI shows its move"), self._option(Id.AI_PACE, paces)),
            (tr("Reduced motion"), tr("Nothing flies, pulses or flares"), self._option(Id.REDUCED_MOTION, on_off())),
            (tr("Confirm moves"), confirm_note, self._option(Id.CONFIRM_MOVES, on_off())),
            (tr("Remarks"), tr("Opponents say a word now and then"), self._option(Id.REMARKS, on_off())),
            # Translators: a setting that warns of a very bad move.
            (tr("Blunder guard"), tr("Asks before a bad move, and counts as help"), self._option(Id.GUARD, on_off())),
            (tr("Full screen"), tr("{key} switches at any time", key=FULL_SCREEN_KEY), self._draw_full_screen),
            (tr("Window size"), tr("Or drag the window’s edge"), self._draw_sizes),
        ]
        pitch = _ROWS_HEIGHT / (self._languages.rows + len(rows))
        height = min(52, pitch - 8)
        languages = FRect(room.x + 360, room.y, room.w - 380, (self._languages.rows - 1) * pitch + height)
        canvas.text(tr("Language"), (room.x + 20, languages.centery), theme.HEADING, room=330)
        self._languages.draw(frame, languages)
        for index, (label, note, draw) in enumerate(rows, self._languages.rows):
            y = room.y + height / 2 + index * pitch
            canvas.text(label, (room.x + 20, y), theme.HEADING, room=330)
            canvas.text(note, (room.x + 1030, y), theme.CAPTION.medium, room=room.w - 1040)
            draw(frame, FRect(room.x + 360, y - height / 2, 646, height), label)
            canvas.fill(FRect(room.x + 20, y - pitch / 2, room.w - 40, 1), theme.HAIRLINE)
        Button(Id.DONE, tr("Done"), self.close, primary=True).draw(frame, frames.footer(room, 280))

    def on_enter(self) -> None:
        self.close()

    def on_exit(self) -> None:
        self._library.save_settings(self._settings)

    def _option(self, spot: Id, options: Mapping[T, str]) -> Callable[[Frame, FRect, str], None]:
        settings, key = self._settings, spot.name.lower()
        return lambda frame, rect, label: choice(
            frame, spot, rect, options, getattr(settings, key), partial(setattr, settings, key), label
        )

    def _sound(self, switch: Id, options: Mapping[bool, str], volume: Id) -> Callable[[Frame, FRect, str], None]:
        """A switch, and beside it a volume, which is dimmed while the switch is off."""
        settings, key = self._settings, volume.name.lower()

        def change(loudness: float) -> None:
            setattr(settings, key, loudness)
            if volume is Id.VOLUME:
                self._sounds.play("chip")

        def draw(frame: Frame, rect: FRect, label: str) -> None:
            self._option(switch, options)(frame, FRect(rect.topleft, (221, rect.h)), label)
            loudness, on = getattr(settings, key), settings.music if switch is Id.MUSIC else not settings.muted
            with frame.canvas.faded(1 if on else 0.4):
                slider(frame, volume, FRect(rect.x + 232, rect.y, rect.w - 316, rect.h), label, loudness, change)
                frame.canvas.text(figure(loudness, ".0%"), rect.midright, theme.STRONG.large, RIGHT, 84)

        return draw

    def _draw_full_screen(self, frame: Frame, rect: FRect, label: str) -> None:
        choice(frame, Id.FULL_SCREEN, rect, on_off(), self._settings.full_screen, self._window.set_full_screen, label)

    def _draw_sizes(self, frame: Frame, rect: FRect, label: str) -> None:
        window, sizes = self._window, {size: f"{size[0]} × {size[1]}" for size in sizes_on_offer()}
        chosen = (0, 0) if self._settings.full_screen else window.native.size
        choice(frame, Id.SIZE, rect, sizes, chosen, window.resize, label)
