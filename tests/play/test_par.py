"""The daily's par: when it shows, and that it is the same every time."""

from datetime import date
from itertools import count

import pytest

from splendor.ai import analysis
from splendor.ai.stop import Stop
from splendor.content.cast import Level
from splendor.play.daily import par, schedule
from splendor.play.daily.progress import DailyProgress
from splendor.play.modes.for_save import mode_for
from splendor.storage.profiles.daily import DailyResult, Finish

MONDAY, SUNDAY = date(2026, 12, 21), date(2026, 12, 27)
WON = DailyResult(Finish.WON, 26, 15, (9,), False)


@pytest.mark.skipif(not analysis.COMPILED, reason="Par needs the compiled kernel.")
@pytest.mark.parametrize(("day", "level"), [(MONDAY, Level.MASTER), (SUNDAY, Level.CASUAL)])
def test_a_machine_whose_clock_races_finds_the_same_par(day, level, monkeypatch):
    monkeypatch.setattr(par, "MASTER_SIMULATIONS", 300)
    usual = par.play(day, level, Stop())
    monkeypatch.setattr(analysis.time, "monotonic", count(step=1000).__next__)
    assert par.play(day, level, Stop()) == usual
    assert max(usual.points, *usual.rivals) >= 15 and len(usual.rivals) == len(schedule.rivals_of(day))


def test_a_game_that_was_stopped_gives_no_par():
    stop = Stop()
    stop.set()
    assert par.play(MONDAY, Level.CASUAL, stop) is None


def test_the_uncompiled_kernel_works_out_none(monkeypatch):
    monkeypatch.setattr(par, "is_compiled", lambda: False)
    found = par.Par(date(2021, 3, 1), WON)
    assert not (found.available or found.poll() or found[Level.CASUAL])


def test_par_waits_for_the_first_try_to_end_even_if_a_replay_ends_sooner(library, ada):
    first, replay = (mode_for(schedule.record_of(MONDAY, ada.seat), library) for _ in range(2))
    first.match.saver.autosave()
    replay.match.give_up()
    assert replay.results_extras().par is None and DailyProgress(library, ada.id).par(MONDAY) is None
    first.match.give_up()
    assert first.results_extras().par.own.finish is Finish.GIVEN_UP
    assert DailyProgress(library, library.people.named("Ben").id).par(MONDAY) is None


@pytest.mark.parametrize(
    ("finish", "rounds", "points", "lead"),
    [
        (Finish.WON, 25, 15, 1),
        (Finish.WON, 26, 16, 1),
        (Finish.SHARED, 26, 15, 0),
        (Finish.WON, 27, 20, -1),
        (Finish.LOST, 20, 16, -1),
    ],
)
def test_a_win_counts_first_then_its_speed_then_points(finish, rounds, points, lead):
    assert par.compare(DailyResult(finish, rounds, points, (9,), False), WON) == lead
