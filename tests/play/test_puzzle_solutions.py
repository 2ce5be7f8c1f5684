"""Judged puzzles, explained solutions, what a task and a failure say, ids and timed runs."""

from datetime import date

import pytest

from splendor.ai.coach.card_naming import CardName
from splendor.ai.coach.reasons import MoveReason, ReasonKind
from splendor.content.cast import COURT
from splendor.content.puzzles import PuzzleKind, puzzle_by_id, puzzles
from splendor.engine.notation import parse
from splendor.engine.pieces import Gem
from splendor.play.puzzles import timed_run, walkthrough
from splendor.play.puzzles.ids import UnknownId, puzzle_named
from splendor.play.puzzles.mode import Id, PuzzleMode
from splendor.play.puzzles.timed_run import MINUTES, MISSES, TimedRun, TimedRunMode
from splendor.storage.profiles.puzzles import FIRST_RATING, MAX_RUNS, PUZZLES, RunResult, SavedPuzzles
from splendor.text.moves import card_label
from splendor.text.shortfalls import shortfall
from tests.support.puzzle_modes import page, press, run, slip, solve, step_to_the_end
from tools.bench.coach.fact_checker import false_facts


def judged(players=2):
    return [each for each in puzzles() if each.judgement and len(each.start.players) == players]


def words(mode):
    extras = mode.table_extras()
    return extras.note.text if extras.note else " ".join(text for block in extras.sidebar.blocks for text in block)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_accepted_turn_solves_a_judged_puzzle_and_the_runner_up_does_not(library, players):
    puzzle = max(judged(players), key=lambda each: len(each.judgement.accepted))
    mode = run(PuzzleMode(puzzle, library))
    assert "judged, not proved" in words(mode) and len(puzzle.judgement.accepted) > 1
    mode.play(parse(puzzle.judgement.runner_up))
    assert run(mode).table_extras().message.title == "Not that move" and page(library).solved == 0
    assert f"lowered your puzzle rating from {FIRST_RATING} to {page(library).rating}" in words(mode)
    for turn in puzzle.judgement.accepted:
        mode = PuzzleMode(puzzle, library)
        for move in turn:
            run(mode).play(parse(move))
        assert run(mode).table_extras().message.title == "Solved" and mode.match.moves_played == len(turn)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_wrong_move_in_a_judged_puzzle_is_told_why_by_a_true_fact_that_keeps_the_answer_back(library, players):
    told = set()
    for puzzle in judged(players)[:4]:
        mode, wrong = run(PuzzleMode(puzzle, library)), parse(puzzle.judgement.runner_up)
        mode.play(wrong)
        faults, verdict = run(mode).attempt.wrong_move.faults.answers, puzzle.judgement
        assert f"at most {verdict.runner_up_chance}% to win, and the best move {verdict.chance}%" in mode.ending
        told.add(reason := shortfall(faults, mode.match.names, mode.match.court))
        assert reason in words(mode) and not [*false_facts(puzzle.start, wrong, faults[0])]
        assert reason not in words(press(mode, Id.TRY_AGAIN))
    assert len(told) > 1


@pytest.mark.parametrize("kind", [kind for kind in ReasonKind if kind.is_con])
def test_no_reason_for_a_wrong_move_names_a_piece_or_what_the_best_move_does(kind):
    start = judged()[0].start
    card = CardName(start.market[1][0], start.market[1][0])
    fault = MoveReason(kind, 2, 3, 2, 1, card, card, Gem.RUBY, start.nobles[0])
    told = shortfall([fault], ("Ada", "Ben"), COURT)
    secrets = card_label(card), "ruby", COURT[fault.noble.id].name, "reserves", "deck", "buy now", "best move gains"
    assert told and not [secret for secret in secrets if secret in told]


def test_a_miss_in_a_timed_run_is_told_why_too(library):
    mode = slip(TimedRunMode(TimedRun(judged()[:1], library), library, lambda: None))
    assert shortfall(mode.attempt.wrong_move.faults.answers, mode.match.names, mode.match.court) in words(mode)


def test_a_judged_solution_gives_its_figures_and_steps_both_ways(library):
    puzzle = judged(3)[0]
    mode = press(solve(PuzzleMode(puzzle, library)), Id.EXPLAIN)
    rating, start = page(library).rating, mode.match.view
    assert mode.table_extras().pointer.at == parse(puzzle.first)
    said = step_to_the_end(mode)
    assert f"{puzzle.judgement.chance}% to win" in said[0] and "not proved" in said[0] and len(said) == 7
    assert mode.match.moves_played == len(puzzle.judgement.line)
    for _ in said:
        press(mode, walkthrough.Id.PREVIOUS_STEP)
    assert (mode.match.view, mode.ending) == (start, "")
    assert page(library).rating == rating > FIRST_RATING, "an explanation after a solve costs nothing"


def test_a_defence_that_ends_in_a_shared_win_says_that_this_counts(library):
    mode = run(PuzzleMode(puzzle_by_id("aee6f1"), library))
    assert "Stop Ommer winning outright by the end of round 29. A shared win will do." in words(mode)
    said = step_to_the_end(press(mode, Id.SOLUTION))
    assert "Ommer threatens to win with 15: Buy their reserved 3-point sapphire card." in said[0]
    assert mode.match.winners == (0, 1) and "you share the win, so Ommer is stopped" in mode.ending


def test_a_failure_tells_the_answer_as_past_and_what_it_did_to_the_rating(library):
    puzzle = puzzle_by_id("01f5d7")
    said = words(slip(PuzzleMode(puzzle, library)))
    assert "In round 29, Ommer answered by buying a card: the 4-point onyx." in said
    assert f"That lowered your puzzle rating from {FIRST_RATING} to {page(library).rating}." in said
    assert "rating" not in words(slip(PuzzleMode(puzzle, library))), "only the first try is rated"


@pytest.mark.parametrize(
    ("id", "fact"),
    [
        ("805cdd", "Ommer could buy that card, for a score of 16."),
        ("95525e", "With those gems in the supply, Ommer would have an answer: Take sapphire, emerald and onyx."),
        ("587dae", "This is tempting, but fails: Buy the 1-point emerald card. It would leave you on 13"),
        ("9baa71", "safe in your hand"),
    ],
)
def test_a_proved_solution_is_explained_by_its_own_position(library, id, fact):
    assert fact in step_to_the_end(press(run(PuzzleMode(puzzle_by_id(id), library)), Id.SOLUTION))[0]


@pytest.mark.parametrize("text", ["01f5d7", " O1F5D7\n", "#0lf5d7", "01f 5d7", "Puzzle 01F5D7 · Easy", "０１ｆ５ｄ７"])
def test_an_id_is_found_as_people_type_it(text):
    assert puzzle_named(text).id == "01f5d7"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "six symbols"), ("01f5d", "six symbols"), ("ffffff", "no puzzle FFFFFF"), ("01f5d7 aee6f1", "more than one")],
)
def test_any_other_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(UnknownId, match=cause):
        puzzle_named(text)


def test_a_run_rises_in_difficulty_and_never_repeats(library):
    timed = TimedRun(puzzles(), library)
    dealt = [timed.deal() for _ in range(20)]
    ratings = [each.rating for each in dealt]
    assert len(set(dealt)) == 20 and ratings == sorted(ratings) and ratings[-1] - ratings[0] >= 900


def test_a_run_saves_each_solve_ends_on_its_misses_and_leaves_the_rating_alone(library):
    timed = TimedRun([each for each in puzzles() if (each.kind, each.turns) == (PuzzleKind.WIN, 1)], library)
    for count in (1, 2):
        solve(TimedRunMode(timed, library, list))
        assert [each.solved for each in page(library).timed_runs] == [count]
    for _ in range(MISSES):
        assert not timed.is_over
        mode = slip(TimedRunMode(timed, library, list))
    assert timed.is_over and mode.table_extras().message.detail == "You solved 2 puzzles, your best yet!"
    assert page(library).rating == FIRST_RATING and page(library).mark(mode.puzzle.id).stumbled


def test_a_runs_clock_charges_thinking_but_no_dialog_or_sleep(library, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(timed_run, "monotonic", lambda: now[0])
    timed = TimedRun(puzzles(), library)
    mode = run(TimedRunMode(timed, library, list))
    for seconds in (0.5, 3600, 0.5):
        now[0] += seconds
        mode.next()
    assert timed.seconds_left == MINUTES * 60 - 1
    while not timed.is_over:
        now[0] += 0.5
        mode.next()
    assert mode.objection(parse(mode.puzzle.first)) == mode.ending == "Time is up."


def test_best_runs_from_two_computers_merge():
    def runs(**solved):
        return SavedPuzzles().with_runs(RunResult(id, date(2027, 1, 1), count) for id, count in solved.items())

    here, there = runs(a=3, b=7), runs(a=5, c=1)
    merged = here.merged(there)
    assert merged == there.merged(here) == merged.merged(here) == runs(b=7, a=5, c=1)
    assert PUZZLES.decode(PUZZLES.encode(merged)) == merged
    many = merged.merged(runs(**{f"x{number}": 6 for number in range(MAX_RUNS)}))
    assert [each.solved for each in many.timed_runs] == [7] + [6] * (MAX_RUNS - 1)
