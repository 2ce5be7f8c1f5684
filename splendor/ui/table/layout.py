"""The position of everything on the table, worked out from the window's size."""

from copy import copy
from functools import lru_cache

from pygame import FRect

from splendor.engine.charms import USUAL_SEAT, SeatRules
from splendor.engine.pieces import Gem
from splendor.ui.gfx.canvas import DESIGN_SIZE, Point, around
from splendor.ui.gfx.lettering import by_text_size, grown
from splendor.ui.sprites.faces import CARD_SIZE, NOBLE_SIZE
from splendor.ui.sprites.token import TOKEN_SIZE, TOKEN_THICKNESS

PROMPT_HEIGHT = 80
_PANEL_WIDTH, _LOWEST_PANEL, _TALLEST_PANEL = 464, 257, 518
_PANEL_GAP = 10
_SLOT_WIDTH, _STRIP_HEIGHT, _WHOLE_CARD_HEIGHT = 146, 80, 195
_COLUMN_HEIGHT = 98
# What the header, the bonuses and the tokens gain in a panel that has the room.
_MORE_HEADER, _MORE_BONUS, _MORE_TOKEN = 18, 38, 16
_SMALL_CHARM, _LARGE_CHARM = 40, 56
_MARKET_WIDTH, _MARKET_HEIGHT = 1108, 926


class PanelLayout:
    """One player's panel. Spare height enlarges what is read every turn, and then shows the cards.

    At a `charmed` table every panel has a row for charms. The lowest panels shrink their other rows to make room.
    """

    def __init__(self, rect: FRect, rules: SeatRules = USUAL_SEAT, *, charmed: bool = False) -> None:
        self.rect = rect
        self._charms = len(rules.charms)
        charm_size = 0 if not charmed else _LARGE_CHARM if rect.h >= _LOWEST_PANEL + _LARGE_CHARM else _SMALL_CHARM
        spare = rect.h - _LOWEST_PANEL - charm_size
        shrink = 1 + min(0.0, spare) / (_COLUMN_HEIGHT + _STRIP_HEIGHT)

        taller = by_text_size(0, 12) * (shrink == 1)  # Larger text gives the header some of the hand’s height.
        strip = _STRIP_HEIGHT - taller
        slot_width = min(_SLOT_WIDTH, (rect.w - 11) / max(1, rules.hand_limit) - 5)
        self.whole_cards = spare > 200
        slot_height = _WHOLE_CARD_HEIGHT * slot_width / _SLOT_WIDTH if self.whole_cards else strip * shrink
        self.hand_row = FRect(rect.x + 8, rect.bottom - 8 - slot_height, rect.w - 16, slot_height)
        self.hand = [
            FRect(self.hand_row.x + (slot_width + 5) * slot, self.hand_row.y, slot_width, slot_height)
            for slot in range(rules.hand_limit)
        ]

        left_over = max(0.0, spare - (slot_height - strip)) if spare > 0 else 0
        most = _MORE_HEADER + _MORE_BONUS + _MORE_TOKEN
        growth = min(1.0, left_over / most)
        self.roomy = growth > 0.8
        self.fan_height = left_over - growth * most
        self.header = FRect(rect.topleft, (rect.w, 61 + taller + growth * _MORE_HEADER))
        self.score = around((rect.right - self.header.h / 2 - 5.5, self.header.centery + 1), self.header.h - 5)
        self.charm_row = FRect(rect.x + 8, self.header.bottom + 3, rect.w - 16, charm_size)

        bonus, token = 47 * shrink + growth * _MORE_BONUS, 48 * shrink + growth * _MORE_TOKEN
        top, height = self.charm_row.bottom + 2, bonus + token + 3 * shrink
        self.columns = [
            FRect(rect.x + 9 + 67 * gem, top, 54 if gem is Gem.GOLD else 63, height + self.fan_height) for gem in Gem
        ]
        self.bonuses = [FRect(column.x, column.bottom - height, column.w, bonus) for column in self.columns]
        self.tokens = [around((column.centerx, column.bottom - 2 - token / 2), token) for column in self.columns]

    def charm(self, index: int) -> FRect:
        row = self.charm_row
        pitch = min(row.h + 5, row.w / max(1, self._charms))
        size = min(row.h, pitch)
        return around((row.x + size / 2 + pitch * index, row.centery), size)

    def medallion(self, index: int) -> FRect:
        """The place of a noble that has been won."""
        return around((self.score.left - 29 - 30 * index, self.score.centery), 48)

    def as_card(self, slot: FRect) -> FRect:
        """The place of a whole card that is flying into or out of a slot."""
        return around(slot.center, slot.h * CARD_SIZE[0] / CARD_SIZE[1], slot.h)


class TableLayout:
    """The whole table. A wider window widens the rails and centres the market; a taller one spreads the rows."""

    def __init__(self, size: Point, panels: int, bar_height: float, seats: tuple[SeatRules, ...]) -> None:
        width, height = size
        wider, taller = width - DESIGN_SIZE[0], height - DESIGN_SIZE[1]
        closer = by_text_size(0, 16)  # Larger text takes room for the log from between the cards.
        self.pitch, market_width = 194 - closer, _MARKET_WIDTH - 5 * closer
        self.left_rail = FRect(0, 0, 268 + min(wider * 0.2, 110) + 5 * closer, height)
        right_width = 496 + min(wider * 0.1, 60)
        self.right_rail = FRect(width - right_width, 0, right_width, height)

        # A taller bar takes its room from the market.
        self.zoom = min(1.0, (_MARKET_HEIGHT + taller + PROMPT_HEIGHT - bar_height) / _MARKET_HEIGHT)
        spare = max(0.0, taller + PROMPT_HEIGHT - bar_height)
        self._gap = min(spare / 6, 44)
        left = (self.left_rail.right + self.right_rail.left - market_width) / 2 + 6
        top = 22 + (spare - 4 * self._gap) / 2
        self.market = FRect(left, top, market_width, _MARKET_HEIGHT * self.zoom + 3 * self._gap)
        self.bar = FRect(left, self.market.bottom + 32 + self._gap, market_width, bar_height)
        self.tray = FRect(self.market.right - 140, top, 140, self.market.h)

        self.rail_buttons = FRect(18, height - 214, self.left_rail.w - 38, 194)
        self.rail_box = FRect(18, 228, self.left_rail.w - 38, height - 464)

        charmed = any(rules.charms for rules in seats)
        margin, gap = (4, 5) if charmed and panels > 3 else (11, _PANEL_GAP)
        panel_height = min((height - 2 * margin - gap * (panels - 1)) / panels, _TALLEST_PANEL)
        first = (height - panels * (panel_height + gap) + gap) / 2
        x = self.right_rail.centerx - _PANEL_WIDTH / 2 + 3
        self.panels = [
            PanelLayout(
                FRect(x, first + seat * (panel_height + gap), _PANEL_WIDTH, panel_height), rules, charmed=charmed
            )
            for seat, rules in enumerate([*seats, *[USUAL_SEAT] * (panels - len(seats))])
        ]

    def noble(self, index: int, count: int) -> FRect:
        x = self._column(index + (5 - count) / 2)
        return around((x, self.market.y + NOBLE_SIZE[1] * self.zoom / 2), *(side * self.zoom for side in NOBLE_SIZE))

    def deck(self, level: int) -> FRect:
        return self.card(level, -1).move(0, -4)

    def card(self, level: int, slot: int) -> FRect:
        row = 3 - level
        y = self.market.y + (192 + 254 * row + CARD_SIZE[1] / 2) * self.zoom + (row + 1) * self._gap
        return around((self._column(slot + 1), y), *(side * self.zoom for side in CARD_SIZE))

    def pile(self, gem: Gem) -> FRect:
        """The pile's share of the tray."""
        pitch = (self.tray.h - 16) / len(Gem)
        return FRect(self.tray.x + 6, self.tray.y + 10 + pitch * gem, self.tray.w - 12, pitch)

    def token(self, gem: Gem, height: int = 0) -> FRect:
        """A token in its pile, with so many under it."""
        pile, size = self.pile(gem), TOKEN_SIZE * self.zoom
        return around((pile.centerx - 4, pile.bottom - size / 2 + 2 - height * TOKEN_THICKNESS * self.zoom), size)

    def _column(self, column: float) -> float:
        return self.market.x + CARD_SIZE[0] / 2 + self.pitch * column


@lru_cache(maxsize=4)
def _laid_out(size: Point, panels: int, bar_height: float, seats: tuple[SeatRules, ...], _scale: float) -> TableLayout:
    return TableLayout(size, panels, bar_height, seats)


def table_layout(size: Point, panels: int, bar_height: float = 0, seats: tuple[SeatRules, ...] = ()) -> TableLayout:
    """`seats` are the rules for each, which decide the places for charms and reserved cards."""
    return _laid_out(size, panels, bar_height or grown(PROMPT_HEIGHT), seats, grown(1))


@lru_cache(maxsize=4)
def below_conditions(layout: TableLayout, height: float) -> TableLayout:
    """A copy of the layout, with that much taken off the top of the left rail's box."""
    lowered, box = copy(layout), layout.rail_box
    lowered.rail_box = FRect(box.x, box.y + height, box.w, box.h - height)
    return lowered
