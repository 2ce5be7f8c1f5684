"""A value between two arrows, for a setting with too many options to show in a row."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from splendor.text import labels
from splendor.text.language import trc
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role, State
from splendor.ui.shell.ids import Nth, SpotId
from splendor.ui.widgets.button import Button

_ARROW = 48
_LIT = theme.CHOSEN_PILL._replace(radius=8)


def stepper(
    frame: Frame, spot: SpotId, rect: FRect, label: str, value: str, step: Callable[[int], object], tip: str = ""
) -> None:
    """`step` is called with -1 or 1, by the arrows or the arrow keys. One with a `tip` is lit."""
    well, canvas = rect.inflate(-2 * _ARROW - 8, 0), frame.canvas
    frame.add(Hotspot(spot, well, Role.SLIDER, label, tip=tip, on_nudge=step, state=State(value=value)))
    canvas.plate(well, _LIT if tip else theme.WELL)
    canvas.text(value, well.center, theme.STRONG.medium.ink(theme.SEA_INK if tip else theme.MIST), CENTRE, well.w - 12)
    back, on = trc("value of a setting", "Previous"), trc("value of a setting", "Next")
    for way, x, name in ((-1, rect.left, back), (1, rect.right - _ARROW, on)):
        place = FRect(x, rect.y, _ARROW, rect.h)
        Button(Nth(spot, way), "", partial(step, way), name=labels.within(label, name)).draw(
            frame, place, focusable=False
        )
        (x, y), reach = place.center, 6 * way
        canvas.line(((x - reach, y - 11), (x + reach, y), (x - reach, y + 11)), theme.LAMPLIGHT, 3.4)
