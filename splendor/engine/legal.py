"""Listing every move that can be played."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from splendor.engine.charms import SeatRules
from splendor.engine.moves import Buy, ChooseNoble, Move, Pass, Reserve, ReserveBlind, Return, Take
from splendor.engine.pieces import COLOURS, LEVELS, Gem, Noble, Tokens, gold
from splendor.engine.state import Phase, State, face_up


def legal_moves(state: State) -> tuple[Move, ...]:
    match state.phase:
        case Phase.ACTION:
            return (*takes(state.supply, state.mover.rules), *_reserves(state), *_buys(state)) or (Pass(),)
        case Phase.NOBLE:
            return tuple(ChooseNoble(noble.id) for noble in willing_nobles(state))
        case Phase.RETURN:
            return tuple(Return(tokens) for tokens in state.mover.tokens.handfuls(state.mover.excess))
        case Phase.OVER:
            return ()


def willing_nobles(state: State) -> tuple[Noble, ...]:
    return tuple(noble for noble in state.nobles if state.mover.attracts(noble))


def colours_left(supply: Tokens) -> tuple[Gem, ...]:
    return tuple(gem for gem in COLOURS if supply[gem])


def takes(supply: Tokens, rules: SeatRules) -> tuple[Take, ...]:
    colours = colours_left(supply)
    return _takes_of(
        colours, tuple([gem for gem in colours if supply[gem] >= rules.pile_for_pair]), rules.colours_per_take
    )


@cache
def _takes_of(colours: tuple[Gem, ...], paired: tuple[Gem, ...], most: int) -> tuple[Take, ...]:
    sizes = range(3, most + 1) if len(colours) >= 3 else (2, 1)
    handfuls = [gems for size in sizes for gems in combinations(colours, size)] + [(gem, gem) for gem in paired]
    return tuple(Take(Tokens.of(*gems)) for gems in handfuls)


def _reserves(state: State) -> Iterator[Move]:
    if state.mover.hand_room > 0:
        yield from (Reserve(card.id) for card in face_up(state.market))
        yield from (ReserveBlind(level) for level in LEVELS if state.decks[level - 1])


def _buys(state: State) -> Iterator[Buy]:
    player = state.mover
    means, wild = player.bonuses + player.tokens, player.tokens[Gem.GOLD]
    for card in (*face_up(state.market), *player.hand):
        if player.cost(card).beyond(means).total > wild:
            continue
        payment = player.payment(card)
        spare_gold = player.tokens[Gem.GOLD] - payment[Gem.GOLD]
        gems = payment - gold(payment[Gem.GOLD])
        for kept in range(spare_gold + 1):
            yield from (Buy(card.id, keep) for keep in gems.handfuls(kept))
