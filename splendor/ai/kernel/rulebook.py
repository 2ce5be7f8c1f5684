"""The engine's catalogue as flat tables, indexed by card or noble id."""

import cython

from splendor.engine.catalog import CARDS, DECKS, NOBLES

if not cython.compiled:
    from splendor.ai.kernel.sizes import GEMS

_cards = [CARDS[number] for number in sorted(CARDS)]
_shapes = [(card.level, card.points, sorted(card.cost.counts)) for card in _cards]
_kinds = [shape for index, shape in enumerate(sorted(_shapes)) if shape not in sorted(_shapes)[:index]]

# Each table starts with "no card" and ends with a face-down card of each level.
COST = [[0] * GEMS] + [list(card.cost.counts[:GEMS]) for card in _cards] + [[0] * GEMS] * 3
BONUS = [-1] + [int(card.bonus) for card in _cards] + [-1] * 3
POINTS = [0] + [card.points for card in _cards] + [0] * 3
# Cards that differ only in their colours are of one kind. There are 18 kinds.
KIND = [0] + [1 + _kinds.index(shape) for shape in _shapes] + [19, 20, 21]
FIRST_OF_LEVEL = [DECKS[1][0], DECKS[2][0], DECKS[3][0], len(CARDS) + 1]
DEMAND = [[0] * GEMS] + [list(NOBLES[number].demand.counts[:GEMS]) for number in sorted(NOBLES)]
