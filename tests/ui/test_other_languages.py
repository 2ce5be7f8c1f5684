"""A pseudo-language, accented and a third longer, fits everywhere at 1280x720."""

import random
import string
from datetime import datetime

import pygame
import pytest
from pygame import FRect

from splendor.ai.opponents import baseline
from splendor.content.table_options import CLOCKS
from splendor.engine.moves import Take
from splendor.play.daily import schedule
from splendor.storage.profiles.daily import DAILY
from splendor.text import language
from splendor.ui import theme
from splendor.ui.shell.frame import Frame
from tests.support.given import given, player
from tests.support.proofreader import Proofreader
from tests.support.saves import FORMATS
from tests.support.screen import scene, sit
from tests.ui.test_calendar import finish
from tests.ui.test_learning import follow_the_tutorial
from tools import translations
from tools.ui_driver import spelt


@pytest.fixture(scope="module")
def catalogue():
    return translations.pseudo_language()


@pytest.fixture
def reader(catalogue, tmp_path, monkeypatch):
    translations.install(catalogue, translations.PSEUDO, tmp_path)
    language.use([translations.PSEUDO], tmp_path)
    monkeypatch.setattr(Frame, "reuse", lambda _, name, state, draw: draw())
    yield Proofreader(monkeypatch)
    language.use([])


def look_over(hand):
    """Point at one thing of each kind, for as long as a tip takes to come."""
    for name in {name.split()[0]: name for name in hand.spots}.values():
        if hand.sees(name):
            hand.point(name)
            hand.step(1)
    hand.look_away()


def test_the_pseudo_language_is_a_third_longer_and_keeps_every_fact(catalogue):
    def facts(sentence):
        return [parts[1:] for parts in string.Formatter().parse(sentence) if parts[1]]

    pairs = [(message.id, message.string) for message in catalogue if message.id and not message.pluralizable]
    assert len(pairs) > 400
    for english, pseudo in pairs:
        plain = sum(len(parts[0]) for parts in string.Formatter().parse(english))
        assert facts(pseudo) == facts(english)
        assert len(pseudo) - len(english) >= plain // 3


def test_the_proofreader_notices_each_kind_of_fault(reader, hand):
    canvas = hand.app.canvas
    canvas.plate(FRect(0, 0, 100, 100), theme.POPUP)
    canvas.text("Plain English", (10, 20), theme.BODY)
    canvas.text("Fár töö löñg tö fît", (10, 22), theme.BODY, room=40)
    assert {fault.split(":")[0] for fault in reader.faults} == {"cut short", "not translated", "overflows", "collide"}


def test_a_whole_game_by_mouse_and_keyboard_then_its_review_and_every_other_scene(reader, hand):
    look_over(hand)
    hand.click("New game", "add 2", "add 3", "goal 10", "seat 2 person", "level 1 novice")
    look_over(hand)
    hand.press(pygame.K_RETURN)
    hand.settle()
    match, rng = hand.table.match, random.Random(1)
    assert (match.view.rules.deck.name, match.view.rules.goal) == ("skerry", 10)
    while not match.finished:
        move = baseline.choose_move(match.own_view(), rng)
        if match.view.round % 9 == 0:
            hand.press(pygame.K_h)
            hand.table.coaching.hints.advice.wait()
            look_over(hand)
        if isinstance(move, Take) and match.view.round % 2:
            for key in (*(pygame.K_1 + gem for gem in move.gems.each()), pygame.K_RETURN):
                hand.press(key)
        else:
            hand.play(move)
        hand.settle()

    hand.app.scenes.top.review.wait()
    look_over(hand)
    hand.click("Review")
    look_over(hand)
    hand.click("moment 0 0", "Show best", "Try again", "rail answer")
    hand.step(1)
    while scene(hand) != "Table" or not hand.table.match.is_kept:
        hand.press(pygame.K_ESCAPE)
    hand.click("rail menu", "Save as", "Save", "Settings", "Done", "Rules")
    for page in [name for name in hand.spots if name.startswith("page ")]:
        hand.click(page)
    hand.click("Close", "Leave for later")
    for name, ready in (("Saved games", "open 0"), ("Statistics", "person 0"), ("About", "close")):
        hand.click(name)
        hand.until(lambda ready=ready: hand.sees(ready))
        look_over(hand)
        hand.press(pygame.K_ESCAPE)
    assert sorted(reader.faults) == []


def test_the_tutorial(reader, hand):
    follow_the_tutorial(hand)
    assert sorted(reader.faults) == []


def test_the_longest_words_about_gold_and_reach(reader, hand):
    holds = "2 diamond, 2 sapphire, 1 emerald, 1 ruby, 1 onyx, 3 gold"
    sit(hand, given(player(holds=holds, hand=(5, 42))))
    for clicks in (["card 71"], ["card 3"], ["chip ruby", "chip onyx"], ["deck 1"], ["held 0 1"]):
        hand.look_away()
        hand.click(*clicks)
        hand.step(0.2)
    hand.look_away()
    hand.click("pile ruby", "pile onyx", "pile emerald", "Confirm")
    hand.settle()
    hand.click("chip gold", "chip gold", "chip gold")
    assert sorted(reader.faults) == []


def test_set_up_with_every_option_and_a_code(reader, hand):
    hand.click("New game", "add 2", "add 3", "seat 2 person", "pick 1", "opponent nimmet")
    hand.click("More options", "head start 0 1", "head start 2 5", f"clock {spelt(CLOCKS[1])}", "Close", "Enter a code")
    for typed in ("0H13-PMEM-HNWR-RKS", "Z", "Q"):
        hand.type(typed)
        hand.click("Use the code")
        if typed == "Z":
            hand.press(pygame.K_BACKSPACE)
    hand.click("goal 10")
    assert hand.sees("Drop the code") and sorted(reader.faults) == []


def test_the_calendar_and_a_daily_with_its_results(reader, hand, monkeypatch):
    monkeypatch.setattr(schedule, "time", datetime(2026, 12, 27, 12).timestamp)
    people = hand.app.library.people
    people.update(people.current.id, DAILY, lambda _: DAILY.decode((FORMATS / "daily-1.json").read_bytes()))
    hand.click("Daily", *(f"day {number}" for number in range(19, 28)), "Play the deal")
    hand.settle()
    finish(hand)
    hand.click("Calendar", "Copy result", "Back")
    assert sorted(reader.faults) == []


def test_the_voyage_and_an_island(reader, hand):
    hand.click("Voyage")
    while not hand.sees("set sail"):
        hand.press(pygame.K_RETURN)
    hand.click("set sail")
    hand.settle()
    finish(hand)
    assert sorted(reader.faults) == []
