"""A limit on rounds is on show all through the game, and a last turn promises no next one."""

from dataclasses import replace

import pytest

from splendor.engine.notation import parse
from tests.support.given import given, player
from tests.support.screen import make, sit, text


def limited(rounds):
    game = given(player(holds="1 diamond, 2 sapphire"))
    game.start = replace(game.start, rules=replace(game.start.rules, round_limit=rounds))
    return game


def test_the_limit_is_in_the_heading_from_the_first_round(ui):
    sit(ui, limited(3))
    assert "Round 1 of 3" in text(ui)
    make(ui, parse("take ruby ruby"), parse("take onyx onyx"))
    assert "Round 2 of 3" in text(ui)


@pytest.mark.parametrize(("rounds", "promised"), [(2, True), (1, False)])
def test_no_card_is_in_reach_next_turn_on_a_last_turn(ui, rounds, promised):
    sit(ui, limited(rounds))
    ui.click("pile ruby")
    assert ("In reach next turn" in text(ui)) == promised
