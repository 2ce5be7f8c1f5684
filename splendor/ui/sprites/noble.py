"""A noble's tile, and the cameo that goes to whoever wins it."""

from pygame import FRect

from splendor.ui.sprites.piece import Piece

NOBLE_SIZE = (168, 159)
CAMEO_SHAPE = 372 / 300  # Height to width.


class NobleSprite(Piece):
    largest = (NOBLE_SIZE[0] * 1.08, NOBLE_SIZE[1] * 1.08)
    corner = 0.045

    def __init__(self, noble: int, rect: FRect) -> None:
        super().__init__(f"nobles/{noble}", rect)
        self.noble = noble


class CameoSprite(Piece):
    largest = (100, 100 * CAMEO_SHAPE)
    corner = 0.5

    def __init__(self, noble: int, rect: FRect) -> None:
        super().__init__(f"portraits/noble-{noble}", rect)
