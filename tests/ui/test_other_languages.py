"""A pseudo-language, accented and a third longer, fits everywhere at 1280x720."""

import random
import string
from datetime import datetime

import pygame
from pygame import FRect

from splendor.ai.opponents import baseline
from splendor.content.table_options import CLOCKS
from splendor.engine.moves import Take
from splendor.storage import clock
from splendor.storage.profiles.daily import DAILY
from splendor.ui import theme
from tests.support.given import given, player
from tests.support.paths import FORMATS
from tests.support.proofreader import look_over
from tests.support.screen import finish, scene, sit
from tests.support.tutorial import follow_the_tutorial
from tools.ui_driver import spelt


def test_the_pseudo_language_is_a_third_longer_and_keeps_every_fact(catalogue):
    def facts(sentence):
        return [parts[1:] for parts in string.Formatter().parse(sentence) if parts[1]]

    pairs = [(message.id, message.string) for message in catalogue if message.id and not message.pluralizable]
    assert len(pairs) > 400
    for english, pseudo in pairs:
        plain = sum(len(parts[0]) for parts in string.Formatter().parse(english))
        assert facts(pseudo) == facts(english)
        assert len(pseudo) - len(english) >= plain // 3


def test_the_proofreader_notices_each_kind_of_fault(reader, ui):
    canvas = ui.app.canvas
    canvas.plate(FRect(0, 0, 100, 100), theme.POPUP)
    canvas.text("Plain English", (10, 20), theme.BODY)
    canvas.text("Fár töö löñg tö fît", (10, 22), theme.BODY, room=40)
    reader.end_frame()
    kinds = {"cut short", "not translated", "overflows", "collides with “Plain English”"}
    assert {fault.split(":")[0] for fault in reader.faults} == kinds


def test_a_whole_game_by_mouse_and_keyboard_then_its_review_and_every_other_scene(reader, ui):
    look_over(ui)
    ui.click("New game", "add 2", "add 3", "goal 10", "seat 2 person", "level 1 novice")
    look_over(ui)
    ui.press(pygame.K_RETURN)
    ui.settle()
    match, rng = ui.table.match, random.Random(1)
    assert (match.view.rules.deck.name, match.view.rules.goal) == ("skerry", 10)
    while not match.finished:
        move = baseline.choose_move(match.own_view(), rng)
        if match.view.round % 9 == 0:
            ui.press(pygame.K_h)
            ui.table.coaching.hints.advice.wait()
            look_over(ui)
        if isinstance(move, Take) and match.view.round % 2:
            for key in (*(pygame.K_1 + gem for gem in move.gems.each()), pygame.K_RETURN):
                ui.press(key)
        else:
            ui.play(move)
        ui.settle()

    ui.app.scenes.top.review.wait()
    look_over(ui)
    ui.click("Review")
    look_over(ui)
    ui.click("moment 0 0", "Show best", "Try again", "rail answer")
    ui.step(1)
    while scene(ui) != "Table" or not ui.table.match.saver.is_kept:
        ui.press(pygame.K_ESCAPE)
    ui.click("rail menu", "Save as", "Save", "Settings", "Done", "Rules")
    for page in [name for name in ui.spots if name.startswith("page ")]:
        ui.click(page)
    ui.click("Close", "Leave for later")
    for name, ready in (("Saved games", "open 0"), ("Statistics", "person 0"), ("About", "close")):
        ui.click(name)
        ui.until(lambda ready=ready: ui.sees(ready))
        look_over(ui)
        ui.press(pygame.K_ESCAPE)
    assert sorted(reader.faults) == []


def test_the_tutorial(reader, ui):
    follow_the_tutorial(ui)
    assert sorted(reader.faults) == []


def test_the_longest_words_about_gold_and_reach(reader, ui):
    holds = "2 diamond, 2 sapphire, 1 emerald, 1 ruby, 1 onyx, 3 gold"
    sit(ui, given(player(holds=holds, hand=(5, 42))))
    for clicks in (["card 71"], ["card 1"], ["chip ruby", "chip onyx"], ["deck 1"], ["held 0 1"]):
        ui.look_away()
        ui.click(*clicks)
        ui.step(0.2)
    ui.look_away()
    ui.click("pile ruby", "pile onyx", "pile emerald", "Confirm")
    ui.settle()
    ui.click("chip gold", "chip gold", "chip gold")
    assert sorted(reader.faults) == []


def test_set_up_with_every_option_and_a_code(reader, ui):
    ui.click("New game", "add 2", "add 3", "seat 2 person", "pick 1", "opponent nimmet")
    ui.click("More options", "head start 0 1", "head start 2 5", f"clock {spelt(CLOCKS[1])}", "Close", "Enter a code")
    for typed in ("0H13-PMEM-HNWR-RKS", "Z", "Q"):
        ui.type(typed)
        ui.click("Use the code")
        if typed == "Z":
            ui.press(pygame.K_BACKSPACE)
    ui.click("goal 10")
    assert ui.sees("Drop the code") and sorted(reader.faults) == []


def test_the_calendar_and_a_daily_with_its_results(reader, ui, monkeypatch):
    monkeypatch.setattr(clock, "time", datetime(2026, 12, 27, 12).timestamp)
    people = ui.app.library.people
    people.update(people.current.id, DAILY, lambda _: DAILY.decode((FORMATS / "daily-1.json").read_bytes()))
    ui.click("Daily", *(f"day {number}" for number in range(19, 28)), "Play the deal")
    ui.settle()
    finish(ui)
    ui.click("Calendar", "Copy result", "Back")
    assert sorted(reader.faults) == []


def test_the_voyage_and_an_island(reader, ui):
    ui.click("Voyage")
    while not ui.sees("set sail"):
        ui.press(pygame.K_RETURN)
    ui.click("storm", "set sail")
    ui.settle()
    finish(ui)
    assert sorted(reader.faults) == []
