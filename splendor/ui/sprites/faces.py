"""The faces of cards and nobles, composed from their numbers, so that any deck can be shown."""

from dataclasses import dataclass

from pygame import FRect

from splendor.content.cast import COURT
from splendor.engine.pieces import Card, Noble
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, Canvas, around
from splendor.ui.gfx.shapes import Plate
from splendor.ui.sprites.token import draw_bonus, draw_gem, draw_pip

CARD_SIZE = (168, 225)
NOBLE_SIZE = (168, 159)
CAMEO_SHAPE = 372 / 300  # Height to width.
PICTURE_ALONE = (0.36, 0.42, 0.6, 0.5)


@dataclass(frozen=True, slots=True)
class CardFace:
    card: Card

    @property
    def picture(self) -> str:
        return f"cards/{self.card.id}"

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        card, unit = self.card, rect.w / CARD_SIZE[0]
        canvas.cover(self.picture, rect, PICTURE_ALONE, radius=10 * unit)
        band = FRect(rect.topleft, (rect.w, 56 * unit))
        canvas.plate(band, Plate(theme.GEM_BANDS[card.bonus], radius=10 * unit))
        if card.points:
            style = theme.POINTS.ink(theme.GEM_INKS[card.bonus]).at(58 * unit)
            canvas.text(str(card.points), (rect.x + 28 * unit, band.centery), style, CENTRE)
        draw_gem(canvas, card.bonus, (rect.right - 30 * unit, band.centery), 19 * unit)
        kinds = card.cost.kinds()
        pitch = min(40, 160 / max(len(kinds), 1))
        for index, gem in enumerate(reversed(kinds)):
            centre = rect.x + 26 * unit, rect.bottom - (5 + pitch * (index + 0.5)) * unit
            draw_pip(canvas, gem, card.cost[gem], centre, pitch * 0.44 * unit)
        canvas.plate(rect, Plate(line=theme.GILT, width=2 * unit, radius=10 * unit))


@dataclass(frozen=True, slots=True)
class NobleFace:
    noble: Noble

    @property
    def picture(self) -> str:
        return f"portraits/noble-{self.noble.id}"

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        noble, unit = self.noble, rect.w / NOBLE_SIZE[0]
        canvas.plate(rect, theme.LEATHER._replace(radius=8 * unit))
        canvas.picture(
            self.picture, around((rect.x + 112 * unit, rect.y + 69 * unit), 97 * unit, 97 * unit * CAMEO_SHAPE)
        )
        canvas.text(str(noble.points), (rect.x + 30 * unit, rect.y + 24 * unit), theme.POINTS.at(44 * unit), CENTRE)
        kinds = noble.demand.kinds()
        pitch = min(36, 108 / len(kinds))
        for index, gem in enumerate(reversed(kinds)):
            centre = rect.x + 32 * unit, rect.bottom - (5 + pitch * (index + 0.5)) * unit
            draw_bonus(canvas, gem, noble.demand[gem], around(centre, 50 * unit, (pitch - 3) * unit))
        at = rect.x + 112 * unit, rect.bottom - 16 * unit
        canvas.text(COURT[noble.id].name, at, theme.NAME.at(19 * unit), CENTRE, 100 * unit)
