"""The skin of the hall of puzzles."""

from splendor.content.puzzles import Kind, Theme
from splendor.ui import theme
from splendor.ui.gfx.shapes import Halo, Plate

# The number of the card whose window stands for each topic. The three wins show one, two and three lamps.
WINDOWS: dict[Theme | tuple[Kind, int], int] = {
    (Kind.WIN, 1): 17,
    (Kind.WIN, 2): 50,
    (Kind.WIN, 3): 25,
    (Kind.DEFEND, 1): 47,
    (Kind.DEFEND, 2): 79,
    Theme.BLOCK: 59,
    Theme.SAFEKEEPING: 11,
    Theme.SNATCH: 56,
    Theme.MODEST: 35,
    Theme.PATIENCE: 4,
    Theme.NOBLE: 81,
    Theme.TIE_BREAK: 6,
    Theme.STARVE: 83,
    Theme.KEEP: 12,
    Theme.RETURN: 67,
}
WINDOW_CROP = (0.12, 0.32, 0.84, 0.6)

SILL = Plate(("#10143CF4", "#080A22FA"), radius=0)
TILE = Plate(("#080A22",), radius=9)
TILE_RIM = Plate(line=theme.PEWTER, width=2.2, radius=9)
TILE_LIT = Plate(("#FFFFFF28", "#FFFFFF00"), (theme.FLAME, theme.LAMPLIGHT), width=2.6, radius=9)
CHOSEN_RIM = Plate(line=("#DFFFFA", "#5CC8D8"), width=4.5, radius=11)
CHOSEN_GLOW = Halo("#5CC8D8B0", blur=9, spread=4)
UNCHOSEN = Plate(("#05061A70",), radius=9)
