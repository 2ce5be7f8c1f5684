"""A hand-written opponent with short plans: work towards the best card within reach, and buy it.

It never looks at its rivals. It is the yardstick below the networks, and it gives the weak levels their ideas.
"""

from dataclasses import dataclass
from itertools import combinations
from math import pow
from random import Random

from splendor.engine.moves import Buy, Move, Reserve, Return, Take
from splendor.engine.pieces import TOKEN_LIMIT, Card, Gem, Tokens, gold
from splendor.engine.state import Phase, face_up
from splendor.engine.view import View

# How much the best plan counts, then the next and the next.
ATTENTION = (1.0, 0.25, 0.1, *[0.005] * 12)
PLANS_KEPT = 6  # In choosing an action. Tokens are given back with an eye on every card.
POINTLESS = -10.0


@dataclass(frozen=True, slots=True)
class Plan:
    card: int
    worth: float
    price: tuple[int, ...]
    stock: tuple[int, ...]  # The most of each colour that the player could gather while the rivals keep theirs.

    def appeal(self, tokens: tuple[int, ...]) -> float:
        """The card's worth, less for every token and turn that it is away."""
        lacking = [price - held for price, held in zip(self.price, tokens, strict=True) if price > held]
        short = sum(lacking) - tokens[Gem.GOLD]
        if short <= 0:
            return 0.8 * self.worth
        beyond_stock = sum(price - most for price, most in zip(self.price, self.stock, strict=True) if price > most)
        effort = (
            0.3 * short + 0.5 * max(max(lacking) - tokens[Gem.GOLD], 1) + 2 * max(beyond_stock - tokens[Gem.GOLD], 0)
        )
        return 0.8 * self.worth / pow(1 + effort, 1.5)


def choose_move(view: View, rng: Random) -> Move:
    ratings = rate_moves(view)
    return max(ratings, key=lambda move: ratings[move] + 0.001 * rng.random())


def rate_moves(view: View, greed: float = 1.0) -> dict[Move, float]:
    """A rating for each legal move. `greed` is what a point is worth beside a bonus."""
    if not view.legal:
        raise ValueError("There is no move to choose: it is not this seat's turn.")
    plans = make_plans(view, greed)[: None if view.phase is Phase.RETURN else PLANS_KEPT]
    return {move: _rate(view, move, plans, greed) for move in view.legal}


def would_hand_back(view: View, move: Move, greed: float) -> bool:
    """Whether this is a take at ten tokens whose best return is the very gems taken, so that the turn is wasted."""
    held = view.mover.tokens
    if not isinstance(move, Take) or held.total < TOKEN_LIMIT:
        return False
    plans, over = make_plans(view, greed), held + move.gems
    options = {over - Tokens.of(*gems) for gems in combinations(over.each(), move.gems.total)}
    return _prospects(plans, held.counts) >= max(_prospects(plans, option.counts) for option in options)


def make_plans(view: View, greed: float = 1.0) -> list[Plan]:
    """Every card that could be worked towards, best first."""
    player = view.mover
    bonuses, stock = player.bonuses, (player.tokens + view.supply).counts
    cards = (*face_up(view.market), *player.hand)
    plans = [Plan(card.id, _worth(view, card, greed), card.cost.beyond(bonuses).counts, stock) for card in cards]
    return sorted(plans, key=lambda plan: -plan.appeal(player.tokens.counts))


def _rate(view: View, move: Move, plans: list[Plan], greed: float) -> float:
    held = view.mover.tokens
    match move:
        case Buy(card, keep) if not keep:
            left = held - view.mover.payment(view.card(card))
            others = [plan for plan in plans if plan.card != card]
            return 0.2 + _worth(view, view.card(card), greed) + _prospects(others, left.counts)
        case Take(gems):
            after = _within_limit(plans, held + gems)
            return POINTLESS if after == held.counts else _prospects(plans, after) + 0.05 * (sum(after) - held.total)
        case Reserve(card) if any(plan.card == card for plan in plans):
            after = _within_limit(plans, held + gold(min(view.supply[Gem.GOLD], 1)))
            rank = [plan.card for plan in plans].index(card)
            return _prospects(plans, after) - 0.15 - 0.1 * rank - 0.15 * len(view.mover.reserved)
        case Return(tokens):
            return _prospects(plans, (held - tokens).counts)
        case _:
            return POINTLESS


def _worth(view: View, card: Card, greed: float) -> float:
    """Its points, its bonus (which matters less as the game goes on), and the step it takes towards a noble."""
    player = view.mover
    bonuses = player.bonuses
    demands = [noble.demand.beyond(bonuses) for noble in view.nobles]
    courting = max((3 / demand.total**1.5 for demand in demands if demand[card.bonus]), default=0.0)
    return greed * (card.points + courting) + max(1.2 - 0.07 * len(player.cards) - 0.1 * bonuses[card.bonus], 0.2)


def _prospects(plans: list[Plan], tokens: tuple[int, ...]) -> float:
    appeals = sorted((plan.appeal(tokens) for plan in plans), reverse=True)
    return sum(share * appeal for share, appeal in zip(ATTENTION, appeals, strict=False)) + 0.02 * tokens[Gem.GOLD]


def _within_limit(plans: list[Plan], tokens: Tokens) -> tuple[int, ...]:
    """The tokens left after giving back, one at a time, those least missed."""
    counts = tokens.counts
    for _ in range(tokens.total - TOKEN_LIMIT):
        fewer = [(*counts[:kind], count - 1, *counts[kind + 1 :]) for kind, count in enumerate(counts) if count]
        counts = max(fewer, key=lambda option: _prospects(plans, option))
    return counts
