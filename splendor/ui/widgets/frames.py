"""The grounds that scenes stand on: the velvet, a page, a dialog."""

from pygame import FRect

from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, Canvas, around
from splendor.ui.gfx.shapes import Plate

_PAGE = Plate(("#00000010", "#00000070"), theme.GILT, width=2.2, radius=16, texture="table/leather")
_INLAY = theme.INLAY._replace(radius=10, line=("#D9B66870",))


def velvet(canvas: Canvas) -> None:
    canvas.cover("table/velvet", canvas.rect)


def corners(canvas: Canvas, rect: FRect, size: float, alpha: float = 1) -> None:
    inner = rect.inflate(-size, -size)
    for turns, centre in enumerate((inner.topleft, inner.bottomleft, inner.bottomright, inner.topright)):
        canvas.icon("ornaments/corner", centre, size, alpha, turns)


def page(canvas: Canvas, title: str, width: float, height: float) -> FRect:
    """A tooled leather page in the middle of the window. Returns the room under its title."""
    rect = around(canvas.rect.center, width, height)
    canvas.halo(rect, theme.DEEP_SHADOW, 16)
    canvas.plate(rect, _PAGE)
    canvas.plate(rect.inflate(-20, -20), _INLAY)
    corners(canvas, rect.inflate(-28, -28), 58, 0.85)
    canvas.text(title, (rect.centerx, rect.y + 66), theme.TITLE.at(46), CENTRE, width - 170)
    canvas.icon("ornaments/rule", (rect.centerx, rect.y + 110), 340)
    return FRect(rect.x + 56, rect.y + 142, width - 112, height - 142 - 46)


def dialog(canvas: Canvas, title: str, width: float, height: float) -> FRect:
    """A page over the dimmed scene below."""
    canvas.fill(canvas.rect, "#020507B8")
    return page(canvas, title, width, height)


def footer(room: FRect, width: float, height: float = 60) -> FRect:
    """The place for a row of buttons at the foot of a page."""
    return FRect(room.centerx - width / 2, room.bottom - height, width, height)
