"""Colours and shapes of the widgets, and of scenes that have no theme file of their own."""

from splendor.ui import theme
from splendor.ui.gfx.shapes import Halo, Plate

SEA_INK = "#04202C"  # On the pale glass of a chosen option.

BUTTON_RIM = Plate(("#FFFFFF14", "#FFFFFF00", "#00000030"), theme.PEWTER, width=2.2, radius=8)
BUTTON_LIT = Plate(("#8CA4FF4C", "#8CA4FF20"), (theme.FLAME, theme.LAMPLIGHT), width=2.2, radius=8)
BRIGHT_BUTTON_LIT = Plate(("#FFFFFF58", "#FFFFFF1C"), ("#FFFFFF",), width=2.2, radius=8)
BUTTON_GLOW = Halo("#FF9C2088", blur=10, spread=2)
CHOSEN_PILL = Plate(("#B0F0E8", "#5CC8D8"), radius=99)
SCROLL_TRACK = Plate(("#05061AB0",), ("#AAB2CF30",), width=1, radius=4)
SCROLL_THUMB = Plate(("#C3CAD8", "#7880A0"), radius=4)
UNLIT_PANE = Plate(("#1A2058", "#10143C"), ("#AAB2CF44",), width=1, radius=3)
LIT_PANE = Plate((theme.LAMPLIGHT, theme.LAMP), radius=3)
FOCUS_RING = Plate(line=("#FFFFFF",), width=3, radius=12)
FOCUS_SHADE = Plate(line=("#000000D0",), width=7, radius=14)
REFUSAL = Plate(("#3C1226FA", "#1C0818FA"), (theme.WARNING,), width=2, radius=12)

VEIL = "#02030EC0"
PAGE = Plate(("#131842E4", "#080A22F4"), radius=6, texture="table/panel")
RIM = Plate(line=theme.PEWTER, width=3, radius=6)
LEAD = Plate(line=theme.PEWTER, width=2, radius=0)
STAGE = Plate(line=theme.PEWTER, width=2.2, radius=8)
ROW = Plate(("#2028665C", "#161B425C"), theme.SOFT_PEWTER, width=1.4, radius=9)

LOGO_GLOW = Halo("#E0701848", blur=30)
NIGHTFALL = "#03041A"
DARK_WINDOW = Plate(("#141A48", "#070920"), theme.SOFT_PEWTER, width=1.5, radius=7)
WINDOW_GLOW = Halo("#FFC86090", blur=14, spread=3)
HEADLINE_SHADE = Halo("#08062CE0", blur=14)
WINNERS_ROWS = tuple(
    Plate((colour + "C0", colour + "20"), radius=8, direction="across") for colour in theme.SEAT_COLOURS
)

GRADES = {"best": "#9BE8B0", "good": "#D6E4C0", "inaccuracy": "#F4DC6A", "mistake": "#FFB454", "blunder": "#FF8A7A"}
# Lines on a chart differ in their dashes as well as their colours. Indexed by seat.
DASHES = (0, 9, 4.2, 17)
