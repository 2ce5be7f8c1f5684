"""People at one screen: whose turn it is, the private look, the clock, stepping away, and the results."""

from dataclasses import replace
from enum import Enum

import pygame
import pytest

from splendor.content.cast import BY_ID, TUTOR
from splendor.content.table_options import CLOCKS, TimeControl
from splendor.engine.notation import parse
from splendor.play.match.remarks import Remark
from splendor.play.modes.commands import Command, StartGame
from splendor.play.modes.free_game import FreeGame
from splendor.play.modes.results_extras import ResultsExtras
from splendor.play.modes.table_extras import Condition
from splendor.play.setup.dealing import new_record
from splendor.storage.profiles.rating import RatingStep
from splendor.storage.saves.game_setup import Evening, GameSetup
from splendor.storage.saves.record import Record, Seat, with_clock
from splendor.ui.gfx.canvas import Canvas
from splendor.ui.setup.handicap_and_clock import TableOptionsScene
from splendor.ui.table import sleep_watch
from tests.support.given import baseline_game, given, player
from tests.support.records import with_details
from tests.support.screen import ADA, BEN, PIPPO, is_freshly_painted, lines, make, pictures, scene, sit, text

BLIND = "cards/75"  # The top of the third deck in a `given` game.
MINUTE = TimeControl(60, 5)
FOUR = (replace(ADA, handicap=5), BEN, Seat("Ada II", handicap=1), Seat.of(BY_ID["tolm"]))
Id = Enum("Id", "AGAIN")


@pytest.fixture
def wait(monkeypatch):
    """Let real seconds pass, with a frame after each, as the loop's timer brings."""
    now = [0.0]
    monkeypatch.setattr(sleep_watch, "awake_seconds", lambda: now[0])
    monkeypatch.setattr(sleep_watch, "wall_seconds", lambda: now[0])

    def let_pass(ui, seconds, each=1):
        for _ in range(seconds // each):
            now[0] += each
            ui.step()

    return let_pass


def reserve_blind(ui):
    ui.play(parse("reserve deck 3"))
    ui.step(3)
    ui.step()


def test_a_new_turn_is_named_in_large_letters_with_what_was_missed_and_needs_no_dismissing(ui):
    sit(ui, given(player(holds="2 emerald, 2 ruby")))
    make(ui, parse("reserve 71"))
    ui.play(parse("take onyx onyx"))
    ui.until(lambda: ui.table.composer.draft, seconds=0.5)
    ui.step(0.2)
    assert max(lines(ui), key=lambda line: line[1].h)[0] == "Ada"
    bar = [line for line, rect in lines(ui) if rect.y > 640 and 180 < rect.x < 940]
    assert (bar[0], bar[-2:]) == ("Ada, your turn", ["Ben", "took two"])
    assert [card.id for card in ui.table.director.new_cards] == [75]
    ui.click("pile ruby")
    assert ui.table.composer.draft.gems
    assert "New" not in text(ui).split()
    assert is_freshly_painted(ui)


def test_one_person_among_ais_gets_no_fanfare_and_no_wait_for_a_look(ui):
    sit(ui, given(), ADA, PIPPO)
    assert "to play" not in text(ui)
    ui.play(parse("reserve deck 3"))
    assert ui.table.director.look is None


def test_whoever_reserves_blind_sees_the_card_only_under_the_pointer_and_looking_away_passes_the_turn(ui):
    sit(ui, given())
    reserve_blind(ui)
    assert "Ada, a look at your card?" in text(ui)
    assert BLIND not in pictures(ui)
    ui.point("held 0 0")
    ui.step(9)
    assert BLIND in pictures(ui)
    ui.look_away()
    ui.step(0.2)
    assert "Ben, your turn" in text(ui)
    ui.point("held 0 0")
    assert BLIND not in pictures(ui)


def test_the_look_by_keyboard(ui):
    sit(ui, given())
    reserve_blind(ui)
    ui.press(pygame.K_SPACE)
    assert BLIND in pictures(ui)
    ui.press(pygame.K_RETURN)
    assert BLIND not in pictures(ui)
    assert "Ben, your turn" in text(ui)


@pytest.mark.parametrize("click", ["", "pile ruby", "rail undo"])
def test_a_look_that_is_not_taken_ends_by_itself_or_at_the_next_click(ui, click):
    match = sit(ui, given())
    reserve_blind(ui)
    if click:
        ui.click(click)
    else:
        ui.step(9)
    ui.step(0.2)
    assert ui.table.composer.draft.is_empty
    assert ui.table.composer.draft.view.seat == match.moves_played == (click != "rail undo")


def test_the_look_comes_after_any_tokens_have_gone_back(ui):
    sit(ui, given(player(holds="4 ruby, 3 onyx, 3 diamond")))
    make(ui, parse("reserve deck 3"))
    ui.play(parse("return ruby"))
    ui.step(3)
    ui.point("held 0 0")
    assert BLIND in pictures(ui)


def test_a_clock_charges_nothing_for_animations_other_seats_dialogs_or_a_sleeping_laptop(ui, wait):
    match = sit(ui, given(), ADA, PIPPO, clock=MINUTE)
    wait(ui, 3)
    assert "0:57" in text(ui)
    wait(ui, 3600, each=3600)
    wait(ui, 2)
    ui.click("Resume")
    assert match.clock.left(0) == 57_000
    ui.play(parse("take ruby ruby"))
    wait(ui, 5)
    ui.settle()
    assert match.clock.left(0) == 62_000


def test_a_running_clock_lets_the_loop_sleep_until_its_next_second(ui, wait, monkeypatch):
    alarms = []
    monkeypatch.setattr(pygame.time, "set_timer", lambda _, delay, loops: alarms.append((delay, loops)))
    sit(ui, given(), clock=MINUTE)
    for _ in range(3):
        ui.step(5)
    assert (ui.app._moving, ui.app._wants_frame_soon, alarms[-1]) == (False, False, (1000, 1))


def test_leaving_keeps_the_clock_to_the_second(launch, wait):
    ui = launch()
    sit(ui, given(), clock=MINUTE)
    wait(ui, 4)
    ui.post(pygame.QUIT)
    ui = launch()
    ui.click("Continue")
    assert ui.table.match.clock.left(0) == 56_000


def test_out_of_time_the_picked_gems_are_dropped_and_novice_moves(ui, wait):
    match = sit(ui, given(), clock=TimeControl(4, 5))
    ui.click("pile ruby")
    wait(ui, 4)
    assert ui.notice == "Ada is out of time, so Novice plays this turn."
    ui.settle()
    assert (match.person_to_move, match.clock.left(0), ui.table.composer.draft.is_empty) == (1, 5000, True)


def test_a_person_steps_away_on_their_own_turn_and_is_back_after_a_restart(launch):
    ui = launch()
    match = sit(ui, given())
    ui.click("rail menu", "step away", "stand in 0 casual", "stand in 1 casual")
    assert ui.notice == "One person has to stay at the table."
    ui.click("close")
    ui.settle()
    assert (match.moves_played, match.person_to_move) == (1, 1)
    ui = launch()
    ui.click("Continue")
    assert "Casual stands in" in text(ui)
    ui.click("rail 0")
    make(ui, parse("reserve 71"))
    assert (ui.table.match.person_to_move, ui.sees("rail 0")) == (0, False)


def test_the_options_report_every_choice(ui):
    chosen = []
    ui.app.go.show(TableOptionsScene((ADA, BEN), chosen.append))
    ui.step()
    ui.click("head start 1 3", "clock timecontrol 300 15", "close")
    seats = ADA, replace(BEN, handicap=3)
    assert (chosen, scene(ui)) == ([seats, with_clock(seats, CLOCKS[2])], "Menu")


def test_the_tally_is_on_the_results_and_on_the_next_table(ui):
    sit(ui, baseline_game(), evening=Evening(2, (1, 1)), code="ABCD-EFGH")
    winner = ui.table.match.names[ui.table.match.winners[0]]
    assert f"This evening {winner}\u00a02" in text(ui)
    ui.click("copy code")
    assert pygame.scrap.get_text() == "ABCD-EFGH"
    ui.click("Rematch")
    assert f"Wins this evening: {winner}\u00a02" in text(ui)


class Island(FreeGame):
    star = Condition("Win it", star=True, met=True)

    def table_extras(self, settled=True):
        return replace(super().table_extras(settled), conditions=(Condition("No gold"), self.star))

    def results_extras(self):
        again = Command(Id.AGAIN, "Again", StartGame(lambda: Record(given(), (ADA, BEN))), primary=True)
        remark, change = Remark(TUTOR, "Well done."), RatingStep("game", None, 1000, 988, 120)
        return ResultsExtras(
            "The isle", ["It shines."], [self.star], commands=[again], remark=remark, rating=lambda: change
        )


def test_a_modes_conditions_and_results_are_shown_and_its_buttons_work(ui):
    ui.app.go.push_table(Island(Record(baseline_game(), (ADA, PIPPO)), ui.app.library))
    ui.settle()
    ui.app.scenes.top.rating.wait()
    assert all(words in text(ui) for words in ("The isle", "It shines.", "Win it", "“Well done.”", "988 ± 120 −12"))
    ui.click("See the table")
    assert "No gold Win it" in text(ui)
    ui.click("Results")
    assert not ui.sees("Rematch")
    ui.click("again")
    assert ui.table.match.moves_played == 0


@pytest.mark.parametrize(("title", "keys"), [("", 2), ("Today", 0)])
def test_the_key_to_the_chart_is_shown_only_with_the_chart(ui, monkeypatch, title, keys):
    monkeypatch.setattr(FreeGame, "results_extras", lambda _: ResultsExtras(title))
    sit(ui, baseline_game())
    drawn = []
    monkeypatch.setattr(Canvas, "line", lambda _, points, *style: drawn.append(points))
    ui.step(9)
    assert sum(points[0][0] < ui.app.canvas.rect.centerx for points in drawn) == keys


def test_a_result_to_share_is_shown_and_copied(ui, monkeypatch):
    monkeypatch.setattr(FreeGame, "results_extras", lambda _: ResultsExtras("Today", share="I won\nby a mile"))
    sit(ui, baseline_game())
    assert "I won\nby a mile" in ui.spots["copy result"].tip
    ui.click("copy result")
    assert pygame.scrap.get_text() == "I won\nby a mile"


def test_where_terms_shorten_the_log_the_bar_names_all_three_replies(ui):
    sit(ui, baseline_game(4, 4), ADA, *(Seat(name, "novice") for name in ("Uno", "Due", "Tre")), clock=MINUTE)
    assert {"Uno", "Due", "Tre"} <= {line for line, rect in lines(ui) if rect.y > 640 and 180 < rect.x < 940}


def test_all_of_it_fits_in_a_longer_language(reader, ui):
    record = new_record(with_clock(FOUR, CLOCKS[1]), 0, 15, GameSetup())
    record = with_details(record, evening=Evening(3, (2, 1, 0, 0)))
    ui.app.go.table(record)
    ui.settle()
    reserve_blind(ui)
    ui.settle()
    make(ui, parse("take ruby ruby"), parse("take onyx diamond emerald"))
    ui.click("rail menu", "step away", "stand in 1 skilled", "close")
    ui.app.go.show(TableOptionsScene([replace(ADA, handicap=step, clock=CLOCKS[step]) for step in (1, 2, 3, 4)], print))
    ui.step()
    ui.click("head start 0 5", "a clock each", "own clock 0 none", "close", "close")
    sit(ui, baseline_game(4), *FOUR, evening=record.setup.evening, code=record.setup.code)
    ui.step(9)
    assert sorted(fault for fault in reader.faults if record.setup.code not in fault) == []
