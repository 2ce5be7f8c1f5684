"""One game's rules as flat tables, indexed by the number of a card or a noble."""

import cython

from splendor.engine.rules import CARD_NUMBERS, Rules

if not cython.compiled:
    from splendor.ai.kernel.sizes import CARD_IDS, GEMS, NO_LIMIT, NOBLE_IDS

FIRST_OF_LEVEL = [CARD_NUMBERS[1].start, CARD_NUMBERS[2].start, CARD_NUMBERS[3].start, CARD_NUMBERS[3].stop]


class Rulebook:
    """No card, a face-down card and a number that the deck lacks all have a bonus of -1, and cost nothing."""

    def __init__(self, rules: Rules, players: int) -> None:
        self.players = players
        self.goal = rules.goal
        self.round_limit = rules.round_limit or NO_LIMIT
        cards, nobles = rules.deck.cards, rules.deck.nobles
        cost, bonus, points = [[0] * GEMS] * CARD_IDS, [-1] * CARD_IDS, [0] * CARD_IDS
        for card in cards:
            cost[card.id], bonus[card.id], points[card.id] = list(card.cost.counts[:GEMS]), int(card.bonus), card.points
        demand, worth = [[0] * GEMS] * NOBLE_IDS, [0] * NOBLE_IDS
        for noble in nobles:
            demand[noble.id], worth[noble.id] = list(noble.demand.counts[:GEMS]), noble.points
        self.cost, self.bonus, self.points, self.demand, self.worth = cost, bonus, points, demand, worth
        self.most_gain = max(points) + max(worth)  # In one turn.
        self.least_demand = min([noble.demand.total for noble in nobles], default=0)
