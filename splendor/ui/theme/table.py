"""Colours and shapes of the table and its pieces."""

from splendor.ui import theme
from splendor.ui.gfx.panes import Arch
from splendor.ui.gfx.shapes import Halo, Plate

# Pieces. Those in tuples are indexed by gem.
NUMBERS = tuple(theme.COUNT.ink(ink)._replace(shadow=ink == theme.GEM_INKS[1]) for ink in theme.GEM_INKS)
NO_NUMBER = theme.COUNT.ink(theme.MUTED)
WINDOWS = tuple(Arch(band, ("#E6EAF0", "#8E97A9")) for band in theme.GEM_BANDS)
UNLIT_WINDOWS = tuple(
    Arch(glass, ("#666D86", "#3D4253"))
    for glass in (
        ("#40435A", "#2C3048"),
        ("#122258", "#0B143C"),
        ("#0C3230", "#091E24"),
        ("#401228", "#260C22"),
        ("#222230", "#0F101E"),
    )
)
FLARING_WINDOW = Arch((theme.FLAME, theme.LAMPLIGHT), (theme.FLAME,))
POOLS = tuple(
    Halo(colour, blur=18, spread=2, drop=8)
    for colour in ("#C8D6F050", "#1E6CF880", "#12B05C70", "#F0203C70", "#A89CB858", "#FF9C2070")
)
SPILLS = tuple(
    Halo(colour, blur=11, drop=9) for colour in ("#C8D6F048", "#1E6CF890", "#12B05C78", "#F0203C78", "#000000B0")
)
COST_PANE = Plate(("#141838D0", "#06081AE0"), ("#AAB2C1", "#565D70"), width=1.3, radius=17)
ADDED_BONUS = Plate(("#2C3260", theme.NIGHT), (theme.GOOD,), width=1.8, radius=22)
PRINTED_FIGURE = Plate((theme.NIGHT,), width=1.5, radius=7)
PLAIN_FACE = Plate(("#000000",), ("#FFFFFF",), width=2.5, radius=9)
PLAIN_BANDS = tuple(Plate((colour,), radius=7) for colour in ("#FFFFFF", "#0C44C4", "#04622E", "#B00C28", "#38353E"))
DECK_EDGES = (Plate(("#3D4253",), ("#07070F",), 0.7, 9), Plate(("#8E97A9",), ("#07070F",), 0.7, 9))
STRIP = Plate(("#1A1F48", "#0C0F2C"), radius=7)
STRIP_BANDS = tuple(Plate(band, radius=7) for band in theme.GEM_BANDS)
STRIP_EDGE = Plate(line=theme.PEWTER, width=2, radius=7)
TILE = Plate(("#222866", "#10143A", "#090A1C"), theme.PEWTER, width=2.8, radius=9)
LIT_PANE, UNLIT_PANE, RING_LEAD = "#FFD066", "#2C3260", "#AAB2C1"

# The sea and its furniture.
EMPTY_SLOT = Plate(("#04051A50",), ("#AAB2CF30",), radius=9)
TRAY = Plate(("#12174096", "#06081EB4"), theme.SOFT_PEWTER, width=2, radius=12)
RAIL_SHADE = ("#00000000", "#00000050")
RAIL_SHADOW = ("#000000B0", "#00000038", "#00000000")
RAIL_EDGE = Plate(("#3D4253", "#DDE2EA", "#8E97A9", "#3D4253", "#07070F"), radius=0, direction="across")
LOGO_GLOW = Halo("#FF9C3030", blur=34)
BANNER = Plate(("#090B2000", *("#090B20F4",) * 5, "#090B2000"), radius=0, direction="across")
BANNER_EDGE = Plate(("#FFA92800", theme.LAMPLIGHT, "#FFA92800"), radius=0, direction="across")
GONE = Plate(("#070920A8",), radius=9)
OWNERS = tuple(Plate((colour,), theme.SOFT_PEWTER, radius=6) for colour in theme.SEAT_COLOURS)

# Panels.
COLUMNS = tuple(Plate((colour + "20",), radius=7) for colour in theme.GEM_COLOURS)
RESTING_HEADER = Plate(("#0A0C2470", "#0A0C2448"), radius=0, direction="across")
HEADER_RULE = "#8E97A9"
NO_TOKEN_TICK = "#343A66"

# Marks.
TAG = Plate((theme.NIGHT,), theme.SOFT_PEWTER, width=1.4, radius=99)
WARNING_TAG = TAG._replace(line=(theme.WARNING,))
REACH_TAG = Plate(("#E2FFEC", theme.GOOD), (theme.NIGHT,), width=1.5, radius=99)
REACH_INK = "#04281A"
REACH_EDGE = Plate(line=(theme.GOOD,), width=4, radius=13)
OUT_OF_REACH = Plate(("#05061A88",), radius=9)

# Advice.
ADVICE_INK = "#0A2236"
ADVICE_TAG = Plate(("#EAF6FF", "#8CC6F0"), (ADVICE_INK,), width=1.5, radius=99)
ADVICE_RING = Plate(line=("#58B4FF90",), width=9, radius=18)
ADVICE_ROW = Plate(("#7CC8FF38", "#7CC8FF0A"), radius=0, direction="across")
ARROW_SHADE = theme.ADVICE_GLOW._replace(colour="#04142EFF", spread=12)
NOTE = Plate(("#1E3474", "#111A4A"), ("#DDF1FF", "#6FA8D8", "#B8DCF8", "#5888B8"), width=2.6, radius=10)
