"""A message or a question over another scene."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from splendor.ui import theme
from splendor.ui.frame import Frame
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.stack import Scene
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row

if TYPE_CHECKING:
    from splendor.ui.app import App

_WIDTH, _ROOM = 900, 760
_MOST_LETTERS = 900


class DialogScene(Scene):
    """With `yes` it asks, and the safe answer is the default one."""

    opaque = False

    def __init__(self, app: App, title: str, text: str, yes: Button | None = None) -> None:
        super().__init__(app)
        self.title = title
        self.text = text[:_MOST_LETTERS]
        self._yes = yes

    def draw(self, frame: Frame) -> None:
        lines = lettering.wrap(self.text, theme.BODY, _ROOM)
        room = frames.dialog(frame.canvas, self.title, _WIDTH, 290 + len(lines) * theme.BODY.size * 1.3)
        frame.canvas.paragraph(self.text, (room.centerx, room.y + 4), theme.BODY, _ROOM, CENTRE)
        buttons = [Button("Cancel" if self._yes else "OK", self.close, primary=True)]
        if self._yes:
            buttons.append(replace(self._yes, action=self._agree))
        button_row(frame, frames.footer(room, 270 * len(buttons)), buttons)

    def on_enter(self) -> None:
        self.close()

    def _agree(self) -> None:
        self.close()
        if self._yes:
            self._yes.action()
