import json
import random
from dataclasses import replace
from functools import cache
from itertools import pairwise
from statistics import fmean

import pytest

from splendor import load
from splendor.ai.review import grading as reviewing
from splendor.ai.review.error_kinds import ErrorKind, kind_of
from splendor.ai.review.grades import Grade, MoveReview, accuracy, grade_for, turning_points
from splendor.ai.review.grading import quick_chances, review, review_move
from splendor.ai.review.lessons import lesson_for
from splendor.ai.review.second_opinion import reconciled
from splendor.ai.review.swings import all_swings, percent_lost, percentages, swings_by_seat, totals
from splendor.ai.solver import ForcedLoss, Solver
from splendor.ai.stop import Stop
from splendor.cli import main
from splendor.engine.game import Game as EngineGame
from splendor.engine.game import Step
from splendor.engine.moves import Buy, Pass, Reserve, ReserveBlind, Return, Take
from splendor.engine.notation import parse
from splendor.engine.player import Reserved
from splendor.storage.saves import save_format
from tests.support.given import CARDS, PRICE_OF_72, dealt, player, random_game, tokens
from tests.support.paths import DATA
from tests.support.positions import played, table, view_of
from tests.support.records import make_record
from tools.bench.review.reliability import corrections

MISSED_WIN = DATA / "missed-win.skerry"
IDLE = Take(tokens("1 diamond, 1 sapphire, 1 emerald"))


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    monkeypatch.setattr(reviewing, "FIRST_LOOK", 16)
    monkeypatch.setattr(reviewing, "SECOND_LOOK", 32)


@cache
def reviewed(players=2):
    """Random moves make many errors, blind reserves and returns."""
    game = random_game(players, players, moves=400 if players == 2 else 45, goal=10)
    return game, list(review(game))


def verdict(state, move, **options):
    return review_move(view_of(state), Step(state.seat, move, (), played(state, move)), index=0, **options)


def entry(before, after, index=0, best="pass", move="pass", **more):
    return MoveReview(index, 0, parse(move), parse(best), (before, 1 - before), *[(after, 1 - after)] * 2, **more)


def test_every_move_is_reviewed_in_order_and_the_graph_ends_at_the_result():
    game, reviews = reviewed()
    assert [(r.index, r.seat, r.played) for r in reviews] == [(i, s.seat, s.move) for i, s in enumerate(game.history)]
    assert reviews[-1].dealt[game.state.outcome.winners[0]] == 1
    assert len(list(quick_chances(game))) == game.cursor


def test_grades_follow_losses_and_only_the_best_move_is_best():
    _, reviews = reviewed()
    assert any(r.is_error for r in reviews)
    for r in reviews:
        assert r.grade is grade_for(r.loss, 2) or (r.grade is Grade.INACCURACY and (r.missed_win or r.allowed_win))
        assert (r.grade is Grade.BEST) == (r.best == r.played)


def test_thresholds_are_five_ten_and_fifteen_points_and_lower_at_bigger_tables():
    losses = (0.0, 0.049, 0.05, 0.099, 0.10, 0.149, 0.15)
    grades = "best good inaccuracy inaccuracy mistake mistake blunder"
    assert [grade_for(loss, 2) for loss in losses] == grades.split()
    assert [grade_for(0.12, players) for players in (2, 3, 4)] == [Grade.MISTAKE, Grade.MISTAKE, Grade.BLUNDER]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_step_of_the_graph_is_a_loss_a_luck_and_a_correction(players):
    game, reviews = reviewed(players)
    assert any(isinstance(step.move, ReserveBlind) for step in game.history)
    for (move, following), correction in zip(pairwise(reviews), corrections(reviews), strict=False):
        step = following.before[move.seat] - move.before[move.seat]
        assert step == pytest.approx(-move.loss + move.luck + correction[move.seat])
        assert move.loss >= 0
        assert move.luck == 0 or isinstance(move.played, Buy | Reserve | ReserveBlind)
        for chances in (move.before, move.after, move.dealt):
            assert sum(chances) == pytest.approx(1, abs=1e-3)
            assert all(0 <= chance <= 1 for chance in chances)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_rounded_figures_add_up_along_the_graph_and_across_the_seats(players):
    _, reviews = reviewed(players)
    sums = all_swings(reviews)
    for steps in (*sums, totals(reviews)):
        assert all(each.start + each.move + each.draw + each.correction == each.end for each in steps)
        assert sum(each.start for each in steps) == sum(each.end for each in steps) == 100
    for steps, following in pairwise(sums):
        assert [each.end for each in steps] == [each.start for each in following]
    for move, steps in zip(reviews, sums, strict=True):
        assert steps[move.seat].move == -percent_lost(move) <= 0
        assert all(0 <= each.start + each.move + each.draw <= 100 for each in steps)


def test_percentages_make_a_hundred_and_none_is_a_point_out():
    rng = random.Random(1)
    for _ in range(2000):
        odds = [rng.random() ** 4 for _ in range(rng.randint(2, 4))]
        chances = tuple(each / sum(odds) for each in odds)
        whole = percentages(chances, 1)
        assert sum(whole) == 100
        assert whole[1] == round(100 * chances[1])
        assert all(abs(rounded - 100 * chance) < 1 for rounded, chance in zip(whole, chances, strict=True))


def test_a_rise_with_no_loss_or_luck_is_shown_as_a_correction():
    step = swings_by_seat(entry(0.62, 0.62), entry(0.74, 0.7))[0]
    assert (step.start, step.move, step.draw, step.correction, step.end) == (62, 0, 0, 12, 74)


def test_two_searches_of_a_position_are_averaged_unless_it_is_proved_or_holds_a_secret():
    state, earlier = table(player(), player()), replace(entry(0.5, 0.5), seat=1)
    move = replace(entry(0.6, 0.48), dealt=(0.01, 0.99))
    mean = reconciled(move, earlier, state, hindsight=False)
    assert (mean.before[0], mean.loss, sum(mean.dealt)) == pytest.approx((0.56, 0.12, 1))
    assert 0 < mean.dealt[0] < 0.01
    assert reconciled(entry(0.9, 0.02), earlier, state, hindsight=False).after == pytest.approx((0.002, 0.998))
    assert reconciled(entry(1, 0.7), earlier, state, hindsight=False) == entry(1, 0.7)
    secretive = state.with_player(1, replace(player(), reserved=(Reserved(CARDS[90], 3, blind=True),)))
    assert reconciled(move, earlier, secretive, hindsight=False) == move


def test_a_rivals_blind_card_shows_in_the_graph_but_not_in_the_grade_or_the_json():
    def holding(card):
        state = threatened(market=((1, 2, 3, 4), (41, 42, 43, 44), (71, 75, 73, 74)))
        hand, deck = (Reserved(CARDS[card], 3, blind=True),), tuple(c for c in state.decks[2] if c.id != card)
        state = state.with_player(1, replace(state.players[1], reserved=hand))
        game = EngineGame(replace(state, decks=(*state.decks[:2], deck)))
        game.play(IDLE)
        return game

    known = [next(review(holding(card), hindsight=False)) for card in (72, 90)]
    winning, useless = (next(review(holding(card))) for card in (72, 90))
    assert known[0] == known[1]
    assert winning.win_chance < useless.win_chance
    assert (winning.best, winning.loss) == (useless.best, pytest.approx(known[0].loss))


def test_any_number_of_threads_gives_the_same_review():
    game = reviewed()[0].branch(20)
    assert list(review(game, threads=1)) == list(review(game, threads=3)) == reviewed()[1][:20]


def test_a_missed_win_in_a_decided_game_is_named_in_the_json_and_the_table(capsys):
    main(["review", str(MISSED_WIN), "--json"])
    entries = json.loads(capsys.readouterr().out)
    assert entries[51]["played"] == "take diamond sapphire emerald"
    assert (entries[51]["best"], entries[51]["missed_win"]) == ("buy 87", 1)
    assert entries[51]["grade"] in ("inaccuracy", "mistake", "blunder")
    assert entries[0].keys() == {"seat", "played", "best", "win_chance", "loss", "grade", "luck"}
    assert all(0 <= round(each["win_chance"] + each["luck"], 9) <= 1 for each in entries)
    main(["review", str(MISSED_WIN)])
    assert "missed a win in 1, by buy 87" in capsys.readouterr().out


def test_the_quicker_win_is_the_best_move_even_where_the_slower_is_as_sure():
    state = table(player(), player("4 ruby, 1 gold", cards=(86, 84, 83), hand=(88,)), seat=1)
    slow = verdict(state, IDLE)
    assert (slow.best, slow.missed_win, slow.loss, slow.grade) == (Buy(88), 1, 0, Grade.INACCURACY)
    assert verdict(state, Buy(88)).grade is Grade.BEST
    assert accuracy([slow], 1) == pytest.approx(60.7, abs=0.1)


def test_a_missed_win_is_named_even_if_finding_it_took_the_solvers_whole_budget(monkeypatch):
    def exhausting(solver, quickest=Solver.quickest):
        win = quickest(solver)
        solver._proof.budget = -1
        return win

    monkeypatch.setattr(Solver, "quickest", exhausting)
    state = table(player(), player("4 ruby, 1 gold", cards=(86, 84, 83), hand=(88,)), seat=1)
    assert verdict(state, IDLE).missed_win == 1


def test_a_win_passed_up_was_a_sure_thing():
    rival = player(PRICE_OF_72, cards=(78, 82, 46), hand=(72,))
    market = ((1, 2, 3, 4), (41, 42, 43, 44), (71, 75, 73, 74))
    state = table(rival, player("4 ruby, 1 gold", cards=(86, 84, 83), hand=(88,)), market=market, seat=1)
    missed = verdict(state, Reserve(1))
    assert (missed.missed_win, missed.best, missed.before) == (1, Buy(88), (0, 1))


def threatened(**changes):
    """The rival can buy card 72 and win, unless it is taken away."""
    return table(
        player("2 diamond, 3 sapphire, 2 emerald", cards=(86, 84, 64)),
        player(PRICE_OF_72, cards=(78, 82, 47)),
        **changes,
    )


def test_an_allowed_win_is_named_with_its_defence():
    careless = verdict(threatened(), IDLE)
    assert (careless.allowed_win, careless.best, careless.after) == (ForcedLoss(1, 1), Reserve(72), (0, 1))
    assert careless.is_error
    assert verdict(threatened(), Reserve(72)).grade is Grade.BEST


def test_nobody_is_blamed_for_a_win_that_could_not_be_stopped_or_could_not_be_seen():
    state = threatened(market=((1, 2, 3, 4), (41, 42, 43, 44), (71, 75, 73, 74)))
    rival = state.players[1]

    def holding(card, blind):
        return state.with_player(1, replace(rival, reserved=(Reserved(CARDS[card], 3, blind),)))

    lost = verdict(holding(72, blind=False), IDLE)
    assert (lost.grade, lost.allowed_win, lost.decided, lost.before) == (Grade.BEST, None, True, (0, 1))
    assert verdict(holding(72, blind=True), IDLE) == verdict(holding(90, blind=True), IDLE)


def test_the_card_turned_up_changes_the_luck_but_never_the_grade():
    state = threatened()
    deck = state.decks[2]
    verdicts = {}
    for top in deck:
        stacked = replace(state, decks=(*state.decks[:2], (top, *(card for card in deck if card != top))))
        verdicts[top.id] = verdict(stacked, Reserve(72))
    assert len({replace(each, dealt=()) for each in verdicts.values()}) == 1
    assert fmean(each.luck for each in verdicts.values()) == pytest.approx(0, abs=1e-3)
    assert max(each.luck for each in verdicts.values()) > 0 > min(each.luck for each in verdicts.values())


def test_a_move_that_a_hint_put_first_is_never_blamed_nor_the_rest_of_its_turn(tmp_path, capsys):
    game = load(MISSED_WIN).branch(54)
    assert isinstance(game.steps[52].move, Return)
    hinted = {49: parse("reserve 64"), 51: game.steps[51].move}
    record = make_record(game, (), hinted=hinted)
    reviews = list(review(record.game))
    assert [r.index for r in reviews if r.hinted] == [51, 52]
    assert all((r.grade, r.best, r.loss, r.missed_win) == (Grade.BEST, r.played, 0, 0) for r in reviews[51:53])
    assert reviews[49].is_error  # That hint was not followed.
    (tmp_path / "hinted.skerry").write_bytes(save_format.encode(record))
    main(["review", str(tmp_path / "hinted.skerry"), "--json"])
    assert json.loads(capsys.readouterr().out)[51]["grade"] == "best"


def test_forced_hinted_and_decided_moves_do_not_pad_the_accuracy():
    padding = [entry(0.5, 0.5, forced=True), entry(0.5, 0.5, hinted=True), entry(0.99, 0.98), entry(0.04, 0.01)]
    assert accuracy(padding, 0) is None
    assert accuracy([entry(0.5, 0.35), *padding], 0) == pytest.approx(22.3, abs=0.1)
    assert accuracy([entry(0.06, 0.06), entry(0.94, 0.94)], 0) == 100
    assert accuracy([entry(0.99, 0.84)], 0) == pytest.approx(22.3, abs=0.1)


def test_turning_points_are_the_three_lesson_for_in_the_order_played():
    reviews = [entry(0.5, 0.5 - loss, index) for index, loss in enumerate([0.06, 0.3, 0.01, 0.11, 0.2])]
    assert [r.index for r in turning_points(reviews, 0)] == [1, 3, 4]
    assert turning_points(reviews, 1) == turning_points(reviews[2:3], 0) == ()


@pytest.mark.parametrize(
    ("best", "move", "kind"),
    [
        ("buy 1", "take ruby ruby", ErrorKind.SLOW_TO_BUY),
        ("buy 1", "buy 2", ErrorKind.WRONG_CARD),
        ("buy 1", "buy 1 keep ruby", ErrorKind.PAYMENT),
        ("take ruby ruby", "buy 1", ErrorKind.HASTY_BUY),
        ("reserve 71", "take ruby ruby", ErrorKind.SLOW_TO_RESERVE),
        ("reserve 72", "take ruby ruby", ErrorKind.LEFT_TO_A_RIVAL),
        ("take ruby ruby", "reserve deck 1", ErrorKind.POOR_RESERVE),
        ("take ruby ruby", "take onyx onyx", ErrorKind.WRONG_GEMS),
        ("reserve 71", "take diamond ruby onyx", ErrorKind.FULL_HANDS),
        ("return ruby", "return gold", ErrorKind.FULL_HANDS),
        ("noble 1", "noble 2", ErrorKind.NOBLE),
    ],
)
def test_an_errors_kind_is_what_sets_the_best_move_apart(best, move, kind):
    view = view_of(table(player("4 ruby, 4 emerald"), player(PRICE_OF_72)))
    assert kind_of(entry(0.5, 0.4, best=best, move=move), view) is kind


def test_the_lesson_is_the_kind_that_cost_most_in_all():
    view = view_of(table(player(), player()))
    slow = [entry(0.5, 0.5 - loss, index, "buy 1", "take ruby ruby") for index, loss in enumerate((0.07, 0.09))]
    hasty = entry(0.5, 0.38, 2, "take ruby ruby", "buy 1")
    lesson = lesson_for([*slow, hasty], 0, lambda _: view)
    assert (lesson.kind, lesson.moves) == (ErrorKind.SLOW_TO_BUY, (slow[1], slow[0]))
    assert lesson_for([*slow, hasty], 1, lambda _: view) is None


def test_a_game_that_ends_in_passes_ends_at_its_result():
    state = table(player(cards=(86,), hand=(87, 88, 89)), player(hand=(80, 81, 82)), seat=1, passes=1)
    assert verdict(replace(state, supply=tokens("")), Pass()).dealt == (1, 0)


def test_a_stopped_review_yields_nothing_half_done():
    stop = Stop()
    reviews = review(reviewed()[0], stop)
    assert next(reviews) == reviewed()[1][0]
    stop.set()
    assert list(reviews) == []


def test_an_unplayed_game_has_an_empty_review():
    assert list(review(dealt())) == []


def test_an_error_in_a_game_already_lost_is_no_turning_point_unless_it_missed_a_win():
    reviews = [entry(0.5, 0.44, 0), entry(0.21, 0.15, 1), entry(0.19, 0.02, 2), entry(0.01, 0, 3)]
    reviews[3] = replace(reviews[3], allowed_win=ForcedLoss(1, 1))
    assert all(each.is_error for each in reviews)
    assert [each.index for each in turning_points(reviews, 0)] == [0, 1]
    assert turning_points([missed := entry(1, 0.97, missed_win=2)], 0) == (missed,)
