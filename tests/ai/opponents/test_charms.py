"""Opponents use their own charms, and allow for a rival's."""

from dataclasses import replace

import pytest

from splendor.ai.opponents.baseline import rate_moves
from splendor.ai.opponents.levels import choose_move
from splendor.content.cast import CHARACTERS, Level
from splendor.engine.charms import Charm, Effect, Parameter
from splendor.engine.moves import Buy, Reserve
from tests.support.given import PRICE_OF_72, player
from tests.support.positions import ELEVEN_POINTS, charmed_game, states_of, table, view_of

MARKET = ((1, 2, 3, 4), (41, 42, 43, 44), (71, 72, 73, 75))


def position(*players, seat=0, owner, effect):
    state = table(*players, market=MARKET, seat=seat)
    rules = replace(state.rules, charms=((),) * owner + ((Charm("test", (effect,)),),))
    seated = tuple(replace(each, rules=rules.for_seat(number)) for number, each in enumerate(state.players))
    return view_of(replace(state, rules=rules, players=seated))


@pytest.mark.parametrize("character", CHARACTERS, ids=lambda each: each.id)
def test_each_takes_a_win_and_stops_one_that_only_a_charm_makes(character):
    near, worth = player(PRICE_OF_72, cards=ELEVEN_POINTS[:2]), Effect(Parameter.CARD_POINTS, 1, level=3)
    assert near.points + 4 < 15 <= near.points + 4 + 3
    winning = position(player(), near, seat=1, owner=1, effect=worth)
    assert choose_move(winning, character, seconds=0.02, seed=1) == Buy(72)
    leader = player("2 ruby", cards=(86, 84, 64))
    plain = view_of(table(leader, player(PRICE_OF_72, cards=ELEVEN_POINTS), market=MARKET))
    # Weak players overlook a threat with or without charms.
    if choose_move(plain, character, seconds=0.02, seed=1) == Reserve(72):
        charmed = position(leader, near, owner=1, effect=worth)
        assert choose_move(charmed, character, seconds=0.02, seed=1) == Reserve(72)
    else:
        assert character.level not in (Level.EXPERT, Level.MASTER)


def test_the_planner_values_what_a_charm_adds():
    def rating(move, effect):
        return rate_moves(position(player(PRICE_OF_72), owner=0, effect=effect))[move]

    idle = Effect(Parameter.HAND_LIMIT)
    assert rating(Buy(72), Effect(Parameter.CARD_POINTS, level=3)) > rating(Buy(72), idle)
    assert rating(Reserve(72), Effect(Parameter.GOLD_PER_RESERVE)) > rating(Reserve(72), idle)
    assert rating(Reserve(72), Effect(Parameter.CARD_COST, 2, in_hand=True)) < rating(Reserve(72), idle)


def test_each_moves_legally_under_any_limits_and_charms():
    for seed, character in enumerate(CHARACTERS):
        for view in map(view_of, states_of(charmed_game(seed))[5:90:17]):
            assert choose_move(view, character, seconds=0.01, seed=seed) in view.legal
