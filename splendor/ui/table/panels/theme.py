"""Colours and shapes of the turn banner, the clock and the game's conditions."""

from splendor.ui import theme
from splendor.ui.gfx.shapes import Halo, Plate

# Indexed by seat: its colour, lit from behind, so that it can be told from across a table.
_LIT = ("#C8347E", "#1490AE", "#BC701A", "#6E4CD8")
_SHADES = tuple(zip(_LIT, theme.SEAT_COLOURS, strict=True))

BACKLIGHTS = tuple(Plate((lit + "10", lit + "98", lit + "10"), theme.PEWTER, 2.5, 0, "across") for lit in _LIT)
RIM = Plate(line=theme.PEWTER, width=3.5, radius=5)
BARS = tuple(
    Plate((lit + "E8", dark + "E8", *("#10143AE4",) * 3), theme.PEWTER, 2.2, 10, "across", "table/panel")
    for lit, dark in _SHADES
)
GLOWS = tuple(Halo(lit + "C0", blur=14, spread=3) for lit in _LIT)
TIME = theme.COUNT._replace(shadow=True)
FAILED = "#FF8A7A"
