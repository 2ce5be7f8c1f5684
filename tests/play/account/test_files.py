"""The account's file, the data folder of the release before it, and keys that a later release adds."""

import json
import shutil
from datetime import date, datetime

import pytest

from splendor.play.daily import schedule
from splendor.play.daily.progress import DailyProgress
from splendor.play.modes.for_save import mode_for
from splendor.storage import clock
from splendor.storage.account.journal import Journal
from splendor.storage.library import Library
from tests.support.paths import FORMATS
from tests.support.results import play_on, rated_game, scores
from tests.support.saves import edited, failing

CHRISTMAS = date(2026, 12, 25)
# As the release that wrote the folder showed them: the rating after each game, stars, streak, games and calendar.
AS_RELEASED = {
    "Ada": ([1246, 968, 1124, 1270, 1308, 1182, 1220], 3, 4, 11, {20: "won", 21: "won", 22: "lost", 23: "won"}),
    "Ben": ([815, 1053], 0, 0, 3, {23: "given up"}),
}


@pytest.fixture(autouse=True)
def christmas(monkeypatch):
    monkeypatch.setattr(clock, "time", datetime(2026, 12, 25, 12).timestamp)


@pytest.fixture
def released(tmp_path):
    return shutil.copytree(FORMATS / "data-folder-1", tmp_path / "released")


def shown(library, name):
    standing = library.account.standing(library.people.find(name).id)
    days = {day.date.day: day.result.finish for day in standing.days.values() if day.result}
    stars, games = sum(map(len, standing.stars.values())), standing.statistics.overall.games
    return [step.value for step in standing.rating.steps], stars, standing.streak(CHRISTMAS), games, days


def journal(library):
    return library.path / "statistics/account.jsonl"


def test_a_released_data_folder_shows_what_it_did_at_every_launch(released):
    for _ in range(2):
        library = Library(released)
        assert ({name: shown(library, name) for name in AS_RELEASED}, library.take_notices()) == (AS_RELEASED, [])


def test_a_daily_begun_under_the_last_release_goes_on_rated_and_its_earlier_save_is_practice(released):
    library = Library(released)
    assert [save.branched for save in library.saves() if save.named] == [True]
    waiting = DailyProgress(library, library.people.current.id).waiting(CHRISTMAS)
    play_on(mode_for(library.open(waiting.path), library))
    ratings, _, streak, games, days = shown(library, "Ada")
    assert (ratings[:-1], streak, games, days[25]) == (AS_RELEASED["Ada"][0], 5, 12, "won")


def test_the_sample_account_opens(library):
    journal(library).parent.mkdir()
    shutil.copy(FORMATS / "account-1.jsonl", journal(library))
    standing = library.account.standing("a1da")
    assert (standing.rating.text, standing.stars, standing.streak(CHRISTMAS)) == ("1519 ± 290", {"landing": {1, 2}}, 1)
    assert [attempt.help.any for attempt in standing.attempts] == [False, False, True]
    assert standing.statistics.accuracies[0][1] == 80


def test_two_computers_merge_with_nothing_counted_twice(released, tmp_path):
    here, there = Library(released), Library(shutil.copytree(released, tmp_path / "there"))
    ada = here.people.current
    for library, well in (here, False), (there, True):
        play_on(mode_for(schedule.record_of(date(2026, 12, 1), ada.seat), library), well=well)
        play_on(mode_for(rated_game(library, 0), library))
    for _ in range(2):
        here.account.merge(there.account.entries_of(ada.id))
        there.account.merge(here.account.entries_of(ada.id))
    ratings, _, _, games, _ = shown(here, "Ada")
    assert (len(ratings), games) == (7 + 3, 11 + 3)
    assert shown(here, "Ada") == shown(there, "Ada") == shown(Library(released), "Ada")


@pytest.mark.parametrize(
    ("line", "notice"),
    [
        (b'{"entry":"ended","game":"a","ord', None),
        (b"\r\n\n", None),
        (b'{"entry":"bribed","game":"a","order":1}\n', "newer version"),
        (b'{"entry":"ended","game":7}\n', "damaged"),
        (b"\xff\xfe\x00" * 50_000 + b"\n", "damaged"),
        (b'{"entry":"ended","x":' + b"[" * 50_000 + b"\n", "damaged"),
    ],
    ids=["cut short", "blank", "newer", "wrong", "not text", "deep"],
)
def test_a_bad_line_costs_no_other_and_stays_in_the_file(library, line, notice):
    play_on(mode_for(rated_game(library, 0), library))
    with journal(library).open("ab") as file:
        file.write(line)
    play_on(mode_for(rated_game(library, 0), library), well=False)
    for path in journal(library).parent.glob("*.json"):
        path.unlink()
    later = Library(library.path)
    assert (scores(later), line in journal(library).read_bytes()) == ([[1], [0]], True)
    assert [notice in each for each in later.take_notices()] == [True] * bool(notice)


def test_results_that_could_not_be_written_are_found_again_however_many_games_follow(library, monkeypatch):
    with monkeypatch.context() as disk:
        disk.setattr(Journal, "_append", failing())
        for _ in range(12):
            mode_for(rated_game(library, wins=True), library)
        assert (len(scores(library)), library.flush()) == (12, False)
    assert len(scores(Library(library.path))) == 12


def test_a_later_releases_keys_survive_in_a_save(library):
    record = play_on(mode_for(rated_game(library, 0), library), 4).record
    data, places = (
        record.file.path.read_bytes(),
        (["weather"], ["seats", 0, "hat"], ["moves", 1, "mood"], ["rules", "x"]),
    )
    for place in places:
        data = edited(data, place, {"rain": [1]})
    record.file.path.write_bytes(data)
    play_on(mode_for(library.open(record.file.path), library), 2)
    saved = json.loads(record.file.path.read_bytes())
    kept = saved["weather"], saved["seats"][0]["hat"], saved["moves"][1]["mood"], saved["rules"]["x"]
    assert (kept, saved["cursor"]) == (({"rain": [1]},) * 4, 6)


def test_a_later_releases_keys_survive_in_a_progress_file(library):
    person = library.people.current.id
    path = library.path / "people" / person / "daily.json"
    path.write_bytes(edited(edited((FORMATS / "daily-1.json").read_bytes(), ["par"], 3), ["days", 1, "par"], 4))
    DailyProgress(library, person).note_puzzle(date(2020, 1, 1), True, True, True)
    saved = json.loads(path.read_bytes())
    assert (saved["par"], [day.get("par") for day in saved["days"][:3]]) == (3, [None, None, 4])
