"""Tokens, and the marks that count gems. A number in a gem's outline counts tokens; in an arched window, cards."""

from functools import partial

from pygame import FRect

from splendor.engine.pieces import Gem
from splendor.text import labels, pieces
from splendor.ui import theme
from splendor.ui.gfx.canvas import Canvas, Point
from splendor.ui.gfx.lettering import SMALLEST_SIZE, by_text_size
from splendor.ui.sprites.piece import Piece
from splendor.ui.theme import table as table_theme

TOKEN_SIZE = 104
TOKEN_THICKNESS = 8.4

_SPAN = 2.4  # How wide a gem's picture is, in radii of the gem.
# A diamond is widest near its top and a sapphire near its foot, so their numbers sit off centre.
_NUMBER_DROP = (-0.19, 0.21, 0, 0, 0, 0)
_WOBBLE = (0, 1.4, -1.1, 0.8, -1.5, 1.2, -0.6)
_GHOST = 0.17
_THUMBNAIL = 11  # A gem of this radius or less is part of a small picture of a card, and is not there to be read.


class TokenSprite(Piece):
    largest = (TOKEN_SIZE, TOKEN_SIZE)

    def __init__(self, gem: Gem, rect: FRect) -> None:
        super().__init__(f"tokens/{gem.word}", rect)
        self.gem = gem
        self._under = f"tokens/{gem.word}-under"

    def prefetch(self, canvas: Canvas) -> None:
        super().prefetch(canvas)
        canvas.prefetch(self._under, self.largest)

    def draw_shadow(self, canvas: Canvas) -> None:
        canvas.halo(self.rect.scale_by(0.62), theme.SHADOW, 99)

    def draw_stack(self, canvas: Canvas, count: int, lifted: int = 0, lift: float = 0) -> None:
        """Draw a pile. `rect` is the lowest token, and the height shows the count. The top ones may be lifted."""
        if not count:
            canvas.picture(self.picture, self.rect, _GHOST)
            return
        canvas.halo(self.rect.scale_by(0.8), table_theme.POOLS[self.gem], 99)
        for index in range(count):
            raised = max(0, index - (count - lifted) + 1)
            height = index * TOKEN_THICKNESS * self.rect.w / TOKEN_SIZE + raised * lift
            token = self.rect.move(_WOBBLE[index % len(_WOBBLE)], -height)
            if raised:
                canvas.halo(token.scale_by(0.76), theme.GLOW, 99)
            canvas.picture(self.picture if raised or index == count - lifted - 1 else self._under, token)


def draw_gem(canvas: Canvas, gem: Gem, centre: Point, radius: float, alpha: float = 1) -> None:
    canvas.icon(f"gems/{gem.word}", centre, radius * _SPAN, alpha)


def draw_pip(canvas: Canvas, gem: Gem, count: int, centre: Point, radius: float) -> None:
    """A number of tokens, to pay or held. A zero is dimmed, never removed."""
    canvas.icon(f"pips/{gem.word}", centre, radius * _SPAN, 1 if count else _GHOST)
    size = radius * (by_text_size(1.55, 1.85) if count else by_text_size(1.3, 1.6))
    if radius > _THUMBNAIL:
        size = max(size, SMALLEST_SIZE)
    style = (table_theme.NUMBERS[gem] if count else theme.BODY).at(size)
    canvas.figure(count, (centre[0], centre[1] + radius * _NUMBER_DROP[gem]), style, partial(pieces.counted, gem))


def _cards_of(gem: Gem, count: int) -> str:
    return labels.within(pieces.gem_title(gem), pieces.cards(count))


def draw_bonus(canvas: Canvas, gem: Gem, count: int, rect: FRect) -> None:
    """A number of cards, owned or demanded by a noble."""
    canvas.pane(rect, (table_theme.WINDOWS if count else table_theme.UNLIT_WINDOWS)[gem])
    number = table_theme.NUMBERS[gem] if count else table_theme.NO_NUMBER
    meaning = partial(_cards_of, gem)
    if rect.h > rect.w:
        # A tall window has the gem above the number, which can then be larger.
        gem_at, size = (rect.centerx, rect.y + rect.h * 0.25), rect.h * 0.36
        canvas.figure(
            count,
            (rect.centerx, rect.y + rect.h * 0.7),
            number.at(rect.h * by_text_size(0.66, 0.74)),
            meaning,
            rect.w - 6,
        )
    else:
        y = rect.y + rect.h * 0.57
        gem_at, size = (rect.x + rect.w * 0.7, y), min(rect.w * 0.22, rect.h * 0.37) * _SPAN
        number_size = min(rect.h * by_text_size(0.84, 1), rect.w * by_text_size(0.58, 0.78))
        canvas.figure(count, (rect.x + rect.w * 0.26, y), number.at(number_size), meaning, rect.w * 0.45)
    # The flat outline has a bright rim, which tells a small gem from glass of its own colour, in grey too.
    canvas.icon(f"pips/{gem.word}", gem_at, size, 1 if count else 0.3)
