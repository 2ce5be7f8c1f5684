"""A clock for each person, the pauses of a timed game, stopping early, and who is credited with a move."""

from dataclasses import replace

import pygame
import pytest

from splendor.content.cast import BY_ID
from splendor.content.game_kinds import GameKind
from splendor.content.table_options import CLOCKS, TimeControl
from splendor.engine.notation import parse
from splendor.play.match.match import Match
from splendor.play.setup.share_codes import read
from splendor.play.setup.table_setup import TableSetup
from splendor.storage.saves import save_format
from splendor.storage.saves.game_setup import Origin
from splendor.storage.saves.record import Seat
from splendor.storage.settings import Settings
from splendor.ui.table import sleep_watch
from tests.support.given import baseline_game, dealt, given
from tests.support.records import make_record
from tests.support.screen import ADA, BEN, PIPPO, make, scene, sit, text
from tools.ui_driver import spelt

MINUTE = CLOCKS[4]
TIMED_ADA = replace(ADA, clock=MINUTE)


@pytest.fixture
def wait(monkeypatch):
    """Let time pass with no frame, and then give one."""
    now = {"awake": 0.0, "wall": 0.0}
    monkeypatch.setattr(sleep_watch, "awake_seconds", lambda: now["awake"])
    monkeypatch.setattr(sleep_watch, "wall_seconds", lambda: now["wall"])

    def let_pass(ui, awake=0, asleep=0):
        now["awake"] += awake
        now["wall"] += awake + asleep
        ui.step()

    return let_pass


def clocks(match):
    return [match.clock.left(seat) for seat in range(len(match.seats))]


def reloaded(match):
    return Match(save_format.decode(save_format.encode(match._record)), None)


def test_set_up_gives_each_person_their_own_clock_and_remembers_it(ui, wait):
    ui.click("new game", "seat 1 person", "more options", "a clock each", f"own clock 1 {spelt(MINUTE)}")
    ui.click("close", "close", "start the game")
    ui.settle()
    wait(ui, 30)
    assert clocks(ui.table.match) == [None, 60_000]
    assert [seat.clock for seat in ui.app.library.load_settings().seats] == [None, MINUTE]


def test_an_older_releases_one_clock_goes_to_every_person_until_another_table_is_set(ui):
    settings, people = Settings(seats=(ADA, PIPPO, BEN), clock=MINUTE), ui.app.library.people
    plan = TableSetup.last(settings, people)
    assert [seat.clock for seat in plan.seats] == [MINUTE, None, MINUTE]
    replace(plan, seats=(plan.seats[0], BEN)).remember(settings)
    assert [seat.clock for seat in TableSetup.last(settings, people).seats] == [MINUTE, None]


@pytest.mark.parametrize(("bens", "in_code"), [(MINUTE, MINUTE), (CLOCKS[1], None), (None, None)])
def test_a_code_holds_a_clock_only_if_everybody_has_it(bens, in_code):
    record = TableSetup((TIMED_ADA, replace(BEN, clock=bens))).deal()
    assert read(record.setup.code).clock == in_code


def test_a_changed_clock_starts_full_and_lasts_through_reload_undo_and_rematch():
    match = Match(make_record(dealt(), (ADA, BEN), clock=MINUTE), None)
    for spent, move in ((20_000, "take ruby ruby"), (30_000, "take onyx onyx")):
        match.clock.charge(spent)
        match.play(parse(move))
    match.clock.charge(1000)
    match.set_clock(0, CLOCKS[3])
    assert clocks(match) == clocks(reloaded(match)) == [120_000, 35_000]
    match.history.undo()
    match.history.undo()
    match.clock.charge(2000)
    match.play(parse("take emerald emerald"))
    assert clocks(match) == clocks(reloaded(match)) == [128_000, 60_000]
    assert [seat.clock for seat in match.rematch(same_deal=False).seats] == [MINUTE, CLOCKS[3]]


def test_a_clock_is_stopped_from_the_pause_menu(ui, wait):
    match = sit(ui, dealt(), clock=MINUTE)
    ui.click("rail menu", "clocks", "own clock 0 none", "close", "resume")
    wait(ui, 100)
    assert (scene(ui), clocks(match), match.moves_played) == ("Table", [None, 60_000], 0)
    assert "Ben: 1 min + 5 s" in text(ui)


@pytest.mark.parametrize("button", ["clocks", "stop and score"])
def test_a_rated_game_keeps_its_clock_and_is_played_out(ui, button):
    sit(ui, baseline_game(moves=30), TIMED_ADA, PIPPO)
    ui.click("rail menu", button)
    assert (scene(ui), "rated" in ui.notice) == ("Pause", True)


def test_a_daily_cannot_be_stopped_while_ahead_even_once_it_is_unrated():
    record = make_record(baseline_game(moves=30), (ADA, PIPPO), origin=Origin(GameKind.DAILY, "2026-12-26"))
    record.add_help([0])
    assert not Match(record, None).is_casual


@pytest.mark.parametrize(
    ("gap", "shown", "left"),
    [
        ({"awake": 1, "asleep": 600}, "Pause", 59_000),
        ({"awake": 600}, "Pause", 59_000),  # The program was suspended.
        ({"awake": 9}, "Table", 50_000),  # Windows blocks the loop while the title bar is held.
    ],
)
def test_a_sleep_pauses_the_game_and_a_blocked_loop_is_charged(ui, wait, gap, shown, left):
    match = sit(ui, given(), TIMED_ADA, PIPPO)
    wait(ui, 1)
    wait(ui, **gap)
    assert (scene(ui), match.clock.left(0)) == (shown, left)


def test_a_sleep_does_not_pause_a_game_with_no_clock_or_one_that_is_paused(ui, wait):
    sit(ui, given())
    wait(ui, asleep=600)
    assert scene(ui) == "Table"
    sit(ui, given(), clock=MINUTE)
    ui.press(pygame.K_ESCAPE)
    wait(ui, asleep=600)
    ui.click("resume")
    assert scene(ui) == "Table"


@pytest.mark.parametrize("rival", [PIPPO, replace(BEN, clock=TimeControl(5, 5))])
def test_a_second_time_out_running_pauses_before_novice_moves(ui, wait, rival):
    match = sit(ui, dealt(), replace(ADA, clock=TimeControl(5, 5)), rival)
    wait(ui, 5)
    ui.settle()
    moves = match.moves_played
    wait(ui, 5)
    assert (scene(ui), match.moves_played, "twice running" in text(ui)) == ("Pause", moves, True)
    ui.click("resume")
    ui.settle()
    assert (scene(ui), match.moves_played > moves) == ("Table", True)


def test_time_outs_with_a_move_between_them_do_not_pause(ui, wait):
    sit(ui, dealt(), replace(ADA, clock=TimeControl(5, 5)), PIPPO)
    wait(ui, 5)
    ui.settle()
    make(ui, parse("reserve deck 1"))
    wait(ui, 10)
    assert (scene(ui), "out of time" in ui.notice) == ("Table", True)


@pytest.mark.parametrize(("rival", "assisted"), [(BEN, set()), (PIPPO, {0})])
def test_stopping_ends_the_game_with_a_winner_everywhere(ui, rival, assisted):
    match = sit(ui, baseline_game(moves=40), ADA, rival, origin=Origin(GameKind.CODE))
    points = [player.points for player in match.view.players]
    assert 0 < max(points) < 15 and len(set(points)) == 2
    winners = (points.index(max(points)),)
    ui.click("rail menu", "stop and score", "yes")
    ui.until(lambda: scene(ui) == "Results")
    ui.step(10)
    assert f"{match.names[winners[0]]} wins" in text(ui)
    assert (match.tally.wins[winners[0]], match.help.assisted, match.history.can_undo) == (1, assisted, False)
    library = ui.app.library
    assert [each.winners for each in (reloaded(match), *library.saves(), *library.account.results())] == [winners] * 3


def test_there_is_nothing_to_score_before_the_first_point(ui):
    sit(ui, dealt())
    ui.click("rail menu", "stop and score")
    assert ui.notice == "Nobody has a point yet."


def test_the_log_credits_a_stand_in_with_its_moves_also_after_a_restart(launch):
    def movers():
        return [line.who for line in ui.table.table.logbook.entries if line.seat is not None]

    ui = launch()
    people = ui.app.library.people
    sit(ui, dealt(), people.rename(people.current, "Ada").seat, BEN)
    ui.click("rail menu", "step away", "stand in 0 casual", "close")
    ui.settle()
    assert "Hand back to Ada" in text(ui)
    ui.click("rail 0")
    make(ui, parse("reserve deck 1"), parse("reserve deck 1"))
    assert movers() == ["AI for Ada", "Ben", "Ada"]
    ui = launch()
    ui.click("continue")
    assert movers() == ["AI for Ada", "Ben", "Ada"]


def test_all_of_it_fits_in_a_longer_language(reader, ui, wait):
    sit(ui, baseline_game(4, 71), TIMED_ADA, BEN, replace(ADA, name="Ada II", clock=CLOCKS[1]), Seat.of(BY_ID["tolm"]))
    wait(ui, asleep=600)
    ui.click("clocks", "close", "stop and score", "yes")
    ui.until(lambda: scene(ui) == "Results")
    ui.step(10)
    assert sorted(reader.faults) == []


def test_the_clock_runs_while_a_move_is_typed_but_not_in_a_pause_over_that(ui, wait):
    match = sit(ui, given(), TIMED_ADA, BEN)
    ui.press(pygame.K_m)
    wait(ui, 20)
    ui.app.scenes.top.on_interrupted("A controller was disconnected.")
    wait(ui, 30)
    ui.click("resume")
    wait(ui, 5)
    ui.press(pygame.K_ESCAPE)
    ui.press(pygame.K_w)
    assert (clocks(match)[0], ui.notice.startswith("Time left: 0:35.")) == (35_000, True)


@pytest.mark.parametrize("enter", [False, True])
def test_a_move_that_is_typed_too_late_is_not_played(ui, wait, enter):
    match = sit(ui, given(), TIMED_ADA, BEN)
    ui.press(pygame.K_m)
    ui.type("reserve deck 3")
    wait(ui, 40)
    if enter:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, scancode=0))
    wait(ui, 21)
    assert (scene(ui), "out of time" in ui.notice) == ("Table", True)
    ui.settle()
    assert (match.view.to_move, match.view.players[0].reserved) == (1, ())
