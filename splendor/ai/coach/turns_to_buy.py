"""How many turns a player is from a card, and what buying it would bring."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from splendor.engine.pieces import HAND_LIMIT, MIN_PILE_FOR_PAIR, TOKEN_LIMIT, Card, Gem, Noble, Tokens
from splendor.engine.player import Player
from splendor.engine.state import Phase
from splendor.engine.view import View

NEVER = 99
_Needs = tuple[tuple[int, int], ...]  # For each colour that is lacking: how many, and how many the supply has.


def turns_to_buy(player: Player, supply: Tokens, card: Card) -> int:
    """1 is the next turn. The turns before it take gems, or gold by reserving, from the supply as it stands."""
    price = player.price(card)
    if price.total > TOKEN_LIMIT:
        return NEVER
    missing = price.beyond(player.tokens)
    needs = tuple(sorted((missing[gem], supply[gem]) for gem in missing.kinds()))
    reserves = min(HAND_LIMIT - len(player.reserved), supply[Gem.GOLD])
    gold = player.tokens[Gem.GOLD]
    return min(NEVER, 1 + min(more + _takes(needs, gold + more) for more in range(reserves + 1)))


@lru_cache(maxsize=4096)
def _takes(needs: _Needs, gold: int) -> int:
    if sum(need for need, _ in needs) <= gold:
        return 0
    return 1 + min((_takes(after, gold) for after in _after_a_take(needs)), default=NEVER)


def _after_a_take(needs: _Needs) -> Iterator[_Needs]:
    stocked = [index for index, (_, pile) in enumerate(needs) if pile]
    takes = [*combinations(stocked, min(3, len(stocked)))] if stocked else []
    takes += [(index, index) for index in stocked if needs[index][1] >= MIN_PILE_FOR_PAIR]
    for take in takes:
        left = ((need - take.count(index), pile - take.count(index)) for index, (need, pile) in enumerate(needs))
        yield tuple(sorted(each for each in left if each[0] > 0))


def visitor(player: Player, nobles: Sequence[Noble]) -> Noble | None:
    """The noble worth most among those who would come."""
    bonuses = player.bonuses
    return max((noble for noble in nobles if bonuses.covers(noble.demand)), key=lambda n: n.points, default=None)


def owning(player: Player, card: Card, nobles: Sequence[Noble]) -> tuple[Player, Noble | None]:
    """The player with the card and the noble whom it brings, and that noble. Nothing is paid."""
    player = replace(player, cards=(*player.cards, card))
    noble = visitor(player, nobles)
    return (replace(player, nobles=(*player.nobles, noble)) if noble else player), noble


def cards_from(player: Player, noble: Noble) -> int:
    return noble.demand.beyond(player.bonuses).total


def turns_left(view: View, seat: int, *, ending: bool = False) -> int:
    """At most how many turns the seat will begin after the one in play. If `ending`, that turn reaches the goal."""
    if view.to_move is None:
        return 0
    points = [player.points for player in view.players]
    if view.phase is Phase.NOBLE:
        points[view.to_move] += min(noble.points for noble in view.nobles if view.mover.attracts(noble))
    limit = view.round if ending or max(points) >= view.rules.goal else view.rules.round_limit
    return NEVER - 1 if limit is None else min(NEVER - 1, limit - view.round + (seat > view.to_move))
