"""Every figure that the rules allow reaches the network: changing one changes the facts."""

from dataclasses import replace

import pytest

from splendor.ai.kernel import layout
from splendor.ai.kernel.features import Features
from splendor.ai.kernel_bridge import position_of
from splendor.content.charms import CHARMS
from splendor.engine.charms import HAND_LIMITS, TOKEN_LIMITS
from splendor.engine.deal import shuffled
from splendor.engine.pieces import LARGEST_FIGURE, Tokens
from splendor.engine.rules import CUSTOM, GOALS, Deck
from tests.support.given import dealt
from tests.support.positions import view_of

FIGURES = range(LARGEST_FIGURE + 1)
RULES = dealt().state.rules


def facts(rules=RULES, **mover):
    """The first seat's, at the start of one deal. `mover` sets its tokens or bonuses."""
    position = position_of(view_of(shuffled(rules, 2, 1)))
    for name, counts in mover.items():
        setattr(position, name, [counts, *getattr(position, name)[1:]])
    features = Features(position.book)
    features.read(position)
    return tuple(features.rows[0])


def with_card(**changes):
    shown = shuffled(RULES, 2, 1).market[2][0]
    cards = tuple(replace(card, **changes) if card == shown else card for card in RULES.deck.cards)
    return replace(RULES, deck=Deck(CUSTOM, cards, RULES.deck.nobles))


def with_noble(**changes):
    shown = shuffled(RULES, 2, 1).nobles[0]
    nobles = tuple(replace(noble, **changes) if noble == shown else noble for noble in RULES.deck.nobles)
    return replace(RULES, deck=Deck(CUSTOM, RULES.deck.cards, nobles))


def spread(total):
    return Tokens((*(total // 5 + (gem < total % 5) for gem in range(5)), 0))


@pytest.mark.parametrize(
    "variants",
    [
        pytest.param([with_card(points=points) for points in FIGURES], id="a card's points"),
        pytest.param([with_card(cost=spread(total)) for total in range(46)], id="a card's price"),
        pytest.param([with_card(cost=Tokens((n, 9 - n, 0, 0, 0, 0))) for n in range(5, 10)], id="its deepest colour"),
        pytest.param([with_noble(points=points) for points in FIGURES], id="a noble's points"),
        pytest.param([with_noble(demand=spread(total)) for total in range(1, 46)], id="a noble's demand"),
        pytest.param([replace(RULES, goal=goal) for goal in GOALS], id="goal"),
        pytest.param([replace(RULES, token_limit=limit) for limit in TOKEN_LIMITS], id="token limit"),
        pytest.param([replace(RULES, hand_limit=limit) for limit in HAND_LIMITS], id="hand limit"),
        pytest.param([replace(RULES, supply=Tokens((n, 4, 4, 4, 4, 5))) for n in FIGURES], id="a pile"),
        pytest.param([replace(RULES, supply=Tokens((4, 4, 4, 4, 4, n))) for n in FIGURES], id="gold in play"),
        pytest.param([RULES, *(replace(RULES, charms=((charm,),)) for charm in CHARMS.values())], id="charms"),
    ],
)
def test_no_two_settings_of_a_figure_are_told_alike(variants):
    assert len({facts(rules) for rules in variants}) == len(variants)


def test_no_two_holdings_are_told_alike():
    assert len({facts(bonuses=[count, 0, 0, 0, 0]) for count in FIGURES}) == len(FIGURES)
    assert len({facts(tokens=[count, 0, 0, 0, 0, 0]) for count in FIGURES}) == len(FIGURES)
    assert len({facts(tokens=[0, 0, 0, 0, 0, count]) for count in FIGURES}) == len(FIGURES)
    roomy = replace(RULES, token_limit=12)
    assert len({facts(roomy, tokens=list(spread(total).counts)) for total in range(13)}) == 13


def test_every_row_has_a_number_of_16_bits():
    assert layout.ROWS < 2**15
