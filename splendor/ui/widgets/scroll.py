"""A scrolling area and its scroll bar."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from enum import Enum, auto

from pygame import FRect

from splendor.ui import theme
from splendor.ui.gfx.canvas import Point
from splendor.ui.shell.controls import NOTCH
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role, State
from splendor.ui.shell.ids import SpotId, Within


class Id(Enum):
    BAR = auto()


class Scroll:
    def __init__(self, spot: SpotId) -> None:
        self.id = spot
        self.offset = 0.0

    @contextmanager
    def area(self, frame: Frame, rect: FRect, height: float, label: str) -> Iterator[float]:
        """Clips what is drawn inside, and gives the y at which the content starts."""
        spare = max(0.0, height - rect.h)
        self.offset = max(0.0, min(self.offset, spare))
        frame.add(Hotspot(self.id, rect, Role.SCROLL_AREA, label, on_wheel=self._roll, focusable=False))
        with frame.canvas.clipped(rect):
            yield rect.y - self.offset
        if spare:
            self._draw_bar(frame, FRect(rect.right - 10, rect.y + 2, 8, rect.h - 4), rect.h / height, spare, label)

    def area_if_needed(self, frame: Frame, rect: FRect, height: float, label: str) -> AbstractContextManager[float]:
        """As `area`, but content that fits is neither clipped nor declared as a control."""
        return self.area(frame, rect, height, label) if height > rect.h else nullcontext(rect.y)

    def _roll(self, notches: float) -> None:
        self.offset += notches * NOTCH

    def _draw_bar(self, frame: Frame, track: FRect, share: float, spare: float, label: str) -> None:
        length = max(40.0, track.h * share)

        def drag(pointer: Point) -> None:
            self.offset = (pointer[1] - track.y - length / 2) / (track.h - length) * spare

        bar, state = Within(self.id, Id.BAR), State(value=self.offset / spare)
        grip = track.inflate(14, 0)
        frame.add(Hotspot(bar, grip, Role.SCROLL_BAR, label, on_drag=drag, focusable=False, state=state))
        frame.canvas.plate(track, theme.SCROLL_TRACK)
        thumb = FRect(track.x, track.y + (track.h - length) * self.offset / spare, track.w, length)
        frame.canvas.plate(thumb, theme.SCROLL_THUMB)
