"""Colours and shapes of the voyage's map."""

from splendor.ui import theme
from splendor.ui.gfx.shapes import Halo, Plate

SHEET = Plate(("#131842EE", "#080A22F8"), radius=8, texture="table/panel")
TITLE_SHADE = Halo("#05061CC0", blur=34)
# The light that an island spills on the water, by reach.
GLORIES = tuple(
    Halo(colour, blur=36, spread=8) for colour in ("#4C90FFC0", "#28E8A8A0", "#A878FFC0", "#FF5030B0", "#FF68B0A8")
)
MOONLIGHT = Halo("#7C9CF060", blur=30)
NAME_PLATE = Plate(("#161B42F4", "#0A0D26F8"), theme.SOFT_PEWTER, width=1.6, radius=10)
OPEN_PLATE = NAME_PLATE._replace(line=(theme.FLAME, theme.LAMPLIGHT, theme.LAMP), width=2)
CHOSEN_PLATE = Plate(("#2C3C94F8", "#161E58F8"), ("#FFFFFF", theme.MIST), width=2.6, radius=10)
CHOSEN_NAME = Plate(("#FFFFFF", "#C4D4FF"), ("#FFFFFF", theme.MIST), width=2.6, radius=10)
CHOSEN_GLOW = Halo("#9CC0FFD0", blur=10, spread=4)
OPEN_GLOW = Halo("#FFA428B0", blur=8, spread=3)
STORM_SHADE = "#0A1424A0"  # Over the sea.
