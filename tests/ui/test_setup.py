"""The menu, set-up and codes, by posted events."""

import subprocess
import sys
from datetime import timedelta

import pygame
import pytest

from splendor.content.table_options import CLOCKS
from splendor.play.daily import schedule
from splendor.storage.account.rules import Unrated
from splendor.storage.saves.record import common_clock
from tests.support.screen import BIANCA, scene, text
from tools.ui_driver import spelt

CODE = "00DV-H3H0-WNX3"


def enter(ui, code):
    ui.click("Enter a code")
    ui.type(code)
    ui.press(pygame.K_RETURN)


def rename(ui, seat, name):
    ui.click(f"name {seat}")
    ui.type(name)
    ui.press(pygame.K_RETURN)


def give_up(ui):
    ui.table.match.give_up()
    ui.table.commands.show_results()
    ui.step()


def names(ui):
    return [person.name for person in ui.app.library.people.all()]


def test_a_newcomer_is_at_a_rated_game_in_two_clicks(ui):
    ui.click("New game")
    assert "This game is rated" in text(ui)
    ui.click("Start the game")
    assert ui.table.match.help.rated and ui.table.match.seats[0] == ui.app.library.people.current.seat


def test_the_first_screen_waits_for_no_other_scene_nor_for_the_ai():
    script = "import sys, splendor.ui.shell.app, splendor.ui.welcome.scene; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "ui.menu.scene" in loaded
    others = "table", "setup", "voyage", "puzzles", "daily", "rules"
    assert not [name for name in others if f"ui.{name}.scene" in loaded]
    assert "splendor.ai.kernel" not in loaded and "splendor.ai.coach" not in loaded


def test_a_newcomers_own_name_replaces_the_made_up_one_but_a_player_keeps_theirs(ui):
    for name, everybody in (("Ada", ["Ada"]), ("Ben", ["Ada", "Ben"]), ("ada", ["Ada", "Ben"])):
        ui.click("New game")
        rename(ui, 0, name)
        ui.click("Start the game")
        give_up(ui)
        ui.click("Main menu")
        assert (names(ui), ui.app.library.people.current.name) == (everybody, name.title())
        assert name.title() in text(ui)


def test_set_up_seats_whoever_is_playing_and_offers_the_others_and_every_opponent(ui):
    people = ui.app.library.people
    first, ben = people.current, people.add("Ben")
    ui.app.settings.seats = (first.seat, BIANCA)
    people.switch(ben)
    ui.click("New game", "seat 0 ai", "seat 0 person", "pick 1", "opponent orrow", "add 2", "seat 2 person", "pick 2")
    ui.click("person 1", "Start the game")
    assert [seat.profile or seat.character for seat in ui.table.match.seats] == [ben.id, "orrow", first.id]


@pytest.mark.parametrize(
    ("clicks", "why", "said"),
    [
        (["goal 21"], Unrated.GOAL, "15 points"),
        (["seat 1 person"], Unrated.COMPANY, "one person against"),
        (["More options", "head start 0 2", "Close"], Unrated.HANDICAP, "head start"),
    ],
)
def test_set_up_says_beforehand_why_a_game_will_not_be_rated(ui, clicks, why, said):
    ui.click("New game", *clicks)
    assert said in text(ui).partition("Not rated")[2]
    ui.click("Start the game")
    assert ui.table.match.help.why_unrated is why


def test_a_fair_match_is_rated_whatever_the_last_table_was_and_leaves_that_table_alone(ui):
    ui.app.settings.goal = 21
    ui.click("New game", "add 2", "Fair match")
    assert (ui.table.match.help.rated, len(ui.table.match.seats), ui.app.settings.goal) == (True, 2, 21)


def test_a_code_is_secret_until_the_end_and_then_gives_a_friend_the_same_game(ui):
    ui.click("New game", "add 2", "starter 1", "goal 10", "Undo False")
    ui.click("More options", "head start 0 2", f"clock {spelt(CLOCKS[2])}", "Close", "Start the game")
    mine = ui.table.mode.record
    assert mine.setup.code[:9] not in text(ui)
    give_up(ui)
    assert mine.setup.code in text(ui)
    ui.click("Copy code", "Main menu", "New game", "remove 2", "goal 21", "Enter a code")
    pygame.scrap.put_text(f"Try this\n{pygame.scrap.get_text()}\nGood luck!")
    ui.click("Paste", "Use the code")
    assert f"Not rated: {mine.setup.code} is a known deal." in text(ui)
    ui.click("Start the game")
    theirs = ui.table.mode.record
    assert (theirs.game.start, theirs.seats, common_clock(theirs.seats)) == (mine.game.start, mine.seats, CLOCKS[2])
    assert (theirs.setup.allow_undo, theirs.setup.code) == (False, mine.setup.code)


def test_a_wrong_code_is_refused_with_the_reason_and_can_be_mended_or_dropped(ui):
    ui.click("New game", "goal 21")
    enter(ui, CODE[:-1].lower() + "4")
    assert scene(ui) == "Code" and "a character is wrong" in text(ui)
    ui.press(pygame.K_BACKSPACE)
    ui.type("3")
    ui.press(pygame.K_RETURN)
    assert ui.app.scenes.top.plan.goal == 15
    ui.click("Drop the code")
    assert (ui.app.scenes.top.plan.goal, ui.app.scenes.top.plan.code) == (21, None)


@pytest.mark.parametrize(("ahead", "said"), [(0, "first try"), (1, "comes out")])
def test_a_dailys_code_does_not_show_its_cards_before_the_first_try(ui, ahead, said):
    ui.click("New game")
    setup = ui.app.scenes.top
    enter(ui, str(schedule.code_of(schedule.today() + timedelta(ahead))))
    assert said in text(ui) and setup.plan.code is None


def type_on(ui, typed):
    for letter in typed:
        if letter == " ":
            ui.press(pygame.K_SPACE)
        ui.type(letter)


@pytest.mark.parametrize("seat", range(3))
@pytest.mark.parametrize(
    ("key", "mod"), [(pygame.K_TAB, 0), (pygame.K_TAB, pygame.KMOD_LSHIFT), (pygame.K_UP, 0), (pygame.K_DOWN, 0)]
)
def test_typing_on_after_leaving_a_name_removes_nobody_and_changes_no_seat(ui, seat, key, mod):
    ui.click("New game", "add 2", f"name {seat}")
    editors = ui.app.scenes.top.editors
    before = [editor.opponent for editor in editors]
    type_on(ui, "Ada")
    ui.press(key, mod)
    type_on(ui, "Mary Ann")
    assert (scene(ui), [editor.opponent for editor in editors], editors[seat].seat.name) == ("Setup", before, "Ada")


def test_tab_goes_from_one_name_to_the_next(ui):
    ui.click("New game", "seat 1 person", "name 0")
    type_on(ui, "Ada")
    ui.press(pygame.K_TAB)
    type_on(ui, "Mary Ann")
    ui.click("Start the game")
    assert ui.table.match.names == ["Ada", "Mary Ann"]


def test_each_added_opponent_is_a_new_face(ui):
    ui.click("New game", "add 2", "add 3", "Start the game")
    assert ui.table.match.names == ["Player 1", "Burr", "Tolm", "Sefa"]


def test_a_double_click_removes_one_seat(ui):
    ui.click("New game", "add 2", "add 3")
    pixel = ui.point("remove 1")
    ui.click_at(pixel)
    ui.click_at(pixel, after=0.1)
    assert len(ui.app.scenes.top.editors) == 3
