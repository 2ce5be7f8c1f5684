"""A noble's tile, and the medallion that goes to whoever wins it."""

from pygame import FRect

from splendor.ui import theme
from splendor.ui.gfx.canvas import Canvas
from splendor.ui.sprites.faces import NOBLE_SIZE, NobleFace
from splendor.ui.sprites.piece import Piece


class NobleSprite(Piece):
    largest = (NOBLE_SIZE[0] * 1.08, NOBLE_SIZE[1] * 1.08)

    def __init__(self, face: NobleFace, rect: FRect) -> None:
        super().__init__(face, rect)


class MedallionSprite(Piece):
    largest = (118, 118)

    def __init__(self, face: NobleFace, rect: FRect) -> None:
        super().__init__(face.picture, rect)

    def draw_shadow(self, canvas: Canvas) -> None:
        """A noble has a glow in place of a shadow."""
        canvas.halo(self.rect, theme.GLOW, 99)
