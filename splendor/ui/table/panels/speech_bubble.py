"""A character's remark, in a bubble beside its portrait. It covers the header, and more only if its words need that.

There is nothing to dismiss.
"""

from pygame import FRect

from splendor.play.match.remarks import Remark
from splendor.text import labels
from splendor.text.players import name_of
from splendor.text.punctuation import quoted
from splendor.text.reading import length_in_letters
from splendor.ui import theme
from splendor.ui.gfx import fitting
from splendor.ui.gfx.canvas import around
from splendor.ui.gfx.transcript import Live
from splendor.ui.shell.frame import Frame
from splendor.ui.table.layout import TableLayout

_FADE = 0.25
_GLANCE, _LETTERS_A_SECOND = 2.5, 14
_LEADING = 1.02


class SpeechBubble:
    def __init__(self) -> None:
        self.remark: Remark | None = None
        self._waiting: Remark | None = None
        self._age = 0.0

    def say(self, remark: Remark | None) -> None:
        """Queue a remark. It appears once the move that it is about has been shown."""
        self._waiting = remark or self._waiting

    def hush(self) -> None:
        self.remark = self._waiting = None

    def update(self, seconds: float, *, settled: bool) -> None:
        self._age += seconds
        if self._waiting and settled:
            self.remark, self._waiting, self._age = self._waiting, None, 0.0
        elif self.remark and self._age >= _lifetime(self.remark):
            self.remark = None

    def draw(self, frame: Frame, layout: TableLayout) -> None:
        if not (self.remark and frame.live) or self.remark.seat is None:
            return
        if frame.canvas.transcript is not None:
            frame.canvas.transcript.append(Live(labels.within(name_of(self.remark.speaker), quoted(self.remark.text))))
        alpha = 1 if frame.calm else min(1, self._age / _FADE, (_lifetime(self.remark) - self._age) / _FADE)
        frame.wants_frame_soon = True
        frame.moving |= alpha < 1
        canvas, panel, text = frame.canvas, layout.panels[self.remark.seat], self.remark.text
        left, height = panel.rect.x + panel.header.h + 13, panel.header.h - 4
        room = panel.score.left - 4 - left
        lines, style = fitting.paragraph(text, theme.SPOKEN, room - 22, (height - 6) / _LEADING, stretches=True)
        height = max(height, len(lines) * style.size * _LEADING + 6)
        bubble = FRect(left, panel.header.y + 3, room, height)
        with canvas.faded(alpha):
            canvas.halo(bubble, theme.CONTACT, 14)
            canvas.plate(bubble, theme.BUBBLE)
            for x, y, size in ((-3, 12, 15), (-14, 17, 9)):
                canvas.plate(around((left + x, bubble.centery + y), size), theme.BUBBLE_BEAD)
            top = bubble.centery - len(lines) * style.size * _LEADING / 2
            canvas.paragraph(text, (left + 13, top), style, room - 22, leading=_LEADING)


def _lifetime(remark: Remark) -> float:
    return _GLANCE + length_in_letters(remark.text) / _LETTERS_A_SECOND
