"""Colours and shapes of the coach's marks: blue for advice, violet for what a reason mentions, grey for a guess."""

from splendor.ui import theme
from splendor.ui.gfx.shapes import Plate

COST = "#FFCF9A"
TAG_INK = "#1E0C30"

MEANT_RING = Plate(line=("#B060F890",), width=8, radius=16)
MEANT_EDGE = Plate(line=("#E9C8FF",), width=3.5, radius=13)
MEANT_TAG = Plate(("#FBF0FF", "#D2A4F8"), (TAG_INK,), width=1.5, radius=99)
GUESS_VEIL = Plate(("#8E97A948",), ("#DDE2EA",), width=3, radius=10)
GUESS_TAG = Plate(("#F4F6FA", "#AAB2C1"), (theme.NIGHT,), width=1.5, radius=99)
THREAT_TAGS = tuple(
    Plate((colour,), (ink,), width=2, radius=99)
    for colour, ink in zip(theme.SEAT_COLOURS, theme.SEAT_INKS, strict=True)
)
THREAT_EDGES = tuple(Plate(line=(ink,), width=4, radius=12) for ink in theme.SEAT_INKS)
ENDING_TAG = Plate(("#FFE2B8", theme.WARNING), (theme.INK,), width=1.5, radius=99)
