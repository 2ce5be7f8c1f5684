"""A row of options to choose one from, and a slider."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import FRect

from splendor.text import labels
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.gfx.canvas import Point, around
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role, State
from splendor.ui.shell.ids import Nth, SpotId
from splendor.ui.widgets.button import Button, button_row, split

T = TypeVar("T")
_KNOB = 44
_STEPS = 20


def on_off() -> dict[bool, str]:
    # Translators: the two states of a switch.
    return {True: tr("On"), False: tr("Off")}


def choice(
    frame: Frame,
    spot: SpotId,
    rect: FRect,
    options: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    heading: str = "",
) -> None:
    """A row of options. Give the `heading` that the scene draws beside them, so that "On" is not read out alone."""
    buttons = [
        Button(
            Nth(spot, value), label, partial(choose, value), chosen=value == chosen, name=labels.within(heading, label)
        )
        for value, label in options.items()
    ]
    button_row(frame, rect, buttons, gap=8)


def slider(
    frame: Frame, spot: SpotId, rect: FRect, label: str, value: float, change: Callable[[float], object]
) -> None:
    """Draw a slider. `value` runs from 0 to 1, in twentieths."""
    with frame.canvas.block(rect, rect.h) as placed:
        _draw_slider(frame, spot, placed, label, value, change)


def _draw_slider(
    frame: Frame, spot: SpotId, rect: FRect, label: str, value: float, change: Callable[[float], object]
) -> None:
    track = around(rect.center, rect.w - _KNOB, 22)

    def settle(wanted: float) -> None:
        wanted = max(0, min(_STEPS, round(wanted * _STEPS))) / _STEPS
        if wanted != value:
            change(wanted)

    def drag(pointer: Point) -> None:
        settle((pointer[0] - track.x) / track.w)

    def nudge(step: int) -> None:
        settle(value + step / 10)

    frame.add(Hotspot(spot, rect, Role.SLIDER, label, on_drag=drag, on_nudge=nudge, state=State(value=value)))
    for step, pane in enumerate(split(track, _STEPS, 3)):
        frame.canvas.plate(pane, theme.LIT_PANE if step < round(value * _STEPS) else theme.UNLIT_PANE)
    frame.canvas.icon("gems/gold", (track.x + track.w * value, track.centery), _KNOB)
