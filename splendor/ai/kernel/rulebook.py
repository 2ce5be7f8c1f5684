"""One game's rules as flat tables, indexed by seat and by the number of a card or a noble.

The engine works out what each seat's charms make of every piece, so the kernel knows nothing of charms.
"""

from collections.abc import Sequence

import cython

from splendor.engine.charms import SeatRules
from splendor.engine.pieces import Card
from splendor.engine.rules import CARD_NUMBERS, Deck, Rules

if not cython.compiled:
    from splendor.ai.kernel.sizes import CARD_IDS, GEMS, NO_LIMIT, NOBLE_IDS, SEATS

FIRST_OF_LEVEL = [CARD_NUMBERS[1].start, CARD_NUMBERS[2].start, CARD_NUMBERS[3].start, CARD_NUMBERS[3].stop]


class Rulebook:
    """No card, a face-down card and a number that the deck lacks all have a bonus of -1, and cost nothing.

    `cost` is by seat, then 0 for the market or 1 for the hand. `gives` has a bit for each bonus that a card gives.
    """

    def __init__(self, rules: Rules, players: int, decks: Sequence[Sequence[Card]] = ()) -> None:
        """`decks` are given only to study a position with everything open."""
        self.players = players
        self.goal = rules.goal
        self.round_limit = rules.round_limit or NO_LIMIT
        self.most_gain = 0  # The most points that one turn can bring.
        if not cython.compiled:
            self.bonus = [0] * CARD_IDS
            self.deck_order = [[0] * CARD_IDS for _ in range(3)]  # By level, from the bottom. 0 where unknown.
            self.token_limit, self.hand_limit, self.pile_for_pair = ([0] * SEATS for _ in range(3))
            self.colours_per_take, self.gold_per_reserve, self.row_points = ([0] * SEATS for _ in range(3))
            self.cost = [[[[0] * GEMS for _ in range(CARD_IDS)] for _ in range(2)] for _ in range(SEATS)]
            self.points, self.gives = ([[0] * CARD_IDS for _ in range(SEATS)] for _ in range(2))
            self.demand = [[[0] * GEMS for _ in range(NOBLE_IDS)] for _ in range(SEATS)]
            self.worth = [[0] * NOBLE_IDS for _ in range(SEATS)]
            self.cards_for_noble = [0] * SEATS  # The fewest with which any noble could come.
        for number in range(CARD_IDS):
            self.bonus[number] = -1
        for card in rules.deck.cards:
            self.bonus[card.id] = int(card.bonus)
        for level, deck in enumerate(decks):
            for height, card in enumerate(reversed(deck)):
                self.deck_order[level][height] = card.id
        for seat in range(players):
            self._fill(seat, rules.for_seat(seat), rules.deck)

    def _fill(self, seat: int, rules: SeatRules, deck: Deck) -> None:
        self.token_limit[seat] = rules.token_limit
        self.hand_limit[seat] = rules.hand_limit
        self.pile_for_pair[seat] = rules.pile_for_pair
        self.colours_per_take[seat] = rules.colours_per_take
        self.gold_per_reserve[seat] = rules.gold_per_reserve
        self.row_points[seat] = rules.row_points
        best_card, best_noble, most_bonuses = 0, 0, 1
        for card in deck.cards:
            for in_hand in range(2):
                cost = rules.cost(card, in_hand=bool(in_hand)).counts
                for gem in range(GEMS):
                    self.cost[seat][in_hand][card.id][gem] = cost[gem]
            bonuses = rules.bonuses([card]).kinds()
            self.gives[seat][card.id] = sum([1 << colour for colour in bonuses])
            self.points[seat][card.id] = rules.card_points(card)
            best_card, most_bonuses = max(best_card, self.points[seat][card.id]), max(most_bonuses, len(bonuses))
        for noble in deck.nobles:
            demand = rules.demand(noble).counts
            for gem in range(GEMS):
                self.demand[seat][noble.id][gem] = demand[gem]
            self.worth[seat][noble.id] = rules.noble_points(noble)
            best_noble = max(best_noble, self.worth[seat][noble.id])
        self.most_gain = max(self.most_gain, best_card + best_noble + rules.row_points)
        least_demand = min([rules.demand(noble).total for noble in deck.nobles], default=0)
        self.cards_for_noble[seat] = least_demand // most_bonuses
