"""Colours and shapes of the review and the exercises."""

from splendor.ui import theme
from splendor.ui.gfx.shapes import Plate

GAIN, LOSS = theme.GOOD, "#FF9C8C"
CHOSEN_SEATS = tuple(
    Plate((colour + "E0", colour + "50"), (ink + "90",), width=1.4, radius=7, direction="across")
    for colour, ink in zip(theme.SEAT_COLOURS, theme.SEAT_INKS, strict=True)
)
CHOSEN_ROW = Plate(("#5CC8D838", "#5CC8D810"), ("#B0F0E8B0",), width=1.6, radius=9, direction="across")
TALLY = Plate(("#B0F0E8", "#5CC8D8"), radius=3)
FAINT_TALLY = Plate(("#8C93B0", "#565D70"), radius=3)
