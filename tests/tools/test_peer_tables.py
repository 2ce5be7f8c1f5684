from tests.support.given import CARDS, NOBLES
from tools.bench.alpha_zero import position as adapter


def test_the_adapters_cards_are_the_engines():
    for number, ours in CARDS.items():
        theirs = adapter.CARDS[number]
        assert (theirs.level, theirs.cost[:6], theirs.gain[ours.bonus], theirs.gain[6]) == (
            ours.level,
            ours.cost.counts,
            1,
            ours.points,
        )


def test_the_adapters_nobles_are_the_engines():
    assert {number: (*noble.demand.counts, noble.points) for number, noble in NOBLES.items()} == adapter.NOBLES
