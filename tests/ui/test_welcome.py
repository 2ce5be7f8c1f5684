"""The first launch's questions, by posted events."""

import pygame
import pytest

from splendor.storage.saves.record import Record, Seat
from tests.support.given import baseline_game
from tests.support.proofreader import look_over
from tests.support.screen import scene


def welcomed(ui):
    ui.app.go.welcome()
    ui.step()
    return ui


def test_a_new_player_gives_a_name_is_offered_the_tutorial_and_is_not_asked_again(launch):
    ui = welcomed(launch())
    first = ui.app.library.people.current
    ui.type("Ada")
    ui.click("Emblem", "emblem cat", "Begin")
    assert [(each.id, each.name, each.emblem) for each in ui.app.library.people.all()] == [(first.id, "Ada", "cat")]
    assert ui.sees("Teach me")
    assert scene(welcomed(launch())) == "Menu"


@pytest.mark.parametrize("start", ["Start the game", "Fair match"])
@pytest.mark.parametrize(("answer", "opponent"), [("new", "Tolm"), ("familiar", "Burr"), ("strong", "Isk")])
def test_the_answer_sets_the_first_opponent(launch, answer, opponent, start):
    welcomed(launch()).click(f"experience {answer}", "Begin")
    ui = welcomed(launch())
    ui.click("New game", start)
    assert {seat.name for seat in ui.table.match.seats} == {"Player 1", opponent}


def test_a_strong_player_goes_by_keyboard_through_what_differs_to_a_rated_game(ui):
    welcomed(ui).type("Ada")
    for key in (pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN):
        ui.press(key)
    assert scene(ui) == "Differences"
    ui.press(pygame.K_RETURN)
    assert ({seat.name for seat in ui.table.match.seats}, ui.table.match.help.rated) == ({"Ada", "Isk"}, True)
    ui.app.go.main_menu()
    ui.step()
    assert not ui.sees("Teach me")


def test_leaving_without_an_answer_is_asked_again(launch):
    ui = welcomed(launch())
    ui.press(pygame.K_ESCAPE)
    assert (scene(ui), scene(welcomed(launch()))) == ("Menu", "Welcome")


def test_a_name_that_cannot_be_seen_is_refused_and_the_questions_stay(ui):
    welcomed(ui).type("\u3164")
    ui.click("Begin", "OK")
    assert (scene(ui), ui.app.library.people.current.name) == ("Welcome", "Player 1")


@pytest.mark.parametrize(
    "use",
    [
        lambda app: app.library.people.rename(app.library.people.current, "Ada"),
        lambda app: app.library.people.add("Ben"),
        lambda app: app.library.autosave(Record(baseline_game(moves=2), (Seat("Ada"), Seat("Ben")))),
        lambda app: setattr(app.settings, "tutorial_offered", True),
    ],
)
def test_nobody_is_asked_who_has_used_the_game_before(ui, use):
    use(ui.app)
    assert scene(welcomed(ui)) == "Menu"


def test_it_all_fits_in_another_language(reader, ui):
    look_over(welcomed(ui))
    ui.click("experience strong", "Begin")
    look_over(ui)
    assert (scene(ui), sorted(reader.faults)) == ("Differences", [])


def test_a_click_in_the_field_before_typing_leaves_nothing_of_the_made_up_name(ui):
    welcomed(ui).click("name")
    ui.type("Ada")
    ui.click("Begin")
    assert ui.app.library.people.current.name == "Ada"
