from dataclasses import replace
from datetime import timedelta

import pytest

from splendor.ai.review import grading as reviewing
from splendor.ai.review.error_kinds import ErrorKind
from splendor.ai.stop import Stop
from splendor.engine.notation import parse
from splendor.engine.state import Phase
from splendor.play.review import exercises, recap
from splendor.play.review.exercise import exercise_of
from splendor.storage.profiles.exercises import EXERCISES, MOST_GAMES
from splendor.storage.saves.record import Record, Seat
from tests.support.given import baseline_game
from tests.support.paths import DATA
from tests.support.positions import one_move_from_a_tie
from tests.support.reviews import ERRORS, GAME, error, record_of

NAMES = ("Ben", "Ada")


def test_the_commonest_error_is_counted_across_games_and_each_position_comes_back(library, ada):
    first, second = record_of(ada), record_of(ada)
    exercises.note_errors(library, first, ERRORS)
    assert exercises.note_errors(library, second, ERRORS[1:2]) == [None, ada.id]
    work = exercises.exercise_list(library, ada.id)
    assert (work.games, work.counts) == (2, ((ErrorKind.MISSED_WIN, 3), (ErrorKind.FULL_HANDS, 1)))
    assert [task.game for task in work.tasks] == [second.id, first.id, first.id, first.id]
    assert all(task.exercise.game.state == GAME.state_at(task.move) for task in work.tasks)
    assert {task.exercise.game.state.phase for task in work.tasks} == {Phase.ACTION, Phase.RETURN}


def test_reviewing_a_game_again_counts_it_once_and_keeps_what_was_solved(library, ada):
    record = record_of(ada)
    exercises.note_errors(library, record, ERRORS)
    exercises.note_solved(library, ada.id, exercises.exercise_list(library, ada.id).tasks[1])
    exercises.note_errors(library, record, ERRORS)
    work = exercises.exercise_list(library, ada.id)
    assert (work.games, [task.solved for task in work.tasks]) == (1, [False, True, False])


def test_branches_strangers_and_a_stand_ins_moves_add_nothing(library, ada):
    exercises.note_errors(library, record_of(ada, branched=True), ERRORS)
    exercises.note_errors(library, Record(GAME, (Seat("Ben"), Seat("Ada", profile="a-stranger"))), ERRORS)
    assert exercises.exercise_list(library, ada.id).games == 0
    assert library.people.all() == [ada]
    exercises.note_errors(library, record_of(ada, stood_in={49, 51, 52}), ERRORS)
    assert exercises.exercise_list(library, ada.id).tasks == ()


def test_an_old_save_is_credited_by_name_and_a_renamed_person_keeps_it(library, ada):
    exercises.note_errors(library, Record(GAME, (Seat("Ben"), Seat("ada"))), ERRORS)
    assert len(exercises.exercise_list(library, library.people.rename(ada, "Adela").id).tasks) == 3


def test_only_the_latest_games_are_kept(library, ada):
    record = record_of(ada)
    for day in range(MOST_GAMES + 1):
        later = replace(record, id=f"day-{day}", saved_at=record.saved_at + timedelta(day))
        exercises.note_errors(library, later, [error(1, "pass", 0.5, 0.5)])
    kept = [game.id for game in library.people.fetch(ada.id, EXERCISES).games]
    assert kept == [f"day-{day}" for day in range(MOST_GAMES, 0, -1)]


def test_a_game_left_before_its_review_was_done_is_caught_up_once(library, ada, monkeypatch):
    monkeypatch.setattr(reviewing, "FIRST_LOOK", 2)
    monkeypatch.setattr(reviewing, "SECOND_LOOK", 2)
    library.autosave(record_of(ada))
    assert [len(list(exercises.catch_up(library, ada.id, Stop()))) for _ in range(2)] == [1, 0]
    assert dict(exercises.exercise_list(library, ada.id).counts)[ErrorKind.MISSED_WIN] >= 1


@pytest.mark.parametrize(
    ("good", "bad", "lost"),
    [
        ("", "", 0),
        ('"buy 83"', '"buy 1"', 1),
        ('"buy 83"', '"dance"', 1),
        ('"kind":"full-hands"', '"kind":"from-a-later-release"', 1),
        ('"deck":"legacy"', '"deck":"tarot"', 3),
        ('"novice"', '"wizard"', 3),
    ],
)
def test_the_first_format_opens_and_an_edited_exercise_costs_only_itself(library, ada, good, bad, lost):
    sample = (DATA / "formats/exercises-1.json").read_text("utf-8")
    assert good in sample
    (library.path / "people" / ada.id / "exercises.json").write_text(sample.replace(good, bad), "utf-8")
    work = exercises.exercise_list(library, ada.id)
    assert (len(work.tasks), work.unreadable) == (3 - lost, lost)


def test_a_hint_that_was_not_followed_is_an_answer_too(ada):
    hinted = record_of(ada, hinted={49: parse("reserve 87")})
    assert exercise_of(hinted, ERRORS[0]).answers == (parse("reserve 64"), parse("reserve 87"))


def test_the_first_two_sentences_are_the_games_own_figures():
    assert recap.ending(GAME, NAMES) == "Ada won in round 27, scoring 18 to Ben’s 10."
    assert recap.race(GAME, NAMES) == (
        "Ada trailed Ben on points by 2 after round 17, but led from round 19. "
        "Of the final score, 3 came from the Court and 4 from the top row."
    )
    assert recap.race(baseline_game(seed=8), NAMES).startswith("Ada led on points from round 24. ")
    assert recap.ending(GAME.branch(3), NAMES) == "The game was stopped in round 2, when the best score was 0."
    assert recap.race(GAME.branch(3), NAMES) == "Nobody had scored yet."


def test_a_shared_win_is_told_as_shared():
    game = one_move_from_a_tie()
    game.play("buy 43")
    assert recap.ending(game, NAMES).startswith("Ben and Ada shared the win")
    assert "level" in recap.race(game, NAMES)


def test_the_third_sentence_is_the_error_or_the_card_that_moved_a_chance_furthest():
    slip = replace(error(4, "pass", 0.41, 0.66), seat=0)
    assert recap.biggest_swing(GAME, NAMES, [slip]) == recap.BiggestSwing(
        "The biggest swing was Ben’s error in round 3, a fall from 59% to 34%.", 4
    )
    lucky = replace(error(7, "pass", 0.5, 0.5), dealt=(0.2, 0.8))
    assert recap.biggest_swing(GAME, NAMES, [slip, lucky]) == recap.BiggestSwing(
        "The biggest swing was a card drawn in round 4, taking Ada from 50% to 80%.", 7
    )
    assert recap.biggest_swing(GAME, NAMES, [error(7, "pass", 0.5, 0.48)]).index is None
