"""The study table's left rail: its title, where in the game it stands, and its box."""

from copy import copy
from functools import lru_cache

from pygame import FRect

from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, Canvas
from splendor.ui.shell.frame import Frame
from splendor.ui.table.layout import TableLayout
from splendor.ui.widgets.button import Button

TOOLS_HEIGHT = 54
_LONGEST_TITLE = 2  # Lines, at the smallest size.
_TABS_TOP, _TABS_HEIGHT = 168, 46


@lru_cache(maxsize=4)
def study_layout(layout: TableLayout, has_tabs: bool) -> TableLayout:
    """A copy of the layout, whose box has taken the logo's place."""
    taller, box, top = copy(layout), layout.rail_box, _TABS_TOP + (_TABS_HEIGHT + 10) * has_tabs
    taller.rail_box = FRect(box.x, top, box.w, box.bottom + 8 - top)
    return taller


def tabs_place(layout: TableLayout) -> FRect:
    return FRect(layout.rail_box.x, _TABS_TOP, layout.rail_box.w, _TABS_HEIGHT)


def draw_heading(frame: Frame, layout: TableLayout, title: Button, where: str, aside: str) -> None:
    """`title` is a button, drawn as the study's name."""
    canvas, box = frame.canvas, layout.rail_box
    rect = FRect(box.x, 14, box.w, 62)
    if title.add(frame, rect):
        canvas.plate(rect, theme.BUTTON_LIT)
    shown = lettering.fit(title.label, theme.HEADING.large, _LONGEST_TITLE * rect.w)[0]
    canvas.text_box(shown, rect.inflate(-8, -2), theme.HEADING.large, CENTRE, 1.0)
    canvas.icon("ornaments/rule", (box.centerx, 86), 170)
    canvas.text(where, (box.centerx, 114), theme.NAME, CENTRE, box.w)
    canvas.text(aside, (box.centerx, 147), theme.ASIDE, CENTRE, box.w + 10)


def draw_list_box(canvas: Canvas, layout: TableLayout) -> tuple[FRect, FRect]:
    """Draw the box. Returns the room for the moves, and for the row of buttons under them."""
    box = layout.rail_box
    canvas.plate(box, theme.PANEL)
    tools = FRect(box.x + 10, box.bottom - TOOLS_HEIGHT, box.w - 20, TOOLS_HEIGHT - 10)
    return FRect(box.x + 2, box.y + 6, box.w - 4, box.h - TOOLS_HEIGHT - 12), tools
