"""Each rule parameter that a table or a charm can change, on both sides of its boundary."""

from dataclasses import replace

import msgspec
import pytest

from splendor.content.decks import deck_named
from splendor.content.position import RulesData
from splendor.engine.charms import Charm, Effect, Parameter, SeatRules
from splendor.engine.charms_acting import charms_acting
from splendor.engine.deal import shuffled
from splendor.engine.game import Game
from splendor.engine.notation import parse
from splendor.engine.pieces import COLOURS, Card, Gem, Noble, Tokens
from splendor.engine.player import Player
from splendor.engine.refusals import Flaw, Impossible, Reason, Refusal
from splendor.engine.rules import Rules
from splendor.engine.state import Phase
from tests.support.given import tokens

DECK = deck_named("skerry")
CARD = Card(41, 2, Gem.RUBY, 2, tokens("3 sapphire, 3 emerald, 1 onyx"))
NOBLE = Noble(1, 3, tokens("4 diamond, 2 ruby"))


def charm(parameter, change=1, **limits):
    return Charm(parameter.value, (Effect(parameter, change, **limits),))


def seat(*charms):
    return SeatRules(charms=charms)


def game_with(*charms, holds="", **limits):
    """Seat 0 has the charms, and seat 1 none."""
    start = shuffled(replace(Rules.standard(DECK, 2), charms=(charms,), **limits), 2, seed=1)
    start = start.with_player(0, replace(start.mover, tokens=tokens(holds)))
    return Game(replace(start, supply=start.supply - tokens(holds)))


def after(game, *moves):
    for move in moves:
        game.play(move)
    return game.state


def reason(game, *moves):
    with pytest.raises(Refusal) as refused:
        after(game, *moves)
    return refused.value.reason


def test_tokens_go_back_only_above_the_seats_own_limit():
    deeper, held, take = charm(Parameter.TOKEN_LIMIT, 2), "3 ruby, 2 onyx", "take diamond sapphire emerald"
    assert after(game_with(holds=held, token_limit=7), take).phase is Phase.RETURN
    assert after(game_with(holds=held, token_limit=8), take).phase is Phase.ACTION
    assert after(game_with(deeper, holds=held, token_limit=6), take).phase is Phase.ACTION


@pytest.mark.parametrize("limit", range(5))
def test_a_hand_holds_just_its_limit(limit):
    game = game_with(hand_limit=limit)
    after(game, *["reserve deck 1"] * 2 * limit)
    assert reason(game, "reserve deck 1") is Reason.HAND_FULL
    assert not [move for move in game.legal_moves() if str(move).startswith("reserve")]


@pytest.mark.parametrize("limits", [{"token_limit": 5}, {"token_limit": 13}, {"hand_limit": -1}, {"hand_limit": 5}])
def test_a_limit_out_of_range_is_impossible(limits):
    with pytest.raises(Impossible):
        game_with(**limits)


def test_a_charm_is_for_its_own_seat_alone():
    pairs = charm(Parameter.PILE_FOR_PAIR, -1)
    assert after(game_with(pairs, holds="1 ruby"), "take ruby ruby").players[0].tokens == tokens("3 ruby")
    assert reason(game_with(pairs, holds="2 ruby"), "take ruby ruby") is Reason.PILE_TOO_SMALL
    assert reason(game_with(pairs), "take ruby onyx diamond", "take ruby ruby") is Reason.PILE_TOO_SMALL


def test_a_wider_take_is_three_colours_or_four():
    wider, four = charm(Parameter.COLOURS_PER_TAKE), "take diamond sapphire emerald ruby"
    assert {four, "take diamond sapphire emerald"} <= set(map(str, game_with(wider).legal_moves()))
    assert reason(game_with(wider), four + " onyx") is reason(game_with(), four) is Reason.NOT_A_TAKE
    assert reason(game_with(wider), "take ruby onyx") is Reason.THREE_COLOURS_LEFT


@pytest.mark.parametrize(("change", "held", "then"), [(1, 0, 2), (1, 4, 5), (-1, 0, 0)])
def test_a_reserve_brings_the_seats_gold_while_there_is_any(change, held, then):
    game = game_with(charm(Parameter.GOLD_PER_RESERVE, change), holds=f"{held} gold")
    assert after(game, "reserve deck 1").players[0].tokens[Gem.GOLD] == then


@pytest.mark.parametrize(
    ("limits", "cost"),
    [
        ({}, "2 sapphire, 3 emerald, 1 onyx"),
        ({"colour": Gem.ONYX}, "3 sapphire, 3 emerald"),
        ({"colour": Gem.DIAMOND}, "3 sapphire, 3 emerald, 1 onyx"),
        ({"level": 2, "bonus": Gem.RUBY, "in_hand": False}, "2 sapphire, 3 emerald, 1 onyx"),
        ({"level": 3}, "3 sapphire, 3 emerald, 1 onyx"),
        ({"bonus": Gem.DIAMOND}, "3 sapphire, 3 emerald, 1 onyx"),
        ({"in_hand": True}, "3 sapphire, 3 emerald, 1 onyx"),
    ],
)
def test_a_discount_is_on_the_cards_and_the_colour_that_it_names(limits, cost):
    assert seat(charm(Parameter.CARD_COST, -1, **limits)).cost(CARD, in_hand=False) == tokens(cost)


def test_effects_add_up_in_any_order_and_never_ask_for_a_new_colour():
    dearer = [charm(Parameter.CARD_COST, 1, colour=gem) for gem in (Gem.ONYX, Gem.DIAMOND)]
    charms = [charm(Parameter.CARD_COST, -2, colour=Gem.ONYX), *dearer]
    for order in (charms, charms[::-1]):
        assert seat(*order).cost(CARD, in_hand=False) == tokens("3 sapphire, 3 emerald")


def test_a_card_that_gives_a_second_bonus_gives_no_colour_twice():
    twins = seat(*(charm(Parameter.CARD_BONUS, colour=gem) for gem in (Gem.RUBY, Gem.DIAMOND, Gem.DIAMOND)))
    assert Player(cards=(CARD,), rules=twins).bonuses == tokens("1 ruby, 1 diamond")


def test_a_noble_asks_and_gives_what_the_seats_charms_say():
    rules = seat(charm(Parameter.NOBLE_DEMAND, -1), charm(Parameter.NOBLE_POINTS, 2), charm(Parameter.CARD_POINTS))
    assert Player(rules=rules).bonuses_lacking(NOBLE) == tokens("3 diamond, 2 ruby")
    assert Player(cards=(CARD,), nobles=(NOBLE,), rules=rules).points == 3 + 5


def test_a_row_scores_once_it_has_all_five_colours():
    row = tuple(Card(1, 1, gem, 0, Tokens()) for gem in COLOURS)
    rules = seat(charm(Parameter.ROW_POINTS, 2))
    assert [Player(cards=cards, rules=rules).points for cards in (row[:4], row, row + row[1:], row * 2)] == [0, 2, 2, 4]


def test_only_the_charms_that_make_a_difference_act():
    pairs, purse = charm(Parameter.PILE_FOR_PAIR, -1), charm(Parameter.TOKEN_LIMIT, 2)
    state = game_with(pairs, purse, holds="1 ruby, 4 onyx, 3 gold").state
    assert charms_acting(state, parse("take ruby ruby")) == (pairs,)
    assert charms_acting(state, parse("take ruby diamond emerald")) == (purse,)
    assert charms_acting(state, parse("reserve deck 1")) == ()


def test_a_player_cannot_have_other_rules_than_the_tables():
    start = game_with().start
    with pytest.raises(Impossible) as error:
        Game(start.with_player(1, Player(rules=SeatRules(12))))
    assert error.value.flaw is Flaw.SEAT_RULES


def test_limits_and_charms_come_back_whole_from_their_data():
    discount = charm(Parameter.CARD_COST, -1, colour=Gem.DIAMOND, level=2, bonus=Gem.ONYX, in_hand=False)
    rules = game_with(discount, token_limit=8, hand_limit=0).start.rules
    assert msgspec.json.decode(msgspec.json.encode(RulesData.of(rules)), type=RulesData).to_rules() == rules
    assert rules.name(2) == "custom"
    assert game_with().start.rules == Rules.standard(DECK, 2)
