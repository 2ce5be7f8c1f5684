"""Choosing an emblem."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from splendor.content.emblems import EMBLEMS
from splendor.text import labels
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.gfx.canvas import around
from splendor.ui.profiles import theme as profile_theme
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Nth
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button
from splendor.ui.widgets.portrait import draw_emblem

_ACROSS, _PITCH = 8, 176
_SIZE = 150  # Any larger, and the cards' pictures that are kept ready would be too coarse.


class Id(Enum):
    EMBLEM = auto()


class EmblemsScene(Overlay):
    def __init__(self, chosen: str, choose: Callable[[str], object]) -> None:
        self._chosen = chosen
        self._choose = choose

    def draw(self, frame: Frame) -> None:
        canvas, rows = frame.canvas, -(-len(EMBLEMS) // _ACROSS)
        room = frames.dialog(frame, tr("Choose an emblem"), _ACROSS * _PITCH + 112, rows * _PITCH + 272)
        for index, emblem in enumerate(EMBLEMS):
            centre = room.x + _PITCH * (index % _ACROSS + 0.5), room.y + _PITCH * (index // _ACROSS + 0.5)
            chosen = emblem == self._chosen
            button = Button(Nth(Id.EMBLEM, emblem), labels.emblem(emblem), partial(self._pick, emblem), chosen=chosen)
            if lit := frame.ease(button.id, button.add(frame, around(centre, _SIZE))):
                canvas.halo(around(centre, _SIZE), theme.WINDOW_GLOW, _SIZE, lit)
            draw_emblem(canvas, emblem, centre, _SIZE)
            if chosen:
                canvas.plate(around(centre, _SIZE + 18), profile_theme.CHOSEN_RING)
        self.cancel_button().draw(frame, frames.footer(room, 280))

    def _pick(self, emblem: str) -> None:
        self.close()
        self._choose(emblem)
