import shutil
from datetime import timedelta

import pytest

from splendor.storage.library import Library
from splendor.storage.profiles.people import BadName
from splendor.storage.profiles.person import MAX_NAMES, PROFILE, Name, Person, Profile
from splendor.storage.profiles.results import RESULT, result_of
from splendor.storage.profiles.statistics import Pair, statistics_of
from splendor.storage.saves.record import Record, Seat, now
from splendor.storage.settings import Settings
from tests.support.paths import FORMATS
from tests.support.progress import MARKS, Marks
from tests.support.results import result
from tests.support.saves import SEATS, old_table, snapshot, table


def finish(library, seat, ago=0, game=None):
    """A whole game, as an older release writes it. The oldest wrote no profile in a seat."""
    record = Record(game or table(None).game, (seat, SEATS[1]))
    result = result_of(record, record.seats, now() - timedelta(ago), None)
    (library.path / "statistics").mkdir(exist_ok=True)
    (library.path / f"statistics/game-{record.id}.json").write_bytes(RESULT.encode(result))


def games(library):
    later = Library(library.path)
    return {
        person.name: sum(each.is_over for each in later.account.standing(person.id).attempts)
        for person in later.people.all()
    }


def test_a_newcomer_is_given_a_profile_once(library, other):
    assert not (library.path / "people").exists()
    assert library.people.current == other.people.current
    assert [person.name for person in library.people.all()] == ["Player 1"]
    assert library.is_blank(library.people.current)
    finish(library, library.people.current.seat)
    assert not Library(library.path).is_blank(library.people.current)


def test_a_kill_during_the_first_write_leaves_no_ghost(library):
    (library.path / "people/abc").mkdir(parents=True)
    (library.path / "people/abc/.1.partial").write_text("{")
    assert ([library.people.current], library.people.current.name) == (library.people.all(), "Player 1")


def test_whoever_was_chosen_last_is_playing_at_the_next_start(library):
    library.people.add("Ada")
    ben = library.people.set_emblem(library.people.switch(library.people.add("Ben")), "cat")
    assert library.people.current == Library(library.path).people.current == ben


def test_the_samples_open(library):
    for sample, place in {
        "profile-1.json": "people/a1da/profile.json",
        "current-1.json": "people/current.json",
        "result-1.json": "statistics/game-5a3e.json",
        "result-1-rated.json": "statistics/game-7a7ed.json",
    }.items():
        (library.path / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(FORMATS / sample, library.path / place)
    assert (library.people.current, games(library)) == (Person("a1da", "Ada", "seahorse"), {"Ada": 2})
    assert Library(library.path).account.standing("a1da").rating.text == "1128 ± 270"


def test_a_profile_retyped_in_an_editor_reads_the_same():
    sample = (FORMATS / "profile-1.json").read_bytes()
    retyped = sample.decode().replace("seahorse", " Seahorse").replace("\n", "\r\n").encode("utf-16")
    assert PROFILE.decode(retyped) == PROFILE.decode(sample)


def test_old_statistics_become_profiles_whole_and_no_result_is_rewritten(library):
    for name in ("Ｚoë", "ZOË", "Ben", "Zoë"):
        finish(library, Seat(name), ago=9, game=old_table().game)
    library.save_settings(Settings(seats=(SEATS[1], Seat("Zoë"))))
    before = snapshot(library.path / "statistics")
    assert games(library) == {"Ben": 1, "Zoë": 3}
    assert library.people.current.name == "Zoë"
    assert snapshot(library.path / "statistics").items() > before.items()


def test_two_copies_that_meet_old_statistics_make_one_profile(library, other, monkeypatch):
    finish(library, Seat("Ben"))
    games(library)
    with monkeypatch.context() as patch:
        patch.setattr(other.people, "_profiles", dict)  # It looked before the first copy wrote.
        other.people.owners([(Seat("Ben"), now())])
    assert games(other) == {"Ben": 1}


def test_a_rename_keeps_everything(library):
    finish(library, Seat("Zoë"), ago=9)
    zoe = library.people.named("Zoë")
    finish(library, zoe.seat)
    library.people.update(zoe.id, MARKS, lambda _: Marks((7,)))
    library.autosave(Record(table().game, (zoe.seat, SEATS[1])))
    ada = library.people.rename(zoe, "Ada")
    assert (ada.id, games(library), library.people.fetch(ada.id, MARKS).marks) == (zoe.id, {"Ada": 2}, (7,))
    assert library.open(library.latest_unfinished().path).seats[0] == ada.seat


def test_taking_a_name_never_takes_its_games(library):
    finish(library, Seat("Ben"), ago=9)
    finish(library, Seat("Zoë"), ago=9)
    library.people.rename(library.people.named("Zoë"), "Ben")  # Before the old Ben has a profile.
    library.people.add("Zoë")
    assert games(library) == {"Ben": 1, "Ben II": 1, "Zoë": 0}


def test_games_in_an_older_release_go_to_whoever_had_the_name_that_day(library):
    ada = library.people.rename(library.people.current, "Ada")
    finish(library, Seat("Ada"))
    library.people.rename(ada, "Eve")
    library.people.add("Ada")
    for _ in range(2):
        finish(library, Seat("ada"))
    assert games(library) == {"Ada": 2, "Eve": 1}


def test_a_game_from_another_computer_does_not_go_to_a_namesake(library):
    library.people.add("Ada")
    finish(library, Seat("Ada", profile="stranger"))
    assert games(library) == {"Ada": 0, "Ada II": 1}


@pytest.mark.parametrize(("name", "why"), [(" \u200d\t", "at least one letter"), (" BEN ", "already called Ben")])
def test_a_name_that_is_empty_or_taken_is_refused(library, name, why):
    ada, _ = library.people.add("Ada"), library.people.add("Ben")
    for attempt in (library.people.add, lambda name: library.people.rename(ada, name)):
        with pytest.raises(BadName, match=why):
            attempt(name)
    assert library.people.rename(ada, "ADA").name == "ADA"


def test_a_profile_keeps_its_first_name_and_its_latest_ones(library):
    person = library.people.add("First")
    full = Profile(names=(Name("First"), *(Name(str(number)) for number in range(MAX_NAMES - 1))))
    library.people.update(person.id, PROFILE, lambda _: full)
    library.people.rename(person, "Last")
    names = [each.name for each in library.people.fetch(person.id, PROFILE).names]
    assert names == ["First", *map(str, range(1, MAX_NAMES - 1)), "Last"]


def test_somebody_removed_stays_removed_and_leaves_nothing_to_a_namesake(library):
    finish(library, Seat("Ben"), ago=9)
    ada, ben = library.people.add("Ada"), library.people.switch(library.people.named("Ben"))
    finish(library, ben.seat)
    library.people.remove(ben)
    assert (library.people.current, games(library)) == (ada, {"Ada": 0})
    library.people.add("Ben")
    assert games(library) == {"Ada": 0, "Ben": 0}


@pytest.mark.parametrize("ruined", ["*/profile.json", "*/profile.*", "current.json", "current.*"])
def test_a_damaged_profile_costs_no_progress(library, ruined):
    library.save_settings(Settings(seats=SEATS))
    zoe = library.people.current
    finish(library, Seat("Zoë"), ago=9)
    finish(library, zoe.seat)
    library.people.update(zoe.id, MARKS, lambda _: Marks((7,)))
    for path in (library.path / "people").glob(ruined):
        path.write_text("{")
    other = Library(library.path)
    assert (games(other), other.people.current, other.people.fetch(zoe.id, MARKS).marks) == ({"Zoë": 2}, zoe, (7,))
    assert "cut short" in other.take_notices()[0]


def test_people_last_for_the_evening_where_nothing_can_be_written(library):
    (library.path / "people").write_text("in the way")
    ada = library.people.rename(library.people.current, "Ada")
    assert (library.people.all(), len(library.take_notices())) == ([ada], 1)


def test_a_result_is_read_again_only_once_it_has_changed(library, other):
    record = table(None, finished=True)
    library.account.end(record)
    [first] = library.account.results()
    assert library.account.results()[0] is first
    other.account.note_accuracies(record, [50, 60])
    assert library.account.results()[0].accuracies == (50, 60)


def test_a_pairs_record_is_who_finished_ahead_of_whom():
    def game(points, winners, *, handicap=0, relieved=()):
        played = result(None, "master")
        played.seats = (Seat("Zoë", handicap=handicap), *played.seats[1:])
        played.points, played.winners, played.replaced = points, winners, relieved
        return played

    games = [
        game((15, 15, 3), (0,), handicap=2),  # By the tie-break.
        game((9, 4, 15), (2,)),
        game((9, 9, 15), (2,)),
        game((9, 15, 3), (1,)),
        game((9, 4, 3), ()),  # Given up.
        game((15, 4, 3), (0,), relieved=(1,)),
    ]
    zoe, rival = statistics_of("zoë", games), statistics_of("rival", games)
    assert (zoe.pairs, rival.pairs) == ((Pair(Seat("Rival"), 2, 1, 1, 1),), (Pair(Seat("Zoë"), 1, 1, 2, 1),))
    assert (zoe.overall.wins, zoe.overall.assisted_wins) == (1, 1)
