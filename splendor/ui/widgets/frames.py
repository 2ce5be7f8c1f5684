"""Backgrounds for scenes: the sea, and a framed page with a title."""

from pygame import FRect

from splendor.ui import theme
from splendor.ui.gfx import fitting
from splendor.ui.gfx.canvas import CENTRE, Canvas, Point, around
from splendor.ui.gfx.lettering import grown
from splendor.ui.shell.frame import Frame

_STRIP = 1800  # The length of the border's and the transom's pictures.
_BORDER, _CORNER, _TRANSOM, _WING = 20, 36, 100, 140
_MARGIN, _FOOT = 12, 26


def sea(canvas: Canvas) -> None:
    canvas.cover("table/sea", canvas.rect)


def page(
    frame: Frame, title: str, width: float, height: float, centre: Point | None = None, within: FRect | None = None
) -> FRect:
    """Draw a page, in the middle of the window unless a `centre` is given. Returns the room under its title.

    Whatever the scene goes on to draw is on the page, which widens with the text size and lengthens round its text.
    Once it fills the window, or what it must stay `within`, it scrolls.
    """
    canvas = frame.canvas
    design, most = around(centre or canvas.rect.center, width, height), within or canvas.rect.inflate(-2 * _MARGIN, -16)
    longer = frame.page.stretch.length(height) - height
    wider = max(grown(width), fitting.least_width(title, theme.TITLE) + 2 * (_BORDER + _WING) + 10)
    size = max(width, min(wider, most.w)), max(height, min(height + longer, most.h))
    rect = around(design.center, *size).clamp(most)
    inner = rect.inflate(-2 * _BORDER, -2 * _BORDER)
    canvas.halo(rect, theme.DEEP_SHADOW, 8, covered=True)
    canvas.plate(rect, theme.PAGE)
    _draw_transom(canvas, FRect(inner.topleft, (inner.w, _TRANSOM)), title)
    _draw_border(canvas, rect, inner)
    frame.open_page.enter_context(frame.page.sheet(frame, _sheet(design), title, _sheet(rect), _FOOT))
    return FRect(design.x + 56, design.y + 142, width - 112, height - 142 - _BORDER - _FOOT)


def screen(frame: Frame, title: str, width: float, height: float) -> FRect:
    """A page on the sea."""
    sea(frame.canvas)
    return page(frame, title, width, height)


def dialog(frame: Frame, title: str, width: float, height: float) -> FRect:
    """A page over the dimmed scene below."""
    frame.canvas.fill(frame.canvas.rect, theme.VEIL)
    return page(frame, title, width, height)


def footer(room: FRect, width: float, height: float = 60) -> FRect:
    """The place for a row of buttons at the foot of a page."""
    return FRect(room.centerx - width / 2, room.bottom - height, width, height)


def _sheet(rect: FRect) -> FRect:
    """The part of a page that is inside its border and under its title."""
    top = rect.y + _BORDER + _TRANSOM + 2
    return FRect(rect.x + _BORDER + 4, top, rect.w - 2 * _BORDER - 8, rect.bottom - _BORDER - top)


def _lay_strip(canvas: Canvas, name: str, rect: FRect) -> None:
    """Draw a strip of border, cut from the middle of a long picture so that its pattern keeps its size."""
    share = min(1, max(rect.size) / _STRIP)
    canvas.cover(name, rect, ((1 - share) / 2, 0, share, 1) if rect.w > rect.h else (0, (1 - share) / 2, 1, share))


def _draw_transom(canvas: Canvas, rect: FRect, title: str) -> None:
    _lay_strip(canvas, "glazing/transom", rect)
    canvas.picture("glazing/wing-left", FRect(rect.left, rect.y, _WING, rect.h))
    canvas.picture("glazing/wing-right", FRect(rect.right - _WING, rect.y, _WING, rect.h))
    canvas.plate(rect.inflate(2, 2), theme.LEAD)
    canvas.text(title, (rect.centerx, rect.centery - 6), theme.TITLE, CENTRE, rect.w - 2 * _WING - 10)


def _draw_border(canvas: Canvas, rect: FRect, inner: FRect) -> None:
    for y in (rect.top, inner.bottom):
        _lay_strip(canvas, "glazing/border", FRect(inner.x, y, inner.w, _BORDER))
    for x in (rect.left, inner.right):
        _lay_strip(canvas, "glazing/border-upright", FRect(x, inner.y, _BORDER, inner.h))
    canvas.plate(inner.inflate(2, 2), theme.LEAD)
    canvas.plate(rect.inflate(2, 2), theme.RIM)
    middles = rect.inflate(-_BORDER, -_BORDER)
    for centre in (middles.topleft, middles.topright, middles.bottomleft, middles.bottomright):
        canvas.picture("glazing/corner", around(centre, _CORNER))
        canvas.plate(around(centre, _CORNER + 4), theme.RIM)
