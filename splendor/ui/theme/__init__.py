"""The colours, text styles and shapes that every scene shares. Text sizes are in `type_scale`."""

from splendor.ui.gfx.shapes import Halo, Plate
from splendor.ui.theme.type_scale import TextStyle

NIGHT = "#090B20"
IVORY = "#FBF3DF"
MIST = "#DDE0EE"
MUTED = "#AAB2CF"
FAINT = "#8C93B0"
INK = "#241002"
LAMP = "#FFA928"
LAMPLIGHT = "#FFDC78"
FLAME = "#FFFBE2"
WARNING = "#FFB454"
THINKING = "#A8D4F4"
GOOD = "#9CF0B8"
HAIRLINE = "#AAB2CF38"
PEWTER = ("#DDE2EA", "#8E97A9", "#565D70", "#AAB2C1", "#6A7285", "#4A5062")
SOFT_PEWTER = ("#C3CAD8B8", "#8E97A9A0", "#AAB2C1A8", "#6A7285A0")

# Indexed by seat. They avoid the hues of the gems.
SEAT_COLOURS = ("#7C2050", "#0C5468", "#744410", "#3E2A84")
SEAT_INKS = ("#F6A4CF", "#92D3E5", "#EFC495", "#C4B2FE")

# Indexed by gem.
GEM_COLOURS = ("#E2E8F2", "#1558DC", "#0D9648", "#D01632", "#6E6878", "#FFA928")
GEM_BANDS = (
    ("#FFFFFF", "#C4CDDE"),
    ("#1960DE", "#0A2488"),
    ("#0E9448", "#044C28"),
    ("#D41C36", "#70071E"),
    ("#5A5560", "#161419"),
)
GEM_INKS = ("#12121F", "#FFFFFF", "#FFFFFF", "#FFFFFF", "#FFFFFF", "#241002")

TITLE = TextStyle("Grenze-Bold", 0, LAMPLIGHT, shadow=True, gradient=(FLAME, LAMPLIGHT, LAMP)).giant
HEADING = TextStyle("Grenze-SemiBold", 0, LAMPLIGHT).x_large
NAME = TextStyle("Grenze-SemiBold", 0, IVORY, shadow=True).x_large
LABEL = TextStyle("Grenze-SemiBold", 0, LAMPLIGHT).large
POINTS = TextStyle("Grenze-Bold", 0, IVORY, shadow=True).giant
BODY = TextStyle("AlegreyaSans-Medium", 0, MIST).large
CAPTION = TextStyle("AlegreyaSans-Medium", 0, MUTED).small
STRONG = TextStyle("AlegreyaSans-Bold", 0, IVORY).small
COUNT = TextStyle("AlegreyaSans-ExtraBold", 0, IVORY).x_large
ASIDE = TextStyle("AlegreyaSans-MediumItalic", 0, MUTED).small

SHADOW = Halo("#000000B0", blur=9, drop=6)
CONTACT = Halo("#000000A0", blur=2.5, drop=2.5)
DEEP_SHADOW = Halo("#000000D0", blur=24, spread=4, drop=12)
# Round a frame, lamplight means only "you can act here"; blue is advice.
GLOW = Halo("#FFA428", blur=10, spread=6)
ADVICE_GLOW = Halo("#7CC8FF", blur=11, spread=8)

LIT_EDGE = Plate(line=("#FFF3CC",), width=3.2, radius=12)
ADVICE_EDGE = Plate(line=("#DDF1FF",), width=4, radius=14)
PANEL = Plate(("#161B42D8", "#0A0D26EC"), PEWTER, width=2.2, radius=10, texture="table/panel")
WELL = Plate(("#05061A8C",), ("#AAB2CF44",), width=1, radius=8)
PILL = Plate((NIGHT,), PEWTER, width=1.8, radius=99)
LAMP_PILL = Plate((LAMPLIGHT, LAMP), radius=99)
POPUP = Plate(("#161B42FA", "#0A0D26FA"), PEWTER, width=1.8, radius=9)
HIGHLIGHT = Plate(("#7C8CF040", "#7C8CF00C"), radius=0, direction="across")

# The widgets, and scenes that have no theme file of their own.
SEA_INK = "#04202C"  # On the pale glass of a chosen option.

BUTTON_RIM = Plate(("#FFFFFF14", "#FFFFFF00", "#00000030"), PEWTER, width=2.2, radius=8)
BUTTON_LIT = Plate(("#8CA4FF4C", "#8CA4FF20"), (FLAME, LAMPLIGHT), width=2.2, radius=8)
BRIGHT_BUTTON_LIT = Plate(("#FFFFFF58", "#FFFFFF1C"), ("#FFFFFF",), width=2.2, radius=8)
BUTTON_GLOW = Halo("#FF9C2088", blur=10, spread=2)
CHOSEN_PILL = Plate(("#B0F0E8", "#5CC8D8"), radius=99)
SCROLL_TRACK = Plate(("#05061AB0",), ("#AAB2CF30",), width=1, radius=4)
SCROLL_THUMB = Plate(("#C3CAD8", "#7880A0"), radius=4)
UNLIT_PANE = Plate(("#1A2058", "#10143C"), ("#AAB2CF44",), width=1, radius=3)
LIT_PANE = Plate((LAMPLIGHT, LAMP), radius=3)
FOCUS_RING = Plate(line=("#FFFFFF",), width=3, radius=12)
FOCUS_SHADE = Plate(line=("#000000D0",), width=7, radius=14)
REFUSAL = Plate(("#3C1226FA", "#1C0818FA"), (WARNING,), width=2, radius=12)

VEIL = "#02030EC0"
PAGE = Plate(("#131842E4", "#080A22F4"), radius=6, texture="table/panel")
RIM = Plate(line=PEWTER, width=3, radius=6)
LEAD = Plate(line=PEWTER, width=2, radius=0)
STAGE = Plate(line=PEWTER, width=2.2, radius=8)
ROW = Plate(("#2028665C", "#161B425C"), SOFT_PEWTER, width=1.4, radius=9)

LOGO_GLOW = Halo("#E0701848", blur=30)
NIGHTFALL = "#03041A"
DARK_WINDOW = Plate(("#141A48", "#070920"), SOFT_PEWTER, width=1.5, radius=7)
WINDOW_GLOW = Halo("#FFC86090", blur=14, spread=3)
HEADLINE_SHADE = Halo("#08062CE0", blur=14)
WINNERS_ROWS = tuple(Plate((colour + "C0", colour + "20"), radius=8, direction="across") for colour in SEAT_COLOURS)

GRADES = {"best": "#9BE8B0", "good": "#D6E4C0", "inaccuracy": "#F4DC6A", "mistake": "#FFB454", "blunder": "#FF8A7A"}
# Lines on a chart differ in their dashes as well as their colours. Indexed by seat.
DASHES = (0, 9, 4.2, 17)

# The characters: their gallery and their speech.
BUBBLE = Plate((FLAME, "#EADFC4"), (NIGHT,), width=1.4, radius=14)
BUBBLE_BEAD = BUBBLE._replace(radius=99)
SPOKEN = ASIDE.medium.ink(INK)

RUNG = Plate(("#2028665C", "#161B422C"), ("#AAB2CF30",), width=1, radius=9)
CHOSEN_GLOW = Halo("#7CE0F0", blur=10, spread=5)

ASIDE_FROM_THE_LESSON = Plate(("#070920A0",), radius=13)
