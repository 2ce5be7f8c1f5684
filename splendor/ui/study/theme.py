"""Colours and shapes of the study table."""

from splendor.ui import theme
from splendor.ui.gfx.shapes import Plate

LANES = ("#C3CAD8", "#6FA8D8")  # The main line, and any variation.
VARIATION = "#6FA8D81C"
CURRENT_ROW = Plate(("#5CC8D848", "#5CC8D818"), ("#B0F0E8C0",), width=1.6, radius=8, direction="across")
POINTED_ROW = Plate(("#7CC8FF38", "#7CC8FF0A"), radius=7, direction="across")
POINTED_MOVE = Plate(("#7CC8FF50",), ("#DDF1FF",), width=1.4, radius=7)
SEAT_CHIPS = tuple(Plate((colour + "70",), radius=7) for colour in theme.SEAT_COLOURS)
SHARES = tuple(Plate((ink, ink + "B0"), (theme.NIGHT,), width=1, radius=5) for ink in theme.SEAT_INKS)
CARD_CHIPS = tuple(Plate(band, theme.SOFT_PEWTER, width=1.2, radius=5) for band in theme.GEM_BANDS)
DECK_CHIP = Plate(("#3A2A70", "#1A1440"), theme.SOFT_PEWTER, width=1.2, radius=5)
