"""Choosing whose knowledge the study shows and analyses."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.storage.studies.study import Viewpoint
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Nth
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button

_ROW, _BUTTON = 80, 400


class Id(Enum):
    VIEWPOINT = auto()


def viewpoint_name(viewpoint: Viewpoint, names: Sequence[str]) -> str:
    if isinstance(viewpoint, int):
        return tr("{name}’s view", name=names[viewpoint])
    # Translators: no card is hidden. The mover is the player whose turn it is.
    return tr("Everything open") if viewpoint == "open" else tr("The mover’s view")


class ViewpointScene(Overlay):
    def __init__(self, chosen: Viewpoint, names: Sequence[str], choose: Callable[[Viewpoint], None]) -> None:
        self._chosen, self._names, self._choose = chosen, names, choose

    def draw(self, frame: Frame) -> None:
        options: dict[Viewpoint, str] = {"mover": tr("Each position as the player to move knows it.")}
        for seat, name in enumerate(self._names):
            options[seat] = tr("Only what {name} can see, whoever is to move.", name=name)
        options["open"] = tr("Every blind card and the order of the decks, known to all.")
        room = frames.dialog(frame, tr("Whose view?"), 1180, 272 + _ROW * len(options))
        for row, (viewpoint, meaning) in enumerate(options.items()):
            rect, name = FRect(room.x, room.y + row * _ROW, _BUTTON, _ROW - 16), viewpoint_name(viewpoint, self._names)
            pick = partial(self._pick, viewpoint)
            Button(Nth(Id.VIEWPOINT, viewpoint), name, pick, chosen=viewpoint == self._chosen).draw(frame, rect)
            beside = FRect(rect.right + 24, rect.y, room.w - _BUTTON - 24, rect.h)
            frame.canvas.text_box(meaning, beside, theme.BODY.medium, leading=1.15)
        self.cancel_button().draw(frame, frames.footer(room, 270))

    def _pick(self, viewpoint: Viewpoint) -> None:
        self.close()
        self._choose(viewpoint)
