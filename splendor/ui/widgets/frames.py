"""Backgrounds for scenes: the sea, and a framed page with a title."""

from pygame import FRect

from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, Canvas, Point, around

_STRIP = 1800  # The length of the border's and the transom's pictures.
_BORDER, _CORNER, _TRANSOM, _WING = 20, 36, 100, 140


def sea(canvas: Canvas) -> None:
    canvas.cover("table/sea", canvas.rect)


def page(canvas: Canvas, title: str, width: float, height: float, centre: Point | None = None) -> FRect:
    """Draw a page, in the middle of the window unless a `centre` is given. Returns the room under its title."""
    rect = around(centre or canvas.rect.center, width, height)
    inner = rect.inflate(-2 * _BORDER, -2 * _BORDER)
    canvas.halo(rect, theme.DEEP_SHADOW, 8, covered=True)
    canvas.plate(rect, theme.PAGE)
    _draw_transom(canvas, FRect(inner.topleft, (inner.w, _TRANSOM)), title)
    _draw_border(canvas, rect, inner)
    return FRect(rect.x + 56, rect.y + 142, width - 112, height - 142 - 46)


def screen(canvas: Canvas, title: str, width: float, height: float) -> FRect:
    """A page on the sea."""
    sea(canvas)
    return page(canvas, title, width, height)


def dialog(canvas: Canvas, title: str, width: float, height: float) -> FRect:
    """A page over the dimmed scene below."""
    canvas.fill(canvas.rect, theme.VEIL)
    return page(canvas, title, width, height)


def footer(room: FRect, width: float, height: float = 60) -> FRect:
    """The place for a row of buttons at the foot of a page."""
    return FRect(room.centerx - width / 2, room.bottom - height, width, height)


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
