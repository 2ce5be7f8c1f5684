"""The faces of cards and nobles, composed from their numbers, so that any deck can be shown."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import gt, lt

from pygame import FRect

from splendor.content.cast import Animal
from splendor.engine.charms import USUAL_SEAT, SeatRules
from splendor.engine.pieces import Card, Gem, Noble
from splendor.text.players import name_of
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, Canvas, Point, around
from splendor.ui.gfx.lettering import Type, grown
from splendor.ui.gfx.shapes import Plate
from splendor.ui.sprites.token import draw_bonus, draw_gem, draw_pip
from splendor.ui.theme import table as table_theme

CARD_SIZE = (168, 225)
NOBLE_SIZE = (168, 159)
_COST_PITCH, _LARGEST_COST, _COST_ROOM = 39, 54, 152
_LIFTED = 1.03  # A card drawn this much larger than usual is being pointed at.
_DEMAND_SIZE, _DEMANDS_HIGH = (54, 34), 3


def points_on(gem: Gem, size: float) -> Type:
    """The text style for the points on a card of that colour."""
    style = theme.POINTS.at(size)
    return style.ink(theme.GEM_INKS[gem])._replace(shadow=False) if gem is Gem.DIAMOND else style


@dataclass(frozen=True, slots=True)
class CardFace:
    """The figures are those for a seat with these `rules`. Beside any that a charm changes is the printed one."""

    card: Card
    rules: SeatRules = USUAL_SEAT
    in_hand: bool = False

    @property
    def shown(self) -> Card:
        return self.rules.changed_card(self.card, in_hand=self.in_hand)

    @property
    def bonuses(self) -> tuple[Gem, ...]:
        """The card's own comes first."""
        return tuple(sorted(self.rules.bonuses([self.card]).kinds(), key=lambda gem: gem is not self.card.bonus))

    @property
    def picture(self) -> str:
        return f"cards/{self.card.id}"

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        card, printed, unit = self.shown, self.card, rect.w / CARD_SIZE[0]
        plain = canvas.skin.plain_faces
        if plain:
            canvas.plate(rect, _scaled(table_theme.PLAIN_FACE, unit))
            band = FRect(3 * unit, 3 * unit, rect.w - 6 * unit, 58 * unit)
            canvas.plate(band, _scaled(table_theme.PLAIN_BANDS[card.bonus], unit))
        else:
            canvas.paint(self.picture, rect)
        if card.points or printed.points:
            canvas.text(str(card.points), (29 * unit, 31 * unit), points_on(card.bonus, 64 * unit), CENTRE)
        _draw_printed(canvas, printed.points, card.points, (64 * unit, 22 * unit), unit, better=gt)
        if plain:
            canvas.plate(around((138 * unit, 32 * unit), 52 * unit), _scaled(table_theme.PLAIN_FACE, unit))
        draw_gem(canvas, card.bonus, (138 * unit, 32 * unit), 20 * unit)
        for index, gem in enumerate(self.bonuses[1:]):
            centre = 138 * unit, (78 + 44 * index) * unit
            canvas.plate(around(centre, 44 * unit), _scaled(table_theme.ADDED_BONUS, unit))
            draw_gem(canvas, gem, centre, 14 * unit)
        # A lifted card has its buttons beside the column of costs.
        if plain and unit < _LIFTED:
            self._draw_large_cost(canvas, unit)
        elif printed.cost.kinds():
            self._draw_cost(canvas, rect, unit)

    def _draw_large_cost(self, canvas: Canvas, unit: float) -> None:
        """In two columns, where the picture would be."""
        cost, kinds = self.shown.cost, self.card.cost.kinds()
        rows = 2 if len(kinds) <= 4 else 3
        pitch = 148 / rows * unit
        across = (76 if len(self.bonuses) == 1 else 54) * unit  # Added bonuses hang down the right side.
        for index, gem in enumerate(kinds):
            x, y = 8 * unit + across * (index // rows + 0.5), 66 * unit + pitch * (index % rows + 0.5)
            radius = min(pitch, across) * 0.45
            draw_pip(canvas, gem, cost[gem], (x, y), radius)
            _draw_printed(canvas, self.card.cost[gem], cost[gem], (x + radius * 0.8, y + radius * 0.7), unit)

    def _draw_cost(self, canvas: Canvas, rect: FRect, unit: float) -> None:
        card, printed, kinds = self.shown, self.card, self.card.cost.kinds()
        pitch = min(grown(_COST_PITCH), _LARGEST_COST, _COST_ROOM / len(kinds)) * unit
        column = FRect(5 * unit, 219 * unit - pitch * len(kinds), max(43 * unit, pitch + 4 * unit), pitch * len(kinds))
        # Smoked glass keeps a cost from melting into a card of its own colour.
        pane = FRect(-rect.w / 4, column.y - 4 * unit, rect.w / 4 + column.right + unit, rect.h)
        with canvas.clipped(rect.inflate(-9 * unit, -9 * unit)):
            canvas.plate(pane, _scaled(table_theme.COST_PANE, unit))
        for index, gem in enumerate(kinds):
            y = column.y + pitch * (index + 0.5)
            draw_pip(canvas, gem, card.cost[gem], (column.centerx, y), pitch * 0.46)
            _draw_printed(canvas, printed.cost[gem], card.cost[gem], (column.right + 7 * unit, y), unit)


@dataclass(frozen=True, slots=True)
class NobleFace:
    noble: Noble
    animal: Animal
    rules: SeatRules = USUAL_SEAT

    @property
    def picture(self) -> str:
        return f"portraits/{self.animal.id}"

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        noble, printed, unit = self.rules.changed_noble(self.noble), self.noble, rect.w / NOBLE_SIZE[0]
        canvas.plate(rect, _scaled(table_theme.TILE, unit))
        canvas.paint(self.picture, medallion_on(rect))
        canvas.text(str(noble.points), (25 * unit, 26 * unit), theme.POINTS.at(52 * unit), CENTRE)
        _draw_printed(canvas, printed.points, noble.points, (56 * unit, 19 * unit), unit, better=gt)
        kinds, (width, height) = printed.demand.kinds(), _DEMAND_SIZE
        high = min(len(kinds), _DEMANDS_HIGH)
        # A fourth and fifth demand turn the corner and take the name's place, so that none need shrink.
        for index, gem in enumerate(kinds):
            x, y = 5 + (width - 2) * max(0, index + 1 - high), 154 - (height + 1) * max(1, high - index)
            draw_bonus(canvas, gem, noble.demand[gem], FRect(x * unit, y * unit, width * unit, height * unit))
            beside = (x + width + 9) * unit, min(y + height / 2, 124) * unit
            _draw_printed(canvas, printed.demand[gem], noble.demand[gem], beside, unit)
        if len(kinds) <= _DEMANDS_HIGH:
            canvas.text(name_of(self.animal), (112 * unit, 139 * unit), theme.NAME.at(27 * unit), CENTRE, 100 * unit)


def _draw_printed(
    canvas: Canvas, printed: int, shown: int, centre: Point, unit: float, better: Callable[[int, int], bool] = lt
) -> None:
    """Where a charm has changed a figure, the printed one struck out: in green if the change is for the better."""
    if shown == printed:
        return
    ink, box = theme.GOOD if better(shown, printed) else theme.WARNING, around(centre, 24 * unit, 25 * unit)
    canvas.plate(box, _scaled(table_theme.PRINTED_FIGURE._replace(line=(ink,)), unit))
    canvas.text(str(printed), centre, theme.STRONG.at(23 * unit), CENTRE)
    stroke = box.scale_by(0.8, 0.3)
    canvas.line((stroke.bottomleft, stroke.topright), ink, max(1.6 * unit, 1.2 / canvas.zoom))


def _scaled(style: Plate, unit: float) -> Plate:
    return style._replace(width=style.width * unit, radius=style.radius * unit)


def medallion_on(tile: FRect) -> FRect:
    unit = tile.w / NOBLE_SIZE[0]
    return around((tile.x + 106 * unit, tile.y + 64 * unit), 118 * unit)
