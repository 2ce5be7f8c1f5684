"""What can be pointed at, and routing the mouse and the keyboard's focus to it.

Scenes declare their hotspots afresh as they draw, so what responds is always what is on the screen.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from pygame import FRect, Vector2

from splendor.ui.gfx.canvas import Point
from splendor.ui.shell.ids import SpotId, whole_of

Action = Callable[[], object]
TIME_TO_SEE = 0.15  # Seconds for which a hotspot is on show before it can be pressed.
_TIME_TO_ASK = 0.2  # A pointer or finger that is on something for less is only passing.


class Role(Enum):
    """What kind of control a hotspot is, in the terms that screen readers use."""

    BUTTON = auto()
    OPTION = auto()  # One of several, of which one is chosen.
    SLIDER = auto()
    TEXT_FIELD = auto()
    SCROLL_AREA = auto()
    SCROLL_BAR = auto()
    INFO = auto()  # It does nothing when clicked. Pointing at it shows more.


@dataclass(frozen=True, slots=True)
class State:
    chosen: bool | None = None  # None for what cannot be chosen.
    disabled: bool = False  # A click only says why it does nothing.
    value: float | str | None = None  # A slider's or scroll bar's place from 0 to 1, or a field's text.


@dataclass(slots=True)
class Hotspot:
    """A control: an area of the screen that responds, with what a screen reader needs to know of it.

    `label` is translated, and tells nothing that the screen hides. Give a function where it takes work to word.
    """

    id: SpotId
    rect: FRect
    role: Role
    label: str | Callable[[], str]
    on_click: Action | None = None
    tip: str = ""
    on_right_click: Action | None = None
    on_drag: Callable[[Point], object] | None = None
    on_wheel: Callable[[float], object] | None = None
    on_nudge: Callable[[int], object] | None = None  # The left and right arrow keys.
    focusable: bool = True
    tip_side: int = 0  # To the left or right, at -1 or 1, where a tip below would hide a neighbour.
    state: State = State()

    def read_label(self) -> str:
        return self.label if isinstance(self.label, str) else self.label()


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
        self.by_finger = False  # The pointer is where a finger last was, so it rests on nothing once that lifts.
        self._last_focus: Point | None = None
        self._shown_at: dict[SpotId, float] = {}
        self._pointed_at = 0.0  # When the pointer or the focus came to what is hovered.
        self._activated = False  # What is hovered has been clicked since then.

    def replace_spots(self, spots: dict[SpotId, Hotspot]) -> bool:
        """Take a frame's hotspots. Returns whether that changed what is hovered, which needs another frame."""
        before, self.spots = self.hovered, spots
        self._shown_at = {spot: self._shown_at.get(spot, self.now) for spot in spots}
        if self.focus is not None and self.focus not in spots:
            self.focus = self._nearest_to_last_focus()
        self._aim()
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
        return next((spot.id for spot in reversed(self.spots.values()) if spot.rect.collidepoint(point)), None)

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
        if self._has_been_seen(self.focus):
            self._click(self.focus)

    def right_click(self, pointer: Point) -> None:
        self.move(pointer)
        spot = self.spot(self.target_at(pointer))
        if spot and spot.on_right_click:
            spot.on_right_click()

    def scroll(self, amount: float) -> None:
        """Scroll what is under the pointer, or else the scene's first list."""
        lists = [spot for spot in self.spots.values() if spot.on_wheel]
        under = [spot for spot in lists if self.pointer and spot.rect.collidepoint(self.pointer)]
        for spot in (under or lists)[:1]:
            if spot.on_wheel:
                spot.on_wheel(amount)

    def set_focus(self, spot: SpotId) -> None:
        self.focus = spot
        self._aim()

    def tab(self, step: int) -> None:
        if ids := [spot.id for spot in self._focusable()]:
            start = ids.index(self.focus) if self.focus in ids else -1 if step > 0 else 0
            self.set_focus(ids[(start + step) % len(ids)])

    def arrow(self, dx: int, dy: int) -> None:
        if (here := self.spot(self.focus)) is None:
            self.tab(1)
        elif dx and here.on_nudge:
            here.on_nudge(dx)
        else:
            ahead = [(cost, spot.id) for spot in self._focusable() if (cost := _detour(here.rect, spot.rect, dx, dy))]
            if ahead:
                self.set_focus(min(ahead, key=lambda pair: pair[0])[1])

    def _has_been_seen(self, spot: SpotId | None) -> bool:
        return spot in self._shown_at and self.now - self._shown_at[spot] >= TIME_TO_SEE

    def _click(self, name: SpotId | None) -> None:
        self._activated = True
        if (spot := self.spot(name)) and spot.on_click:
            spot.on_click()

    def _focusable(self) -> list[Hotspot]:
        return [spot for spot in self.spots.values() if spot.focusable]

    def _nearest_to_last_focus(self) -> SpotId | None:
        """When the focused thing goes away, the focus stays where it was on the screen."""
        spots, last = self._focusable(), self._last_focus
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


def _detour(here: FRect, there: FRect, dx: int, dy: int) -> float:
    """How far `there` is in that direction, counting sideways gaps heavily. Zero if it is not that way."""
    along = (there.centerx - here.centerx) * dx + (there.centery - here.centery) * dy
    if along < (here.w if dx else here.h) / 4:
        return 0
    if dx:
        gap, drift = max(there.top - here.bottom, here.top - there.bottom, 0), there.centery - here.centery
    else:
        gap, drift = max(there.left - here.right, here.left - there.right, 0), there.centerx - here.centerx
    return along + 4 * gap + 0.2 * abs(drift)
