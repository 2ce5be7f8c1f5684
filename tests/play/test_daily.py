"""The daily deal: one for each date, a first try that counts, and the streak."""

import hashlib
import random
import shutil
import threading
import time
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from splendor.ai.opponents import baseline
from splendor.play.daily import schedule
from splendor.play.daily.mode import DailyDeal
from splendor.play.daily.progress import DailyProgress
from splendor.play.daily.words import to_share
from splendor.play.match.ai_player import seeded_move
from splendor.play.match.rematch import rematch
from splendor.play.modes.for_save import mode_for
from splendor.play.setup.table_setup import TableSetup
from splendor.storage import clock
from splendor.storage.account.rules import is_rated
from splendor.storage.library import Library
from splendor.storage.profiles.daily import DAILY, DailyResult, Day, Finish, Solving
from splendor.storage.saves import autosaves
from tests.support.paths import FORMATS
from tests.support.records import make_record, with_details

MONDAY = date(2026, 12, 21)
TUESDAY = MONDAY + timedelta(1)


@pytest.fixture
def library(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    library = Library(tmp_path)
    yield library
    library.close()


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    def set_clock(day, hour=12, minute=0):
        monkeypatch.setattr(clock, "time", datetime(day.year, day.month, day.day, hour, minute).timestamp)

    set_clock(MONDAY)
    return set_clock


def progress(library):
    return DailyProgress(library, library.people.current.id)


def begin(library, day=MONDAY):
    return mode_for(schedule.record_of(day, library.people.current.seat), library)


def play_out(mode, seed=1):
    """Only the last move goes through the match, which saves at each."""
    game, rng = mode.record.game, random.Random(seed)
    while game.legal_moves():
        game.play(last := baseline.choose_move(game.view(game.state.seat), rng))
    game.undo()
    mode.match.play(last)
    return mode


def test_the_dates_keep_their_deals_and_rivals():
    assert (str(schedule.code_of(MONDAY)), schedule.code_of(MONDAY).characters) == ("006S-DKXR-JP4K", (None, "tolm"))
    spelt = " ".join(str(schedule.code_of(date(2026, 1, 1) + timedelta(days))) for days in range(1000))
    assert hashlib.sha256(spelt.encode()).hexdigest()[:16] == "a23d1a2f4016f0e5"


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="The zone cannot be set here.")
@pytest.mark.parametrize(
    "zone", ["AAA12", "BBB-14", "CCC-5:45", "GMT0BST,M3.5.0/1,M10.5.0", "DDD4EEE,M3.5.0/0,M10.5.0/0"]
)
def test_there_is_one_daily_for_each_local_date_through_clock_changes(zone):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        seen = {}
        for start in (datetime(2027, 3, 25, tzinfo=UTC), datetime(2027, 10, 28, tzinfo=UTC)):
            for moment in (start + timedelta(minutes=15 * step) for step in range(4 * 24 * 6)):
                patch.setattr(clock, "time", moment.timestamp)
                seen.setdefault(moment.astimezone().date(), set()).add(schedule.code_of(schedule.today()))
    time.tzset()
    assert {len(deals) for deals in seen.values()} == {1}
    assert len(set.union(*seen.values())) == len(seen)


def test_the_rivals_answer_alike_at_every_try(library):
    def rivals_moves():
        record = schedule.record_of(MONDAY + timedelta(6), library.people.current.seat)
        game = record.game
        while game.cursor < 24:
            view, rival = game.view(game.state.seat), record.seats[game.state.seat].opponent
            game.play(seeded_move(f"daily/{MONDAY}", view, rival, threading.Event()) if rival else view.legal[0])
        return game.history

    assert rivals_moves() == rivals_moves()


def test_begun_before_midnight_and_finished_after_it_counts_for_the_first_date(library, set_clock):
    set_clock(MONDAY, 23, 59)
    begin(library)
    set_clock(TUESDAY, 0, 1)
    play_out(mode_for(library.open(progress(library).waiting(MONDAY).path), library))
    assert progress(library)[MONDAY].keeps_streak
    assert (progress(library)[TUESDAY], progress(library).streak(schedule.today())) == (Day(TUESDAY), 1)


def test_no_replay_changes_the_first_result_or_the_streak(library):
    first = play_out(begin(library))
    before, seat, record = progress(library)[MONDAY], library.people.current.seat, first.record
    assert is_rated(record) and before.result.points == record.game.state.players[0].points
    replays = [
        schedule.record_of(MONDAY, seat),
        TableSetup(record.seats).from_code(schedule.code_of(MONDAY), seat).deal(),
        rematch(record, same_deal=True),
        make_record(record.game.branch(6), record.seats, branched=True, origin=record.setup.origin),
    ]
    for seed, replay in enumerate(replays, 2):
        assert replay.game.start == record.game.start
        assert not is_rated(play_out(mode_for(replay, library), seed).record)
    play_out(mode_for(replace(record, game=record.game.branch(6)), library), 9)  # From a save of the first try.
    assert (progress(library)[MONDAY], progress(library).streak(MONDAY)) == (before, 1)


def test_a_kill_between_the_last_move_and_the_result_loses_nothing(library, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(autosaves, "now", clock.local_now)
        patch.setattr(library.account, "end", lambda _: None)
        play_out(begin(library))
    assert not progress(library)[MONDAY].result
    assert progress(Library(library.path))[MONDAY].keeps_streak


def test_giving_up_or_deleting_uses_up_the_try_and_keeps_no_streak(library, set_clock):
    begin(library).match.give_up()
    set_clock(TUESDAY)
    begin(library, TUESDAY)
    library.delete(progress(library).waiting(TUESDAY))
    assert not begin(library, TUESDAY).record.setup.origin.first_try
    assert (progress(library)[MONDAY].result.finish, progress(library).streak(TUESDAY)) == (Finish.GIVEN_UP, 0)


def test_a_daily_is_its_players_whoever_is_current_and_whatever_they_are_called(library):
    ada, mode = library.people.current, begin(library)
    library.people.rename(ada, "Ada")
    library.people.switch(library.people.add("Ben"))
    play_out(mode)
    assert (DailyProgress(library, ada.id).streak(MONDAY), progress(library)[MONDAY]) == (1, Day(MONDAY))
    assert begin(library).record.setup.origin.first_try


def test_a_past_day_has_a_result_but_mends_no_streak(library, set_clock):
    set_clock(TUESDAY)
    play_out(begin(library, MONDAY))
    progress(library).note_puzzle(MONDAY, True, True, True)
    assert progress(library)[MONDAY].played and progress(library)[MONDAY].solved
    assert progress(library).longest_streak == 0


def test_a_streak_lasts_until_a_whole_day_is_missed(library):
    mine = progress(library)
    for days in (0, 1, 2, 4):
        mine.note_puzzle(MONDAY + timedelta(days), False, True, True)
    assert [mine.streak(MONDAY + timedelta(days)) for days in range(-1, 7)] == [0, 1, 2, 3, 3, 1, 1, 0]
    assert mine.longest_streak == 3


def test_a_puzzle_that_was_missed_is_never_solved_cleanly_and_a_clean_one_stays_so(library):
    for solved in (False, True):
        progress(library).note_puzzle(MONDAY, False, solved, solved)
        progress(library).note_puzzle(TUESDAY, False, not solved, not solved)
    assert (progress(library)[MONDAY].puzzle, progress(library)[TUESDAY].puzzle) == (Solving.SOLVED, Solving.CLEAN)


def test_the_result_as_text():
    day = Day(MONDAY, "a", result=DailyResult(Finish.WON, 24, 16, (12,)), puzzle=Solving.CLEAN)
    assert to_share(day, ["Tolm"], 3).splitlines() == [
        "Skerryglass, 21 Dec 2026",
        "Against Tolm: Won 16–12 in round 24",
        "Puzzle: Solved at the first try",
        "A streak of 3 days",
    ]


def test_a_version_1_page_opens_with_all_it_holds(library):
    path = library.path / "people" / library.people.current.id / "daily.json"
    shutil.copy(FORMATS / "daily-1.json", path)
    assert DAILY.encode(library.people.fetch(library.people.current.id, DAILY)) == path.read_text().encode()
    assert (progress(library).longest_streak, progress(library)[MONDAY].puzzle_late) == (3, True)


def test_a_save_with_an_impossible_date_opens_as_a_free_game(library):
    record = schedule.record_of(MONDAY, library.people.current.seat)
    record = with_details(record, origin=replace(record.setup.origin, id="2026-02-30"))
    assert not isinstance(mode_for(record, library), DailyDeal)
