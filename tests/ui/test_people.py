"""Profiles, the rating and the statistics, by mouse and keyboard."""

import threading

import pygame

from splendor.play.daily import schedule
from splendor.play.voyage.progress import Passage
from splendor.storage.profiles.results import Statistics
from splendor.storage.saves.record import Record, Seat
from splendor.ui.setup.pick_person import PickPersonScene
from tests.play.test_rating import rated_game, scores
from tests.support.saves import table
from tests.support.screen import pictures, scene, text
from tests.ui.test_other_languages import catalogue, look_over, reader  # noqa: F401
from tools.crash_test.deeds import DEEDS, FIRST_DAY


def library_of(hand):
    return hand.app.go._library


def read(hand):
    hand.app.scenes.top.roll.reading.wait()
    hand.step()
    return text(hand)


def visit(hand):
    hand.app.go.people()
    return read(hand)


def name(hand, typed):
    hand.type(typed)
    hand.press(pygame.K_RETURN)


def leave_a_rated_game(hand):
    library = library_of(hand)
    record = rated_game(library, 30)
    library.autosave(record)
    return library, record


def test_i_rename_myself_and_pick_an_emblem_and_keep_my_rating(launch):
    hand = launch()
    library_of(hand).statistics.record(rated_game(library_of(hand), wins=True))
    [rating] = library_of(hand).statistics.ratings().values()
    visit(hand)
    hand.click("Rename")
    name(hand, "Ada {x}")
    hand.click("Emblem", "emblem cat")
    hand = launch()
    shown = visit(hand)
    assert ("Ada {x}" in shown, rating.text in shown, "Games 1" in shown) == (True, True, True)
    assert "cards/30" in pictures(hand)


def test_somebody_new_starts_with_nothing_and_a_name_that_is_taken_is_refused(hand):
    library = library_of(hand)
    library.statistics.record(rated_game(library))
    visit(hand)
    hand.click("Add")
    name(hand, "PLAYER 1")
    assert (scene(hand), "already called Player 1" in text(hand)) == ("Naming", True)
    hand.press(pygame.K_a, pygame.KMOD_CTRL | pygame.KMOD_GUI)
    name(hand, "Ben")
    assert (library.people.current.name, "Games 0" in text(hand)) == ("Ben", True)
    hand.focus_on("person 1")
    hand.press(pygame.K_RETURN)
    assert (library.people.current.name, "after one game" in text(hand)) == ("Player 1", True)


def test_removing_asks_first_and_the_last_person_stays(hand):
    people = library_of(hand).people
    first = people.current
    people.switch(people.add("Ben"))
    visit(hand)
    hand.click("Remove", "Cancel")
    assert len(people.all()) == 2
    hand.click("Remove", "Yes", "Remove")
    assert (people.all(), people.current, scene(hand)) == ([first], first, "People")


def test_the_picker_offers_people_from_old_statistics_but_nobody_twice(hand):
    library, picked = library_of(hand), []
    library.statistics.record(table(None))
    hand.app.go.show(PickPersonScene(library, hand.app.controls, None, [library.people.current.id], picked.append))
    read(hand)
    hand.click("person 0")
    assert (picked, hand.notice) == ([], "Player 1 already has a seat.")
    hand.click("person 1")
    assert ([person.name for person in picked], scene(hand)) == (["Zoë"], "Menu")


def test_a_fair_match_is_one_click_and_giving_it_up_shows_the_change(hand):
    visit(hand)
    hand.click("Fair match")
    hand.settle()
    hand.click("rail menu", "Give up")
    assert "loss" in text(hand)
    hand.click("Yes")
    [rating] = library_of(hand).statistics.ratings().values()
    hand.until(lambda: str(rating.value) in text(hand))
    assert (scene(hand), scores(library_of(hand))) == ("Results", [[0]])


def test_starting_another_game_cannot_bury_a_rated_one(hand):
    library, left = leave_a_rated_game(hand)
    hand.click("New game", "Start the game", "Cancel", "Start the game", "Go back to it")
    hand.settle()
    assert (hand.table.match.moves_played, scores(library)) == (31, [])  # The rival was to move.
    hand.app.go.setup()
    hand.step()
    hand.click("Start the game", "Give it up")
    assert (hand.table.match.rated, hand.table.match.view.round, scores(library)) == (True, 1, [[0]])
    assert [entry.given_up for entry in library.entries() if entry.id == left.id] == [True]


def test_deleting_a_rated_game_says_first_that_it_is_a_loss(hand):
    library, _ = leave_a_rated_game(hand)
    hand.app.go.saves()
    hand.until(lambda: hand.sees("delete 0"))
    hand.click("delete 0")
    assert "counts as a loss" in text(hand)
    hand.click("Yes")
    assert scores(library) == [[0]]


def test_the_statistics_show_a_pair_under_todays_names(hand):
    library = library_of(hand)
    own, ben = library.people.current, library.people.add("Ben")
    library.statistics.record(Record(table(None).game, (ben.seat, own.seat)))
    library.people.rename(ben, "Benedict")
    hand.app.go.statistics()
    assert "1 – 0 Benedict" in read(hand)
    hand.click("person 0")
    assert ("0 – 1 Player 1" in text(hand), library.people.current.name) == (True, "Player 1")


def test_no_result_is_read_on_the_windows_thread(launch, monkeypatch):
    threads, results = set(), Statistics.results
    monkeypatch.setattr(Statistics, "results", lambda self: threads.add(threading.current_thread()) or results(self))
    hand = launch()
    visit(hand)
    hand.click("Statistics")
    read(hand)
    assert threads
    assert threading.main_thread() not in threads


def test_every_scene_fits_in_the_pseudo_language(reader, hand):  # noqa: F811
    library = library_of(hand)
    ada, ben = library.people.rename(library.people.current, "Ada"), library.people.add("Ben")
    for wins in (True, True, True, False):
        library.statistics.record(rated_game(library, wins=wins))
    library.statistics.record(Record(table(None).game, (ada.seat, Seat("Ben", profile=ben.id, handicap=1))))
    visit(hand)
    look_over(hand)
    hand.click("person 1", "Rename", "Cancel", "Add", "Cancel", "Emblem", "Cancel", "Remove", "Cancel", "person 0")
    hand.click("Statistics")
    read(hand)
    look_over(hand)
    hand.click("panel accuracy", "Back", "Back")
    leave_a_rated_game(hand)
    visit(hand)
    hand.app.go.table(rated_game(library, 0))
    hand.step()
    hand.click("Cancel")
    hand.app.go.show(PickPersonScene(library, hand.app.controls, ada.id, [ben.id], print))
    read(hand)
    assert sorted(reader.faults) == []


def test_a_profile_shows_its_own_stars_puzzles_and_streak(hand, monkeypatch):
    library = library_of(hand)
    monkeypatch.setattr(schedule, "today", lambda: FIRST_DAY)
    for kind, count in {"island": 1, "puzzle": 3, "daily": 2}.items():
        for number in range(count):
            DEEDS[kind].do(library, library.people.current, number)
    library.people.add("Zoë")
    stars, _ = Passage(library, library.people.current.id).score
    assert stars
    assert f"Stars {stars} Puzzles solved 3 Daily streak 1 Games 3" in visit(hand)
    hand.click("person 1")
    assert "Stars 0 Puzzles solved 0 Daily streak 0 Games 0" in text(hand)


def test_an_undo_in_a_lost_rated_game_says_first_that_it_is_the_loss(hand):
    library = library_of(hand)
    record = rated_game(library, -3)
    while record.game.state.seat not in record.people:
        record.game.undo()
    hand.app.go.table(record)
    hand.settle()
    hand.click("rail undo")
    assert "counts as a loss" in text(hand)
    hand.click("Cancel")
    assert (record.rated, scores(library)) == (True, [])
    hand.click("rail undo", "Yes")
    assert (record.rated, scores(library)) == (False, [[0]])
