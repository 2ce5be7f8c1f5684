"""Grading each move of a game against the best one, from what its player knew, with luck counted apart."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from splendor.ai.analysis import Analysis, usable_threads
from splendor.ai.review.grades import Chances, Grade, MoveReview, least_error
from splendor.ai.review.luck import chances_after_draw
from splendor.ai.review.move_loss import LossMeter, MoveLoss
from splendor.ai.review.second_opinion import reconciled, view_with_blind_cards, with_hindsight
from splendor.ai.stop import Stop
from splendor.engine.game import Game, Step
from splendor.engine.moves import Move
from splendor.engine.state import Phase
from splendor.engine.view import View

FIRST_LOOK = 600  # Simulations for every move, between two players.
SECOND_LOOK = 2400  # Simulations, with other draws, before any move is blamed.
# A bigger table has more moves, and each simulation costs more. These shares give all about the same time.
SHARES = {2: 1.0, 3: 0.4, 4: 0.17}
RIVAL_LINES = 4


def quick_chances(game: Game, stop: Stop | None = None) -> Iterator[Chances]:
    """The chances before each move, from the network with no search, to show while the review is on its way."""
    for index in range(game.cursor):
        if stop and stop.is_set():
            return
        yield Analysis(view_with_blind_cards(game.state_at(index)), 0, nodes=0).line(0).chances


def review(
    game: Game, stop: Stop | None = None, *, hindsight: bool = True, threads: int | None = None
) -> Iterator[MoveReview]:
    """A review of each move, in order, until stopped.

    With `hindsight` the chances know every blind card. Losses and grades never do. No search depends on another, so a
    game always gets the same review, on any number of threads.
    """
    game = game.branch(game.cursor)  # The caller's game may move on meanwhile.
    excused, halt = _following_hints(game), stop or Stop()

    def grade(index: int) -> MoveReview | None:
        if halt.is_set():
            return None
        state = game.state_at(index)
        move = review_move(View.of(state, state.seat), game.steps[index], index, halt, hinted=index in excused)
        return with_hindsight(move, state, round(FIRST_LOOK * SHARES[game.players] / 2), halt) if hindsight else move

    pool = ThreadPoolExecutor(threads or usable_threads(), "review")
    try:
        earlier = None
        for move in pool.map(grade, range(game.cursor)):
            if move is None or halt.is_set():
                return
            yield reconciled(move, earlier, game.state_at(move.index), hindsight=hindsight) if earlier else move
            earlier = move
    finally:
        pool.shutdown(cancel_futures=True)


def review_move(
    view: View, step: Step, index: int, stop: Stop | None = None, *, hinted: bool = False, effort: int = 1
) -> MoveReview:
    players, meter = len(view.players), LossMeter(view, step.move, stop)
    share = effort * SHARES[players]
    found = meter.measure(round(FIRST_LOOK * share), 2 * index)
    if found.loss >= least_error(players):
        # Blame only what a longer search, with other draws, finds too.
        found = meter.measure(round(SECOND_LOOK * share), 2 * index + 1, RIVAL_LINES)
    after = found.after
    if outcome := step.after.outcome:  # A view does not show how many have passed, which can end a game too.
        after = tuple((seat in outcome.winners) / len(outcome.winners) for seat in range(players))
    dealt = chances_after_draw(found.analysis, found.line, after, View.of(step.after, step.seat, with_moves=False))
    as_best = MoveReview(index, step.seat, step.move, step.move, after, after, dealt, forced=len(view.legal) == 1)
    if hinted:  # A hint comes from a far longer search than this one.
        return replace(as_best, hinted=True)
    graded = replace(
        as_best, best=found.best, before=found.before, missed_win=found.missed_win, allowed_win=found.allowed_win
    )
    return as_best if found.best == step.move or graded.grade is Grade.BEST else graded


def try_out(view: View, move: Move, best: Move, stop: Stop | None = None) -> MoveLoss:
    """The loss of another move, tried in a position whose `best` is known."""
    return LossMeter(view, move, stop).measure(round(SECOND_LOOK * SHARES[len(view.players)]), 0, against=best)


def _following_hints(game: Game) -> set[int]:
    """The moves that a hint put first, and whatever else their turns asked for."""
    followed: set[int] = set()
    for index, step in enumerate(game.history):
        same_turn = game.state_at(index).phase is not Phase.ACTION
        if step.notes.hint == step.move or (same_turn and index - 1 in followed):
            followed.add(index)
    return followed
