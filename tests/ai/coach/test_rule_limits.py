"""The coach asks a player for their limits, so it follows when those differ from the usual."""

from dataclasses import replace

from splendor.ai.coach.turns_to_buy import NEVER, turns_to_buy
from splendor.engine.charms import Charm, Effect, Parameter, SeatRules
from splendor.engine.pieces import Card, Gem
from splendor.engine.player import Player
from tests.support.given import tokens

CARD = Card(1, 1, Gem.ONYX, 0, tokens("2 ruby"))


def test_a_pair_is_counted_on_only_from_a_pile_that_is_large_enough_for_the_player():
    assert turns_to_buy(Player(), tokens("3 ruby"), CARD) == 3
    rules = SeatRules(charms=(Charm("pairs", (Effect(Parameter.PILE_FOR_PAIR, -1),)),))
    assert turns_to_buy(Player(rules=rules), tokens("3 ruby"), CARD) == 2


def test_a_card_that_costs_more_than_the_player_may_hold_is_never_reached():
    dear, supply = replace(CARD, cost=tokens("4 ruby, 4 onyx, 3 emerald")), tokens("4 ruby, 4 onyx, 4 emerald")
    assert turns_to_buy(Player(), supply, dear) == NEVER
    rules = SeatRules(table_token_limit=11)
    assert turns_to_buy(Player(rules=rules), supply, dear) == 5


def test_gold_is_counted_on_only_while_the_hand_has_room():
    assert turns_to_buy(Player(), tokens("5 gold"), CARD) == 3
    rules = SeatRules(table_hand_limit=1)
    assert turns_to_buy(Player(rules=rules), tokens("5 gold"), CARD) == NEVER
