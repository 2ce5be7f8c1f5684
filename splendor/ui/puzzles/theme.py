"""The skin of the hall of puzzles."""

from splendor.content.puzzles import Kind, Theme
from splendor.ui import theme
from splendor.ui.gfx.shapes import Halo, Plate

# The card whose window stands for each topic, and how far down it the middle of its subject is.
WINDOWS: dict[Theme | tuple[Kind, int], tuple[int, float]] = {
    (Kind.WIN, 1): (17, 0.56),
    (Kind.WIN, 2): (50, 0.58),
    (Kind.WIN, 3): (25, 0.58),
    (Kind.DEFEND, 1): (47, 0.56),
    (Kind.DEFEND, 2): (79, 0.6),
    Theme.BLOCK: (59, 0.54),
    Theme.SAFEKEEPING: (11, 0.62),
    Theme.SNATCH: (56, 0.6),
    Theme.MODEST: (35, 0.64),
    Theme.PATIENCE: (4, 0.62),
    Theme.NOBLE: (81, 0.6),
    Theme.TIE_BREAK: (6, 0.62),
    Theme.STARVE: (83, 0.6),
    Theme.KEEP: (12, 0.66),
    Theme.RETURN: (67, 0.6),
}

SILL = Plate(("#10143CF4", "#080A22FA"), radius=0)
TILE = Plate(("#080A22",), radius=9)
TILE_RIM = Plate(line=theme.PEWTER, width=2.2, radius=9)
TILE_LIT = Plate(("#FFFFFF28", "#FFFFFF00"), (theme.FLAME, theme.LAMPLIGHT), width=2.6, radius=9)
CHOSEN_RIM = Plate(line=("#DFFFFA", "#5CC8D8"), width=4.5, radius=11)
CHOSEN_GLOW = Halo("#5CC8D8B0", blur=9, spread=4)
UNCHOSEN = Plate(("#05061A70",), radius=9)
