"""How many turns a player is from buying a card, how many they have left, and which noble a card would bring."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from splendor.engine.charms import SeatRules
from splendor.engine.legal import takes
from splendor.engine.pieces import KINDS, Card, Gem, Noble, Tokens, gold
from splendor.engine.player import Player
from splendor.engine.state import Phase
from splendor.engine.view import View

NEVER = 99
_Needs = tuple[tuple[int, int], ...]  # For each colour that is lacking: how many, and how many the supply has.


def turns_to_buy(player: Player, supply: Tokens, card: Card) -> int:
    """1 is the next turn. The turns before it take gems, or gold by reserving, from the supply as it stands.

    Where a charm makes the card cheaper in the hand, the first of them may reserve it.
    """
    turns = _turns_where_it_lies(player, supply, card)
    if player.hand_room > 0 and player.cost(card) != player.rules.cost(card, in_hand=True):
        gained = gold(min(supply[Gem.GOLD], player.rules.gold_per_reserve))
        holding = replace(player.with_reserved(card), tokens=player.tokens + gained)
        return min(turns, 1 + _turns_where_it_lies(holding, supply - gained, card))
    return turns


def _turns_where_it_lies(player: Player, supply: Tokens, card: Card) -> int:
    if not player.can_save_for(card):
        return NEVER
    missing = player.missing(card)
    needs = tuple(sorted((missing[gem], supply[gem]) for gem in missing.kinds()))
    reserves = min(player.hand_room, supply[Gem.GOLD])
    held, each = player.tokens[Gem.GOLD], player.rules.gold_per_reserve
    ways = (
        more + _takes_needed(needs, held + min(more * each, supply[Gem.GOLD]), player.rules)
        for more in range(reserves + 1)
    )
    return min(NEVER, 1 + min(ways))


@lru_cache(maxsize=4096)
def _takes_needed(needs: _Needs, held_gold: int, rules: SeatRules) -> int:
    if sum(need for need, _ in needs) <= held_gold:
        return 0
    rest = (_takes_needed(after, held_gold, rules) for after in _after_a_take(needs, rules))
    return 1 + min(rest, default=NEVER)


def _after_a_take(needs: _Needs, rules: SeatRules) -> Iterator[_Needs]:
    piles = Tokens(tuple(pile for _, pile in needs) + (0,) * (len(KINDS) - len(needs)))
    for take in takes(piles, rules):
        taken = zip(needs, take.gems.counts, strict=False)
        yield tuple(sorted((need - count, pile - count) for (need, pile), count in taken if need > count))


def with_best_noble(player: Player, nobles: Sequence[Noble]) -> tuple[Player, Noble | None]:
    """The player after a visit from the noble worth most among those who would come, and that noble."""
    visits = ((player.with_noble(noble), noble) for noble in nobles if player.attracts(noble))
    return max(visits, key=lambda visit: visit[0].points, default=(player, None))


def turns_left(view: View, seat: int, *, ending: bool = False) -> int:
    """At most how many turns the seat will begin after the one in play. If `ending`, that turn reaches the goal."""
    if view.to_move is None:
        return 0
    if view.phase is Phase.NOBLE:
        visits = (view.mover.with_noble(noble) for noble in view.nobles if view.mover.attracts(noble))
        ending |= all(map(view.rules.is_at_goal, visits))
    limit = view.round if ending or any(map(view.rules.is_at_goal, view.players)) else view.rules.round_limit
    return NEVER - 1 if limit is None else min(NEVER - 1, limit - view.round + (seat > view.to_move))
