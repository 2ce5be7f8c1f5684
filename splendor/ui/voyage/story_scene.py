"""The screen that shows a part of the voyage's story."""

from enum import Enum, auto

from pygame import FRect

from splendor.content.voyage import StoryLine, Tale
from splendor.text.language import tr
from splendor.text.players import name_of
from splendor.ui import theme
from splendor.ui.audio.mood import Mood
from splendor.ui.gfx.canvas import Canvas, around
from splendor.ui.gfx.lettering import grown
from splendor.ui.results.win_animation import phase
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.scene import Scene
from splendor.ui.voyage.chart import draw_sea, draw_title
from splendor.ui.widgets.button import Button
from splendor.ui.widgets.portrait import draw_medallion

_SPOKEN = theme.ASIDE.x_large.ink(theme.IVORY)
_WIDTH, _ROW, _FACE, _ASIDE = 1180, 172, 164, 70
_EVERY, _FADE = 0.7, 0.35


class Id(Enum):
    SAIL_ON = auto()


class TaleScene(Scene):
    def __init__(self, tale: Tale, *, is_ending: bool) -> None:
        self._tale = tale
        self._is_ending = is_ending
        self._age = 0.0

    @property
    def mood(self) -> Mood | None:
        return Mood.WIN if self._is_ending else None

    def on_enter(self) -> None:
        self.close()

    def draw(self, frame: Frame) -> None:
        canvas, lines = frame.canvas, self._tale.lines
        end = _EVERY * len(lines)
        self._age = end if frame.calm else self._age + frame.seconds
        frame.moving |= self._age < end
        draw_sea(canvas, self._tale.picture)
        draw_title(canvas, tr(self._tale.title))
        x, top, foot = canvas.rect.centerx, canvas.rect.h * 0.29 + 70, canvas.rect.bottom - 130
        canvas.icon("voyage/boat", (canvas.rect.w * 0.87, top - 90), 210)
        row, width = min(_ROW, (foot - top) / len(lines)), min(grown(_WIDTH), canvas.rect.w - 2 * _ASIDE - 200)
        rect = around((x, (top + foot) / 2), width + 2 * _ASIDE + 180, row * len(lines))
        view = around(rect.center, rect.w, min(frame.page.stretch.length(rect.h), foot - 160))
        view.bottom = min(view.bottom, foot)
        with frame.page.sheet(frame, rect, tr(self._tale.title), view):
            for index, line in enumerate(lines):
                side = 1 if index % 2 else -1
                place = around((x + side * _ASIDE, rect.y + (index + 0.5) * row), width, row - 32)
                with canvas.faded(phase(self._age, index * _EVERY, _FADE)):
                    _draw_line(canvas, place, line, side)
        label = tr("Back to the chart") if self._is_ending else tr("Sail on")
        Button(Id.SAIL_ON, label, self.close, primary=True).draw(
            frame, around((x, foot + 66), 420, 70), theme.LABEL.x_large
        )


def _draw_line(canvas: Canvas, rect: FRect, line: StoryLine, side: int) -> None:
    """Draw one line of dialogue. The speaker is at the left for a `side` of -1, and at the right for 1."""
    canvas.halo(rect, theme.SHADOW)
    canvas.plate(rect, theme.POPUP)
    draw_medallion(
        canvas, line.speaker, (rect.centerx + side * (rect.w / 2 - 16), rect.centery), min(_FACE, rect.h + 24)
    )
    x, room = rect.x + (118 if side < 0 else 36), rect.w - 154
    canvas.text(name_of(line.speaker), (x, rect.y + 26), theme.HEADING)
    canvas.paragraph(tr(line.text), (x, rect.y + 48), _SPOKEN, room, leading=1.16, height=rect.h - 56)
