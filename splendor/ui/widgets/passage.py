"""Paragraphs that keep to the player's text size, and scroll if that makes them too long for their place."""

from pygame import FRect

from splendor.ui.gfx import lettering
from splendor.ui.gfx.lettering import Type
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import SpotId
from splendor.ui.widgets.scroll import Scroll

_SCROLL_BAR = 18


class Passage:
    def __init__(self, spot: SpotId, style: Type, leading: float = 1.3, gap: float = 0) -> None:
        self._scroll = Scroll(spot)
        self._style = style
        self._leading = leading
        self._gap = gap  # Between paragraphs.
        self._text = ""

    def draw(self, frame: Frame, rect: FRect, text: str, label: str) -> None:
        if text != self._text:
            self._text, self._scroll.offset = text, 0
        with frame.canvas.block(rect) as placed:
            self._draw(frame, placed, text, label)

    def _draw(self, frame: Frame, rect: FRect, text: str, label: str) -> None:
        paragraphs, style, room = text.split("\n"), self._style, rect.w
        gaps = self._gap * (len(paragraphs) - 1)
        if style.size == style.usual_size:  # So that most players need never scroll.
            style = lettering.fit_block(text, style, room, (rect.h - gaps) / self._leading)
        if self._height(style, room) + gaps > rect.h:
            room -= _SCROLL_BAR
        with self._scroll.area_if_needed(frame, rect, self._height(style, room) + gaps, label) as y:
            for paragraph in paragraphs:
                y += frame.canvas.paragraph(paragraph, (rect.x, y), style, room, leading=self._leading) + self._gap

    def _height(self, style: Type, room: float) -> float:
        return len(lettering.wrap(self._text, style, room)) * style.size * self._leading
