"""An opponent with no network, which works towards the best card within reach and buys it.

It never looks at its rivals. The networks are measured against it, and the weakest levels get their moves from it.
Benchmarks play it by the million moves, so tokens here are plain tuples of counts.
"""

from itertools import combinations
from math import pow
from operator import add, mul, sub
from random import Random

from splendor.engine.moves import Buy, Move, Reserve, Return, Take
from splendor.engine.pieces import COLOURS, Card, Gem, Tokens
from splendor.engine.state import Phase, face_up
from splendor.engine.view import View

# How much the best plan counts, then the next and the next.
ATTENTION = (1.0, 0.25, 0.1, *[0.005] * 12)
PLANS_KEPT = 6  # In choosing an action. Tokens are given back with an eye on every card.
POINTLESS = -10.0
_GOLD = int(Gem.GOLD)

Counts = tuple[int, ...]


class CardPlan:
    """Saving up for one card. `stock` is the most of each colour that the player could gather from the supply."""

    __slots__ = ("_beyond_stock", "_price", "card", "worth")

    def __init__(self, card: Card, worth: float, price: Counts, stock: Counts) -> None:
        self.card = card.id
        self.worth = worth
        self._price = [(gem, count) for gem, count in enumerate(price) if count]
        self._beyond_stock = sum([count - stock[gem] for gem, count in self._price if count > stock[gem]])

    def appeal(self, tokens: Counts) -> float:
        """The card's worth, less for every token and turn that it is away."""
        gold = tokens[_GOLD]
        short, most = -gold, 0
        for gem, price in self._price:
            if (lacking := price - tokens[gem]) > 0:
                short += lacking
                if lacking > most:
                    most = lacking
        if short <= 0:
            return 0.8 * self.worth
        effort = 0.3 * short + 0.5 * (most - gold if most > gold else 1)
        if self._beyond_stock > gold:
            effort += 2 * (self._beyond_stock - gold)
        return 0.8 * self.worth / pow(1 + effort, 1.5)


class Planner:
    """The mover's plans in one position. `greed` is what a point is worth beside a bonus."""

    def __init__(self, view: View, greed: float = 1.0) -> None:
        if not view.legal:
            raise ValueError("There is no move to choose: it is not this seat's turn.")
        self._view = view
        self._held = view.mover.tokens.counts
        self._all = sorted(_plans(view, greed), key=lambda plan: -plan.appeal(self._held))
        self._kept = self._all[: None if view.phase is Phase.RETURN else PLANS_KEPT]
        self._ranks = {plan.card: rank for rank, plan in enumerate(self._kept)}
        self._known: dict[Counts, float] = {}

    def rate(self, move: Move) -> float:
        view, held = self._view, self._held
        match move:
            case Reserve(card) if card in self._ranks:
                gained = min(view.supply.counts[_GOLD], view.mover.rules.gold_per_reserve)
                prospects = self._prospects_holding(card, self._within_limit((*held[:_GOLD], held[_GOLD] + gained)))
                return prospects - 0.15 - 0.1 * self._ranks[card] - 0.15 * len(view.mover.reserved)
            case Take(gems):
                after = self._within_limit(tuple(map(add, held, gems.counts)))
                return POINTLESS if after == held else self._prospects(after) + 0.05 * (sum(after) - sum(held))
            case Buy(card, keep) if not keep:
                left = view.mover.tokens - view.mover.payment(view.card(card))
                worth = next(plan.worth for plan in self._all if plan.card == card)
                return 0.2 + worth + _prospects([plan for plan in self._kept if plan.card != card], left.counts)
            case Return(tokens):
                return self._prospects(tuple(map(sub, held, tokens.counts)))
            case _:
                return POINTLESS

    def would_hand_back(self, move: Move) -> bool:
        """Whether this is a take at the token limit whose best return is the very gems taken, which wastes the turn."""
        if not isinstance(move, Take) or self._view.mover.token_room > 0:
            return False
        over, as_it_is = self._view.mover.tokens + move.gems, _prospects(self._all, self._held)
        returns = set(combinations(over.each(), move.gems.total))
        return all(_prospects(self._all, (over - Tokens.of(*gems)).counts) <= as_it_is for gems in returns)

    def _prospects(self, tokens: Counts) -> float:
        if tokens not in self._known:
            self._known[tokens] = _prospects(self._kept, tokens)
        return self._known[tokens]

    def _prospects_holding(self, number: int, tokens: Counts) -> float:
        """With that card reserved, where a charm may change its price."""
        player, card = self._view.mover, self._view.card(number)
        if player.cost(card) == player.rules.cost(card, in_hand=True):
            return self._prospects(tokens)
        plans, rank = list(self._kept), self._ranks[number]
        price, stock = player.with_reserved(card).price(card), player.tokens + self._view.supply
        plans[rank] = CardPlan(card, plans[rank].worth, price.counts, stock.counts)
        return _prospects(plans, tokens)

    def _within_limit(self, counts: Counts) -> Counts:
        """The tokens left after giving back, one at a time, those least missed."""
        for _ in range(sum(counts) - self._view.mover.rules.token_limit):
            fewer = [(*counts[:kind], count - 1, *counts[kind + 1 :]) for kind, count in enumerate(counts) if count]
            counts = max(fewer, key=self._prospects)
        return counts


def choose_move(view: View, rng: Random) -> Move:
    ratings = rate_moves(view)
    return max(ratings, key=lambda move: ratings[move] + 0.001 * rng.random())


def rate_moves(view: View, greed: float = 1.0) -> dict[Move, float]:
    """A rating for each legal move."""
    planner = Planner(view, greed)
    return {move: planner.rate(move) for move in view.legal}


def _plans(view: View, greed: float) -> list[CardPlan]:
    """A card is worth its points, its bonus (less as the game goes on), and the step it takes towards a noble."""
    player = view.mover
    bonuses, stock = player.bonuses, (player.tokens + view.supply).counts
    demands = [
        (3 + player.rules.noble_points(noble) - noble.points, player.bonuses_lacking(noble).counts)
        for noble in view.nobles
    ]
    courting = [max([worth / sum(lack) ** 1.5 for worth, lack in demands if lack[gem]], default=0.0) for gem in COLOURS]
    use = [max(1.2 - 0.07 * len(player.cards) - 0.1 * bonuses[gem], 0.2) for gem in COLOURS]
    plans = []
    for card in (*face_up(view.market), *player.hand):
        gems = player.bonuses_from(card)
        points = player.points_from(card) + sum([courting[gem] for gem in gems])
        plans.append(CardPlan(card, greed * points + sum([use[gem] for gem in gems]), player.price(card).counts, stock))
    return plans


def _prospects(plans: list[CardPlan], tokens: Counts) -> float:
    appeals = sorted([plan.appeal(tokens) for plan in plans], reverse=True)
    prospects: float = sum(map(mul, ATTENTION, appeals))
    return prospects + 0.02 * tokens[_GOLD]
