from dataclasses import replace
from functools import cache
from statistics import fmean

import pytest

from splendor import Game
from splendor.ai.coach.review import Grade, MoveReview, accuracy, grade_for, review, review_move, turning_points
from splendor.ai.stop import Stop
from splendor.engine.game import Step
from splendor.engine.moves import Buy, Pass, Reserve, ReserveBlind, Take
from tests.ai.positions import played, sensible_game, table, view_of
from tests.given import player, random_game, tokens


@cache
def reviewed():
    game = sensible_game("casual", 2)
    return game, list(review(game))


def verdict(state, move):
    return review_move(view_of(state), Step(state.seat, move, (), played(state, move)), index=0)


def test_every_move_is_reviewed_in_order_and_the_graph_ends_at_the_result():
    game, reviews = reviewed()
    assert [(r.index, r.seat, r.played) for r in reviews] == [(i, s.seat, s.move) for i, s in enumerate(game.history)]
    assert all(sum(r.chances) == pytest.approx(1, abs=1e-3) and r.win_chance == r.chances[r.seat] for r in reviews)
    assert reviews[-1].chances[game.state.outcome.winners[0]] == 1


def test_grades_follow_losses_and_try_again_accepts_the_best_but_not_the_error():
    _, reviews = reviewed()
    assert any(r.blamed for r in reviews)
    for r in reviews:
        assert r.grade is grade_for(r.loss, 2)
        assert (r.grade is Grade.BEST) == (r.best == r.played)
        if r.blamed:
            assert r.best in r.acceptable
            assert r.played not in r.acceptable


def test_a_game_with_blind_cards_and_three_players_is_reviewed():
    game = random_game(1, players=3, moves=15)
    assert any(isinstance(step.move, ReserveBlind) for step in game.history)
    assert [len(r.chances) for r in review(game)] == [3] * 15


def test_thresholds_are_five_ten_and_fifteen_points_and_lower_at_bigger_tables():
    losses = (0.0, 0.049, 0.05, 0.099, 0.10, 0.149, 0.15)
    grades = "best good inaccuracy inaccuracy mistake mistake blunder"
    assert [grade_for(loss, 2) for loss in losses] == grades.split()
    assert [grade_for(0.12, players) for players in (2, 3, 4)] == [Grade.MISTAKE, Grade.MISTAKE, Grade.BLUNDER]


def test_passing_up_the_only_win_is_a_blunder():
    state = table(
        player("4 onyx, 3 gold", cards=(78, 82, 46)), player("4 ruby", cards=(86, 84, 83), hand=(88,)), seat=1
    )
    missed = verdict(state, Take(tokens("1 diamond, 1 sapphire, 1 emerald")))
    assert (missed.grade, missed.best) == (Grade.BLUNDER, Buy(88))
    assert verdict(state, Buy(88)).grade is Grade.BEST


def test_the_card_turned_up_changes_the_luck_but_never_the_grade():
    state = table(player("2 ruby", cards=(86, 84, 64)), player("4 onyx, 3 gold", cards=(78, 82, 47)))
    deck = state.decks[2]
    verdicts = {}
    for top in deck:
        stacked = replace(state, decks=(*state.decks[:2], (top, *(card for card in deck if card != top))))
        verdicts[top.id] = verdict(stacked, Reserve(72))
    assert len({replace(each, luck=0) for each in verdicts.values()}) == 1
    assert fmean(each.luck for each in verdicts.values()) == pytest.approx(0, abs=1e-6)
    assert verdicts[88].luck > 0 > min(each.luck for each in verdicts.values())  # 88 suits my ruby bonuses.


def test_a_take_has_no_luck():
    assert all(r.luck == 0 for r in reviewed()[1] if isinstance(r.played, Take))


def test_accuracy_falls_with_losses_and_ignores_forced_moves():
    first = replace(reviewed()[1][0], loss=0.0)
    assert accuracy([], 0) == accuracy([first], 0) == 100
    assert accuracy([replace(first, loss=0.15), replace(first, forced=True)], 0) == pytest.approx(22.3, abs=0.1)


def test_turning_points_are_the_three_costliest_errors_in_the_order_played():
    first = reviewed()[1][0]
    losses = [0.06, 0.3, 0.01, 0.11, 0.2]
    reviews = [replace(first, index=i, loss=loss, grade=grade_for(loss, 2)) for i, loss in enumerate(losses)]
    assert [r.index for r in turning_points(reviews, 0)] == [1, 3, 4]
    assert turning_points(reviews, 1) == turning_points(reviews[2:3], 0) == ()


def test_a_stopped_review_yields_nothing_half_done():
    stop = Stop()
    reviews = review(reviewed()[0], stop)
    assert next(reviews) == reviewed()[1][0]
    stop.set()
    assert list(reviews) == []


def test_an_unplayed_game_has_an_empty_review():
    assert list(review(Game.new(2, 1))) == []


def test_the_chances_before_a_move_give_its_loss_back_to_the_mover():
    move = Pass()
    entry = MoveReview(0, 1, move, move, 0.2, 0.4, Grade.BLUNDER, (0.6, 0.2, 0.2), 0.0, frozenset())
    assert entry.chances_before == pytest.approx((0.3, 0.6, 0.1))
