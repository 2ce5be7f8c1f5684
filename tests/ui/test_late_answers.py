"""A worker's answer that comes after the player has moved on changes nothing that it should not."""

import pygame
import pytest

from splendor.ai.coach import blunders
from splendor.content.puzzles import PuzzleKind, puzzles
from splendor.engine.notation import parse
from splendor.play.puzzles.mode import PuzzleMode
from splendor.play.review import exercises
from splendor.storage.saves.record import Record
from tests.support.given import baseline_game, dealt
from tests.support.positions import in_danger
from tests.support.puzzles import rest, solve
from tests.support.records import hints, make_record
from tests.support.screen import ADA, BEN, PIPPO, make, scene, sit, text

RUBIES, ONYXES = parse("take ruby ruby"), parse("take onyx onyx")
CARELESS = parse("take diamond sapphire emerald")  # In the `in_danger` game.


def unrated():
    """Help and undo ask nothing first in a game to another goal."""
    return dealt(goal=12)


def pass_time(ui):
    for _ in range(4):
        ui.step(10)


def release(ui, *jobs):
    for job in jobs:
        job.release()
    pass_time(ui)


def saved_moves(ui):
    """The moves of each saved game, the latest game first."""
    library = ui.app.library
    return [[step.move for step in library.open(entry.path).game.history] for entry in library.saves()]


def play_and_hold_the_reply(ui, workers, move):
    with workers.holding() as held:
        ui.play(move)
        pass_time(ui)
    (reply,) = held
    assert "Pippo is thinking" in text(ui)
    return reply


def test_an_ais_slow_move_is_played_when_it_comes(ui, workers):
    match = sit(ui, unrated(), ADA, PIPPO)
    reply = play_and_hold_the_reply(ui, workers, RUBIES)
    assert (match.moves_played, reply.cancelled) == (1, False)
    release(ui, reply)
    assert (match.moves_played, match.person_to_move) == (2, 0)


def test_an_ais_move_is_dropped_after_an_undo(ui, workers):
    match = sit(ui, unrated(), ADA, PIPPO)
    reply = play_and_hold_the_reply(ui, workers, RUBIES)
    ui.click("rail undo")
    release(ui, reply)
    assert (reply.cancelled, match.moves_played, match.person_to_move, saved_moves(ui)) == (True, 0, 0, [[]])


def test_an_ais_reply_to_an_undone_move_is_not_taken_for_its_reply_to_the_next(ui, workers):
    match = sit(ui, unrated(), ADA, PIPPO)
    stale = play_and_hold_the_reply(ui, workers, RUBIES)
    ui.click("rail undo")
    ui.settle()
    fresh = play_and_hold_the_reply(ui, workers, ONYXES)
    release(ui, stale)
    assert saved_moves(ui) == [[ONYXES]]
    release(ui, fresh)
    assert (match.moves_played, match.person_to_move) == (2, 0)


def test_an_ais_move_reaches_neither_game_after_another_is_loaded(ui, workers):
    other = unrated()
    other.play(ONYXES)
    path = ui.app.library.save_named(Record(other, (BEN, PIPPO)), "Sunday")
    sit(ui, unrated(), ADA, PIPPO)
    stale = play_and_hold_the_reply(ui, workers, RUBIES)
    with workers.holding() as held:
        ui.post(pygame.DROPFILE, file=str(path))
        pass_time(ui)
    release(ui, stale)
    assert (stale.cancelled, ui.table.match.names[0], ui.table.match.moves_played) == (True, "Ben", 1)
    assert sorted(saved_moves(ui), key=str) == sorted([[RUBIES], [ONYXES]], key=str)
    release(ui, *held)
    assert ui.table.match.moves_played == 2


def test_an_ais_move_is_dropped_after_leaving_and_thought_of_again_on_coming_back(ui, workers):
    sit(ui, unrated(), ADA, PIPPO)
    reply = play_and_hold_the_reply(ui, workers, RUBIES)
    ui.click("rail menu", "Leave for later")
    release(ui, reply)
    assert (reply.cancelled, scene(ui), saved_moves(ui)) == (True, "Menu", [[RUBIES]])
    ui.click("Continue")
    ui.settle()
    assert (ui.table.match.moves_played, ui.table.match.person_to_move) == (2, 0)


def test_an_ais_move_waits_while_the_game_is_paused(ui, workers):
    match = sit(ui, unrated(), ADA, PIPPO)
    reply = play_and_hold_the_reply(ui, workers, RUBIES)
    ui.click("rail menu")
    release(ui, reply)
    assert match.moves_played == 1
    ui.click("Resume")
    pass_time(ui)
    assert match.moves_played == 2


def test_an_ais_move_is_dropped_after_giving_up(ui, workers):
    sit(ui, unrated(), ADA, PIPPO)
    reply = play_and_hold_the_reply(ui, workers, RUBIES)
    ui.click("rail menu", "Give up", "Yes")
    release(ui, reply)
    ui.click("See the table")
    pass_time(ui)
    assert (reply.cancelled, saved_moves(ui)) == (True, [[RUBIES]])


def ask_and_hold_the_hint(ui, workers):
    with workers.holding() as held:
        ui.click("rail hint")
    (hint,) = held
    assert "Weighing your moves" in text(ui)
    return hint


def hints_saved(ui):
    library = ui.app.library
    record = library.open(library.latest_unfinished().path)
    return set(hints(record.game)), record.help.assisted


def test_a_slow_hint_is_shown_and_remembered_when_it_comes(ui, workers):
    sit(ui, unrated())
    release(ui, ask_and_hold_the_hint(ui, workers))
    assert (ui.sees("hint 0"), hints_saved(ui)) == (True, ({0}, {0}))


def test_a_hint_that_comes_after_the_move_is_neither_shown_to_the_next_player_nor_held_against_them(ui, workers):
    sit(ui, unrated())
    hint = ask_and_hold_the_hint(ui, workers)
    make(ui, RUBIES)
    release(ui, hint)
    assert (hint.cancelled, ui.sees("hint 0"), hints_saved(ui)) == (True, False, (set(), {0}))


def test_the_last_players_hint_is_not_taken_for_the_next_players(ui, workers):
    sit(ui, unrated())
    stale = ask_and_hold_the_hint(ui, workers)
    make(ui, RUBIES)
    fresh = ask_and_hold_the_hint(ui, workers)
    release(ui, stale)
    assert "Weighing your moves" in text(ui)
    release(ui, fresh)
    assert (ui.sees("hint 0"), hints_saved(ui)) == (True, ({1}, {0, 1}))


@pytest.fixture
def guarded(ui, workers, monkeypatch):
    """Sit at the `in_danger` game and make a move before the guard has an answer. Gives the guard's job."""
    monkeypatch.setattr(blunders, "FIRST_LOOK", 200)
    monkeypatch.setattr(blunders, "SECOND_LOOK", 40)
    ui.app.settings.guard = True

    def make_move(move):
        with workers.holding() as held:
            match = sit(ui, in_danger())
        ui.play(move)
        pass_time(ui)
        assert ("The guard is looking at this move" in text(ui), match.moves_played) == (True, 0)
        (job,) = held
        return job

    return make_move


def test_a_slow_guard_still_questions_a_blunder(ui, guarded):
    release(ui, guarded(CARELESS))
    assert ("Are you sure?" in text(ui), ui.table.match.moves_played) == (True, 0)


def test_a_slow_guard_still_lets_a_sound_move_through(ui, guarded):
    release(ui, guarded(parse("reserve 72")))
    assert (scene(ui), saved_moves(ui)) == ("Table", [[parse("reserve 72")]])


def test_the_guard_judges_only_the_move_that_replaced_the_one_it_was_given(ui, guarded):
    job = guarded(CARELESS)
    ui.play(parse("reserve 72"))
    release(ui, job)
    assert (scene(ui), saved_moves(ui)) == ("Table", [[parse("reserve 72")]])


@pytest.mark.parametrize("move", [CARELESS, parse("reserve 72")], ids=["blunder", "sound"])
@pytest.mark.parametrize(("clicks", "then"), [(["Leave for later"], "Menu"), (["Give up", "Yes"], "Results")])
def test_the_guard_neither_asks_nor_plays_once_the_game_is_left(ui, guarded, move, clicks, then):
    job = guarded(move)
    ui.click("rail menu", *clicks)
    release(ui, job)
    assert (job.cancelled, scene(ui), saved_moves(ui)) == (True, then, [[]])


def test_turning_the_guard_off_does_not_lose_the_move_that_it_was_looking_at(ui, guarded):
    job = guarded(CARELESS)
    ui.click("rail menu", "Settings", "guard false", "Done", "Resume")
    release(ui, job)
    assert (job.cancelled, scene(ui), saved_moves(ui)) == (True, "Table", [[]])
    ui.click("Confirm")
    assert saved_moves(ui) == [[CARELESS]]


def finished_game(library):
    record = make_record(baseline_game().branch(8), (library.people.current.seat, PIPPO), finished=True, given_up=True)
    library.account.end(record)
    return record


def is_graded(library):
    """Whether the review's findings have reached the statistics, and the exercises."""
    (result,) = library.account.results()
    return any(result.accuracies), exercises.exercise_list(library, library.people.current.id).games > 0


@pytest.mark.parametrize("closed", [False, True])
def test_a_review_that_is_closed_early_stops_and_stores_nothing_half_done(ui, workers, closed):
    library = ui.app.library
    path = library.save_named(finished_game(library), "Sunday")
    with workers.holding() as held:
        ui.app.go.review_file(path)
        ui.step()
    (grading,) = held
    if closed:
        ui.click("Back")
    release(ui, grading)
    assert (grading.cancelled, scene(ui)) == (closed, "Menu" if closed else "Study")
    assert is_graded(library) == (not closed, not closed)


def test_grades_that_come_after_the_results_were_left_are_stored_and_open_nothing(ui, workers):
    with workers.holding() as held:
        ui.app.go.table(finished_game(ui.app.library))
        ui.until(lambda: scene(ui) == "Results")
    ui.step(10)
    ui.click("Main menu")
    assert is_graded(ui.app.library) == (False, False)
    release(ui, *held)
    assert (scene(ui), is_graded(ui.app.library)) == ("Menu", (True, True))


def open_a_win_in_two(ui):
    puzzle = next(each for each in puzzles() if (each.kind, each.turns) == (PuzzleKind.WIN, 2))
    ui.app.go.push_table(PuzzleMode(puzzle, ui.app.library))
    return rest(ui)


@pytest.mark.parametrize("right", [True, False])
def test_a_restarted_puzzle_drops_the_reply_to_the_earlier_try(ui, workers, right):
    mode = open_a_win_in_two(ui)
    start, solution = mode.match.own_view(), mode.attempt.solution
    with workers.holding() as held:
        ui.play(next(move for move in start.legal if (move in solution.right) is right))
        pass_time(ui)
    ui.click("rail restart")
    rest(ui)
    assert held
    release(ui, *held)
    assert (mode.match.own_view(), mode.attempt.solution) == (start, solution)
    solve(ui)
    assert ("A clean solve!" if right else "It was not a clean solve") in text(ui)


def test_a_restarted_puzzle_is_not_judged_by_the_solution_of_a_later_turn(ui, workers):
    mode = open_a_win_in_two(ui)
    solution = mode.attempt.solution
    with workers.holding() as held:
        ui.play(solution.best)
        pass_time(ui)
        while mode.match.person_to_move is None or mode.match.own_view().round == mode.puzzle.start.round:
            release(ui, held[-1])
    assert mode.attempt.solution is None
    ui.click("rail restart")
    rest(ui)
    release(ui, held[-1])
    assert (mode.match.moves_played, mode.attempt.solution) == (0, solution)
