"""A game counts along its live line. Any other copy of it is practice, and changes no result."""

import shutil
from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from splendor.content.table_options import TimeControl
from splendor.content.voyage import the_voyage
from splendor.play.daily import schedule
from splendor.play.match.help import cost_of_looking
from splendor.play.modes.for_save import mode_for
from splendor.play.profiles.ratings import rating_change
from splendor.play.setup.table_setup import TableSetup
from splendor.play.voyage.progress import new_island_game
from splendor.storage import clock
from splendor.storage.library import Library
from splendor.storage.profiles.daily import Finish
from splendor.storage.saves.record import with_clock
from tests.support.paths import FORMATS
from tests.support.results import play_on, rated_game, rating_of, scores
from tests.support.saves import edited

MONDAY = date(2026, 12, 21)


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    def set_clock(days=0, hour=12):
        moment = datetime(2026, 12, 21) + timedelta(days, hours=hour)
        monkeypatch.setattr(clock, "time", moment.timestamp)

    set_clock()
    return set_clock


def standing(library):
    return library.account.standing(library.people.current.id)


def daily(library, days=0):
    return schedule.record_of(MONDAY + timedelta(days), library.people.current.seat)


def begun_and_saved(library, record):
    mode = play_on(mode_for(record, library), 4)
    return mode, library.save_named(record, "Copy")


def opened(library, path):
    return mode_for(library.open(path), library)


def autosave_of(library, record):
    return next(save for save in library.saves() if save.id == record.id and not save.named)


@pytest.mark.parametrize("moves", [0, 12])
def test_a_daily_that_was_left_must_be_settled_before_another(library, moves):
    left = play_on(mode_for(daily(library, -1), library), moves, well=False).record
    assert library.live.blocking(daily(library, -2)).id == left.id
    assert library.live.blocking(rated_game(library, 0)).id == left.id
    library.live.give_up(library.live.blocking(daily(library)))
    assert (library.live.blocking(daily(library)), standing(library).rating.steps[0].game) == (None, left.id)


@pytest.mark.parametrize("how", ["give up", "delete"])
def test_a_daily_won_from_a_save_stays_lost_on_every_page(library, how):
    mode, saved = begun_and_saved(library, daily(library))
    play_on(mode, 8, well=False)
    mode.match.give_up() if how == "give up" else library.delete(autosave_of(library, mode.record))
    copy = play_on(opened(library, saved))
    assert (copy.match.is_practice, copy.match.winners) == (True, copy.match.human_seats)
    now = standing(library)
    assert (now.days[MONDAY].result.finish, now.streak(MONDAY), scores(library)) == (Finish.GIVEN_UP, 0, [[0]])
    assert (now.statistics.overall.games, now.statistics.overall.wins) == (1, 0)


@pytest.mark.parametrize("deleted", [True, False])
def test_no_save_is_rated_again_after_a_hint(library, deleted):
    mode, saved = begun_and_saved(library, rated_game(library, 0))
    mode.match.help.note()
    if deleted:
        library.delete(autosave_of(library, mode.record))
    copy = opened(library, saved)
    assert (copy.match.help.rated, copy.match.is_practice) == (False, deleted)
    play_on(copy)
    assert scores(library) == []


def test_a_game_that_is_open_in_another_window_is_practice_here_and_help_there(library):
    mode, _ = begun_and_saved(library, rated_game(library, 0))
    second = Library(library.path)
    assert "will not move your rating" in cost_of_looking(second, mode.record.id)
    assert play_on(opened(second, mode.record.file.path), 6).match.is_practice
    assert (play_on(mode).match.help.assisted, scores(library)) == (set(mode.match.human_seats), [])


def test_a_game_that_one_window_has_left_goes_on_in_another(library):
    mode, _ = begun_and_saved(library, rated_game(library, 0))
    library.close()
    play_on(opened(Library(library.path), mode.record.file.path))
    assert scores(library) == [[1]]


def test_an_island_won_from_a_save_after_a_loss_earns_no_star(library):
    record = new_island_game(the_voyage().reaches[0].islands[0], library.people.current.seat)
    mode, saved = begun_and_saved(library, record)
    mode.match.help.note()
    play_on(mode, 2).match.give_up()
    copy = play_on(opened(library, saved))
    assert (copy.match.winners, standing(library).stars) == (copy.match.human_seats, {})
    assert copy.results_extras().lines == ["Practice earns no star"]


def test_a_save_that_is_level_with_its_game_is_that_game_and_leaves_nothing_to_continue(library):
    _, saved = begun_and_saved(library, rated_game(library, 0))
    assert [save.branched for save in library.saves()] == [False, False]
    play_on(opened(library, saved))
    assert (scores(library), library.latest_unfinished()) == ([[1]], None)
    assert [(save.named, save.branched) for save in library.saves()] == [(False, False), (True, True)]


def test_a_save_gives_no_time_back(library):
    record = rated_game(library, 0, wins=True)
    record.seats = with_clock(record.seats, TimeControl(300, 15))
    mode = play_on(mode_for(record, library), 4 + record.human_seats[0])
    saved = library.save_named(record, "Copy")
    mode.match.clock.charge(200_000)
    seat = record.human_seats[0]
    assert opened(library, saved).match.clock.left(seat) == mode.match.clock.left(seat) < 200_000


@pytest.mark.parametrize("goal", [15, 21])
def test_a_daily_whose_cards_were_seen_by_its_code_is_not_rated(library, goal):
    code, seat = replace(schedule.code_of(MONDAY), goal=goal), library.people.current.seat
    assert schedule.day_dealt_by(code) == MONDAY
    mode_for(TableSetup((seat,)).from_code(code, seat).deal(), library)
    play_on(mode_for(daily(library), library))
    assert (scores(library), standing(library).days[MONDAY].result.helped) == ([], True)


def test_stepping_through_a_clean_win_with_the_guard_on_leaves_it_clean(library):
    path = play_on(mode_for(rated_game(library, 0), library)).record.file.path
    before, match = library.account.results(), opened(library, path).match
    match.history.undo()
    match.help.note()
    assert match.is_practice
    match.history.redo()
    assert (match.finished, match.is_practice, match.help.assisted) == (True, False, set())
    assert (library.account.results(), scores(library)) == (before, [[1]])


def test_a_friends_finished_game_brings_nobody_and_counts_nothing(library, tmp_path):
    friend = Library(tmp_path / "friend")
    gift = friend.save_named(play_on(mode_for(rated_game(friend, 0), friend)).record, "Look", tmp_path)
    you, match = library.people.current, opened(library, gift).match
    match.history.undo()
    match.history.redo()
    later = Library(library.path)
    assert (match.is_practice, later.people.all(), later.account.attempts()) == (True, [you], [])


def test_a_game_finished_a_year_ahead_keeps_its_place_in_the_rating(library, set_clock):
    for days, well in (365, True), (0, False), (1, True):
        set_clock(days)
        record = play_on(mode_for(rated_game(library, 0), library), well=well).record
        assert rating_change(library, record).value == rating_of(Library(library.path)).value


def test_deals_opened_on_five_days_and_finished_on_the_fifth_are_a_streak_of_one(library, set_clock):
    modes = []
    for days in range(5):
        set_clock(days)
        modes.append(mode_for(daily(library, days), library))
    for mode in modes:
        play_on(mode)
    assert (standing(library).longest_streak, len(standing(library).days)) == (1, 5)


@pytest.mark.parametrize(("hours", "streak"), [(3, 1), (3.01, 0)])
def test_a_daily_may_run_past_midnight_for_three_hours(library, set_clock, hours, streak):
    set_clock(hour=23)
    mode = mode_for(daily(library), library)
    set_clock(hour=23 + hours)
    play_on(mode)
    assert standing(library).longest_streak == streak


def test_a_daily_is_rated_once_beside_a_daily_file_from_a_newer_release(library):
    path = library.path / "people" / library.people.current.id / "daily.json"
    shutil.copy(FORMATS / "daily-1.json", path)
    path.write_bytes(edited(path.read_bytes(), ["version"], 99))
    for _ in range(2):
        launch = Library(library.path)
        play_on(mode_for(daily(launch), launch))
    assert len(scores(library)) == 1
