import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from splendor.content.cast import BY_ID
from splendor.storage.library import Library
from splendor.storage.profiles.statistics import Tally, statistics_of
from splendor.storage.saves.record import Status, now
from tests.support.records import with_details
from tests.support.results import result
from tests.support.saves import SEATS, snapshot, table


def test_a_finished_game_is_counted(library):
    library.account.end(table(None, assisted={0}))
    [counted] = library.account.results()
    assert (counted.seats[1], counted.points, counted.winners, counted.rounds) == (SEATS[1], (11, 15), (1,), 25)
    assert (counted.assisted, counted.given_up, counted.accuracies) == ((0,), False, (None, None))


def test_a_game_finished_twice_counts_once_even_through_a_named_save(library, other):
    record = table(None, finished=True)
    library.account.end(record)
    library.account.note_accuracies(record, [70, 90])
    again = other.open(library.save_named(record, "Sunday"))
    other.account.end(again)
    again.game.undo()
    again.status = Status(given_up=True)
    other.account.end(again)
    [counted] = library.account.results()
    assert (counted.given_up, counted.winners, counted.accuracies) == (False, (1,), (70, 90))


def test_times_stay_in_order_on_a_clock_that_seldom_ticks(monkeypatch):
    class Stopped(datetime):
        @classmethod
        def now(cls, zone):
            return datetime(2026, 1, 1, tzinfo=zone)

    monkeypatch.setattr("splendor.storage.saves.record.datetime", Stopped)
    assert now() < now() < now()


def test_a_game_begun_with_play_from_here_is_not_counted(library):
    library.autosave(table(None, branched=True, finished=True))
    assert library.account.results() == []


def test_accuracies_attach_only_to_the_ending_that_was_counted(library):
    record = table(None, finished=True)
    library.account.note_accuracies(record, [1, 1])
    library.account.end(record)
    library.account.note_accuracies(record, [70.5, None])
    library.account.note_accuracies(table(9, id=record.id), [2, 2])
    assert [counted.accuracies for counted in library.account.results()] == [(70.5, None)]


def test_two_copies_never_lose_each_others_results(library, other):
    record = table()

    def finish_games(copy, name):
        for number in range(20):
            copy.account.end(with_details(record, id=f"{name}{number}", given_up=True))

    with ThreadPoolExecutor() as pool:
        list(pool.map(finish_games, (library, other), "ab"))
    assert len(library.account.results()) == 40


def test_a_damaged_result_of_an_older_release_is_set_aside_and_the_others_are_kept(library):
    for name in "ab":
        library.account.end(table(id=name, given_up=True))
    (library.path / "statistics/account.jsonl").unlink()
    (library.path / "statistics/game-a.json").write_bytes(b"{ruined")
    later = Library(library.path)
    assert [counted.id for counted in later.account.results()] == ["b"]
    assert list(snapshot(library.path / "damaged").values()) == [b"{ruined"]
    assert len(later.take_notices()) == 1


def test_a_copied_result_file_counts_once(library):
    library.account.end(table(id="a", given_up=True))
    shutil.copy(library.path / "statistics/game-a.json", library.path / "statistics/game-a (copy).json")
    assert len(Library(library.path).account.results()) == 1


def test_results_are_tallied_by_strongest_level_and_player_count_with_assisted_wins_apart():
    games = [result("casual", "expert", won=False), result("casual", rounds=26), result("casual", rounds=31)]
    zoe = statistics_of("zoë", [*games, result("casual", assisted=True, rounds=20)])
    assert zoe.tallies == (Tally(BY_ID["burr"], 2, 3, 2, 1, 28.5), Tally(BY_ID["isk"], 3, 1, 0, 0, None))
    assert (
        zoe.overall.games,
        zoe.overall.wins,
        zoe.overall.assisted_wins,
        zoe.overall.rounds_to_win,
        zoe.fastest_win,
    ) == (4, 2, 1, 28.5, 26)


def test_each_person_has_a_record_under_their_latest_name():
    people = [statistics_of(who, [result(None), result("novice", name="ZOË")]) for who in ("zoë", "rival")]
    assert [(person.name, person.overall.games, person.overall.wins) for person in people] == [
        ("ZOË", 2, 2),
        ("Rival", 1, 0),
    ]


def test_accuracy_runs_from_oldest_to_newest_over_reviewed_games():
    games = [result("novice", accuracy=0), result("novice"), result("novice", accuracy=80)]
    assert statistics_of("zoë", games).accuracies == ((games[0].date, 0), (games[2].date, 80))


@pytest.mark.parametrize(
    ("games", "suggested"),
    [
        ("casual:WW", None),
        ("casual:WWW", "skilled"),
        ("casual:WLWLW", "skilled"),
        ("casual:WWWLLL", None),
        ("casual:WWA", None),
        ("casual:WWW skilled:L", None),
        ("casual:WWW novice:WWW", "skilled"),
        ("master:WWW", None),
    ],
)
def test_the_next_level_is_suggested_after_three_unassisted_wins_in_five(games, suggested):
    runs = [run.split(":") for run in games.split()]
    played = [result(level, won=end != "L", assisted=end == "A") for level, ends in runs for end in ends]
    assert statistics_of("zoë", played).next_level == suggested
