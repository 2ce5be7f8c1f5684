"""Text is high enough and stands out, at 1280x800, in both skins. At 150% it still fits."""

import pygame
import pytest
from pygame import Color

from splendor.content.decks import new_game
from splendor.storage.saves.record import Record, numbered_seats
from splendor.storage.settings import Settings, sanitised
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.table.layout import table_layout
from tests.support.legibility import GOOD_HEIGHT, LEAST_HEIGHT, capital_height, contrast, lines_on_show
from tools.bench.speed.tours import LAST_MOVES, near_the_end, played_out

WAYS_IN = (
    ["new game", "house rules"],
    ["settings"],
    ["daily"],
    ["puzzles"],
    ["expeditions", "collection"],
    ["voyage", "sail on"],
    ["study", "new deal 2"],
    ["study", "set up"],
    ["tutorial"],
    ["rules"],
    ["saved games"],
    ["statistics"],
    ["who is playing"],
    ["about"],
)


def tour(ui):
    """Stop in each scene, once it is at rest."""

    def rest():
        ui.look_away()
        for _ in range(4):
            ui.step(2)
        return type(ui.app.scenes.top).__name__

    yield rest()
    for record in near_the_end(played_out(0)), Record(new_game(2, 1), numbered_seats(2)):
        ui.app.go.table(record)
        yield rest()
    ui.click("rail menu")
    yield rest()
    game = played_out(0)
    ui.app.go.table(near_the_end(game))
    for step in game.steps[-LAST_MOVES:]:
        ui.table.play(step.move)
        ui.settle()
    ui.app.scenes.top.review.wait()
    yield rest()
    for name in "review", "moment 0 0":
        ui.click(name)
        yield rest()
    for clicks in WAYS_IN:
        ui.app.scenes.home()
        ui.step(1)
        for name in clicks:
            ui.click(name)
            yield rest()


def test_contrast_is_measured_as_wcag_defines_it():
    assert contrast(Color("black"), Color("white")) == pytest.approx(21)
    assert contrast(Color("#767676"), Color("white")) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("high_contrast", [False, True])
def test_every_line_is_legible_and_most_are_large(launch, monkeypatch, high_contrast):
    ui, faults, heights = launch((1280, 800)), set(), []
    ui.app.settings.high_contrast = high_contrast
    for name in tour(ui):
        lines = lines_on_show(ui, monkeypatch)
        faults |= {(name, line) for line in lines if round(line.height) < LEAST_HEIGHT or line.contrast < 4.5}
        large = [round(line.height) >= GOOD_HEIGHT for line in lines]
        assert name != "TableScene" or sum(large) > len(large) / 2
        heights += large
    print(f"{len(heights)} lines: {sum(heights)} with capitals of {GOOD_HEIGHT} pixels or more")
    assert sorted(faults) == []
    assert sum(heights) > len(heights) * 0.6


@pytest.mark.parametrize("style", [theme.CAPTION, theme.BODY, theme.TITLE])
def test_fitting_stops_at_four_fifths_and_at_the_smallest_size(style):
    text, fitted = lettering.fit("A line that is far too long", style, 100)
    assert text.endswith("…") and lettering.width(text, fitted) <= 100
    assert fitted.size == max(lettering.SMALLEST_SIZE, style.size * 0.8)


def test_high_contrast_takes_effect_at_once_in_a_game_and_is_kept(launch):
    ui = launch()
    ui.app.go.table(Record(new_game(2, 1), numbered_seats(2)))
    ui.settle()
    places = ui.pixel(next(name for name in ui.spots if name.startswith("card ")), 0.9, 0.93), (400, 4)

    def colours():
        ui.look_away()
        ui.step(5)
        return [ui.app.window.screen.get_at(place) for place in places]

    usual = colours()
    ui.click("rail menu", "settings", "high contrast true", "done", "resume")
    assert colours() == [Color("black")] * 2 != usual
    assert launch().app.canvas.skin.plain_faces


@pytest.fixture
def large(launch):
    ui = launch((1366, 768))
    ui.click("settings", "text size 150", "done")
    yield ui
    lettering.set_scale(1)


def test_the_text_size_changes_in_mid_game(large, monkeypatch):
    def height():
        large.step(5)
        return next(line.height for line in lines_on_show(large, monkeypatch) if line.text == "Logbook")

    large.app.go.table(near_the_end(played_out(0)))
    before, bar = height(), table_layout(large.app.canvas.rect.size, 4).bar
    large.click("rail menu", "settings", "text size 100", "done", "resume")
    assert before == pytest.approx(height() * 1.5)
    assert bar.h == table_layout(large.app.canvas.rect.size, 4).bar.h * 1.5


def test_large_rules_scroll_and_do_not_shrink(large, monkeypatch):
    def passage():
        return [line for line in lines_on_show(large, monkeypatch) if line.text.count(" ") > 4]

    large.click("rules")
    before = passage()
    large.press(pygame.K_PAGEDOWN)
    assert before != passage()
    assert {line.height for line in before} == {capital_height(theme.BODY.x_large)}


def test_the_longest_message_stays_in_the_window(large):
    large.app.go.tell("Title", "Many words. " * 100)
    large.step()
    assert large.app.canvas.rect.contains(large.spots["ok"].rect)


@pytest.mark.parametrize(("stored", "used"), [(-5, 100), (125, 125), (130, 125), (10**6, 150)])
def test_a_stored_text_size_becomes_the_nearest_on_offer(stored, used):
    assert sanitised(Settings(text_size=stored)).text_size == used
