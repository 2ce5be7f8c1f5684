"""Profiles, the rating and the statistics, by mouse and keyboard."""

import re
import threading
from datetime import datetime, time

import pygame

from splendor.play.voyage.progress import VoyageProgress
from splendor.storage import clock
from splendor.storage.account import standing
from splendor.storage.account.rules import is_rated
from splendor.storage.saves.record import Record, Seat
from splendor.storage.saves.titles import suggested_title
from splendor.text import language
from splendor.ui.setup.pick_person import PickPersonScene
from tests.support.proofreader import look_over
from tests.support.results import rated_game, scores
from tests.support.saves import table
from tests.support.screen import pictures, scene, text
from tools.crash_test.progress_actions import ACTIONS, FIRST_DAY


def library_of(ui):
    return ui.app.go._library


def read(ui):
    ui.app.scenes.top.ratings.reading.wait()
    ui.step()
    return text(ui)


def visit(ui):
    ui.app.go.people()
    return read(ui)


def name(ui, typed):
    ui.type(typed)
    ui.press(pygame.K_RETURN)


def leave_a_rated_game(ui):
    library = library_of(ui)
    record = rated_game(library, 30)
    library.autosave(record)
    return library, record


def test_i_rename_myself_and_pick_an_emblem_and_keep_my_rating(launch):
    ui = launch()
    library_of(ui).account.end(rated_game(library_of(ui), wins=True))
    rating = library_of(ui).account.standing(library_of(ui).people.current.id).rating
    visit(ui)
    ui.click("Rename")
    name(ui, "Ada {x}")
    ui.click("Emblem", "emblem cat")
    ui = launch()
    shown = visit(ui)
    assert ("Ada {x}" in shown, rating.text in shown, "Games 1" in shown) == (True, True, True)
    assert "cards/30" in pictures(ui)


def test_somebody_new_starts_with_nothing_and_a_name_that_is_taken_is_refused(ui):
    library = library_of(ui)
    library.account.end(rated_game(library))
    visit(ui)
    ui.click("Add")
    name(ui, "PLAYER 1")
    assert (scene(ui), "already called Player 1" in text(ui)) == ("Naming", True)
    ui.press(pygame.K_a, pygame.KMOD_CTRL | pygame.KMOD_GUI)
    name(ui, "Ben")
    assert (library.people.current.name, "Games 0" in text(ui)) == ("Ben", True)
    ui.focus_on("person 1")
    ui.press(pygame.K_RETURN)
    assert (library.people.current.name, "after one game" in text(ui)) == ("Player 1", True)


def test_removing_asks_first_and_the_last_person_stays(ui):
    people = library_of(ui).people
    first = people.current
    people.switch(people.add("Ben"))
    visit(ui)
    ui.click("Remove", "Cancel")
    assert len(people.all()) == 2
    ui.click("Remove", "Yes", "Remove")
    assert (people.all(), people.current, scene(ui)) == ([first], first, "People")


def test_the_picker_offers_people_from_old_statistics_but_nobody_twice(ui):
    library, picked = library_of(ui), []
    library.account.end(table(None))
    ui.app.go.show(PickPersonScene(library, ui.app.controls, None, [library.people.current.id], picked.append))
    read(ui)
    ui.click("person 0")
    assert (picked, ui.notice) == ([], "Player 1 already has a seat.")
    ui.click("person 1")
    assert ([person.name for person in picked], scene(ui)) == (["Zoë"], "Menu")


def test_a_fair_match_is_one_click_and_giving_it_up_shows_the_change(ui):
    visit(ui)
    ui.click("Fair match")
    ui.settle()
    ui.click("rail menu", "Give up")
    assert "loss" in text(ui)
    ui.click("Yes")
    rating = library_of(ui).account.standing(library_of(ui).people.current.id).rating
    ui.until(lambda: str(rating.value) in text(ui))
    assert (scene(ui), scores(library_of(ui))) == ("Results", [[0]])


def test_starting_another_game_cannot_bury_a_rated_one(ui):
    library, left = leave_a_rated_game(ui)
    ui.click("New game", "Start the game", "Cancel", "Start the game", "Go back to it")
    ui.settle()
    assert (ui.table.match.moves_played, scores(library)) == (31, [])  # The rival was to move.
    ui.app.go.setup()
    ui.step()
    ui.click("Start the game", "Give it up")
    assert (ui.table.match.help.rated, ui.table.match.view.round, scores(library)) == (True, 1, [[0]])
    assert [entry.given_up for entry in library.saves() if entry.id == left.id] == [True]


def test_deleting_a_rated_game_says_first_that_it_is_a_loss(ui):
    library, _ = leave_a_rated_game(ui)
    ui.app.go.saves()
    ui.until(lambda: ui.sees("delete 0"))
    ui.click("delete 0")
    assert "counts as a loss" in text(ui)
    ui.click("Yes")
    assert scores(library) == [[0]]


def test_the_statistics_show_a_pair_under_todays_names(ui):
    library = library_of(ui)
    own, ben = library.people.current, library.people.add("Ben")
    library.account.end(Record(table(None).game, (ben.seat, own.seat)))
    library.people.rename(ben, "Benedict")
    ui.app.go.statistics()
    assert "1 – 0 Benedict" in read(ui)
    ui.click("person 0")
    assert ("0 – 1 Player 1" in text(ui), library.people.current.name) == (True, "Player 1")


def test_the_statistics_use_the_languages_decimal_mark(ui):
    library = library_of(ui)
    library.account.end(rated_game(library, wins=True))
    language.use(["de"])
    ui.app.go.statistics()
    ui.until(lambda: re.search(r"\d[.,]0\b", text(ui)))
    assert re.search(r"\d,0\b", text(ui)) and not re.search(r"\d\.0\b", text(ui))


def test_a_suggested_title_follows_a_renamed_person_and_a_typed_one_stays(ui):
    library = library_of(ui)
    own, ben = library.people.current, library.people.add("Ben")
    record = Record(table(None).game, (own.seat, ben.seat))
    paths = [library.save_named(record, title) for title in (suggested_title(record.seats), "Salt and Ben")]
    library.people.rename(own, "Ada")
    language.use(["de"])
    ui.app.go.saves()
    ui.until(lambda: "Salt and Ben" in text(ui))
    assert "Ada und Ben" in text(ui) and "Player 1" not in text(ui)
    assert [library.open(path).title for path in paths] == ["Ada and Ben", "Salt and Ben"]


def test_no_rating_is_worked_out_on_the_windows_thread(launch, monkeypatch):
    threads, results = set(), standing.rating_after
    monkeypatch.setattr(
        standing, "rating_after", lambda games: threads.add(threading.current_thread()) or results(games)
    )
    ui = launch()
    visit(ui)
    ui.click("Statistics")
    read(ui)
    assert threads
    assert threading.main_thread() not in threads


def test_every_scene_fits_in_the_pseudo_language(reader, ui):
    library = library_of(ui)
    ada, ben = library.people.rename(library.people.current, "Ada"), library.people.add("Ben")
    for wins in (True, True, True, False):
        library.account.end(rated_game(library, wins=wins))
    library.account.end(Record(table(None).game, (ada.seat, Seat("Ben", profile=ben.id, handicap=1))))
    visit(ui)
    look_over(ui)
    ui.click("person 1", "Rename", "Cancel", "Add", "Cancel", "Emblem", "Cancel", "Remove", "Cancel", "person 0")
    ui.click("Statistics")
    read(ui)
    look_over(ui)
    ui.click("panel accuracy", "Back", "Back")
    leave_a_rated_game(ui)
    visit(ui)
    ui.app.go.table(rated_game(library, 0))
    ui.step()
    ui.click("Cancel")
    ui.app.go.show(PickPersonScene(library, ui.app.controls, ada.id, [ben.id], print))
    read(ui)
    assert sorted(reader.faults) == []


def test_a_profile_shows_its_own_stars_puzzles_and_streak(ui, monkeypatch):
    library = library_of(ui)
    monkeypatch.setattr(clock, "time", datetime.combine(FIRST_DAY, time(12)).timestamp)
    for kind, count in {"island": 1, "puzzle": 3, "daily": 2}.items():
        for number in range(count):
            ACTIONS[kind].do(library, library.people.current, number)
    library.people.add("Zoë")
    stars, _ = VoyageProgress(library, library.people.current.id).score
    assert stars
    assert f"Stars {stars} Puzzles solved 3 Daily streak 1 Games 3" in visit(ui)
    ui.click("person 1")
    assert "Stars 0 Puzzles solved 0 Daily streak 0 Games 0" in text(ui)


def test_an_undo_in_a_lost_rated_game_says_first_that_it_is_the_loss(ui):
    library = library_of(ui)
    record = rated_game(library, -3)
    while record.game.state.seat not in record.human_seats:
        record.game.undo()
    ui.app.go.table(record)
    ui.settle()
    ui.click("rail undo")
    assert "counts as a loss" in text(ui)
    ui.click("Cancel")
    assert (is_rated(record), scores(library)) == (True, [])
    ui.click("rail undo", "Yes")
    assert (is_rated(record), scores(library)) == (False, [[0]])
