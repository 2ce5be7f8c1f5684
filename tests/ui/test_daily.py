"""The daily scene, by posted events."""

from datetime import date, datetime

import pygame
import pytest

from splendor.content import puzzles
from splendor.play.daily import par, words
from splendor.play.daily.progress import DailyProgress
from splendor.storage import clock
from splendor.storage.profiles.daily import Solving
from tests.support.screen import finish, is_freshly_painted, scene, text

MONDAY = date(2026, 12, 21)


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    def set_clock(*moment):
        monkeypatch.setattr(clock, "time", datetime(*moment).timestamp)

    set_clock(2026, 12, 21, 12)
    return set_clock


def test_a_daily_is_left_resumed_finished_and_copied(launch):
    ui = launch()
    ui.click("Daily")
    assert "Against Tolm" in text(ui) and "No streak yet" in text(ui)
    ui.press(pygame.K_RETURN)
    first = ui.table.mode.record.id
    ui = launch()
    assert "The daily deal:" in text(ui)
    ui.click("Daily")
    assert "Your first try is waiting" in text(ui)
    ui.click("Play the deal")
    assert ui.table.mode.record.id == first
    finish(ui)
    ui.click("Calendar", "Copy result")
    assert pygame.scrap.get_text().splitlines()[::2] == ["Skerryglass, 21 Dec 2026", "A streak of 1 day"]
    assert is_freshly_painted(ui)
    ui.click("Play the deal")
    assert not ui.table.match.setup.origin.first_try


def test_a_hint_at_the_days_puzzle_is_remembered(launch):
    ui = launch()
    ui.click("Daily", "Play the puzzle")
    assert ui.table.mode.puzzle == puzzles.daily_puzzle(MONDAY)
    ui.until(lambda: ui.table.composer.draft)
    ui.click("rail hint")
    ui = launch()
    ui.click("Daily", "Play the puzzle")
    mode = ui.table.mode
    while not mode.ending:
        ui.until(lambda: ui.table.composer.draft or mode.ending)
        if not mode.ending:
            ui.table.composer.play(mode.attempt.solution.best)
    progress = DailyProgress(ui.app.library, ui.app.library.people.current.id)
    assert (progress[MONDAY].puzzle, progress.streak(MONDAY)) == (Solving.SOLVED, 1)


def test_past_days_open_and_future_ones_wait_for_midnight(ui, set_clock):
    ui.click("Daily", "day 22")
    calendar = ui.app.scenes.top
    assert "not out yet" in ui.notice and calendar.chosen == MONDAY
    ui.click("Earlier", "day 1")
    assert calendar.chosen == date(2026, 11, 1) and "cannot mend a streak" in text(ui)
    ui.click("Later", "Later")
    assert calendar.chosen == MONDAY
    set_clock(2026, 12, 22, 0, 1)
    assert "Tuesday 22 December" in text(ui) and is_freshly_painted(ui)


def test_with_the_puzzles_damaged_the_deal_can_still_be_played(ui, tmp_path, monkeypatch):
    monkeypatch.setattr(puzzles, "FILE", tmp_path / "lost.json")
    ui.click("Daily", "Play the puzzle")
    assert scene(ui) == "Dialog"
    ui.click("OK", "Play the deal")
    assert ui.table.match.setup.origin.id == "2026-12-21"


def test_par_shows_in_the_results_and_the_calendar_once_the_first_try_is_over(ui, monkeypatch):
    monkeypatch.setattr(par, "_known", {})
    ui.click("Daily")
    assert "Par:" not in text(ui)
    ui.click("Play the deal")
    finish(ui)
    assert "Par:" in text(ui)
    ui.click("Calendar")
    found = ui.app.scenes.top.par
    ui.until(lambda: not found.poll())
    assert all(words.result(found[level]) in text(ui) for level in par.LEVELS) and is_freshly_painted(ui)
    ui.click("day 20")
    assert "Par:" not in text(ui)
