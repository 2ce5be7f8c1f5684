"""Routes the pointer and the focus to the hotspots on show.

Scenes declare their hotspots afresh as they draw, so what responds is always what is on the screen.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING

from pygame import Vector2

from splendor.ui.gfx.canvas import Point
from splendor.ui.shell.aiming import detour, for_a_finger, gap_to
from splendor.ui.shell.hotspot import Hotspot, Purpose, Role
from splendor.ui.shell.ids import Common, SpotId, Within, whole_of

if TYPE_CHECKING:
    from splendor.ui.widgets.text_field import TextField

TIME_TO_SEE = 0.15  # Seconds for which a hotspot is on show before it can be pressed.
_TIME_TO_ASK = 0.2  # A pointer or finger that is on something for less is only passing.
TIME_TO_TIP = 0.6  # Seconds for which something is pointed at or held before its tip shows.
DOUBLE_TAP = 0.5  # Taps closer together than this are one gesture.
NOTCH = 77  # Design units that a list scrolls for a notch of the wheel.


class Device(Enum):
    """What the player last touched."""

    MOUSE = auto()  # Or the keyboard.
    FINGER = auto()
    PAD = auto()


class Controls:
    def __init__(self) -> None:
        self.spots: dict[SpotId, Hotspot] = {}  # Later ones lie on top.
        self.pointer: Point | None = None
        self.focus: SpotId | None = None  # Set only while the keyboard is in use; it then stands in for the pointer.
        self.hovered: SpotId | None = None
        self.pressed: SpotId | None = None
        self.idle = 0.0  # Seconds since the last input.
        self.points_per_unit = 1.0  # The system counts in points, which on a Retina display are two pixels.
        self.now = 0.0  # In seconds. Unlike a frame's time, it counts the loop's sleeps.
        self.device = Device.MOUSE
        self.tapped: SpotId | None = None  # It stays pointed at once the finger has lifted.
        self.open_keyboard: Callable[[TextField, str], object] = lambda field, label: None
        self._clicked_at = 0.0
        self._last_focus: Point | None = None
        self._shown_at: dict[SpotId, float] = {}
        self._pointed_at = 0.0  # When the pointer or the focus came to what is hovered.
        self._activated = False  # What is hovered has been clicked since then.

    @property
    def by_finger(self) -> bool:
        """If so the pointer is where a finger last was, and rests on nothing once that lifts."""
        return self.device is Device.FINGER

    @property
    def is_dragging(self) -> bool:
        return bool((held := self.spot(self.pressed)) and held.on_drag)

    @property
    def place(self) -> Point | None:
        """Where the player is pointing. A controller points with its focus."""
        return self._last_focus if self.device is Device.PAD else self.pointer if self.focus is None else None

    def use(self, device: Device) -> None:
        """Another device starts afresh, so that what a finger left selected is not taken for a resting mouse."""
        if device is not self.device:
            self.device, self.pointer, self.pressed, self.tapped = device, None, None, None
            self._aim()

    def let_go(self) -> None:
        """End a press without a click, and point at nothing."""
        self.pressed = self.tapped = None
        self.move(None)

    def replace_spots(self, spots: dict[SpotId, Hotspot]) -> bool:
        """Take a frame's hotspots. Returns whether that changed what is hovered, which needs another frame."""
        before, self.spots = self.hovered, spots
        self._shown_at = {spot: self._shown_at.get(spot, self.now) for spot in spots}
        if self.focus is not None and self.focus not in spots:
            self.focus = self._nearest_to_last_focus()
        self._aim()
        if self.by_finger and self.hovered and self.pressed is None and whole_of(self.hovered) != self.tapped:
            self.let_go()  # Something else has come to where the finger was.
        return self.hovered != before

    def reset(self) -> None:
        """Forget the hotspots, when another scene comes to the top."""
        self.spots, self.hovered, self.pressed, self._last_focus = {}, None, None, None
        self._shown_at = {}

    def reset_idle(self) -> None:
        """Restart the idle time, after input or anything else that should set glows pulsing."""
        self.idle = 0.0

    def spot(self, spot: SpotId | None) -> Hotspot | None:
        return None if spot is None else self.spots.get(spot)

    def spot_at(self, point: Point) -> SpotId | None:
        """A finger also hits a small control from just outside it, the nearest if there are several."""
        spots = [spot for spot in self.spots.values() if spot.in_sight]
        hit = next((spot for spot in reversed(spots) if spot.rect.collidepoint(point)), None)
        if self.by_finger and not (hit and (hit.on_click or hit.on_drag)):
            near = [spot for spot in spots if _responds(spot) and for_a_finger(spot.rect).collidepoint(point)]
            hit = min(near, key=lambda spot: gap_to(spot.rect, point), default=hit)
        return hit.id if hit else None

    def list_at(self, point: Point) -> Hotspot | None:
        areas = (spot for spot in reversed(self.spots.values()) if spot.role is Role.SCROLL_AREA)
        under = [area for area in areas if area.in_sight and area.rect.collidepoint(point)]
        return next((area for area in under if Within(area.id, Common.BAR) in self.spots), next(iter(under), None))

    def serving(self, purpose: Purpose) -> list[Hotspot]:
        return [spot for spot in self.spots.values() if spot.purpose is purpose]

    def focusable(self) -> list[Hotspot]:
        """A controller has no pointer, so its focus also goes to what can only be pointed at."""
        by_pad = self.device is Device.PAD
        return [
            spot
            for spot in self.spots.values()
            if spot.focusable or (by_pad and spot.role is Role.INFO and not isinstance(spot.id, Within))
        ]

    def over(self, spot: SpotId) -> bool:
        return spot in (self.hovered, whole_of(self.hovered))

    def target_at(self, point: Point) -> SpotId | None:
        """What a press there is meant for. A part that has only just appeared leaves the press to its whole."""
        spot = self.spot_at(point)
        return next(filter(self._has_been_seen, (spot, whole_of(spot))), None)

    def asks_for(self, spot: SpotId) -> bool:
        """Whether the player wants to see the secret that `spot` hides.

        They rest the mouse or hold a finger on it, or have pressed it and not moved on. Passing over it is not asking.
        """
        if not self.over(spot):
            return False
        if self.focus is not None:
            return self._activated
        has_rested = self.now - self._pointed_at >= _TIME_TO_ASK
        return has_rested and self.pressed is not None if self.by_finger else has_rested or self._activated

    def move(self, pointer: Point | None) -> None:
        self.pointer, self.focus = pointer, None
        self._aim()
        held = self.spot(self.pressed)
        if held and held.on_drag and pointer:
            held.on_drag(pointer)

    def press(self, pointer: Point) -> None:
        self.pressed = None
        self.move(pointer)
        self.pressed = self.target_at(pointer)
        if self.by_finger:
            self._pointed_at = self.now
        self.move(pointer)

    def release(self, pointer: Point) -> None:
        self.move(pointer)
        pressed, self.pressed = self.pressed, None
        if pressed is not None and self.over(pressed):
            self._click(pressed)

    def activate(self) -> None:
        """Click what has the focus."""
        self.click(self.focus)

    def click(self, spot: SpotId | None) -> None:
        if self._has_been_seen(spot):
            self._click(spot)

    def invoke(self, spot: SpotId) -> None:
        """Focus and click what a screen reader has named. That cannot be meant for something else, however new."""
        self.set_focus(spot)
        self._click(spot)

    def right_click(self, pointer: Point) -> None:
        self.move(pointer)
        spot = self.spot(self.target_at(pointer))
        if spot and spot.on_right_click:
            spot.on_right_click()

    def scroll(self, amount: float) -> None:
        """Scroll what is under the focus or the pointer, or else the scene's first list."""
        lists = [spot for spot in self.spots.values() if spot.on_wheel]
        place = self._last_focus if self.focus is not None else self.pointer
        under = [spot for spot in reversed(lists) if place and spot.in_sight and spot.rect.collidepoint(place)]
        # A list that is at its end leaves the rest to the page that it is on.
        spot = next(
            (spot for spot in under or lists if not self._is_at_end(spot, amount)), next(iter(under or lists), None)
        )
        if spot and spot.on_wheel:
            spot.on_wheel(amount)

    def _is_at_end(self, area: Hotspot, way: float) -> bool:
        bar = self.spot(Within(area.id, Common.BAR))
        return area.role is Role.SCROLL_AREA and (bar is None or bar.state.value == (way > 0))

    def set_focus(self, spot: SpotId) -> None:
        self.focus = spot
        self._aim()

    def tab(self, step: int) -> None:
        if ids := [spot.id for spot in self.focusable()]:
            start = ids.index(self.focus) if self.focus in ids else -1 if step > 0 else 0
            self.set_focus(ids[(start + step) % len(ids)])

    def arrow(self, dx: int, dy: int) -> None:
        if (here := self.spot(self.focus)) is None:
            self.tab(1)
        elif dx and here.on_nudge:
            here.on_nudge(dx)
        else:
            there = self.neighbour(here, dx, dy)
            if not (dy and self._scrolls_first(here, there, dy)) and there:
                self.set_focus(there.id)

    def neighbour(self, here: Hotspot, dx: int, dy: int) -> Hotspot | None:
        ahead = [(cost, spot) for spot in self.focusable() if (cost := detour(here.rect, spot.rect, dx, dy))]
        return min(ahead, key=lambda pair: pair[0])[1] if ahead else None

    def _scrolls_first(self, here: Hotspot, there: Hotspot | None, dy: int) -> bool:
        """Scroll the focus's list as it nears the edge. Returns whether the focus must wait for more rows to show."""
        if (area := self.list_at(here.rect.center)) is None or area.on_wheel is None:
            return False
        if self._is_at_end(area, dy) or (there and not there.in_sight):  # A page follows the focus by itself.
            return False
        if there is None or not area.rect.collidepoint(there.rect.center):
            area.on_wheel(dy)
            return True
        room = area.rect.bottom - there.rect.bottom if dy > 0 else there.rect.top - area.rect.top
        area.on_wheel(dy * max(0, NOTCH - room) / NOTCH)
        return False

    def _has_been_seen(self, spot: SpotId | None) -> bool:
        return spot in self._shown_at and self.now - self._shown_at[spot] >= TIME_TO_SEE

    def _click(self, name: SpotId | None) -> None:
        spot = self._confirmation_of(name) or self.spot(name)
        self._activated |= whole_of(name) == whole_of(self.hovered)
        self._clicked_at = self.now
        if spot and spot.on_click:
            spot.on_click()

    def _confirmation_of(self, name: SpotId | None) -> Hotspot | None:
        """By finger or controller, pressing a piece that the last press chose presses its first button."""
        spot, whole = self.spot(name), self.spot(whole_of(name))
        if self.device is Device.MOUSE or not (spot and whole and whole.state.chosen and self._activated):
            return None
        if (spot is not whole and spot.purpose) or (self.by_finger and self.now - self._clicked_at < DOUBLE_TAP):
            return None
        parts = (part for part in self.spots.values() if part is not whole and whole_of(part.id) == whole.id)
        return next((part for part in parts if part.purpose), None)

    def _nearest_to_last_focus(self) -> SpotId | None:
        """When the focused thing goes away, the focus stays where it was on the screen."""
        spots, last = self.focusable(), self._last_focus
        if last is not None:
            spots.sort(key=lambda spot: Vector2(spot.rect.center).distance_to(last))
        return spots[0].id if spots else None

    def _aim(self) -> None:
        before = whole_of(self.hovered)
        if self.focus is not None:
            self.hovered = self.focus
            if self.focus in self.spots:
                self._last_focus = self.spots[self.focus].rect.center
        else:
            self.hovered = None if self.pointer is None else self.spot_at(self.pointer)
        if whole_of(self.hovered) != before:
            self._pointed_at, self._activated = self.now, False


def _responds(spot: Hotspot) -> bool:
    """Whether a finger may hit it from outside. A list is dragged by its rows, so its bar does not take their taps."""
    return bool(spot.on_click or spot.on_drag) and not spot.state.disabled and spot.role is not Role.SCROLL_BAR
