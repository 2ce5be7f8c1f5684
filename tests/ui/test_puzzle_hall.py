"""The hall of puzzles and the table for solving, by mouse and by keyboard."""

import threading

import pygame

from splendor.ai.referee import Referee
from splendor.content import puzzles as content
from splendor.content.puzzles import Theme
from tests.support.screen import is_freshly_painted, scene, text
from tests.ui.test_other_languages import catalogue, reader  # noqa: F401


def enter(hand):
    hand.app.go.puzzles()
    hand.step()
    return hand.app.scenes.top


def rest(hand):
    """Until the solver may move, or the line has ended."""
    table = hand.table
    hand.step()
    hand.until(lambda: not table.table.busy and (table.composer.draft or table.mode.ending), 20, most_frames=20_000)
    return table.mode


def solve(hand):
    while not (mode := rest(hand)).ending:
        hand.play(mode.attempt.study.best)


def slip(hand):
    mode = rest(hand)
    hand.play(next(move for move in mode.match.own_view().legal if move not in mode.attempt.study.right))
    rest(hand)


def test_a_newcomer_solves_puzzles_of_one_task_and_finds_them_after_a_restart(launch, monkeypatch):
    threads, search = set(), Referee.right_turns
    monkeypatch.setattr(
        Referee, "right_turns", lambda *given: threads.add(threading.current_thread()) or search(*given)
    )
    hand = launch()
    enter(hand)
    hand.click("topic win 1", "solve")
    first = rest(hand).puzzle
    assert f"Win outright by the end of round {first.start.round}." in text(hand)
    solve(hand)
    assert "A clean solve!" in text(hand)
    hand.press(pygame.K_RETURN)
    second = rest(hand).puzzle
    assert second != first and second.turns == 1 and len(hand.app.scenes.scenes) == 3
    slip(hand)
    assert "Not that move" in text(hand) and "Win in one" in text(hand)
    hand.press(pygame.K_ESCAPE)
    assert scene(hand) == "Puzzles" and is_freshly_painted(hand)
    assert threading.main_thread() not in threads and threads

    hand = launch()
    enter(hand)
    assert "1 Solved, of 800 1 Clean solves 1 Best clean run 1 To come back" in text(hand) and "1/120" in text(hand)


def test_a_damaged_file_gets_a_message_and_a_way_back(hand, tmp_path, monkeypatch):
    (tmp_path / "cut").write_bytes(content.FILE.read_bytes()[:5000])
    monkeypatch.setattr(content, "FILE", tmp_path / "cut")
    enter(hand)
    hand.press(pygame.K_RETURN)
    assert "damaged or cut short" in text(hand)
    hand.click("back")
    assert scene(hand) == "Menu"


def test_by_the_keys_and_in_a_longer_language_everything_fits(reader, hand):  # noqa: F811
    hall = enter(hand)
    hand.focus_on("topic tie break")
    hand.press(pygame.K_RETURN)
    passed = hall.offered
    hand.click("another")
    assert hall.offered != passed and Theme.TIE_BREAK in hall.offered.themes
    hand.click("topic defend 1", "solve")
    slip(hand)
    hand.click("try again")
    mode = rest(hand)
    while not mode.tools()[0].refusal:
        hand.press(pygame.K_h)
    assert mode.pointer().at == mode.attempt.study.best
    hand.click("rail solution")
    rest(hand)
    hand.click("try again")
    solve(hand)
    hand.click("rail back")
    assert not reader.faults
