"""Telling a finger's taps from its holds and drags. SDL reports a finger as the mouse's left button."""

import math
from dataclasses import dataclass

from splendor.ui.gfx.canvas import Point
from splendor.ui.shell.controls import NOTCH, TIME_TO_TIP, Controls
from splendor.ui.shell.hotspot import Hotspot
from splendor.ui.shell.ids import Within, whole_of
from splendor.ui.shell.input_guard import InputGuard

_WOBBLE = 18  # Design units that a finger may slide and still be tapping.


@dataclass(slots=True)
class _Contact:
    start: Point
    since: float
    was_pointed_at: bool  # What it came down on was already selected by an earlier tap.
    area: Hotspot | None  # The list under it.
    dragged_to: float | None = None


class Touch:
    """A tap clicks, or only points if there is something to see first. A hold peeks, and a drag scrolls a list."""

    def __init__(self, controls: Controls, guard: InputGuard) -> None:
        self._controls = controls
        self._guard = guard
        self._contact: _Contact | None = None

    def press(self, at: Point) -> None:
        controls = self._controls
        was_pointed_at = controls.tapped is not None and controls.tapped == whole_of(controls.spot_at(at))
        controls.press(at)
        self._contact = _Contact(
            at, controls.now, was_pointed_at, None if controls.is_dragging else controls.list_at(at)
        )

    def move(self, at: Point) -> None:
        controls, contact = self._controls, self._contact
        if contact is None:
            return  # SDL moves the mouse to a finger just before it presses.
        slid = contact.dragged_to is not None or math.dist(at, contact.start) > _WOBBLE
        if not (contact.area and contact.area.on_wheel):
            controls.move(at if slid or controls.is_dragging else contact.start)
        elif slid:
            last = contact.start[1] if contact.dragged_to is None else contact.dragged_to
            contact.area.on_wheel((last - at[1]) / NOTCH)
            contact.dragged_to = at[1]
            controls.let_go()
            self._guard.other_key()  # The next swipe finds another row there, and is no late half of a double tap.

    def release(self, at: Point) -> None:
        controls, contact, self._contact = self._controls, self._contact, None
        spot = controls.spot(controls.pressed)
        if contact is None:
            return
        if spot is None:
            controls.pressed = controls.tapped = None
        elif controls.now - contact.since >= TIME_TO_TIP and self._shows_more(spot):
            controls.let_go()
        elif spot.previews and not contact.was_pointed_at:
            controls.pressed, controls.tapped = None, whole_of(spot.id)
        else:
            controls.tapped = whole_of(spot.id)
            controls.release(contact.start if math.dist(at, contact.start) <= _WOBBLE else at)

    def _shows_more(self, spot: Hotspot) -> bool:
        """Whether holding it is a way to look. On anything else a slow tap is still a tap."""
        has_parts = any(isinstance(other, Within) and other.whole == spot.id for other in self._controls.spots)
        return bool(spot.tip or spot.previews or has_parts)
