"""The chart, by mouse and by keyboard."""

import pygame
import pytest
from msgspec.structs import replace

from splendor.content.loader import BadContent
from splendor.content.voyage import FILE, island_by_id
from splendor.play.voyage.progress import new_island_game
from splendor.storage.profiles.voyage import VOYAGE as PAGE
from splendor.storage.profiles.voyage import SavedVoyage
from splendor.text import voyage as voyage_text
from splendor.ui.gfx.assets import ASSETS
from splendor.ui.voyage import scene as chart
from tests.support.screen import is_freshly_painted, lines, pictures, scene, text
from tests.support.voyage import ISLANDS, VOYAGE, record_of

TALES = tuple(reach.id for reach in VOYAGE.reaches)


def open_chart(ui, lit=(), told=TALES, at="", unseen=()):
    people = ui.app.library.people
    page = SavedVoyage(dict.fromkeys((*lit, *unseen), (1,)), shown=tuple(lit), told=told, at=at)
    people.update(people.current.id, PAGE, lambda _: page)
    ui.app.go.feature("voyage")
    ui.step()


def chosen(ui):
    return ui.app.scenes.top.chosen.id


def test_a_newcomer_hears_pell_once_sets_sail_and_finds_the_game_again_after_a_restart(launch):
    ui = launch()
    ui.click("voyage")
    assert "The sun steers by our lights" in text(ui)
    ui.click("sail on")
    conditions = [
        "Pell’s Landing",
        "You begin with 2 gold",
        "First to 10",
        *voyage_text.stars(ISLANDS["landing"]),
        voyage_text.HELP,
    ]
    assert [line for line in conditions if line not in text(ui)] == []
    ui.click("set sail")
    ui.settle()
    view = ui.table.match.view
    ui = launch()
    for way_back in (["continue"], ["voyage", "continue"]):
        ui.app.go.main_menu()
        ui.step()
        ui.click(*way_back)
        ui.settle()
        assert ui.table.match.view == view
        assert [line for line in conditions if line not in text(ui)] == []


def test_a_win_lights_the_island_and_the_boat_moves_on_when_told_to(ui):
    open_chart(ui)
    assert {"voyage/stack-dark", "voyage/mill-dark"} <= pictures(ui)
    person = ui.app.library.people.current
    ui.app.go.table(record_of("stack", person, one_move_left=True))
    ui.step()
    ui.settle()
    ui.play(record_of("stack", person).game.steps[-1].move)
    ui.until(lambda: scene(ui) == "Results")
    ui.step(10)
    assert "Gull Stack is lit" in text(ui)
    ui.click("chart")
    assert (chosen(ui), "voyage/stack" in pictures(ui)) == ("stack", False)
    ui.step(0.8)
    assert {"voyage/stack", "voyage/stack-dark"} <= pictures(ui)
    ui.step(10)
    assert (chosen(ui), "Sail again" in text(ui)) == ("stack", True)
    ui.click("next island")
    assert chosen(ui) == "mill"
    assert "voyage/stack-dark" not in pictures(ui)
    assert is_freshly_painted(ui)
    ui.click("back", "voyage")
    assert "voyage/stack-dark" not in pictures(ui)


def test_a_closed_island_shows_its_conditions_and_says_what_would_open_it(ui):
    open_chart(ui)
    ui.click("island rowan")
    assert "A noble is worth 6 points" in text(ui)
    for spot in "set sail", "island rowan":
        ui.click(spot)
        assert (scene(ui), ui.notice) == ("Voyage", "Light Gull Stack or Millholm to open a route here.")
    ui.click("reach frost")
    assert (scene(ui), ui.sees("story")) == ("Voyage", False)


def test_a_double_click_chooses_an_island_and_only_a_later_click_sets_sail(ui):
    open_chart(ui)
    pixel = ui.point("island stack")
    ui.click_at(pixel)
    ui.click_at(pixel, after=0.1)
    assert (scene(ui), chosen(ui)) == ("Voyage", "stack")
    ui.click_at(pixel)
    assert ui.table.match.setup.origin.id == "stack"


def test_the_keyboard_alone_reaches_every_control_and_sets_sail(ui):
    open_chart(ui, lit=list(ISLANDS)[:6], told=TALES[:1])
    ui.press(pygame.K_PAGEDOWN)
    ui.step(3)
    assert "Look, a pebble." in text(ui)
    ui.press(pygame.K_RETURN)
    reached = set()
    for _ in ui.spots:
        ui.press(pygame.K_TAB)
        reached.add(ui.focus)
    assert reached == set(ui.spots)
    ui.focus_on("island stilts")
    ui.press(pygame.K_RIGHT)
    assert ui.focus == "island needle"
    ui.press(pygame.K_RETURN)
    ui.press(pygame.K_RETURN)
    assert ui.table.match.setup.origin.id == "needle"


def test_the_last_light_brings_the_ending_and_the_sun_stays_up(ui):
    open_chart(ui, lit=["nest"], unseen=["last-light"], at="last-light")
    assert "table/reach-morning" in pictures(ui)
    ui.until(lambda: scene(ui) == "Tale")
    assert "Sunrise" in text(ui)
    ui.click("sail on", "back", "voyage")
    assert (scene(ui), "table/reach-sunrise" in pictures(ui)) == ("Voyage", True)


def test_a_damaged_chart_says_why_and_leaves_the_rest_of_the_game_alone(ui, monkeypatch):
    def damaged():
        raise BadContent(FILE, "two islands have this id", "mill")

    lacking = replace(VOYAGE, ending=replace(VOYAGE.ending, picture="noon"))
    for read, cause in (damaged, "“mill”. two islands have this id"), (lambda: lacking, "table/reach-noon is missing"):
        monkeypatch.setattr(chart, "the_voyage", read)
        ui.click("voyage")
        assert cause in text(ui)
        ui.click("ok")
        assert scene(ui) == "Menu"


@pytest.mark.parametrize("size", [(1280, 720), (1720, 720)])
def test_no_two_controls_overlap_and_all_are_in_the_window(launch, size):
    ui = launch(size)
    open_chart(ui, lit=list(ISLANDS)[:-1])
    for reach in TALES:
        ui.click(f"reach {reach}")
        rects = [spot.rect for spot in ui.spots.values()]
        assert all(ui.app.canvas.rect.contains(rect) for rect in rects)
        assert [rect for rect in rects if len(rect.collidelistall(rects)) > 1] == []


def test_every_word_of_the_voyage_fits_in_a_longer_language(reader, ui):
    open_chart(ui, lit=list(ISLANDS)[:-1])
    for reach in VOYAGE.reaches:
        ui.click(f"reach {reach.id}", "story")
        ui.step(9)
        ui.click("sail on")
        for island in reach.islands:
            ui.app.scenes.top.chosen = island
            ui.step()
    open_chart(ui, lit=list(ISLANDS), at="last-light")
    ui.step(9)
    ui.app.go.table(record_of("hourglass", ui.app.library.people.current))
    ui.until(lambda: scene(ui) == "Results")
    ui.step(10)
    assert sorted(reader.faults) == []


def test_the_voyages_pictures_are_under_three_megabytes():
    files = [*(ASSETS / "images" / "voyage").iterdir(), *(ASSETS / "images" / "table").glob("reach-*")]
    assert len(files) > 66
    assert sum(file.stat().st_size for file in files) < 3_000_000


def test_an_islands_many_conditions_scroll_at_the_largest_text_size_and_leave_the_last_move_in_sight(ui):
    def last_line_overhangs():
        last = next(rect for line, rect in lines(ui) if line.endswith("star"))
        return last.centery > ui.pixel("conditions", down=1)[1]

    ui.app.settings.text_size = 150
    ui.app.go.table(new_island_game(island_by_id("storm/gate"), ui.app.library.people.current.seat))
    ui.step()
    ui.settle()
    assert next(rect.h for line, rect in lines(ui) if "Moon Gate" in line) >= 32
    assert last_line_overhangs()
    assert ui.spots["logbook"].rect.h > 140
    for _ in range(2):
        ui.press(pygame.K_PAGEDOWN)
    assert not last_line_overhangs() and is_freshly_painted(ui)


def test_a_storm_is_chosen_sailed_restarted_and_named_in_saves(ui):
    open_chart(ui)
    ui.click("storm")
    assert "Sefa" in text(ui) and is_freshly_painted(ui)
    ui.click("set sail")
    ui.settle()
    records = [ui.table.mode.record]
    ui.press(pygame.K_ESCAPE)
    ui.click("restart", "yes")
    ui.settle()
    records.append(ui.table.mode.record)
    ui.app.go.feature("voyage")
    ui.step()
    ui.click("restart", "yes")
    records.append(ui.table.mode.record)
    assert {record.setup.origin.id for record in records} == {"storm/landing"}
    assert len({record.game.start.decks for record in records}) == 3
    assert list(ui.app.library.live.summaries()) == [records[-1].id]
    ui.app.go.saves()
    ui.step()
    ui.until(lambda: "Pell’s Landing (storm)" in text(ui))


def test_the_voyage_begins_again_with_its_story_and_its_stars(ui):
    open_chart(ui, lit=["landing", "stack"], at="stack")
    ui.click("begin again", "yes")
    ui.step()
    ui.click("sail on")
    assert chosen(ui) == "landing" and "2 of 90" in text(ui) and not ui.sees("begin again")
    assert "voyage/stack-dark" in pictures(ui) and is_freshly_painted(ui)
