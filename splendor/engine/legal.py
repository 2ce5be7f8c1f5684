"""Listing every move that can be played."""

from collections.abc import Iterator
from itertools import combinations

from splendor.engine.moves import Buy, ChooseNoble, Move, Pass, Reserve, ReserveBlind, Return, Take
from splendor.engine.pieces import COLOURS, HAND_LIMIT, LEVELS, MIN_PILE_FOR_PAIR, Gem, Noble, Tokens, gold
from splendor.engine.state import Phase, State, face_up


def legal_moves(state: State) -> tuple[Move, ...]:
    match state.phase:
        case Phase.ACTION:
            return (*_takes(state.supply), *_reserves(state), *_buys(state)) or (Pass(),)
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


def _takes(supply: Tokens) -> Iterator[Take]:
    colours = colours_left(supply)
    for size in (3,) if len(colours) >= 3 else (2, 1):
        for gems in combinations(colours, size):
            yield Take(Tokens.of(*gems))
    for gem in colours:
        if supply[gem] >= MIN_PILE_FOR_PAIR:
            yield Take(Tokens.of(gem, gem))


def _reserves(state: State) -> Iterator[Move]:
    if len(state.mover.reserved) < HAND_LIMIT:
        yield from (Reserve(card.id) for card in face_up(state.market))
        yield from (ReserveBlind(level) for level in LEVELS if state.decks[level - 1])


def _buys(state: State) -> Iterator[Buy]:
    player = state.mover
    for card in (*face_up(state.market), *player.hand):
        payment = player.payment(card)
        spare_gold = player.tokens[Gem.GOLD] - payment[Gem.GOLD]
        gems = payment - gold(payment[Gem.GOLD])
        for kept in range(spare_gold + 1):
            yield from (Buy(card.id, keep) for keep in gems.handfuls(kept))
