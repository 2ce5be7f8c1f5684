"""The chart, by mouse and by keyboard."""

import pygame
import pytest
from msgspec.structs import replace

from splendor.content.voyage import Damaged
from splendor.storage.profiles.voyage import VOYAGE as PAGE
from splendor.storage.profiles.voyage import VoyagePage
from splendor.text import voyage as words
from splendor.ui.gfx.assets import ASSETS
from splendor.ui.voyage import scene as chart
from tests.support.screen import is_freshly_painted, pictures, scene, text
from tests.support.voyage import ISLANDS, VOYAGE, record_of
from tests.ui.test_other_languages import catalogue, reader  # noqa: F401

TALES = tuple(reach.id for reach in VOYAGE.reaches)


def open_chart(hand, lit=(), told=TALES, at="", unseen=()):
    people = hand.app.library.people
    page = VoyagePage(dict.fromkeys((*lit, *unseen), (1,)), shown=tuple(lit), told=told, at=at)
    people.update(people.current.id, PAGE, lambda _: page)
    hand.app.go.voyage()
    hand.step()


def chosen(hand):
    return hand.app.scenes.top.chosen.id


def test_a_newcomer_hears_pell_once_sets_sail_and_finds_the_game_again_after_a_restart(launch):
    hand = launch()
    hand.click("voyage")
    assert "The sun steers by our lights" in text(hand)
    hand.click("sail on")
    conditions = [
        "Pell’s Landing",
        "You begin with 2 gold",
        "First to 10",
        *words.stars(ISLANDS["landing"]),
        words.HELP,
    ]
    assert [line for line in conditions if line not in text(hand)] == []
    hand.click("set sail")
    hand.settle()
    view = hand.table.match.view
    hand = launch()
    for way_back in (["continue"], ["voyage", "continue"]):
        hand.app.go.main_menu()
        hand.step()
        hand.click(*way_back)
        hand.settle()
        assert hand.table.match.view == view
        assert [line for line in conditions if line not in text(hand)] == []


def test_a_win_lights_the_island_and_the_boat_moves_on(hand):
    open_chart(hand)
    assert {"voyage/stack-dark", "voyage/mill-dark"} <= pictures(hand)
    person = hand.app.library.people.current
    hand.app.go.table(record_of("stack", person, one_move_left=True))
    hand.step()
    hand.settle()
    hand.play(record_of("stack", person).game.steps[-1].move)
    hand.until(lambda: scene(hand) == "Results")
    hand.step(10)
    assert "Gull Stack is lit" in text(hand)
    hand.click("chart")
    assert (chosen(hand), "voyage/stack" in pictures(hand)) == ("stack", False)
    hand.step(0.8)
    assert {"voyage/stack", "voyage/stack-dark"} <= pictures(hand)
    hand.until(lambda: chosen(hand) == "mill")
    assert "voyage/stack-dark" not in pictures(hand)
    assert is_freshly_painted(hand)
    hand.click("back", "voyage")
    assert "voyage/stack-dark" not in pictures(hand)


def test_a_closed_island_shows_its_conditions_and_says_what_would_open_it(hand):
    open_chart(hand)
    hand.click("island rowan")
    assert "A noble is worth 6 points" in text(hand)
    for spot in "set sail", "island rowan":
        hand.click(spot)
        assert (scene(hand), hand.notice) == ("Voyage", "Light Gull Stack or Millholm to open a route here.")
    hand.click("reach frost")
    assert (scene(hand), hand.sees("story")) == ("Voyage", False)


def test_a_double_click_chooses_an_island_and_only_a_later_click_sets_sail(hand):
    open_chart(hand)
    pixel = hand.point("island stack")
    hand.click_at(pixel)
    hand.click_at(pixel, after=0.1)
    assert (scene(hand), chosen(hand)) == ("Voyage", "stack")
    hand.click_at(pixel)
    assert hand.table.match.origin.id == "stack"


def test_the_keyboard_alone_reaches_every_control_and_sets_sail(hand):
    open_chart(hand, lit=list(ISLANDS)[:6], told=TALES[:1])
    hand.press(pygame.K_PAGEDOWN)
    hand.step(3)
    assert "Look, a pebble." in text(hand)
    hand.press(pygame.K_RETURN)
    reached = set()
    for _ in hand.spots:
        hand.press(pygame.K_TAB)
        reached.add(hand.focus)
    assert reached == set(hand.spots)
    hand.focus_on("island stilts")
    hand.press(pygame.K_RIGHT)
    assert hand.focus == "island needle"
    hand.press(pygame.K_RETURN)
    hand.press(pygame.K_RETURN)
    assert hand.table.match.origin.id == "needle"


def test_the_last_light_brings_the_ending_and_the_sun_stays_up(hand):
    open_chart(hand, lit=["nest"], unseen=["last-light"], at="last-light")
    assert "table/reach-morning" in pictures(hand)
    hand.until(lambda: scene(hand) == "Tale")
    assert "Sunrise" in text(hand)
    hand.click("sail on", "back", "voyage")
    assert (scene(hand), "table/reach-sunrise" in pictures(hand)) == ("Voyage", True)


def test_a_damaged_chart_says_why_and_leaves_the_rest_of_the_game_alone(hand, monkeypatch):
    def damaged():
        raise Damaged("two islands have this id", "mill")

    lacking = replace(VOYAGE, ending=replace(VOYAGE.ending, picture="noon"))
    for read, cause in (damaged, "“mill”: two islands have this id"), (lambda: lacking, "table/reach-noon is missing"):
        monkeypatch.setattr(chart, "the_voyage", read)
        hand.click("voyage")
        assert cause in text(hand)
        hand.click("ok")
        assert scene(hand) == "Menu"


@pytest.mark.parametrize("size", [(1280, 720), (1720, 720)])
def test_no_two_controls_overlap_and_all_are_in_the_window(launch, size):
    hand = launch(size)
    open_chart(hand, lit=list(ISLANDS)[:-1])
    for reach in TALES:
        hand.click(f"reach {reach}")
        rects = [spot.rect for spot in hand.spots.values()]
        assert all(hand.app.canvas.rect.contains(rect) for rect in rects)
        assert [rect for rect in rects if len(rect.collidelistall(rects)) > 1] == []


def test_every_word_of_the_voyage_fits_in_a_longer_language(reader, hand):  # noqa: F811
    open_chart(hand, lit=list(ISLANDS)[:-1])
    for reach in VOYAGE.reaches:
        hand.click(f"reach {reach.id}", "story")
        hand.step(9)
        hand.click("sail on")
        for island in reach.islands:
            hand.app.scenes.top.chosen = island
            hand.step()
    open_chart(hand, lit=list(ISLANDS), at="last-light")
    hand.step(9)
    hand.app.go.table(record_of("hourglass", hand.app.library.people.current))
    hand.until(lambda: scene(hand) == "Results")
    hand.step(10)
    assert sorted(reader.faults) == []


def test_the_voyages_pictures_are_under_three_megabytes():
    files = [*(ASSETS / "images" / "voyage").iterdir(), *(ASSETS / "images" / "table").glob("reach-*")]
    assert len(files) > 66
    assert sum(file.stat().st_size for file in files) < 3_000_000
