"""A slow loss: its reasons vary and own up to each cost, and its lesson is from when the game was open."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from splendor import load
from splendor.ai.coach.continuation import TURNS, continuation
from splendor.ai.coach.hints import explain, explain_choice
from splendor.ai.review.commentary import Commentary
from splendor.ai.review.error_kinds import ErrorKind
from splendor.ai.review.grades import MoveReview
from splendor.ai.review.lessons import lesson_for
from splendor.content.cast import COURT
from splendor.engine.moves import Buy, Reserve
from splendor.engine.notation import parse
from splendor.play.review import recap
from splendor.play.review.exercise import Exercise
from splendor.play.review.judging import second_try
from splendor.text.coach_reasons import reason_for
from splendor.text.review import lesson_example
from tests.support.paths import DATA
from tests.support.screen import ADA, BEN
from tools.bench.coach.fact_checker import false_facts, shared_facts

GAME = load(DATA / "slow-loss.skerry")
NAMES = ("Ada", "Sefa")
# By move: the best, and the first seat's chance with it and with the one played.
LOSSES = {
    2: ("take emerald ruby onyx", 0.51, 0.5),
    6: ("reserve 29", 0.45, 0.42),
    8: ("take sapphire emerald onyx", 0.43, 0.39),
    10: ("reserve 22", 0.34, 0.3),
    14: ("reserve 22", 0.3, 0.24),
    18: ("buy 35", 0.27, 0.23),
    28: ("buy 27", 0.13, 0.06),
}


@cache
def view_at(index):
    return GAME.branch(index).view(GAME.steps[index].seat)


def graded(index, best=None, before=0.03, after=0.03):
    step = GAME.steps[index]
    chances = [(chance, 1 - chance) for chance in (before, after, after)]
    return MoveReview(index, step.seat, step.move, parse(best) if best else step.move, *chances)


REVIEWS = [graded(index, *LOSSES.get(index, ())) for index in range(GAME.cursor)]


def test_small_slips_with_one_cause_are_the_lesson_and_it_names_the_better_move():
    lesson = lesson_for(REVIEWS, 0, view_at)
    assert (lesson.kind, lesson.is_slow_loss) == (ErrorKind.SLOW_TO_RESERVE, True)
    assert lesson_example(lesson, view_at, COURT).startswith(
        "Small slips in rounds 4, 6 and 8 added up to 13% of win chance. The better move in round 8: Reserve the "
    )
    assert recap.biggest_swing(GAME, NAMES, REVIEWS).sentence == (
        "No one move decided it: 5 slips cost Ada 21% of win chance."
    )


def test_no_lesson_comes_from_a_game_already_lost_or_from_one_small_slip():
    assert lesson_for([graded(28, "buy 27", 0.19, 0.1)], 0, view_at) is None
    assert lesson_for([graded(28, "buy 27", 0.21, 0.12)], 0, view_at)
    assert lesson_for([REVIEWS[6]], 0, view_at) is None


def test_the_biggest_swing_may_be_the_winners_own_error():
    losers, winners = graded(8, "pass", 0.4, 0.28), graded(9, "pass", 0.21, 0.37)
    assert recap.biggest_swing(GAME, NAMES, [losers, winners]) == recap.BiggestSwing(
        "The biggest swing was Sefa’s error in round 5, a fall from 79% to 63%.", 9
    )


def test_a_seat_that_is_all_but_sure_to_win_is_not_said_to_have_come_back():
    assert "but led from" in recap.race(GAME, NAMES)
    assert "but was already 97% to win" in recap.race(GAME, NAMES, REVIEWS)


def test_no_sentence_fills_a_third_of_the_moves_and_no_costly_move_is_only_praised():
    commentary, own = Commentary(view_at), [move for move in REVIEWS if move.seat == 0]
    reasons = [commentary.on(move, REVIEWS) for move in own]
    kinds = Counter(fact.kind for reason in reasons for fact in reason.facts)
    assert max(kinds.values()) <= len(own) / 3
    for move, reason in zip(own, reasons, strict=True):
        assert any(fact.kind.is_con for fact in reason.facts) == (move.index in LOSSES)
        assert not [*false_facts(GAME.state_at(move.index), move.played, reason)]
    assert Commentary(view_at).on(own[8], REVIEWS) == reasons[8]


def test_the_best_moves_reason_is_never_as_true_of_the_other_move():
    view, best = view_at(28), parse("buy 27")
    for other in view.legal[::3]:
        reason = explain(view, best, against=[other])
        assert other == best or not [*shared_facts(GAME.state_at(28), best, reason, other)]


def test_try_again_names_the_denial_and_shows_no_reply_that_belies_its_words():
    exercise = Exercise(GAME.branch(28), (ADA, BEN), ErrorKind.NOBLE, GAME.steps[28].move, (parse("buy 27"),), 13, 6)
    answer = second_try(exercise, exercise.best, wrong=[parse("buy 57")])
    assert "Sefa needs this ruby card for 2 nobles." in reason_for(answer.reason, NAMES, COURT)
    for move in map(parse, ("buy 57", "buy 65")):
        tried = second_try(replace(exercise, played=move), move)
        warned = [fact.card.card.id for fact in tried.reason.facts if fact.rival is not None and fact.card]
        assert not (warned and tried.reply) or tried.reply.move.card in warned


@pytest.mark.parametrize("index", LOSSES)
def test_every_purchase_that_the_words_foretell_is_in_the_line_that_show_me_plays(index):
    def takers(move, card):
        steps = continuation(view, move).steps
        return {step.seat for step in steps if isinstance(step.move, Buy | Reserve) and step.move.card == card.id}

    view, best = view_at(index), REVIEWS[index].best
    for played in {REVIEWS[index].played, *view.legal[::9]} - {best}:
        told = [(played, explain_choice(view, played, best, is_slip=slip)) for slip in (True, False)]
        for move, reason in (*told, (best, explain(view, best, against=[played]))):
            for fact in (fact for fact in reason.facts if fact.card and 0 < fact.turns < TURNS):
                if fact.rival is None:
                    assert 0 in takers(best if fact.kind.is_con else move, fact.card.card), fact
                elif fact.kind.is_con:
                    assert fact.rival in takers(move, fact.card.card), fact
