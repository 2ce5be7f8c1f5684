"""A row of a dialog that sets something for each seat."""

from pygame import FRect

from splendor.storage.saves.record import Seat
from splendor.ui import theme
from splendor.ui.gfx.canvas import Canvas
from splendor.ui.widgets.portrait import draw_portrait

ROW, NAME_ROOM = 120, 340


def draw_seat_row(canvas: Canvas, row: FRect, seat: int, occupant: Seat, aside: str) -> FRect:
    """Draw a seat's portrait and name, and the note `aside`. Returns the place for the row's control."""
    box = FRect(row.topleft, (row.w, row.h - 10))
    canvas.plate(box, theme.ROW)
    draw_portrait(canvas, seat, occupant, (box.x + 56, box.centery), 80)
    name = theme.NAME.xx_large.ink(theme.SEAT_INKS[seat])
    canvas.text(occupant.shown_name, (box.x + 110, box.centery), name, room=NAME_ROOM - 124)
    place = FRect(box.x + NAME_ROOM, box.y + 12, box.w - NAME_ROOM - 16, 52)
    canvas.text(aside, (place.x + 4, place.bottom + 23), theme.ASIDE.medium.ink(theme.MIST), room=place.w)
    return place
