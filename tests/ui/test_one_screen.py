"""People at one screen: whose turn it is, the private look, the clock, stepping away, and the results."""

from dataclasses import replace
from enum import Enum

import pygame
import pytest

from splendor.content.cast import BY_ID, TUTOR
from splendor.content.table_options import CLOCKS, TimeControl
from splendor.engine.notation import parse
from splendor.play.modes.epilogue import Condition, Epilogue, Onward, RatingChange, Remark
from splendor.play.modes.free_game import FreeGame
from splendor.play.setup.dealing import new_record
from splendor.storage.saves.origin import Evening
from splendor.storage.saves.record import Record, Seat
from splendor.ui.gfx.canvas import Canvas
from splendor.ui.setup.handicap_and_clock import TableOptionsScene
from splendor.ui.table import clock_runner
from tests.support.given import given, player
from tests.support.screen import ADA, BEN, PIPPO, is_freshly_painted, lines, make, pictures, played, scene, sit, text
from tests.ui.test_other_languages import catalogue, reader  # noqa: F401

BLIND = "cards/75"  # The top of the third deck in a `given` game.
MINUTE = TimeControl(60, 5)
FOUR = (replace(ADA, handicap=5), BEN, Seat("Ada II", handicap=1), Seat.of(BY_ID["tolm"]))
Id = Enum("Id", "AGAIN")


@pytest.fixture
def wait(monkeypatch):
    """Let real seconds pass, with a frame after each, as the loop's timer brings."""
    now = [0.0]
    monkeypatch.setattr(clock_runner, "monotonic", lambda: now[0])

    def let_pass(hand, seconds, each=1):
        for _ in range(seconds // each):
            now[0] += each
            hand.step()

    return let_pass


def reserve_blind(hand):
    hand.play(parse("reserve deck 3"))
    hand.step(3)
    hand.step()


def test_a_new_turn_is_named_in_large_letters_with_what_was_missed_and_needs_no_dismissing(hand):
    sit(hand, given(player(holds="1 sapphire, 2 emerald, 1 ruby")))
    make(hand, parse("reserve 71"))
    hand.play(parse("take onyx onyx"))
    hand.until(lambda: hand.table.composer.draft, seconds=0.5)
    hand.step(0.2)
    assert max(lines(hand), key=lambda line: line[1].h)[0] == "Ada"
    bar = [line for line, rect in lines(hand) if rect.y > 640 and 180 < rect.x < 940]
    assert (bar[0], bar[-2:]) == ("Ada, your turn", ["Ben", "took two"])
    assert [card.id for card in hand.table.director.new_cards] == [75]
    hand.click("pile ruby")
    assert hand.table.composer.draft.gems
    assert "New" not in text(hand).split()
    assert is_freshly_painted(hand)


def test_one_person_among_ais_gets_no_fanfare_and_no_wait_for_a_look(hand):
    sit(hand, given(), ADA, PIPPO)
    assert "to play" not in text(hand)
    hand.play(parse("reserve deck 3"))
    assert hand.table.director.look is None


def test_whoever_reserves_blind_sees_the_card_only_under_the_pointer_and_looking_away_passes_the_turn(hand):
    sit(hand, given())
    reserve_blind(hand)
    assert "Ada, a look at your card?" in text(hand)
    assert BLIND not in pictures(hand)
    hand.point("held 0 0")
    hand.step(9)
    assert BLIND in pictures(hand)
    hand.look_away()
    hand.step(0.2)
    assert "Ben, your turn" in text(hand)
    hand.point("held 0 0")
    assert BLIND not in pictures(hand)


def test_the_look_by_keyboard(hand):
    sit(hand, given())
    reserve_blind(hand)
    hand.press(pygame.K_SPACE)
    assert BLIND in pictures(hand)
    hand.press(pygame.K_RETURN)
    assert BLIND not in pictures(hand)
    assert "Ben, your turn" in text(hand)


@pytest.mark.parametrize("click", ["", "pile ruby", "rail undo"])
def test_a_look_that_is_not_taken_ends_by_itself_or_at_the_next_click(hand, click):
    match = sit(hand, given())
    reserve_blind(hand)
    if click:
        hand.click(click)
    else:
        hand.step(9)
    hand.step(0.2)
    assert hand.table.composer.draft.is_empty
    assert hand.table.composer.draft.view.seat == match.moves_played == (click != "rail undo")


def test_the_look_comes_after_any_tokens_have_gone_back(hand):
    sit(hand, given(player(holds="4 ruby, 3 onyx, 3 diamond")))
    make(hand, parse("reserve deck 3"))
    hand.play(parse("return ruby"))
    hand.step(3)
    hand.point("held 0 0")
    assert BLIND in pictures(hand)


def test_a_clock_charges_nothing_for_animations_other_seats_dialogs_or_a_sleeping_laptop(hand, wait):
    match = sit(hand, given(), ADA, PIPPO, clock=MINUTE)
    wait(hand, 3)
    assert "0:57" in text(hand)
    wait(hand, 3600, each=3600)
    hand.click("rail menu")
    wait(hand, 2)
    hand.click("Resume")
    assert match.clock.left(0) == 57_000
    hand.play(parse("take ruby ruby"))
    wait(hand, 5)
    hand.settle()
    assert match.clock.left(0) == 62_000


def test_a_running_clock_lets_the_loop_sleep_until_its_next_second(hand, wait, monkeypatch):
    alarms = []
    monkeypatch.setattr(pygame.time, "set_timer", lambda _, delay, loops: alarms.append((delay, loops)))
    sit(hand, given(), clock=MINUTE)
    for _ in range(3):
        hand.step(5)
    assert (hand.app._moving, hand.app._stirring, alarms[-1]) == (False, False, (1000, 1))


def test_leaving_keeps_the_clock_to_the_second(launch, wait):
    hand = launch()
    sit(hand, given(), clock=MINUTE)
    wait(hand, 4)
    hand.post(pygame.QUIT)
    hand = launch()
    hand.click("Continue")
    assert hand.table.match.clock.left(0) == 56_000


def test_out_of_time_the_picked_gems_are_dropped_and_novice_moves(hand, wait):
    match = sit(hand, given(), clock=TimeControl(4, 5))
    hand.click("pile ruby")
    wait(hand, 4)
    assert hand.notice == "Ada is out of time, so Novice plays this turn."
    hand.settle()
    assert (match.person_to_move, match.clock.left(0), hand.table.composer.draft.is_empty) == (1, 5000, True)


def test_a_person_steps_away_on_their_own_turn_and_is_back_after_a_restart(launch):
    hand = launch()
    match = sit(hand, given())
    hand.click("rail menu", "step away", "stand in 0 casual", "stand in 1 casual")
    assert hand.notice == "One person has to stay at the table."
    hand.click("close")
    hand.settle()
    assert (match.moves_played, match.person_to_move) == (1, 1)
    hand = launch()
    hand.click("Continue")
    assert "Casual stands in" in text(hand)
    hand.click("rail 0")
    make(hand, parse("reserve 71"))
    assert (hand.table.match.person_to_move, hand.sees("rail 0")) == (0, False)


def test_the_options_report_every_choice(hand):
    chosen = []
    hand.app.go.show(TableOptionsScene((ADA, BEN), None, lambda *options: chosen.append(options)))
    hand.step()
    hand.click("head start 1 3", "clock timecontrol 300 15", "close")
    assert (chosen, scene(hand)) == ([((0, 3), None), ((0, 3), CLOCKS[2])], "Menu")


def test_the_tally_is_on_the_results_and_on_the_next_table(hand):
    sit(hand, played(), evening=Evening(2, (1, 1)), code="ABCD-EFGH")
    winner = hand.table.match.names[hand.table.match.winners[0]]
    assert f"This evening {winner}\u00a02" in text(hand)
    hand.click("copy code")
    assert pygame.scrap.get_text() == "ABCD-EFGH"
    hand.click("Rematch")
    assert f"Wins this evening: {winner}\u00a02" in text(hand)


class Island(FreeGame):
    def conditions(self):
        return Condition("No gold"), Condition("Win it", star=True, met=True)

    def epilogue(self):
        again = Onward(Id.AGAIN, "Again", lambda: Record(given(), (ADA, BEN)), primary=True)
        return Epilogue("The isle", ["It shines."], self.conditions()[1:], onward=[again])

    def parting(self):
        return Remark(TUTOR, "Well done.")

    def rating(self):
        return RatingChange(1000, 988, 90)


def test_a_modes_conditions_and_epilogue_are_shown_and_its_buttons_work(hand):
    hand.app.go.practise(Island(Record(played(), (ADA, PIPPO)), hand.app.library))
    hand.settle()
    hand.app.scenes.top.rating.wait()
    assert all(words in text(hand) for words in ("The isle", "It shines.", "Win it", "“Well done.”", "988 ± 90 −12"))
    hand.click("See the table")
    assert "No gold Win it" in text(hand)
    hand.click("Results")
    assert not hand.sees("Rematch")
    hand.click("again")
    assert hand.table.match.moves_played == 0


@pytest.mark.parametrize(("title", "keys"), [("", 2), ("Today", 0)])
def test_the_key_to_the_chart_is_shown_only_with_the_chart(hand, monkeypatch, title, keys):
    monkeypatch.setattr(FreeGame, "epilogue", lambda _: Epilogue(title))
    sit(hand, played())
    drawn = []
    monkeypatch.setattr(Canvas, "line", lambda _, points, *style: drawn.append(points))
    hand.step(9)
    assert sum(points[0][0] < hand.app.canvas.rect.centerx for points in drawn) == keys


def test_a_result_to_share_is_shown_and_copied(hand, monkeypatch):
    monkeypatch.setattr(FreeGame, "epilogue", lambda _: Epilogue("Today", share="I won\nby a mile"))
    sit(hand, played())
    hand.click("copy result")
    assert (pygame.scrap.get_text(), "I won by a mile" in text(hand)) == ("I won\nby a mile", True)


def test_where_terms_shorten_the_log_the_bar_names_all_three_replies(hand):
    sit(hand, played(4, 4), ADA, *(Seat(name, "novice") for name in ("Uno", "Due", "Tre")), clock=MINUTE)
    assert {"Uno", "Due", "Tre"} <= {line for line, rect in lines(hand) if rect.y > 640 and 180 < rect.x < 940}


def test_all_of_it_fits_in_a_longer_language(reader, hand):  # noqa: F811
    record = new_record(FOUR, 0, 15, allow_hints=True, allow_undo=True, clock=CLOCKS[1])
    record.evening = Evening(3, (2, 1, 0, 0))
    hand.app.go.table(record)
    hand.settle()
    reserve_blind(hand)
    hand.settle()
    make(hand, parse("take ruby ruby"), parse("take onyx diamond emerald"))
    hand.click("rail menu", "step away", "stand in 1 skilled", "close")
    hand.app.go.show(TableOptionsScene([replace(ADA, handicap=step) for step in (1, 2, 3, 4)], CLOCKS[1], print))
    hand.step()
    hand.click("head start 0 5", "close")
    sit(hand, played(4), *FOUR, evening=record.evening, code=record.code)
    hand.step(9)
    assert sorted(fault for fault in reader.faults if record.code not in fault) == []
