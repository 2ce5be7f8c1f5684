"""A noble's tile, and the cameo that goes to whoever wins it."""

from pygame import FRect

from splendor.engine.pieces import Noble
from splendor.ui.sprites.faces import CAMEO_SHAPE, NOBLE_SIZE, NobleFace
from splendor.ui.sprites.piece import Piece


class NobleSprite(Piece):
    largest = (NOBLE_SIZE[0] * 1.08, NOBLE_SIZE[1] * 1.08)
    corner = 0.045

    def __init__(self, noble: Noble, rect: FRect) -> None:
        super().__init__(NobleFace(noble), rect)


class CameoSprite(Piece):
    largest = (100, 100 * CAMEO_SHAPE)
    corner = 0.5

    def __init__(self, noble: Noble, rect: FRect) -> None:
        super().__init__(NobleFace(noble).picture, rect)
