"""Charms and other limits at the table: shown, read, lit, and counted in every figure and sentence."""

import random
from dataclasses import replace
from itertools import combinations

import pygame
import pytest
from pygame import FRect

from splendor.ai.opponents import baseline
from splendor.content.charms import CHARMS
from splendor.engine.charms import HAND_LIMITS, Charm, Effect, Parameter, SeatRules
from splendor.engine.moves import Buy, Reserve, Take
from splendor.engine.pieces import Gem
from splendor.storage.saves.record import Seat
from splendor.text.charms import charm_sentence
from splendor.ui.table.layout import table_layout
from tests.support.given import PRICE_OF_72, given, player, tokens
from tests.support.positions import charmed_game
from tests.support.proofreader import look_over
from tests.support.screen import ADA, BEN, PIPPO, finish, is_freshly_painted, make, sit, text

FOUR = (ADA, BEN, Seat("C"), Seat("D"))


def charm(parameter, change=1, **limits):
    return Charm("prism", (Effect(parameter, change, **limits),))


def charmed(game, *charms, **limits):
    """`charms` has a tuple for each seat."""
    rules = replace(game.start.rules, charms=charms, **limits)
    players = tuple(replace(each, rules=rules.for_seat(seat)) for seat, each in enumerate(game.start.players))
    game.start = replace(game.start, rules=rules, players=players)
    return game


def label(ui, name):
    return ui.spots[name].read_label()


def test_a_rivals_charm_is_read_by_pointing_and_by_keyboard(ui):
    sit(ui, charmed(given(), (), (CHARMS["icicle"],)))
    sentence = charm_sentence(CHARMS["icicle"])
    assert "No charms" in text(ui) and "Icicle" in text(ui) and sentence not in text(ui)
    ui.point("charm 1 0")
    assert sentence in text(ui)
    ui.look_away()
    for _ in range(len(ui.spots)):
        if ui.focus != "charm 1 0":
            ui.press(pygame.K_TAB)
    assert sentence in text(ui) and sentence in label(ui, "charm 1 0")


def test_only_the_charm_that_makes_a_difference_lights_up(ui):
    sit(ui, charmed(given(), (CHARMS["shed-antler"], charm(Parameter.GOLD_PER_RESERVE))))
    ui.play(Reserve(72))
    ui.step(0.1)
    timeline = ui.table.table.timeline
    [(flare, _)] = timeline.lights
    layout = table_layout(ui.app.canvas.rect.size, 2, seats=ui.table.table.seat_rules)
    assert timeline.current.acting == (1,) and flare.at(layout) == ui.spots["charm 0 1"].rect
    ui.settle()
    assert "gained 2 gold" in ui.table.table.logbook.entries[0].detail


def test_cards_and_nobles_show_the_figures_of_whoever_is_to_move(ui):
    mine = (
        charm(Parameter.CARD_COST, -2, level=3),
        charm(Parameter.CARD_POINTS, 2),
        charm(Parameter.CARD_BONUS, colour=Gem.ONYX),
        charm(Parameter.NOBLE_DEMAND, -3),
        charm(Parameter.NOBLE_POINTS, 2),
    )
    sit(ui, charmed(given(), mine))
    assert "6 points. Bonus: Diamond and Onyx. Cost: 1 diamond and 5 onyx." in label(ui, "card 72")
    assert "5 points. Bonuses needed: 1 diamond," in label(ui, "noble 1")
    ui.point("noble 1")
    assert all(words in text(ui) for words in ("0/1", "0 of 1", "0 of 4", "5 points", "3 points"))
    make(ui, Take(tokens("2 ruby")))
    assert "4 points. Bonus: Diamond. Cost: 1 diamond and 7 onyx." in label(ui, "card 72")
    assert "3 points. Bonuses needed: 4 diamonds," in label(ui, "noble 1")
    assert is_freshly_painted(ui)


def test_a_second_bonus_and_added_points_are_counted_on_the_panel_and_in_the_log(ui):
    mine = charm(Parameter.CARD_BONUS, colour=Gem.RUBY), charm(Parameter.CARD_POINTS)
    sit(ui, charmed(given(player(PRICE_OF_72)), mine))
    make(ui, Buy(72))
    assert label(ui, "bonus 0 ruby").endswith("Ruby · 1 card") and label(ui, "bonus 0 diamond").endswith(
        "Diamond · 1 card"
    )
    assert "bought, 5 points" in text(ui)


def test_reserve_tells_the_price_in_hand_and_the_card_then_shows_it(ui):
    sit(ui, charmed(given(), (charm(Parameter.CARD_COST, -2, in_hand=True),)))
    ui.point("card 72")
    assert "In your hand it costs: 1 diamond and 5 onyx." in ui.spots["card 72/reserve"].tip
    make(ui, Reserve(72))
    assert "Cost: 1 diamond and 5 onyx." in label(ui, "held 0 0")


def test_a_fourth_colour_may_be_picked_but_not_a_fifth(ui):
    match = sit(ui, charmed(given(), (charm(Parameter.COLOURS_PER_TAKE),)))
    ui.click("pile ruby", "pile onyx", "pile emerald")
    assert "You may pick a fourth colour." in text(ui)
    ui.click("pile diamond", "pile sapphire")
    assert "three or four gems" in ui.notice
    ui.click("Confirm")
    ui.settle()
    assert match.view.players[0].tokens.total == 4 and "took four" in text(ui)


@pytest.mark.parametrize(
    ("change", "held", "told"),
    [
        (-1, "", "reserving gains you no gold"),
        (1, "", "gains you 2 gold."),
        (1, "3 ruby, 2 onyx", "2 gold. Then 1 token must go back"),
        (1, "3 ruby, 3 onyx", "2 gold. Then 2 tokens must go back"),
    ],
)
def test_reserving_says_how_much_gold_comes(ui, change, held, told):
    sit(ui, charmed(given(player(held)), (charm(Parameter.GOLD_PER_RESERVE, change),), token_limit=6))
    ui.click("deck 1")
    assert told in text(ui)


def test_the_limits_in_force_are_the_ones_named(ui):
    sit(ui, charmed(given(player("3 ruby, 3 onyx")), token_limit=6, hand_limit=0))
    assert "Cannot reserve cards" in text(ui) and "/6" in text(ui)
    ui.click("card 72", "card 72/reserve")
    assert "your hand limit is 0" in ui.notice
    make(ui, Take(tokens("2 diamond")))
    assert "The limit is 6." in text(ui)
    ui.click("pile ruby")
    assert "token limit of 6" in ui.notice


def test_a_fourth_card_is_held_and_bought(ui):
    match = sit(ui, charmed(given(player(PRICE_OF_72, hand=(88, 89, 90))), hand_limit=4), ADA, PIPPO)
    make(ui, Reserve(72))
    ui.click("deck 1", "deck 1/reserve")
    assert "4 cards reserved" in ui.notice
    make(ui, Buy(72))
    assert match.view.players[0].points == 4


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("hand", HAND_LIMITS)
def test_nothing_on_a_panel_overlaps(seats, hand):
    rules = SeatRules(10, hand, (charm(Parameter.ROW_POINTS),) * 8)
    for panel in table_layout((1920, 1080), seats, seats=(rules,) * seats).panels:
        parts = [panel.header, *map(panel.charm, range(8)), *panel.columns, *panel.hand]
        assert len(panel.hand) == hand and panel.charm(7).w >= 40
        assert FRect(0, 0, 1920, 1080).contains(panel.rect) and all(map(panel.rect.contains, parts))
        assert not any(one.inflate(-0.1, -0.1).colliderect(other) for one, other in combinations(parts, 2))


def test_the_results_count_cards_nobles_and_sets_apart(ui):
    mine = charm(Parameter.ROW_POINTS, 2), charm(Parameter.NOBLE_POINTS, 2), charm(Parameter.CARD_POINTS, level=3)
    ahead = player(PRICE_OF_72, "1 sapphire, 1 emerald, 1 ruby, 1 onyx", cards=(86,), nobles=(9,))
    sit(ui, charmed(given(player(), ahead, seat=1), (), mine))
    ui.play(Buy(72))
    ui.until(lambda: ui.app.scenes.top is not ui.table)
    ui.step(10)
    assert all(words in text(ui) for words in ("6 cards: 11 points", "1 noble: 5 points", "1 set: 2 points"))


def test_every_word_fits_with_four_players_and_every_charm(reader, ui):
    every = tuple(CHARMS.values())
    held = player("2 ruby, 1 gold", "2 ruby, 1 onyx", hand=(5, 45, 75), nobles=(9,))
    sit(ui, charmed(given(held, held, player(), player()), every[:8], every[8:15], every[15:23], every[23:]), *FOUR)
    for name in [name for name in ui.spots if name.startswith("charm ")]:
        ui.point(name)
        ui.step()
    look_over(ui)
    assert not reader.faults


def test_a_game_with_charms_is_played_by_mouse_to_its_results(reader, ui):
    match, rng = sit(ui, charmed_game(2).branch(0), *FOUR), random.Random(1)
    for _ in range(8):
        make(ui, baseline.choose_move(match.own_view(), rng))
    look_over(ui)
    finish(ui)
    assert match.finished and not reader.faults
