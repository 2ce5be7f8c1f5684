"""Colours and shapes of the daily calendar."""

from splendor.ui import theme
from splendor.ui.gfx.shapes import Halo, Plate

DARK_PANE = Plate(("#141A48", "#070920"), radius=8)
NO_PANE = Plate(("#05061A40",), ("#AAB2CF14",), width=1, radius=8)
SHOULDER = Plate(("#04051AD0", "#04051A00"), radius=8, direction="diagonal")
LEAD = Plate(line=theme.SOFT_PEWTER, width=1.6, radius=8)
LIT_LEAD = Plate(line=theme.PEWTER, width=2.4, radius=8)
CHOSEN = Plate(line=("#B0F0E8", "#5CC8D8"), width=4, radius=11)
WON_GLOW = Halo("#FFC86070", blur=7, spread=2)
# How much of a day's picture shows.
FUTURE, UNPLAYED, BEGUN, PLAYED, WON = 0.08, 0.24, 0.46, 0.7, 1.0
