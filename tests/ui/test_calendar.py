"""The daily scene, by posted events."""

import random
from datetime import date, datetime

import pygame
import pytest

from splendor.ai.opponents import baseline
from splendor.content import puzzles
from splendor.play.daily import schedule
from splendor.play.daily.progress import Diary
from splendor.storage.profiles.daily import Solving
from tests.support.screen import is_freshly_painted, scene, text

MONDAY = date(2026, 12, 21)


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    def set_clock(*moment):
        monkeypatch.setattr(schedule, "time", datetime(*moment).timestamp)

    set_clock(2026, 12, 21, 12)
    return set_clock


def finish(hand):
    """All but the showing of the moves."""
    match, rng = hand.table.match, random.Random(1)
    game = hand.table.mode.record.game
    while game.legal_moves():
        game.play(last := baseline.choose_move(game.view(game.state.seat), rng))
    game.undo()
    match.play(last)
    hand.table.snap()
    hand.until(lambda: scene(hand) == "Results")
    hand.step(10)


def test_a_daily_is_left_resumed_finished_and_copied(launch):
    hand = launch()
    hand.click("Daily")
    assert "Against Tolm" in text(hand) and "No streak yet" in text(hand)
    hand.press(pygame.K_RETURN)
    first = hand.table.mode.record.id
    hand = launch()
    assert "The daily deal:" in text(hand)
    hand.click("Daily")
    assert "Your first try is waiting" in text(hand)
    hand.click("Play the deal")
    assert hand.table.mode.record.id == first
    finish(hand)
    hand.click("Calendar", "Copy result")
    assert pygame.scrap.get_text().splitlines()[::2] == ["Skerryglass, 21 Dec 2026", "A streak of 1 day"]
    assert is_freshly_painted(hand)
    hand.click("Play the deal")
    assert not hand.table.match.origin.first_try


def test_a_hint_at_the_days_puzzle_is_remembered(launch):
    hand = launch()
    hand.click("Daily", "Play the puzzle")
    assert hand.table.mode.puzzle == puzzles.daily_puzzle(MONDAY)
    hand.until(lambda: hand.table.composer.draft)
    hand.click("rail hint")
    hand = launch()
    hand.click("Daily", "Play the puzzle")
    mode = hand.table.mode
    while not mode.ending:
        hand.until(lambda: hand.table.composer.draft or mode.ending)
        if not mode.ending:
            hand.table.composer.play(mode.attempt.study.best)
    diary = Diary(hand.app.library, hand.app.library.people.current.id)
    assert (diary[MONDAY].puzzle, diary.streak(MONDAY)) == (Solving.SOLVED, 1)


def test_past_days_open_and_future_ones_wait_for_midnight(hand, set_clock):
    hand.click("Daily", "day 22")
    calendar = hand.app.scenes.top
    assert "not out yet" in hand.notice and calendar.chosen == MONDAY
    hand.click("Earlier", "day 1")
    assert calendar.chosen == date(2026, 11, 1) and "cannot mend a streak" in text(hand)
    hand.click("Later", "Later")
    assert calendar.chosen == MONDAY
    set_clock(2026, 12, 22, 0, 1)
    assert "Tuesday 22 December" in text(hand) and is_freshly_painted(hand)


def test_with_the_puzzles_damaged_the_deal_can_still_be_played(hand, tmp_path, monkeypatch):
    monkeypatch.setattr(puzzles, "FILE", tmp_path / "lost.json")
    hand.click("Daily", "Play the puzzle")
    assert scene(hand) == "Dialog"
    hand.click("OK", "Play the deal")
    assert hand.table.match.origin.id == "2026-12-21"
