"""Games, names and warnings belong to the person who is playing."""

import pygame
import pytest

from splendor.play.daily import schedule
from splendor.storage.profiles.people import BadName
from splendor.storage.profiles.voyage import VOYAGE
from splendor.storage.saves.record import Record, Seat
from tests.support.given import baseline_game
from tests.support.results import BURR
from tests.support.screen import finish, scene, sit, text

AI = Seat.of(BURR)


@pytest.fixture
def people(ui):
    return ui.app.library.people


@pytest.fixture
def ada(people):
    return people.rename(people.current, "Ada")


@pytest.fixture
def ben(people, ada):
    return people.add("Ben")


def leave(ui, *seats):
    record = Record(baseline_game(moves=4), seats)
    ui.app.library.autosave(record)
    return record.file.path


def menu_of(ui, person):
    ui.app.library.people.switch(person)
    ui.app.go.main_menu()
    return text(ui)


def listed_saves(ui):
    ui.click("Saved games")
    ui.step()
    return sum(name.startswith("delete ") for name in ui.spots)


def type_name(ui, seat, name):
    ui.click(f"name {seat}")
    ui.type(name)
    ui.press(pygame.K_RETURN)


def test_a_game_that_somebody_left_is_not_offered_to_the_next_person(ui, ada, ben):
    ui.app.go.main_menu()
    ui.click("Daily", "Play the deal")
    ui.settle()
    menu_of(ui, ben)
    assert not ui.sees("Continue")
    ui.press(pygame.K_RETURN)
    assert scene(ui) == "Setup"
    menu_of(ui, ben)
    assert listed_saves(ui) == 0
    menu_of(ui, ada)
    assert ui.sees("Continue") and listed_saves(ui) == 1


def test_continue_finds_ones_own_game_under_a_later_one_of_somebody_elses(ui, ada, ben):
    leave(ui, ada.seat, AI)
    leave(ui, ben.seat, AI)
    assert "Ada and Burr" in menu_of(ui, ada)


def test_a_game_of_several_is_each_ones_and_deleting_it_says_so(ui, people, ada, ben):
    leave(ui, ada.seat, ben.seat)
    assert ["Ada and Ben" in menu_of(ui, each) for each in (people.add("Cat"), ada, ben)] == [False, True, True]
    assert listed_saves(ui) == 1
    ui.click("delete 0")
    assert "gone for Ada too" in text(ui)


def test_an_older_releases_game_goes_by_name_and_a_strangers_is_everybodys(ui, people, ada, ben):
    leave(ui, Seat("Stranger", profile="f00"), AI)
    leave(ui, Seat("ben"), AI)
    ben = people.rename(ben, "Benedict")
    assert "Stranger and Burr" in menu_of(ui, ada)
    assert "Benedict and Burr" in menu_of(ui, ben)


def test_somebody_elses_file_is_played_only_as_them(ui, people, ada, ben):
    path = leave(ui, ben.seat, AI)
    ui.post(pygame.DROPFILE, file=str(path))
    assert "belongs to Ben" in text(ui)
    ui.press(pygame.K_RETURN)
    assert (scene(ui), people.current) == ("Menu", ada)
    ui.post(pygame.DROPFILE, file=str(path))
    ui.click("Yes")
    assert (scene(ui), people.current) == ("Table", ben)


def test_naming_the_automatic_player_keeps_their_progress(ui, people):
    first = people.current
    people.update(first.id, VOYAGE, lambda saved: saved.noting(told=["a tale"]))
    leave(ui, first.seat, Seat("Guest"))
    ui.click("New game")
    type_name(ui, 0, "Ada")
    assert "new name of Player 1" in text(ui)
    ui.click("Start the game")
    assert [(person.id, person.name) for person in people.all()] == [(first.id, "Ada")]
    assert ui.table.match.seats[0].profile == first.id


def test_a_guest_in_another_seat_does_not_get_the_automatic_players_progress(ui, people):
    first = people.current
    people.update(first.id, VOYAGE, lambda saved: saved.noting(told=["a tale"]))
    ui.click("New game", "seat 0 ai", "seat 1 person")
    type_name(ui, 1, "Ben")
    ui.click("Start the game")
    assert people.by_id(first.id) == first != people.find("Ben")


def test_a_removed_persons_own_games_are_nobodys(ui, people, ada, ben):
    leave(ui, ben.seat, AI)
    people.remove(ben)
    for heir in (ada, people.add("Ben")):
        menu_of(ui, heir)
        assert not ui.sees("Continue") and listed_saves(ui) == 0


def test_a_removed_person_is_never_seated_again(ui, people, ada, ben):
    ui.app.settings.seats = ada.seat, ben.seat
    people.remove(ben)
    sit(ui, baseline_game(moves=4), ada.seat, ben.seat)
    finish(ui)
    for button in ("Rematch", "Same deal"):
        ui.click(button)
        assert (scene(ui), "Ben no longer plays here" in ui.notice) == ("Results", True)
    ui.click("Main menu", "New game", "Start the game")
    assert ([seat.name for seat in ui.table.match.seats], people.all()) == (["Ada", "Burr"], [ada])


def test_continue_and_saves_show_a_new_name(ui, people, ada):
    leave(ui, ada.seat, AI)
    assert "Ada" not in menu_of(ui, people.rename(ada, "Zoë")) and "Zoë and Burr" in text(ui)
    assert listed_saves(ui) == 1 and "Ada" not in text(ui)


@pytest.mark.parametrize("start", ["Start the game", "Fair match"])
def test_an_ai_has_a_numeral_only_beside_its_namesake(ui, people, ada, start):
    menu_of(ui, people.add("Burr"))
    ui.click("New game", start)
    assert {seat.name for seat in ui.table.match.seats} == {"Burr", "Burr II"}
    menu_of(ui, ada)
    ui.click("New game", "Start the game")
    assert [seat.name for seat in ui.table.match.seats] == ["Ada", "Burr"]


def test_a_dailys_rival_is_told_from_a_person_of_its_name(ui, people, ada):
    record = schedule.record_of(schedule.today(), ada.seat)
    name = next(seat.name for seat in record.seats if seat.level)
    menu_of(ui, people.rename(ada, name))
    ui.click("Daily", "Play the deal")
    assert {name, f"{name} II"} <= {seat.name for seat in ui.table.match.seats}


def test_a_numeral_that_an_older_release_remembered_is_dropped(ui, ada):
    ui.app.settings.seats = ada.seat, Seat("Burr II", AI.level, AI.character)
    ui.click("New game", "Start the game")
    assert ui.table.match.seats[1].name == "Burr"


@pytest.mark.parametrize("name", ["A\u200dda", "Ada\ufe0f", "Ada\u3164", "\u2800Ada", "Ada\u034f", "Ada\U000e0100"])
def test_an_invisible_character_does_not_free_a_taken_name(people, ada, name):
    with pytest.raises(BadName, match="already called Ada"):
        people.add(name)
    assert people.named(name) == ada


@pytest.mark.parametrize("name", ["\u3164", "\ufe0f", "\u115f\u1160", "\uffa0 \u2800"])
def test_a_name_that_cannot_be_seen_is_no_name(ui, people, ada, name):
    with pytest.raises(BadName, match="at least one letter"):
        people.add(name)
    ui.click("New game", "seat 1 person")
    type_name(ui, 1, name)
    ui.click("Start the game")
    assert ui.table.match.seats[1].name == "Player 2"


def test_a_name_keeps_the_joiners_that_its_spelling_needs(people):
    assert people.add("علی\u200cرضا").name == "علی\u200cرضا"
