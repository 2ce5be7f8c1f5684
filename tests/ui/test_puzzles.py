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


def step_through(ui):
    ui.click("rail solution")
    mode, table = ui.table.mode, ui.table.table
    ui.until(lambda: mode.walkthrough and mode.walkthrough.turns, 20)
    for _ in mode.walkthrough.turns:
        ui.until(lambda: not table.busy)
        ui.click("next step")
        ui.until(lambda: not table.busy and mode.match.moves_played == len(mode.walkthrough.moves))
    ui.until(lambda: mode.ending)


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
    assert f"1 Solved, of {len(content.puzzles())} 1 Clean solves 1 Best clean run 1 To come back" in text(
        ui
    ) and "1/220" in text(ui)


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
    step_through(ui)
    ui.click("try again")
    solve(ui)
    ui.click("rail back")
    assert not reader.faults


def test_a_judged_puzzle_for_four_opens_by_its_id_and_fits_in_a_longer_language(reader, ui):
    puzzle = next(each for each in content.puzzles() if each.judgement and len(each.start.players) == 4)
    enter(ui)
    ui.click("by id")
    ui.type("zz")
    ui.press(pygame.K_RETURN)
    assert scene(ui) == "Naming"
    ui.type(" " + puzzle.id.upper())
    ui.press(pygame.K_RETURN)
    assert rest(ui).puzzle == puzzle
    slip(ui)
    ui.click("try again")
    solve(ui)
    step_through(ui)
    ui.press(pygame.K_LEFT)
    assert not ui.table.mode.walkthrough.is_at_the_end
    ui.click("rail back")
    assert scene(ui) == "Puzzles" and not reader.faults


def test_a_timed_run_ends_at_the_third_miss_and_its_score_stands_in_the_hall(reader, ui):
    hall = enter(ui)
    ui.click("timed run")
    solve(ui)
    for _ in range(3):
        ui.click("next puzzle")
        slip(ui)
    assert not ui.sees("rail hint") and not ui.sees("next puzzle")
    ui.click("done")
    assert [run.solved for run in hall._page.timed_runs] == [1] and not reader.faults
