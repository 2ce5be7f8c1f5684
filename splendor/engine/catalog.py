"""The 90 cards and 10 nobles. Moves and saves use these ids, so they never change."""

from collections.abc import Mapping
from types import MappingProxyType

from splendor.engine.pieces import COLOURS, LEVELS, Card, Noble, Tokens

DIAMOND, SAPPHIRE, EMERALD, RUBY, ONYX = COLOURS

# id, level, bonus, points, then the cost in diamond, sapphire, emerald, ruby and onyx
_CARD_ROWS = (
    (1, 1, DIAMOND, 0, (0, 0, 0, 2, 1)),
    (2, 1, DIAMOND, 0, (0, 3, 0, 0, 0)),
    (3, 1, DIAMOND, 0, (0, 1, 1, 1, 1)),
    (4, 1, DIAMOND, 0, (0, 2, 0, 0, 2)),
    (5, 1, DIAMOND, 0, (0, 1, 2, 1, 1)),
    (6, 1, DIAMOND, 0, (0, 2, 2, 0, 1)),
    (7, 1, DIAMOND, 0, (3, 1, 0, 0, 1)),
    (8, 1, DIAMOND, 1, (0, 0, 4, 0, 0)),
    (9, 1, SAPPHIRE, 0, (0, 0, 0, 0, 3)),
    (10, 1, SAPPHIRE, 0, (1, 0, 0, 0, 2)),
    (11, 1, SAPPHIRE, 0, (0, 0, 2, 0, 2)),
    (12, 1, SAPPHIRE, 0, (1, 0, 1, 1, 1)),
    (13, 1, SAPPHIRE, 0, (0, 1, 3, 1, 0)),
    (14, 1, SAPPHIRE, 0, (1, 0, 1, 2, 1)),
    (15, 1, SAPPHIRE, 0, (1, 0, 2, 2, 0)),
    (16, 1, SAPPHIRE, 1, (0, 0, 0, 4, 0)),
    (17, 1, EMERALD, 0, (0, 0, 0, 3, 0)),
    (18, 1, EMERALD, 0, (2, 1, 0, 0, 0)),
    (19, 1, EMERALD, 0, (0, 2, 0, 2, 0)),
    (20, 1, EMERALD, 0, (1, 1, 0, 1, 1)),
    (21, 1, EMERALD, 0, (0, 1, 0, 2, 2)),
    (22, 1, EMERALD, 0, (1, 1, 0, 1, 2)),
    (23, 1, EMERALD, 0, (1, 3, 1, 0, 0)),
    (24, 1, EMERALD, 1, (0, 0, 0, 0, 4)),
    (25, 1, RUBY, 0, (0, 2, 1, 0, 0)),
    (26, 1, RUBY, 0, (3, 0, 0, 0, 0)),
    (27, 1, RUBY, 0, (1, 1, 1, 0, 1)),
    (28, 1, RUBY, 0, (2, 0, 0, 2, 0)),
    (29, 1, RUBY, 0, (1, 0, 0, 1, 3)),
    (30, 1, RUBY, 0, (2, 0, 1, 0, 2)),
    (31, 1, RUBY, 0, (2, 1, 1, 0, 1)),
    (32, 1, RUBY, 1, (4, 0, 0, 0, 0)),
    (33, 1, ONYX, 0, (0, 0, 2, 1, 0)),
    (34, 1, ONYX, 0, (0, 0, 3, 0, 0)),
    (35, 1, ONYX, 0, (1, 1, 1, 1, 0)),
    (36, 1, ONYX, 0, (2, 0, 2, 0, 0)),
    (37, 1, ONYX, 0, (0, 0, 1, 3, 1)),
    (38, 1, ONYX, 0, (1, 2, 1, 1, 0)),
    (39, 1, ONYX, 0, (2, 2, 0, 1, 0)),
    (40, 1, ONYX, 1, (0, 4, 0, 0, 0)),
    (41, 2, DIAMOND, 1, (0, 0, 3, 2, 2)),
    (42, 2, DIAMOND, 1, (2, 3, 0, 3, 0)),
    (43, 2, DIAMOND, 2, (0, 0, 0, 5, 0)),
    (44, 2, DIAMOND, 2, (0, 0, 1, 4, 2)),
    (45, 2, DIAMOND, 2, (0, 0, 0, 5, 3)),
    (46, 2, DIAMOND, 3, (6, 0, 0, 0, 0)),
    (47, 2, SAPPHIRE, 1, (0, 2, 2, 3, 0)),
    (48, 2, SAPPHIRE, 1, (0, 2, 3, 0, 3)),
    (49, 2, SAPPHIRE, 2, (0, 5, 0, 0, 0)),
    (50, 2, SAPPHIRE, 2, (2, 0, 0, 1, 4)),
    (51, 2, SAPPHIRE, 2, (5, 3, 0, 0, 0)),
    (52, 2, SAPPHIRE, 3, (0, 6, 0, 0, 0)),
    (53, 2, EMERALD, 1, (2, 3, 0, 0, 2)),
    (54, 2, EMERALD, 1, (3, 0, 2, 3, 0)),
    (55, 2, EMERALD, 2, (0, 0, 5, 0, 0)),
    (56, 2, EMERALD, 2, (4, 2, 0, 0, 1)),
    (57, 2, EMERALD, 2, (0, 5, 3, 0, 0)),
    (58, 2, EMERALD, 3, (0, 0, 6, 0, 0)),
    (59, 2, RUBY, 1, (2, 0, 0, 2, 3)),
    (60, 2, RUBY, 1, (0, 3, 0, 2, 3)),
    (61, 2, RUBY, 2, (0, 0, 0, 0, 5)),
    (62, 2, RUBY, 2, (1, 4, 2, 0, 0)),
    (63, 2, RUBY, 2, (3, 0, 0, 0, 5)),
    (64, 2, RUBY, 3, (0, 0, 0, 6, 0)),
    (65, 2, ONYX, 1, (3, 2, 2, 0, 0)),
    (66, 2, ONYX, 1, (3, 0, 3, 0, 2)),
    (67, 2, ONYX, 2, (5, 0, 0, 0, 0)),
    (68, 2, ONYX, 2, (0, 1, 4, 2, 0)),
    (69, 2, ONYX, 2, (0, 0, 5, 3, 0)),
    (70, 2, ONYX, 3, (0, 0, 0, 0, 6)),
    (71, 3, DIAMOND, 3, (0, 3, 3, 5, 3)),
    (72, 3, DIAMOND, 4, (0, 0, 0, 0, 7)),
    (73, 3, DIAMOND, 4, (3, 0, 0, 3, 6)),
    (74, 3, DIAMOND, 5, (3, 0, 0, 0, 7)),
    (75, 3, SAPPHIRE, 3, (3, 0, 3, 3, 5)),
    (76, 3, SAPPHIRE, 4, (7, 0, 0, 0, 0)),
    (77, 3, SAPPHIRE, 4, (6, 3, 0, 0, 3)),
    (78, 3, SAPPHIRE, 5, (7, 3, 0, 0, 0)),
    (79, 3, EMERALD, 3, (5, 3, 0, 3, 3)),
    (80, 3, EMERALD, 4, (0, 7, 0, 0, 0)),
    (81, 3, EMERALD, 4, (3, 6, 3, 0, 0)),
    (82, 3, EMERALD, 5, (0, 7, 3, 0, 0)),
    (83, 3, RUBY, 3, (3, 5, 3, 0, 3)),
    (84, 3, RUBY, 4, (0, 0, 7, 0, 0)),
    (85, 3, RUBY, 4, (0, 3, 6, 3, 0)),
    (86, 3, RUBY, 5, (0, 0, 7, 3, 0)),
    (87, 3, ONYX, 3, (3, 3, 5, 3, 0)),
    (88, 3, ONYX, 4, (0, 0, 0, 7, 0)),
    (89, 3, ONYX, 4, (0, 0, 3, 6, 3)),
    (90, 3, ONYX, 5, (0, 0, 0, 7, 3)),
)

# id, name (ours: the rules leave nobles nameless), points, then the bonuses demanded
_NOBLE_ROWS = (
    (1, "Beatrice", 3, (4, 4, 0, 0, 0)),
    (2, "Lucrezia", 3, (4, 0, 0, 0, 4)),
    (3, "Aurelio", 3, (0, 4, 4, 0, 0)),
    (4, "Cosimo", 3, (0, 0, 4, 4, 0)),
    (5, "Ottavia", 3, (0, 0, 0, 4, 4)),
    (6, "Federico", 3, (3, 3, 3, 0, 0)),
    (7, "Eleonora", 3, (3, 3, 0, 0, 3)),
    (8, "Ludovico", 3, (3, 0, 0, 3, 3)),
    (9, "Ginevra", 3, (0, 3, 3, 3, 0)),
    (10, "Tancredi", 3, (0, 0, 3, 3, 3)),
)

CARDS: Mapping[int, Card] = MappingProxyType(
    {
        number: Card(number, level, bonus, points, Tokens((*cost, 0)))
        for number, level, bonus, points, cost in _CARD_ROWS
    }
)
NOBLES: Mapping[int, Noble] = MappingProxyType(
    {number: Noble(number, name, points, Tokens((*demand, 0))) for number, name, points, demand in _NOBLE_ROWS}
)
DECKS: Mapping[int, tuple[int, ...]] = MappingProxyType(
    {level: tuple(card.id for card in CARDS.values() if card.level == level) for level in LEVELS}
)
