"""Handicaps and clocks. Saves and codes hold a handicap by its number, so a step never changes its meaning."""

from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from splendor.engine.pieces import Gem, gold
from splendor.engine.state import State


@dataclass(frozen=True, slots=True)
class HeadStart:
    """What a seat owns before the first move. The cards give bonuses and no points."""

    gold: int = 0
    cards: int = 0


HEAD_STARTS = (HeadStart(), HeadStart(gold=2), *(HeadStart(cards=count) for count in (1, 2, 3, 5)))
Handicap = Annotated[int, Meta(ge=0, lt=len(HEAD_STARTS))]


@dataclass(frozen=True, slots=True)
class TimeControl:
    """In seconds: each person's bank, and what each of their turns adds to it."""

    bank: Annotated[int, Meta(ge=1, le=36_000)]
    increment: Annotated[int, Meta(ge=1, le=3_600)]


CLOCKS = (None, TimeControl(600, 30), TimeControl(300, 15), TimeControl(120, 10), TimeControl(60, 5))


def with_handicaps(deal: State, handicaps: list[int]) -> State:
    """The deal with each seat's head start added. Nothing is random, and the market and the next cards stay."""
    starts = [HEAD_STARTS[step] for step in handicaps]
    given = sum(start.gold for start in starts)
    extra = gold(max(0, given - deal.supply[Gem.GOLD]))
    pile, players = list(deal.decks[0]), []
    for player, start in zip(deal.players, starts, strict=True):
        owner = replace(player, tokens=player.tokens + gold(start.gold))
        for _ in range(start.cards):
            # From the bottom of the deck, in as many colours as can be.
            card = min(reversed(pile), key=lambda card: (card.points, owner.bonuses[card.bonus]))
            pile.remove(card)
            owner = replace(owner, cards=(*owner.cards, card))
        players.append(owner)
    return replace(
        deal,
        rules=replace(deal.rules, supply=deal.rules.supply + extra),
        supply=deal.supply + extra - gold(given),
        decks=(tuple(pile), *deal.decks[1:]),
        players=tuple(players),
    )
