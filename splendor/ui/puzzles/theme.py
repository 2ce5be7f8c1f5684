"""Colours and shapes of the puzzles screen."""

from splendor.content.puzzles import PuzzleKind, PuzzleTheme
from splendor.ui import theme
from splendor.ui.gfx.shapes import Halo, Plate

# The card whose window stands for each topic, and how far down it the middle of its subject is.
WINDOWS: dict[PuzzleTheme | tuple[PuzzleKind, int], tuple[int, float]] = {
    (PuzzleKind.WIN, 1): (17, 0.56),
    (PuzzleKind.WIN, 2): (50, 0.58),
    (PuzzleKind.WIN, 3): (25, 0.58),
    (PuzzleKind.DEFEND, 1): (47, 0.56),
    (PuzzleKind.DEFEND, 2): (79, 0.6),
    (PuzzleKind.OPENING, 1): (2, 0.58),
    (PuzzleKind.MIDDLE, 1): (62, 0.58),
    PuzzleTheme.BLOCK: (59, 0.54),
    PuzzleTheme.SAFEKEEPING: (11, 0.62),
    PuzzleTheme.SNATCH: (56, 0.6),
    PuzzleTheme.MODEST: (35, 0.64),
    PuzzleTheme.PATIENCE: (4, 0.62),
    PuzzleTheme.NOBLE: (81, 0.6),
    PuzzleTheme.TIE_BREAK: (6, 0.62),
    PuzzleTheme.STARVE: (83, 0.6),
    PuzzleTheme.KEEP: (12, 0.66),
    PuzzleTheme.RETURN: (67, 0.6),
}

SILL = Plate(("#10143CF4", "#080A22FA"), radius=0)
TILE = Plate(("#080A22",), radius=9)
TILE_RIM = Plate(line=theme.PEWTER, width=2.2, radius=9)
TILE_LIT = Plate(("#FFFFFF28", "#FFFFFF00"), (theme.FLAME, theme.LAMPLIGHT), width=2.6, radius=9)
CHOSEN_RIM = Plate(line=("#DFFFFA", "#5CC8D8"), width=4.5, radius=11)
CHOSEN_GLOW = Halo("#5CC8D8B0", blur=9, spread=4)
UNCHOSEN = Plate(("#05061A70",), radius=9)
