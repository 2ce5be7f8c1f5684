"""Laying a page out again round text that is larger or longer than it was designed for.

A scene places things as if all its text were English at 100%. As they are drawn, each is noted as a `Box` with the
height that it really needs. Wherever two would then touch, space is let in right across the page: what lies below moves
down, and plates that span the place grow. The page is then drawn again, before anything has been shown.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable
from itertools import accumulate, pairwise
from typing import NamedTuple

from pygame import FRect

Point = tuple[float, float]
_CLEAR = 10  # What is kept of a gap between two things, at least.
_LAYERED = 8  # Things that overlap by more than this are meant to.
_THIN = 24  # A bar or a rule no higher than this keeps its height.
_RIM = 26  # A glow or a ring round a picture is no more than this much larger.


class Box(NamedTuple):
    """Something that reaches `up` and `down` from its `y` by design, and now needs `more_up` and `more_down`."""

    left: float
    right: float
    y: int
    up: float = 0
    down: float = 0
    more_up: float = 0
    more_down: float = 0


class Stretch:
    """Maps the places that a scene gives to places in the window. It only ever grows, so that nothing jitters."""

    def __init__(self, state: tuple[Hashable, ...] = ()) -> None:
        self.state = state  # What it was worked out for.
        self.is_needed = False  # Until something has outgrown its place, nothing is noted.
        self.across = 1.0
        self.foot: float | None = None  # Buttons that stand on this line stay in sight while the rest scrolls.
        self.foot_height = 0.0
        self.foot_bottom: float | None = None  # Where they then stand.
        self.lowest = 0.0  # The bottom of the rest.
        self._design, self._view, self._top = FRect(), FRect(), 0.0
        self._offset = 0.0
        self._boxes: list[Box] = []
        self._seen: set[Box] = set()
        self._needs: dict[tuple[int, int], float] = {}  # The space to let in between two heights.
        self._heights, self._shifts = [0], [0.0]
        self._pictures: list[FRect] = []
        self._hosts: list[FRect] = []
        self._feet: set[Box] = set()
        self._was_needed = False

    def begin(self, design: FRect, view: FRect, offset: float) -> float:
        """Start a pass in which `design` is shown in `view`, scrolled. Returns the y at which the content starts."""
        self._design, self._view, self._offset = design, view, offset
        self.across = view.w / design.w
        self.is_needed |= self.across != 1
        self._was_needed, self._boxes, self._hosts, self._pictures = self.is_needed, [], self._pictures, []
        # A long list draws only the rows that it takes to be in `design`, so those must be the ones in sight.
        self._top = design.y - (0 if self.foot is not None else self._unstretched(offset))
        return self._top

    def settle(self) -> bool:
        """End a pass. Returns whether it must be drawn again."""
        grown = {box for box in self._boxes if box.more_up or box.more_down}
        has_changed = self.is_needed != self._was_needed or self._pictures_came
        if self.is_needed and not has_changed and not self._seen.issuperset(self._boxes):
            self._seen.update(self._boxes)
            has_changed = self._make_room(grown)
        rest = (box for box in self._boxes if box not in self._feet and box.right - box.left < self._view.w - 2)
        self.lowest = max((self.length(box.y) + box.down + box.more_down for box in rest), default=0)
        return has_changed

    def length(self, height: float) -> float:
        """How high that much of the design has become, from the top."""
        at = bisect_right(self._heights, height)
        if not 0 < at < len(self._heights):
            return height + self._shifts[max(0, at - 1)]
        (low, high), (less, more) = self._heights[at - 1 : at + 1], self._shifts[at - 1 : at + 1]
        return height + less + (more - less) * (height - low) / (high - low)

    def point(self, at: Point) -> Point:
        x = self._view.x + (at[0] - self._design.x) * self.across
        return x, self._view.y - self._offset + self.length(at[1] - self._top)

    def spanned(self, rect: FRect) -> FRect:
        (left, top), (right, bottom) = self.point(rect.topleft), self.point(rect.bottomright)
        return FRect(left, top, right - left, bottom - top)

    def carried(self, rect: FRect) -> FRect | None:
        """Where it goes if it lies on a picture, or closely round one."""
        for host in self._hosts:
            if (whole := host.move(0, self._top)).inflate(_RIM, _RIM).contains(rect):
                x, y = self.point(whole.center)
                return rect.move(x - whole.centerx, y - whole.centery)
        return None

    def ground(self, rect: FRect, *, noted: bool = False) -> FRect:
        """Where a plate or an area goes. It grows with what it spans, unless it is round or thin."""
        if not self.is_needed:
            return rect.move(0, self._view.y - self._offset - self._top).move(self._view.x - self._design.x, 0)
        if carried := self.carried(rect):
            return carried
        if abs(rect.w - rect.h) < 1:
            return self.rigid(rect, noted=noted)
        placed = self.spanned(rect)
        if rect.h <= _THIN:
            placed.h, placed.centery = rect.h, self.point(rect.center)[1]
        if noted:
            for y in rect.top, rect.bottom:
                self.note(placed.left, placed.right, y)
        return placed

    def rigid(self, rect: FRect, *, noted: bool = True, carries: bool = False) -> FRect:
        """Where a picture goes. It keeps its size. One that `carries` takes along all that is drawn on it."""
        if not self.is_needed:
            return self.ground(rect)
        if carries:
            self._pictures.append(rect.move(0, -self._top))
        if placed := self.carried(rect):
            if not carries:
                return placed
        else:
            placed = rect.move_to(center=self.point(rect.center))
        if noted:
            self.note(placed.left, placed.right, rect.centery, (rect.h / 2, rect.h / 2))
        return placed

    def path(self, points: tuple[Point, ...]) -> tuple[Point, ...]:
        """Where a line goes. A small one is a sign, and keeps its shape."""
        xs, ys = zip(*points, strict=True)
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        if max(max(xs) - min(xs), max(ys) - min(ys)) > _THIN:
            return tuple(map(self.point, points))
        x, y = self.point(middle)
        return tuple((x + each[0] - middle[0], y + each[1] - middle[1]) for each in points)

    def stands_at_the_foot(self, rect: FRect, placed: FRect) -> bool:
        """Note a control. If it is one that stays in sight while the page scrolls, `placed` is moved there."""
        more = (placed.h - rect.h) / 2
        is_foot = self.foot is not None and abs(rect.bottom - self.foot) < 1
        self.note(placed.left, placed.right, rect.centery, (rect.h / 2, rect.h / 2), (more, more))
        if is_foot:
            self.foot_height = max(self.foot_height, placed.h)
            self._feet.update(self._boxes[-1:])
            if self.foot_bottom is not None:
                placed.bottom = self.foot_bottom
        return is_foot and self.foot_bottom is not None

    def note(self, left: float, right: float, y: float, reach: Point = (0, 0), more: Point = (0, 0)) -> None:
        """`left` and `right` are in the window, and `y` in the design. `reach` and `more` are up and down from it."""
        more = max(0, round(more[0], 1)), max(0, round(more[1], 1))
        self.is_needed |= any(more)
        if self.is_needed:
            self._boxes.append(Box(round(left), round(right), round(y - self._top + 0.01), *reach, *more))

    @property
    def _pictures_came(self) -> bool:
        """What lies on a picture can follow it only from the pass after it first appears."""
        return len(self._pictures) > len(self._hosts)

    def _make_room(self, grown: set[Box]) -> bool:
        before = dict(self._needs)
        for box in grown:
            for other in self._boxes:
                if other.y != box.y and other.left < box.right and box.left < other.right:
                    above, below = (box, other) if box.y < other.y else (other, box)
                    gap = below.y - below.up - above.y - above.down
                    need = above.more_down + below.more_up - max(0, gap - _CLEAR)
                    if gap >= -_LAYERED and need > self._needs.get((above.y, below.y), 0.5):
                        self._needs[above.y, below.y] = need
        if self._needs == before:
            return False
        heights = sorted({y for span in self._needs for y in span})
        lengths, space = [high - low for low, high in pairwise(heights)], [0.0] * (len(heights) - 1)
        # Narrow spans first, since the space that they get may be enough for the wider ones round them.
        for (top, bottom), need in sorted(self._needs.items(), key=lambda each: each[0][1] - each[0][0]):
            first, last = bisect_left(heights, top), bisect_left(heights, bottom)
            lacking = max(0, need - sum(space[first:last]))
            for index in range(first, last):
                space[index] += lacking * lengths[index] / (bottom - top)
        self._heights, self._shifts = heights, [*accumulate(space, initial=0.0)]
        return True

    def _unstretched(self, length: float) -> int:
        return bisect_right(range(1, int(length) + 1), length, key=self.length)
