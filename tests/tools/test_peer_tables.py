from splendor.content.decks import LEGACY_DECK, deck_named
from tools.bench.alpha_zero import position as adapter

DECK = deck_named(LEGACY_DECK)  # The only one that the peer plays.


def test_the_adapters_cards_are_the_engines():
    for ours in DECK.cards:
        theirs = adapter.CARDS[ours.id]
        assert (theirs.level, theirs.cost[:6], theirs.gain[ours.bonus], theirs.gain[6]) == (
            ours.level,
            ours.cost.counts,
            1,
            ours.points,
        )


def test_the_adapters_nobles_are_the_engines():
    assert {noble.id: (*noble.demand.counts, noble.points) for noble in DECK.nobles} == adapter.NOBLES
