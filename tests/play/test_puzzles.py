"""A puzzle as a mode, and a person's progress through them."""

import random
from functools import partial

import pytest

from splendor.ai.puzzles.referee import Referee
from splendor.ai.solver import Solver
from splendor.content.puzzles import PuzzleKind, PuzzleTheme, puzzles
from splendor.engine.game import Game
from splendor.engine.moves import Buy, Return
from splendor.engine.notation import parse
from splendor.engine.state import Phase
from splendor.play.modes.commands import Builtin
from splendor.play.puzzles.attempt import Stage
from splendor.play.puzzles.mode import Id, PuzzleMode
from splendor.play.puzzles.progress import COMES_BACK_AFTER, after_solve, after_stumble, is_about, next_puzzle
from splendor.storage.library import Library
from splendor.storage.profiles.puzzles import FIRST_RATING, PUZZLES, PuzzleTries, SavedPuzzles
from tests.support.paths import FORMATS
from tests.support.positions import played, view_of
from tests.support.puzzle_modes import page, press, run, slip, solve, step_to_the_end
from tools.puzzles.plain_solver import PlainSolver

TASKS = [(PuzzleKind.WIN, 1), (PuzzleKind.WIN, 2), (PuzzleKind.WIN, 3), (PuzzleKind.DEFEND, 1), (PuzzleKind.DEFEND, 2)]


def about(topic, seat=None):
    return next(each for each in puzzles() if is_about(each, topic) and seat in (None, each.start.seat))


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("task", TASKS)
def test_any_right_moves_meet_the_task_and_a_wrong_one_is_refuted_on_the_table(library, task, seat):
    puzzle, results = about(task, seat), []
    mode = solve(PuzzleMode(puzzle, library, lambda *result: results.append(result)), random.Random(1))
    assert mode.match.winners == (seat,) if puzzle.kind is PuzzleKind.WIN else mode.match.winners != (1 - seat,)
    assert results == [(True, True)] and page(library).marks == (PuzzleTries(puzzle.id, solved=True),)

    mode = slip(PuzzleMode(puzzle, library))
    assert mode.match.winners != (seat,) if puzzle.kind is PuzzleKind.WIN else mode.match.winners == (1 - seat,)
    assert mode.table_extras().message.title == "Not that move" and mode.ending
    assert page(library).marks == (PuzzleTries(puzzle.id, solved=True),), "a worse replay spoils nothing"
    assert press(mode, Id.TRY_AGAIN).match.moves_played == 0


@pytest.mark.parametrize("topic", [PuzzleTheme.KEEP, PuzzleTheme.RETURN, PuzzleTheme.NOBLE, (PuzzleKind.DEFEND, 1)])
def test_at_each_step_just_the_moves_that_still_meet_the_goal_are_right(library, topic):
    proved = (each for each in puzzles() if not each.judgement)
    puzzle = min((each for each in proved if is_about(each, topic)), key=lambda each: (each.turns, -each.start.seat))
    mode = PuzzleMode(puzzle, library)
    referee = mode.attempt.referee
    plain = PlainSolver(referee.attacker, referee.deadline)
    while not run(mode).ending:
        state, solution = mode.attempt._game.state, mode.attempt.solution
        # Only near the end is plain minimax quick enough to try every move.
        legal = view_of(state).legal
        for move in legal if state.round == referee.deadline else {solution.best, *legal[-2:]}:
            assert (move in solution.right) == (plain.wins(played(state, move)) == (puzzle.kind is PuzzleKind.WIN))
        mode.play(solution.best)


def test_the_right_card_wrongly_paid_for_is_told_apart(library):
    puzzle = next(each for each in puzzles() if "keep" in each.first)
    mode = run(PuzzleMode(puzzle, library))
    mode.play(Buy(parse(puzzle.first).card))
    assert "not the right way to pay" in run(mode).table_extras().note.text


def test_a_wrong_return_goes_back_to_the_start_of_its_turn(library):
    mode = PuzzleMode(about(PuzzleTheme.RETURN), library)
    while not (isinstance(run(mode).attempt.solution.best, Return)):
        mode.play(mode.attempt.solution.best)
    turn = mode.attempt.turn
    assert "tokens to give back" in slip(mode).table_extras().note.text
    press(mode, Id.TRY_AGAIN)
    assert (mode.attempt.turn, mode.match.view.phase) == (turn, Phase.ACTION)


def test_the_rival_puts_off_the_loss_and_leaves_the_fewest_ways_to_win():
    def prospects(state):
        win = Solver(view_of(state)).quickest()
        return -win.turns, len({getattr(move, "card", move) for move in win.moves})

    def turn_ends(state, seat):
        if state.seat != seat:
            return [state]
        return [end for move in view_of(state).legal for end in turn_ends(played(state, move), seat)]

    for puzzle in [each for each in puzzles() if is_about(each, (PuzzleKind.WIN, 2)) and each.first.startswith("buy")][
        :3
    ]:
        game = Game(puzzle.start)
        referee, seat = Referee.of(game.start, puzzle.kind, 2), game.start.seat
        game.play(puzzle.first)
        options = turn_ends(game.state, 1 - seat)
        while game.state.seat != seat:
            game.play(referee.best_move(game.view(1 - seat)))
        assert prospects(game.state) == min(map(prospects, options))


@pytest.mark.parametrize("stumble", [slip, partial(press, id=Builtin.HINT), partial(press, id=Id.SOLUTION)])
def test_a_failure_or_a_hint_is_remembered_across_a_restart(library, stumble):
    puzzle, results = about((PuzzleKind.WIN, 1)), []
    stumble(run(PuzzleMode(puzzle, library)))
    again = Library(library.path)
    mode = solve(PuzzleMode(puzzle, again, lambda *result: results.append(result)))
    mark = page(again).mark(puzzle.id)
    again.close()
    assert (mark.solved, mark.stumbled, results) == (True, True, [(True, False)])
    assert "not a clean solve" in mode.table_extras().note.text and page(library).rating < FIRST_RATING


def test_hints_say_more_at_each_step_and_end_with_the_move(library):
    puzzle = about(PuzzleTheme.STARVE)
    mode, said = run(PuzzleMode(puzzle, library)), []
    while not mode.table_extras().commands[0].refusal:
        said.append(press(mode, Builtin.HINT).table_extras().note.text)
    assert len(set(said)) == len(said) == 4 and mode.table_extras().pointer.at == parse(puzzle.first)


def test_the_solution_is_stepped_through_and_is_no_solve(library):
    puzzle = about((PuzzleKind.WIN, 2))
    mode = press(slip(PuzzleMode(puzzle, library)), Id.SOLUTION)
    step_to_the_end(mode)
    assert (mode.attempt.stage, mode.match.winners, page(library).solved) == (Stage.SHOWING, (puzzle.start.seat,), 0)
    solve(press(mode, Id.TRY_AGAIN))
    assert (page(library).solved, page(library).tries) == (1, 1)


def test_a_solve_counts_before_the_rivals_last_word_and_for_whoever_sat_down(library):
    puzzle, solver = about((PuzzleKind.WIN, 1), seat=0), library.people.current
    mode = run(PuzzleMode(puzzle, library))
    library.people.switch(library.people.add("Ben"))
    while mode.match.person_to_move is not None:
        mode.play(run(mode).attempt.solution.best)
    mode.prepare()
    assert (library.people.fetch(solver.id, PUZZLES).solved, page(library).solved, mode.ending) == (1, 0, "")


def test_a_failed_puzzle_comes_back_until_it_is_solved_without_help():
    pool, now = puzzles()[::8], SavedPuzzles()
    failed = next_puzzle(now, pool, "ada")
    for _ in range(2):
        now = after_solve(after_stumble(now, failed), failed, unaided=False)
        for _ in range(COMES_BACK_AFTER):
            other = next_puzzle(now, pool, "ada")
            assert now.mark(other.id) is None
            now = after_solve(now, other, unaided=True)
        assert next_puzzle(now, pool, "ada") == failed
    now = after_solve(now, failed, unaided=True)
    assert (
        now.mark(failed.id) == PuzzleTries(failed.id, solved=True, stumbled=True)
        and now.best_run == 2 * COMES_BACK_AFTER
    )


@pytest.mark.parametrize("best", [700, 1200])
def test_the_puzzles_offered_settle_near_what_the_person_can_do(best):
    pool, now, offered = puzzles()[::3], SavedPuzzles(), []
    while len(now.marks) < 40:
        offered.append(puzzle := next_puzzle(now, pool, "ada"))
        is_easy = puzzle.rating <= best or now.mark(puzzle.id)
        now = after_solve(now, puzzle, unaided=True) if is_easy else after_stumble(now, puzzle)
    assert offered[0].grade == 1 and abs(sum(each.rating for each in offered[-15:]) / 15 - best) < 150


def test_when_all_are_done_they_are_offered_in_turn():
    pool, now, offered = puzzles()[:3], SavedPuzzles(), []
    for _ in range(6):
        offered.append(next_puzzle(now, pool, "ada"))
        now = after_solve(now, offered[-1], unaided=True)
    assert offered[3:] == offered[:3] and set(offered) == set(pool)


def test_the_first_format_of_the_page_still_reads():
    read = PUZZLES.decode((FORMATS / "puzzles-1.json").read_bytes())
    assert (read.solved, read.tries, read.best_run, [mark.due for mark in read.marks]) == (2, 3, 1, [None, 8, 9])
