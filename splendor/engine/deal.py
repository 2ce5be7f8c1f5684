"""The usual way to a starting position. Everything that chance decides is fixed here, before the first move."""

import random
from collections.abc import Iterable, Sequence

from splendor.engine.pieces import LEVELS, SLOTS_PER_LEVEL, Card, Noble
from splendor.engine.player import Player
from splendor.engine.refusals import Flaw, Impossible
from splendor.engine.rules import Rules, check_once, check_players
from splendor.engine.state import State


def shuffled(rules: Rules, players: int, seed: int | None = None) -> State:
    """The API promises that a seed keeps its deal, so the draws stay in this order."""
    check_players(players)
    rng = random.Random(seed)
    decks = [rng.sample(cards, len(cards)) for cards in map(rules.deck.of_level, LEVELS)]
    return _laid_out(rules, players, decks, rng.sample(rules.deck.nobles, _nobles_wanted(rules, players)))


def dealt(rules: Rules, players: int, decks: Iterable[Iterable[int]], nobles: Iterable[int]) -> State:
    """From the numbers of three whole decks, level 1 first and top card first."""
    check_players(players)
    piles = [[rules.deck.card(number) for number in deck] for deck in decks]
    court = [rules.deck.noble(number) for number in nobles]
    if len(piles) != len(LEVELS):
        raise Impossible(Flaw.DECK_COUNT, count=len(piles))
    check_once((card for pile in piles for card in pile), court)
    for level, pile in zip(LEVELS, piles, strict=True):
        if stray := next((card for card in pile if card.level != level), None):
            raise Impossible(Flaw.NOT_OF_LEVEL, level=level, card=stray.id)
        if len(pile) != (wanted := len(rules.deck.of_level(level))):
            raise Impossible(Flaw.DECK_SIZE, level=level, wanted=wanted, count=len(pile))
    if len(court) != (wanted := _nobles_wanted(rules, players)):
        raise Impossible(Flaw.NOBLE_COUNT, wanted=wanted, count=len(court))
    return _laid_out(rules, players, piles, court)


def _nobles_wanted(rules: Rules, players: int) -> int:
    return min(players + 1, len(rules.deck.nobles))


def _laid_out(rules: Rules, players: int, decks: Sequence[Sequence[Card]], nobles: Sequence[Noble]) -> State:
    return State(
        rules=rules,
        supply=rules.supply,
        market=tuple((*deck, *[None] * SLOTS_PER_LEVEL)[:SLOTS_PER_LEVEL] for deck in decks),
        decks=tuple(tuple(deck[SLOTS_PER_LEVEL:]) for deck in decks),
        nobles=tuple(nobles),
        players=tuple(Player(rules=rules.for_seat(seat)) for seat in range(players)),
    )
