"""The wooden rails at the sides of the table, and the heading, box and buttons of the left one."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from splendor.ui import theme
from splendor.ui.gfx import fitting, line_breaking
from splendor.ui.gfx.canvas import CENTRE, Canvas, around
from splendor.ui.gfx.lettering import by_text_size
from splendor.ui.gfx.shapes import Plate
from splendor.ui.shell.frame import Frame
from splendor.ui.table.layout import TableLayout
from splendor.ui.theme import table as table_theme
from splendor.ui.widgets.button import Button, split


def draw_rails(canvas: Canvas, layout: TableLayout) -> None:
    canvas.backdrop("rails", partial(_draw_rails, layout=layout))


def _draw_rails(canvas: Canvas, layout: TableLayout) -> None:
    between = FRect(layout.left_rail.topright, (layout.right_rail.left - layout.left_rail.right, canvas.rect.h))
    canvas.cover("table/sea", between.inflate(4, 0))
    for rail, inward in ((layout.left_rail, 1), (layout.right_rail, -1)):
        edge = rail.right if inward > 0 else rail.left
        canvas.plate(rail, Plate(table_theme.RAIL_SHADE[::-inward], radius=0, direction="across", texture="table/wood"))
        shadow = Plate(table_theme.RAIL_SHADOW[::inward], radius=0, direction="across")
        canvas.plate(FRect(edge + 13 * inward - 13, 0, 26, rail.h), shadow)
        canvas.plate(FRect(edge - 3, 0, 6, rail.h), table_theme.RAIL_EDGE)
    canvas.halo(around((layout.rail_box.centerx, 72), 200, 90), table_theme.LOGO_GLOW, 99)


def draw_heading(canvas: Canvas, layout: TableLayout, title: str, aside: str, urgent: bool = False) -> None:
    x, room = layout.rail_box.centerx, layout.rail_box.w + 10
    canvas.icon("ornaments/logo", (x, 78), 228)
    canvas.text(title, (x, 152), theme.NAME.xx_large.ink(theme.WARNING if urgent else theme.IVORY), CENTRE, room)
    canvas.label(
        aside,
        around((x, by_text_size(190, 200)), room, by_text_size(30, 54)),
        theme.ASIDE.ink(theme.WARNING if urgent else theme.MUTED),
        CENTRE,
    )


def draw_box(canvas: Canvas, layout: TableLayout, title: str) -> FRect:
    """The tall box in the rail. Returns the room under its title."""
    box = layout.rail_box
    canvas.plate(box, theme.PANEL)
    canvas.text(title, (box.centerx, box.y + 30), theme.LABEL, CENTRE, box.w - 24)
    return FRect(box.x + 2, box.y + 55, box.w - 4, box.h - 63)


def draw_foot(frame: Frame, room: FRect, button: Button | None) -> FRect:
    """A slim button at the foot of the box's room. Returns what is left above it."""
    if button is None:
        return room
    rect = FRect(room.x + 8, room.bottom - 46, room.w - 16, 44)
    frame.reuse(button.id, (button, rect), partial(button.draw, frame, rect, theme.LABEL.medium))
    return FRect(room.x, room.y, room.w, room.h - 52)


def draw_buttons(frame: Frame, layout: TableLayout, buttons: Sequence[Button]) -> None:
    """Two to a row; an odd one out gets a row to itself. So does each, if any label is too long to share one."""
    room = layout.rail_buttons.w / 2 - 15
    words = (word for button in buttons[:4] for word in line_breaking.words(button.label))
    each = 2 if all(fitting.fits(word, theme.LABEL.medium, room) for word in words) else 1
    for index, row in enumerate(split(layout.rail_buttons, 4 // each, 5 * each, down=True)):
        pair = buttons[each * index : each * (index + 1)]
        for button, rect in zip(pair, split(row, max(1, len(pair)), 10), strict=False):
            frame.reuse(button.id, (button, rect), partial(button.draw, frame, rect, theme.LABEL.medium))
