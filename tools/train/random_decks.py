"""Decks made up for training, so that the networks learn to read a card by its numbers and not by its deck."""

from dataclasses import replace
from random import Random

from splendor.content.decks import LEGACY_DECK, OUR_DECK, deck_named
from splendor.engine.pieces import COLOURS, LARGEST_FIGURE, LEVELS, Card, Gem, Noble, Tokens
from splendor.engine.rules import CARD_NUMBERS, CUSTOM, NOBLE_NUMBERS, Deck

USUAL_PRICE = {1: 4.0, 2: 7.0, 3: 10.5}
USUAL_POINTS = {1: 0.2, 2: 1.9, 3: 4.0}


def mixed_deck(rng: Random) -> Deck:
    """Each piece is one shipped deck's or the other's, with its colours shuffled and sometimes a gem more or less."""
    ours, legacy = deck_named(OUR_DECK), deck_named(LEGACY_DECK)
    cards: list[Card] = [rng.choice(pair) for pair in zip(ours.cards, legacy.cards, strict=True)]
    nobles: list[Noble] = [rng.choice(pair) for pair in zip(ours.nobles, legacy.nobles, strict=True)]
    return Deck(
        CUSTOM,
        tuple(replace(card, cost=_stirred(card.cost, rng)) for card in cards),
        tuple(replace(noble, demand=_stirred(noble.demand, rng)) for noble in nobles),
    )


def invented_deck(rng: Random) -> Deck:
    """A deck with an economy of its own: cheap or dear, rich or poor, its costs in few colours or in many."""
    dearness, richness, width = rng.lognormvariate(0, 0.2), rng.lognormvariate(0.1, 0.25), rng.uniform(1.5, 4.2)
    cards = []
    for level in LEVELS:
        usual_price = USUAL_PRICE[level] * dearness * rng.lognormvariate(0, 0.15)
        usual_points = USUAL_POINTS[level] * richness + rng.gauss(0.1, 0.45)
        spread = rng.uniform(0.1, 0.35)
        for index, number in enumerate(CARD_NUMBERS[level]):
            dearer = rng.gauss(0, spread)
            cost = _split(round(usual_price * (1 + dearer)), round(rng.gauss(width, 1.1)), rng)
            points = _figure(usual_points + 2 * dearer + rng.gauss(0, 0.3 + 0.2 * level))
            cards.append(Card(number, level, COLOURS[index % len(COLOURS)], points, cost))
    asked, worth = rng.uniform(5, 11), rng.choice((2, 3, 3, 3, 3, 4, 5, 7))
    nobles = [
        Noble(number, _figure(rng.gauss(worth, 0.4)), _split(round(rng.gauss(asked, 1)), rng.randint(2, 5), rng))
        for number in NOBLE_NUMBERS
    ]
    return Deck(CUSTOM, tuple(cards), tuple(nobles))


def _split(total: int, colours: int, rng: Random) -> Tokens:
    """At least one gem, shared out at random over so many colours."""
    chosen = rng.sample(COLOURS, min(max(colours, 1), len(COLOURS)))
    gems = (chosen + rng.choices(chosen, k=max(total - len(chosen), 0)))[: max(total, 1)]
    return Tokens(tuple(map(_figure, Tokens.of(*gems).counts)))


def _figure(number: float) -> int:
    return min(max(round(number), 0), LARGEST_FIGURE)


def _stirred(gems: Tokens, rng: Random) -> Tokens:
    counts = rng.sample(gems.counts[: Gem.GOLD], len(COLOURS))
    counts[0] = max(counts[0] + rng.choice((-1, 0, 0, 1)), 0)
    return Tokens((*counts, 0))
