"""A scrolling area and its scroll bar."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from pygame import FRect

from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import Point
from splendor.ui.gfx.stretch import Stretch
from splendor.ui.shell.controls import NOTCH
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role, State
from splendor.ui.shell.ids import Common, SpotId, Within

_FOOT_GAP, _MARGIN = 14, 12


class Scroll:
    def __init__(self, spot: SpotId) -> None:
        self.id = spot
        self.offset = 0.0
        self.stretch = Stretch()
        self._followed: SpotId | None = None

    @contextmanager
    def area(self, frame: Frame, rect: FRect, height: float, label: str) -> Iterator[float]:
        """Clips what is drawn inside, and gives the y at which the content starts. On a page its rows stretch."""
        if (outer := frame.canvas.stretch) is None:
            with self._window(frame, rect, height, label):
                yield rect.y - self.offset
            return
        view = outer.ground(rect, noted=True)
        self._renew(frame, rect, view, label, height)
        window = self._window(frame, view, self.stretch.length(height), label)
        with frame.canvas.stretched(None), window, self._stretched(frame, rect, view) as top:
            yield top

    @contextmanager
    def sheet(
        self, frame: Frame, rect: FRect, label: str, view: FRect | None = None, foot: float = 0
    ) -> Iterator[None]:
        """What is drawn inside for `rect` stretches round its text, and scrolls if it then outgrows `view`.

        Buttons that stand `foot` above the bottom of `rect` stay in sight.
        """
        view = view or rect
        if label not in self.stretch.state:
            self.offset = 0
        self._renew(frame, rect, view, label)
        stretch, window = self.stretch, view.copy()
        stretch.foot, stretch.foot_bottom = rect.bottom - foot, None
        scrolls = stretch.length(rect.h) > view.h + 1
        if scrolls and stretch.foot_height:
            stretch.foot_bottom = view.bottom - foot
            window.h -= foot + stretch.foot_height + _FOOT_GAP
        height = stretch.lowest + _MARGIN if scrolls else 0
        was_scrolled, frame.is_scrolled = frame.is_scrolled, height > window.h
        self.offset *= frame.is_scrolled
        scrolled = self._window(frame, window, height, label) if frame.is_scrolled else nullcontext()
        with scrolled, self._stretched(frame, rect, view):
            for y in rect.top, rect.bottom - foot / 2:
                stretch.note(view.left, view.right, y)
            yield
        frame.must_redraw |= scrolls and height != stretch.lowest + _MARGIN
        frame.is_scrolled = was_scrolled
        self._follow_focus(frame, window)

    def _renew(self, frame: Frame, rect: FRect, view: FRect, label: str, height: float = 0) -> None:
        """Forget the stretch if it was for another text size or other content."""
        if (state := (lettering.grown(1), rect.size, view.w, label, height)) != self.stretch.state:
            frame.must_redraw |= self.stretch.is_needed
            self.stretch = Stretch(state)

    @contextmanager
    def _stretched(self, frame: Frame, rect: FRect, view: FRect) -> Iterator[float]:
        with frame.canvas.stretched(self.stretch):
            yield self.stretch.begin(rect, view, self.offset)
        frame.must_redraw |= self.stretch.settle()
        if self.stretch.is_needed:
            frame.forbid_reuse()

    @contextmanager
    def _window(self, frame: Frame, rect: FRect, height: float, label: str) -> Iterator[None]:
        spare = max(0.0, height - rect.h)
        self.offset = max(0.0, min(self.offset, spare))
        frame.add(Hotspot(self.id, rect, Role.SCROLL_AREA, label, on_wheel=self._roll, focusable=False))
        with frame.canvas.clipped(rect):
            yield
        if spare:
            self._draw_bar(frame, FRect(rect.right - 10, rect.y + 2, 8, rect.h - 4), rect.h / height, spare, label)

    def _follow_focus(self, frame: Frame, window: FRect) -> None:
        """Scroll to a control that has just got the focus, if it is not wholly in sight."""
        focus = frame.controls.focus
        if frame.live and not frame.must_redraw and focus != self._followed:
            self._followed = focus
            if focus is not None and (rect := frame.uncut.get(focus)):
                self.offset += min(rect.top - window.top - _MARGIN, max(0, rect.bottom - window.bottom + _MARGIN))
                frame.must_redraw = True

    def area_if_needed(self, frame: Frame, rect: FRect, height: float, label: str) -> AbstractContextManager[float]:
        """As `area`, but content that fits is neither clipped nor declared as a control."""
        return self.area(frame, rect, height, label) if height > rect.h else nullcontext(rect.y)

    def _roll(self, notches: float) -> None:
        self.offset += notches * NOTCH

    def _draw_bar(self, frame: Frame, track: FRect, share: float, spare: float, label: str) -> None:
        length = max(40.0, track.h * share)

        def drag(pointer: Point) -> None:
            self.offset = (pointer[1] - track.y - length / 2) / (track.h - length) * spare

        bar, state = Within(self.id, Common.BAR), State(value=self.offset / spare)
        grip = track.inflate(14, 0)
        frame.add(Hotspot(bar, grip, Role.SCROLL_BAR, label, on_drag=drag, focusable=False, state=state))
        frame.canvas.plate(track, theme.SCROLL_TRACK)
        thumb = FRect(track.x, track.y + (track.h - length) * self.offset / spare, track.w, length)
        frame.canvas.plate(thumb, theme.SCROLL_THUMB)
