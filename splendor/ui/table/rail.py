"""The leather rails at the sides of the table, and the furniture of the left one."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from splendor.ui import theme
from splendor.ui.frame import Frame
from splendor.ui.gfx.canvas import CENTRE, Canvas
from splendor.ui.gfx.shapes import Plate
from splendor.ui.table.layout import TableLayout
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, split

_BEAD = Plate(("#7A5A22", "#F0D890", "#A07A34", "#E6C878", "#6A4A1A"), radius=0)
_SHADE = ("#00000000", "#00000066")
_CAST = ("#000000A0", "#00000030", "#00000000")


def draw_rails(canvas: Canvas, layout: TableLayout) -> None:
    canvas.backdrop("rails", partial(_draw_rails, layout=layout))


def _draw_rails(canvas: Canvas, layout: TableLayout) -> None:
    frames.velvet(canvas)
    for rail, inward in ((layout.left_rail, 1), (layout.right_rail, -1)):
        edge = rail.right if inward > 0 else rail.left
        canvas.plate(rail, Plate(_SHADE[::-inward], radius=0, direction="across", texture="table/leather"))
        canvas.plate(
            FRect(edge + 13 * inward - 13, 0, 26, rail.h), Plate(_CAST[::inward], radius=0, direction="across")
        )
        canvas.plate(FRect(edge - 1.5, 0, 3, rail.h), _BEAD)
        canvas.fill(FRect(edge - 6 * inward, 0, 1, rail.h), "#D9B66860")


def draw_heading(canvas: Canvas, layout: TableLayout, title: str, aside: str, urgent: bool = False) -> None:
    x, room = layout.rail_box.centerx, layout.rail_box.w + 10
    canvas.icon("ornaments/logo", (x, 80), 222)
    canvas.text(title, (x, 166), theme.NAME.ink(theme.WARNING if urgent else theme.IVORY), CENTRE, room)
    canvas.text(aside, (x, 195), theme.ASIDE.at(20).ink(theme.WARNING if urgent else theme.MUTED), CENTRE, room)


def draw_box(canvas: Canvas, layout: TableLayout, title: str) -> FRect:
    """The tall box in the rail. Returns the room under its title."""
    box = layout.rail_box
    canvas.plate(box, theme.WELL)
    frames.corners(canvas, box.inflate(-6, -6), 26, 0.6)
    canvas.text(title, (box.centerx, box.y + 30), theme.LABEL, CENTRE, box.w - 50)
    return FRect(box.x + 1, box.y + 56, box.w - 2, box.h - 78)


def draw_buttons(frame: Frame, layout: TableLayout, buttons: Sequence[Button]) -> None:
    """Two to a row; an odd one out gets a row to itself."""
    for index, row in enumerate(split(layout.rail_buttons, 2, 10, down=True)):
        pair = buttons[2 * index : 2 * index + 2]
        for button, rect in zip(pair, split(row, max(1, len(pair)), 10), strict=False):
            frame.reuse(button.id, (button, rect), partial(button.draw, frame, rect, 19))
