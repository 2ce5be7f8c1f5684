"""House rules in New game, at the table and after it, by posted events."""

import pygame

from splendor.content.twists import DealtCharms, HandLimit, NoGold, TokenLimit
from splendor.engine.pieces import Gem
from splendor.storage.account.rules import Unrated
from tests.support.proofreader import look_over
from tests.support.screen import finish, scene, text


def test_any_goal_and_the_limits_are_shown_before_and_during_play_and_last(launch):
    ui = launch()
    ui.click("New game", "House rules", "rule goal -1", "rule goal -1", "rule token limit 1", "rule dealt charms 1")
    ui.click("rule hand limit -1", "Close")
    assert "A player may hold 11 tokens" in text(ui) and "Not rated" in text(ui)
    ui.click("Start the game")
    ui.settle()
    ui = launch()
    ui.click("Continue")
    ui.settle()
    assert ui.table.match.setup.twists == (TokenLimit(11), HandLimit(2), DealtCharms())
    assert "Everyone is dealt a charm" in [line.text for line in ui.table.director.conditions.lines]
    finish(ui)
    code = ui.table.mode.record.setup.code
    start = ui.table.mode.record.game.start
    ui.click("Rematch")
    rules = ui.table.match.view.rules
    assert (rules.goal, rules.token_limit, rules.hand_limit, list(map(len, rules.charms))) == (13, 11, 2, [1, 1])
    ui.app.go.setup()
    ui.step()
    ui.click("House rules", "named set usual", "Close", "Enter a code")
    ui.type(code.lower())
    ui.click("Use the code", "Start the game")
    assert ui.table.mode.record.game.start == start


def test_a_mix_that_cannot_be_played_says_why_and_does_not_start(ui):
    ui.click("New game", "House rules", "rule starting gold 1", "rule no gold 1")
    assert "Gold in play and Starting gold" in text(ui)
    ui.click("rule no gold 1", "rule starting gold 1", "Close", "add 2")  # Five gold do not go round three at two each.
    assert "gives more than" in text(ui)
    ui.click("Start the game")
    ui.look_away()
    ui.press(pygame.K_RETURN)
    assert scene(ui) == "Setup" and "Starting gold" in ui.notice


def test_a_set_is_kept_under_its_name_until_it_is_forgotten(launch):
    ui = launch()
    ui.click("New game", "House rules", "rule no gold 1", "Keep the set")
    ui.type("{Our} way")
    ui.click("OK")
    ui = launch()
    ui.click("New game", "House rules")
    assert "{Our} way" in text(ui)
    ui.click("kept set 0", "Close", "Start the game")
    match = ui.table.match
    assert (match.setup.twists, match.view.supply[Gem.GOLD], match.help.why_unrated) == ((NoGold(),), 0, Unrated.RULES)
    ui.app.go.setup()
    ui.step()
    ui.click("House rules", "Forget the set", "Yes")
    assert not ui.sees("kept set 0") and launch().app.library.load_settings().rule_sets == {}


def test_every_word_fits_in_another_language(reader, ui):
    ui.click("New game", "House rules", "named set long")
    look_over(ui)
    for rule in [name for name in ui.spots if name.startswith("rule ") and name.endswith(" -1")]:
        ui.click(rule)
    ui.click(
        "named set lean", "rule scarce colour 1", "rule price 1", "rule short deck 1", "rule rich colour 1", "Close"
    )
    look_over(ui)
    ui.click("Start the game")
    ui.settle()
    ui.click("rail menu", "House rules")
    assert scene(ui) == "Dialog" and sorted(reader.faults) == []


def test_one_click_goes_back_to_the_plain_game(ui):
    ui.click("New game")
    assert not ui.sees("plain game")
    ui.click("House rules", "rule token limit 1", "Close", "plain game", "Start the game")
    assert (ui.table.match.setup.twists, ui.table.match.view.rules.token_limit) == ((), 10)
