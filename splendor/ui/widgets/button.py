"""Buttons, and rows of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from splendor.ui import theme
from splendor.ui.controls import Action, Hotspot
from splendor.ui.frame import Frame
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, LEFT
from splendor.ui.gfx.shapes import Halo, Plate
from splendor.ui.ids import SpotId
from splendor.ui.notices import Notices

_DARK = Plate(("#33282A", "#1C1517"), theme.GILT[:4])
_DARK_LIT = Plate(("#54403A", "#2C2020"), ("#FFF3C4", "#E3BE6E"), width=1.5)
_GILDED = Plate(("#FAE6A4", "#DCB158", "#B6852F"), ("#FFF2C4",))
_GILDED_LIT = Plate(("#FFF6CC", "#F0C96E", "#CC9A3C"), ("#FFFFFF",))
_GILDED_INLAY = Plate(line=("#5A3A0C70",), width=0.9, radius=5)
_GLOW = Halo("#FFB83C80", blur=9, spread=1)
_TALL = 84  # A button this high has its icon above its label.


@dataclass(frozen=True, slots=True)
class Button:
    """With a `refusal` the button is dimmed, and a click says why it does nothing."""

    id: SpotId
    label: str
    action: Action
    primary: bool = False
    refusal: str = ""
    icon: str = ""
    tip: str = ""

    def press(self, notices: Notices) -> None:
        if self.refusal:
            notices.refuse(self.refusal)
        else:
            notices.sounds.play("click")
            self.action()

    def draw(self, frame: Frame, rect: FRect, size: float = 22, focusable: bool = True) -> None:
        canvas, click = frame.canvas, partial(self.press, frame.notices)
        hovered = frame.add(Hotspot(self.id, rect, click, self.refusal or self.tip, focusable=focusable))
        lit = frame.ease(self.id, hovered and not self.refusal)
        gilded = self.primary and not self.refusal
        canvas.halo(rect, _GLOW if gilded else theme.CONTACT, 7)
        if hovered and frame.controls.pressed == self.id and not self.refusal:
            rect = rect.move(0, 2)
        canvas.plate(rect, _GILDED if gilded else _DARK, 0.6 if self.refusal else 1)
        if lit:
            canvas.plate(rect, _GILDED_LIT if gilded else _DARK_LIT, lit)
        canvas.plate(rect.inflate(-7, -7), _GILDED_INLAY if gilded else theme.INLAY)
        with canvas.faded(0.42 if self.refusal else 1):
            self._draw_face(frame, rect, theme.LABEL.at(size).ink(theme.INK if gilded else theme.IVORY))

    def _draw_face(self, frame: Frame, rect: FRect, style: lettering.Type) -> None:
        canvas, icon = frame.canvas, f"icons/{self.icon}"
        if not self.icon:
            canvas.text(self.label, rect.center, style, CENTRE, rect.w - 18)
        elif not self.label:
            canvas.icon(icon, rect.center, min(rect.size) * 0.66)
        elif rect.h >= _TALL:
            canvas.icon(icon, (rect.centerx, rect.y + rect.h * 0.37), 42)
            canvas.text(self.label, (rect.centerx, rect.bottom - 23), style, CENTRE, rect.w - 14)
        else:
            side = style.size * 1.5
            width = min(lettering.width(self.label, style), rect.w - side - 34)
            left = rect.centerx - (side + 10 + width) / 2
            canvas.icon(icon, (left + side / 2, rect.centery), side)
            canvas.text(self.label, (left + side + 10, rect.centery), style, LEFT, width + 1)


def split(rect: FRect, count: int, gap: float, *, down: bool = False) -> list[FRect]:
    """Equal parts of a rectangle, side by side or one under another."""
    length = ((rect.h if down else rect.w) - gap * (count - 1)) / count
    if down:
        return [FRect(rect.x, rect.y + index * (length + gap), rect.w, length) for index in range(count)]
    return [FRect(rect.x + index * (length + gap), rect.y, length, rect.h) for index in range(count)]


def button_row(frame: Frame, rect: FRect, buttons: Sequence[Button], size: float = 22, gap: float = 16) -> None:
    for button, part in zip(buttons, split(rect, len(buttons), gap), strict=True):
        button.draw(frame, part, size)
