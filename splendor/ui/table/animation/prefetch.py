"""Decoding ahead the pictures that any move may bring into view, so that no animation waits for one."""

from collections.abc import Sequence

from pygame import FRect

from splendor.engine.pieces import LEVELS, Card, Gem
from splendor.ui.gfx.canvas import Canvas
from splendor.ui.sprites.card import CardSprite
from splendor.ui.sprites.faces import NobleFace
from splendor.ui.sprites.noble import MedallionSprite
from splendor.ui.sprites.token import TokenSprite
from splendor.ui.table.animation.lights import FLARE, FLARE_SIZE, SPARKLE, SPARKLE_SIZE

_LARGEST_GEM = (56, 56)


def prefetch_pieces(canvas: Canvas, cards: Sequence[Card], nobles: Sequence[NobleFace]) -> None:
    for gem in Gem:
        TokenSprite(gem, FRect()).prefetch(canvas)
    for card in cards:
        CardSprite(card, card.level, FRect()).prefetch(canvas)
    for level in LEVELS:
        CardSprite(None, level, FRect()).prefetch(canvas)
    for gem in Gem:
        canvas.prefetch(f"pips/{gem.word}", _LARGEST_GEM)
        canvas.prefetch(f"gems/{gem.word}", _LARGEST_GEM)
    for noble in nobles:
        MedallionSprite(noble, FRect()).prefetch(canvas)
    canvas.prefetch(FLARE, FLARE_SIZE)
    canvas.prefetch(SPARKLE, (SPARKLE_SIZE, SPARKLE_SIZE))
