"""The hall of puzzles and the table for solving, by mouse and by keyboard."""

import threading

import pygame

from splendor.ai.puzzles.referee import Referee
from splendor.content import puzzles as content
from splendor.content.puzzles import PuzzleTheme
from tests.support.puzzles import rest, solve
from tests.support.screen import is_freshly_painted, scene, text


def enter(ui):
    ui.app.go.feature("puzzles")
    ui.step()
    return ui.app.scenes.top


def slip(ui):
    mode = rest(ui)
    ui.play(next(move for move in mode.match.own_view().legal if move not in mode.attempt.solution.right))
    rest(ui)


def test_a_newcomer_solves_puzzles_of_one_task_and_finds_them_after_a_restart(launch, monkeypatch):
    threads, search = set(), Referee.right_turns
    monkeypatch.setattr(
        Referee, "right_turns", lambda *given: threads.add(threading.current_thread()) or search(*given)
    )
    ui = launch()
    enter(ui)
    ui.click("topic win 1", "solve")
    first = rest(ui).puzzle
    assert f"Win outright by the end of round {first.start.round}." in text(ui)
    solve(ui)
    assert "A clean solve!" in text(ui)
    ui.press(pygame.K_RETURN)
    second = rest(ui).puzzle
    assert second != first and second.turns == 1 and len(ui.app.scenes.scenes) == 3
    slip(ui)
    assert "Not that move" in text(ui) and "Win in one" in text(ui)
    ui.press(pygame.K_ESCAPE)
    assert scene(ui) == "Puzzles" and is_freshly_painted(ui)
    assert threading.main_thread() not in threads and threads

    ui = launch()
    enter(ui)
    assert "1 Solved, of 800 1 Clean solves 1 Best clean run 1 To come back" in text(ui) and "1/120" in text(ui)


def test_a_damaged_file_gets_a_message_and_a_way_back(ui, tmp_path, monkeypatch):
    (tmp_path / "cut").write_bytes(content.FILE.read_bytes()[:5000])
    monkeypatch.setattr(content, "FILE", tmp_path / "cut")
    enter(ui)
    ui.press(pygame.K_RETURN)
    assert "damaged or cut short" in text(ui)
    ui.click("back")
    assert scene(ui) == "Menu"


def test_by_the_keys_and_in_a_longer_language_everything_fits(reader, ui):
    hall = enter(ui)
    ui.focus_on("topic tie break")
    ui.press(pygame.K_RETURN)
    passed = hall.offered
    ui.click("another")
    assert hall.offered != passed and PuzzleTheme.TIE_BREAK in hall.offered.themes
    ui.click("topic defend 1", "solve")
    slip(ui)
    ui.click("try again")
    mode = rest(ui)
    while not mode.table_extras().commands[0].refusal:
        ui.press(pygame.K_h)
    assert mode.table_extras().pointer.at == mode.attempt.solution.best
    ui.click("rail solution")
    rest(ui)
    ui.click("try again")
    solve(ui)
    ui.click("rail back")
    assert not reader.faults
