"""Colours and shapes of the profiles and statistics screens."""

from splendor.ui import theme
from splendor.ui.gfx.shapes import Plate

EMBLEM_RIM = Plate(line=theme.PEWTER, radius=999)
EMBLEM_LEAD = Plate(line=("#0A0C1C",), radius=999)
CHOSEN_RING = Plate(line=("#DDF8F4", "#5CC8D8"), width=4, radius=999)
CHOSEN_ROW = Plate(("#1C7C9090", "#123C6070"), ("#B0F0E8", "#5CC8D8"), width=2, radius=9, direction="across")
CHOSEN_CARD = CHOSEN_ROW._replace(fill=("#123C6070", "#1C7C9070"), width=3, direction="down")
CHOSEN_INK = "#B0F0E8"
STAIR = Plate(("#3C6CC880", "#20286620"), ("#C3CAD8B8", "#6A728530"), width=1.6, radius=9)
DOUBT_PANE = Plate(("#5CC8D810", "#5CC8D858", "#5CC8D810"), radius=3)
LOST_DOT = Plate((theme.NIGHT,), (theme.THINKING,), width=2, radius=99)
AHEAD_BAR = Plate((theme.LAMPLIGHT, theme.LAMP), radius=3)
LEVEL_BAR = Plate(("#AAB2CF", "#7880A0"), radius=3)
BEHIND_BAR = Plate(("#5C7CE0", "#34489C"), radius=3)
