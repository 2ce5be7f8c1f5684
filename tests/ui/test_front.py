"""The menu, set-up and codes, by posted events."""

import subprocess
import sys
from datetime import timedelta

import pygame
import pytest

from splendor.content.table_options import CLOCKS
from splendor.play.daily import schedule
from splendor.storage.saves.origin import Unrated
from tests.support.screen import BIANCA, scene, text
from tools.ui_driver import spelt

CODE = "00DV-H3H0-WNX3"


def enter(hand, code):
    hand.click("Enter a code")
    hand.type(code)
    hand.press(pygame.K_RETURN)


def rename(hand, seat, name):
    hand.click(f"name {seat}")
    hand.type(name)
    hand.press(pygame.K_RETURN)


def give_up(hand):
    hand.table.match.give_up()
    hand.app.go.results(hand.table.match)
    hand.step()


def names(hand):
    return [person.name for person in hand.app.library.people.all()]


def test_a_newcomer_is_at_a_rated_game_in_two_clicks(hand):
    hand.click("New game")
    assert "This game is rated" in text(hand)
    hand.click("Start the game")
    assert hand.table.match.rated and hand.table.match.seats[0] == hand.app.library.people.current.seat


def test_the_menu_waits_for_no_other_scene():
    script = "import sys, splendor.ui.shell.app; print([name for name in sys.modules if 'scenes.' in name])"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "scenes.menu" in loaded
    assert not [name for name in ("table", "setup", "voyage", "puzzles", "daily") if f"scenes.{name}" in loaded]


def test_a_newcomers_own_name_replaces_the_made_up_one_but_a_player_keeps_theirs(hand):
    for name, everybody in (("Ada", ["Ada"]), ("Ben", ["Ada", "Ben"]), ("ada", ["Ada", "Ben"])):
        hand.click("New game")
        rename(hand, 0, name)
        hand.click("Start the game")
        give_up(hand)
        hand.click("Main menu")
        assert (names(hand), hand.app.library.people.current.name) == (everybody, name.title())
        assert name.title() in text(hand)


def test_set_up_seats_whoever_is_playing_and_offers_the_others_and_every_opponent(hand):
    people = hand.app.library.people
    first, ben = people.current, people.add("Ben")
    hand.app.settings.seats = (first.seat, BIANCA)
    people.switch(ben)
    hand.click("New game", "seat 0 ai", "seat 0 person", "pick 1", "opponent orrow", "add 2", "seat 2 person", "pick 2")
    hand.click("person 1", "Start the game")
    assert [seat.profile or seat.character for seat in hand.table.match.seats] == [ben.id, "orrow", first.id]


@pytest.mark.parametrize(
    ("clicks", "why", "said"),
    [
        (["goal 21"], Unrated.GOAL, "15 points"),
        (["seat 1 person"], Unrated.COMPANY, "one person against"),
        (["More options", "head start 0 2", "Close"], Unrated.HANDICAP, "head start"),
    ],
)
def test_set_up_says_beforehand_why_a_game_will_not_be_rated(hand, clicks, why, said):
    hand.click("New game", *clicks)
    assert said in text(hand).partition("Not rated")[2]
    hand.click("Start the game")
    assert hand.table.match.why_unrated is why


def test_a_fair_match_is_rated_whatever_the_last_table_was_and_leaves_that_table_alone(hand):
    hand.app.settings.goal = 21
    hand.click("New game", "add 2", "Fair match")
    assert (hand.table.match.rated, len(hand.table.match.seats), hand.app.settings.goal) == (True, 2, 21)


def test_a_code_is_secret_until_the_end_and_then_gives_a_friend_the_same_game(hand):
    hand.click("New game", "add 2", "starter 1", "goal 10", "Undo False")
    hand.click("More options", "head start 0 2", f"clock {spelt(CLOCKS[2])}", "Close", "Start the game")
    mine = hand.table.mode.record
    assert mine.code[:9] not in text(hand)
    give_up(hand)
    assert mine.code in text(hand)
    hand.click("Copy code", "Main menu", "New game", "remove 2", "goal 21", "Enter a code")
    pygame.scrap.put_text(f"Try this\n{pygame.scrap.get_text()}\nGood luck!")
    hand.click("Paste", "Use the code")
    assert f"Not rated: {mine.code} is a known deal." in text(hand)
    hand.click("Start the game")
    theirs = hand.table.mode.record
    assert (theirs.game.start, theirs.seats, theirs.clock) == (mine.game.start, mine.seats, CLOCKS[2])
    assert (theirs.allow_undo, theirs.code) == (False, mine.code)


def test_a_wrong_code_is_refused_with_the_reason_and_can_be_mended_or_dropped(hand):
    hand.click("New game", "goal 21")
    enter(hand, CODE[:-1].lower() + "4")
    assert scene(hand) == "Code" and "a character is wrong" in text(hand)
    hand.press(pygame.K_BACKSPACE)
    hand.type("3")
    hand.press(pygame.K_RETURN)
    assert hand.app.scenes.top.plan.goal == 15
    hand.click("Drop the code")
    assert (hand.app.scenes.top.plan.goal, hand.app.scenes.top.plan.code) == (21, None)


@pytest.mark.parametrize(("ahead", "said"), [(0, "first try"), (1, "comes out")])
def test_a_dailys_code_does_not_show_its_cards_before_the_first_try(hand, ahead, said):
    hand.click("New game")
    setup = hand.app.scenes.top
    enter(hand, str(schedule.code_of(schedule.today() + timedelta(ahead))))
    assert said in text(hand) and setup.plan.code is None
