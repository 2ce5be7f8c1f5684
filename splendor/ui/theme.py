"""The colours, type and plates of a Renaissance jeweller's table."""

from splendor.ui.gfx.lettering import Type
from splendor.ui.gfx.shapes import Halo, Plate

IVORY = "#F5ECD7"
PARCHMENT = "#DCD1B8"
MUTED = "#B3A78D"
FAINT = "#948D7B"
INK = "#231504"
GOLD = "#D9B668"
PALE_GOLD = "#F6E2A8"
WARNING = "#FFB454"
THINKING = "#A8D4F4"
GILT = ("#FBEEB9", "#D3A851", "#8D6425", "#ECD08A", "#B3863A", "#74501C")
SOFT_GILT = ("#E8CF8CB8", "#B58C44A0", "#D9B668A8", "#8D6425A0")

# Indexed by seat. They avoid the hues of the gems.
SEAT_COLOURS = ("#842A54", "#1F6480", "#7C5C24", "#57428F")
SEAT_INKS = ("#F4A3C8", "#97D3F0", "#EBCF9A", "#C8B6FF")

# Indexed by gem.
GEM_COLOURS = ("#E9E6DF", "#1D54B8", "#117C4A", "#B31B31", "#5A5562", "#DBA935")
GEM_BANDS = (
    ("#FBF8F0", "#CFD3DC"),
    ("#1C4FB0", "#0C2868"),
    ("#13774A", "#074028"),
    ("#A8192E", "#5E0A1A"),
    ("#57525E", "#1E1B23"),
)
GEM_INKS = ("#171C2A", "#FFFFFF", "#FFFFFF", "#FFFFFF", "#FFFFFF", "#1A1A22")

TITLE = Type("Cinzel-Bold", 52, PALE_GOLD, shadow=True, gradient=("#FFF3C4", "#E9C670", "#B88A36"))
HEADING = Type("Cinzel-Bold", 26, PALE_GOLD)
NAME = Type("Cinzel-Bold", 25, IVORY, shadow=True)
LABEL = Type("Cinzel-Bold", 19, GOLD)
POINTS = Type("EBGaramond-Bold", 47, "#FFFAEC", shadow=True)
BODY = Type("AlegreyaSans-Medium", 26, PARCHMENT)
SMALL = Type("AlegreyaSans-Medium", 21, MUTED)
STRONG = Type("AlegreyaSans-Bold", 21, IVORY)
COUNT = Type("AlegreyaSans-ExtraBold", 29, IVORY)
ASIDE = Type("Alegreya-MediumItalic", 21, MUTED)

SHADOW = Halo("#000000B0", blur=9, drop=6)
CONTACT = Halo("#000000A0", blur=2.5, drop=2.5)
DEEP_SHADOW = Halo("#000000D0", blur=24, spread=4, drop=12)
# Amber means only "you can act here"; blue is advice.
GLOW = Halo("#FFB83C", blur=10, spread=6)
ADVICE_GLOW = Halo("#7CC8FF", blur=11, spread=8)

LIT_EDGE = Plate(line=("#FFF3C4",), width=3.2, radius=12)
ADVICE_EDGE = Plate(line=("#DDF1FF",), width=4, radius=14)
LEATHER = Plate(("#2B1F1F", "#171011"), GILT, width=1.6, radius=10)
CLOTH = Plate(("#00000000", "#00000061"), SOFT_GILT, radius=10, texture="table/panel")
WELL = Plate(("#00000047",), ("#D9B66855",), width=1, radius=8)
INLAY = Plate(line=("#D9B66840",), width=0.9, radius=6)
PILL = Plate(("#120E0C",), GILT, width=1.5, radius=99)
BRASS = Plate(("#FFF0B8", "#D4A444"), radius=99)
POPUP = Plate(("#17110FF7", "#0E0A0CF7"), SOFT_GILT, radius=9)
HIGHLIGHT = Plate(("#D9B66833", "#D9B66808"), radius=0, direction="across")
HAIRLINE = "#D9B66838"
