"""A card, whole or folded into a strip."""

from pygame import FRect

from splendor.engine.pieces import Card
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, Canvas, Picture, around
from splendor.ui.gfx.shapes import Plate
from splendor.ui.sprites.faces import PICTURE_ALONE, CardFace
from splendor.ui.sprites.piece import Piece
from splendor.ui.sprites.token import draw_gem, draw_pip

LIFTED_SIZE = (190, 254)
NUMERALS = ("", "I", "II", "III")

_BACK_PATTERN = (0.09, 0.06, 0.82, 0.16)
_STRIP_EDGE = Plate(line=theme.GILT, width=1.4, radius=6)
_STRIP_SHADE = Plate(("#000000A0",), radius=6)


def card_picture(card: Card | None, level: int) -> Picture:
    return f"backs/{level}" if card is None else CardFace(card)


class CardSprite(Piece):
    """Face down when `card` is None."""

    largest = LIFTED_SIZE

    def __init__(self, card: Card | None, level: int, rect: FRect) -> None:
        super().__init__(card_picture(card, level), rect)
        self.card = card
        self.level = level

    def draw_strip(self, canvas: Canvas) -> None:
        """All that matters of a card, in a slot too low for its picture."""
        rect = self.rect
        if self.card is None:
            canvas.cover(f"backs/{self.level}", rect, _BACK_PATTERN, radius=6)
            canvas.plate(around(rect.center, 44), theme.PILL)
            canvas.text(NUMERALS[self.level], rect.center, theme.HEADING.at(22), CENTRE)
        else:
            card = self.card
            canvas.cover(CardFace(card).picture, rect, PICTURE_ALONE, radius=6)
            canvas.plate(rect, _STRIP_SHADE)
            kinds = card.cost.kinds()
            band = FRect(rect.topleft, (54 if len(kinds) < 3 else 31, rect.h))
            canvas.plate(band, Plate(theme.GEM_BANDS[card.bonus], theme.SOFT_GILT, radius=6))
            points = theme.POINTS.ink(theme.GEM_INKS[card.bonus])._replace(shadow=False)
            if not card.points:
                draw_gem(canvas, card.bonus, band.center, 11.5)
            elif len(kinds) < 3:
                canvas.text(str(card.points), (band.x + 15, band.centery), points.at(34), CENTRE)
                draw_gem(canvas, card.bonus, (band.x + 39, band.centery), 11.5)
            else:
                canvas.text(str(card.points), (band.centerx, band.y + 15), points.at(28), CENTRE)
                draw_gem(canvas, card.bonus, (band.centerx, band.bottom - 16), 10.5)
            pitch = min(39, (rect.right - band.right - 2) / max(len(kinds), 1))
            for index, gem in enumerate(kinds):
                x = (band.right + rect.right) / 2 + (index - (len(kinds) - 1) / 2) * (pitch - (len(kinds) > 3))
                # Four costs zigzag, so that each can stay large enough to read.
                y = rect.centery + (0 if len(kinds) < 4 else 11 if index % 2 else -11)
                draw_pip(canvas, gem, card.cost[gem], (x, y), 15.5 if len(kinds) < 4 else 14)
        canvas.plate(rect, _STRIP_EDGE)
