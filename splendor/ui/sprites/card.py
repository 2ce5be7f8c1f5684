"""A card, whole or folded into a strip."""

from pygame import FRect

from splendor.engine.charms import USUAL_SEAT, SeatRules
from splendor.engine.pieces import Card
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, Canvas, Picture, around
from splendor.ui.sprites.faces import CardFace, points_on
from splendor.ui.sprites.piece import Piece
from splendor.ui.sprites.token import draw_gem, draw_pip
from splendor.ui.theme import table as table_theme

LIFTED_SIZE = (190, 254)
STRIP_BAND = 34

_LAMPS = (0.06, 0.22, 0.88, 0.4)  # The part of a back that tells its level.


def card_picture(card: Card | None, level: int, rules: SeatRules = USUAL_SEAT, *, in_hand: bool = False) -> Picture:
    return f"backs/{level}" if card is None else CardFace(card, rules, in_hand)


class CardSprite(Piece):
    """A card on the table, face down when `card` is None."""

    largest = LIFTED_SIZE

    def __init__(
        self, card: Card | None, level: int, rect: FRect, rules: SeatRules = USUAL_SEAT, *, in_hand: bool = False
    ) -> None:
        super().__init__(card_picture(card, level, rules, in_hand=in_hand), rect)
        self.card = card
        self.level = level

    def draw_spill(self, canvas: Canvas) -> None:
        """Draw the glow of the card's colour that stands in for its shadow while it is at rest."""
        if self.card is None:
            self.draw_shadow(canvas)
        else:
            canvas.halo(self.rect, table_theme.SPILLS[self.card.bonus], 8, covered=True)

    def draw_strip(self, canvas: Canvas) -> None:
        """Draw the card's points, bonus and cost as a strip, for a slot too low for its picture."""
        rect, face = self.rect, self.picture
        if not isinstance(face, CardFace):
            canvas.cover(f"backs/{self.level}", rect, _LAMPS, radius=7)
            label = around((rect.centerx, rect.bottom - 17), 88, 25)
            canvas.plate(label, table_theme.TAG)
            # Translators: one of the three rows of cards.
            canvas.text(tr("Level {level}", level=self.level), label.center, theme.STRONG, CENTRE, label.w - 8)
        else:
            card, band = face.shown, FRect(rect.topleft, (rect.w, min(STRIP_BAND, rect.h * 0.44)))
            canvas.plate(rect, table_theme.STRIP)
            with canvas.clipped(band):
                canvas.plate(band.inflate(0, 8).move(0, 4), table_theme.STRIP_BANDS[card.bonus])
            if card.points:
                canvas.text(str(card.points), (band.x + 18, band.centery + 1), points_on(card.bonus, 38), CENTRE)
            for index, gem in enumerate(face.bonuses):
                draw_gem(canvas, gem, (band.right - 20 - 24 * index, band.centery + 1), 12.5)
            kinds = card.cost.kinds()
            pitch = min(42, (rect.w - 4) / max(len(kinds), 1))
            for index, gem in enumerate(kinds):
                centre = rect.centerx + (index - (len(kinds) - 1) / 2) * pitch, (band.bottom + rect.bottom) / 2 - 1
                draw_pip(canvas, gem, card.cost[gem], centre, min(18, pitch * 0.49, (rect.h - band.h) * 0.42))
        canvas.plate(rect, table_theme.STRIP_EDGE)
