"""A message or a question over another scene."""

from enum import Enum, auto

from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Action
from splendor.ui.shell.ids import Common
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row

_WIDTH, _WIDEST, _SIDES, _TALLEST_TEXT = 900, 1800, 140, 750
_MOST_LETTERS = 900


class Id(Enum):
    OK = auto()
    YES = auto()


class DialogScene(Overlay):
    """A message or, with `yes`, a question. `yes` is a label and an action; declining is the default."""

    def __init__(self, title: str, text: str, yes: tuple[str, Action] | None = None, no: str = "") -> None:
        self.title = title
        self.text = text[:_MOST_LETTERS]
        self._yes = yes
        self._no = no

    def draw(self, frame: Frame) -> None:
        style = theme.BODY.at(theme.BODY.usual_size)
        # Long text widens the page before it outgrows the window.
        for width in (_WIDTH, _WIDEST):
            height = len(lettering.wrap(self.text, style, width - _SIDES)) * style.size * 1.3
            if height <= _TALLEST_TEXT:
                break
        room = frames.dialog(frame, self.title, width, 296 + min(height, _TALLEST_TEXT))
        at = room.centerx, room.y + 10
        frame.canvas.paragraph(self.text, at, theme.BODY, width - _SIDES, CENTRE, height=_TALLEST_TEXT)
        buttons = [Button(Id.OK, tr("OK"), self.close, primary=True)]
        if self._yes:
            cancel = Button(Common.CANCEL, self._no or tr("Cancel"), self.close, primary=True)
            buttons = [cancel, Button(Id.YES, self._yes[0], self._agree)]
        button_row(frame, frames.footer(room, 270 * len(buttons)), buttons)

    def on_enter(self) -> None:
        self.close()

    def _agree(self) -> None:
        self.close()
        if self._yes:
            self._yes[1]()
