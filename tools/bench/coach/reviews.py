"""Measure whole reviews: whether every fact is true, and how often one seat hears the same kind of sentence.

python -m tools.bench.coach.reviews --games 100
python -m tools.bench.coach.reviews --games 10 --read     # also print each review, as one of its players sees it
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence

from splendor.ai.coach import continuation, outlook, plans
from splendor.ai.coach.hints import explain
from splendor.ai.coach.reasons import MoveReason, ReasonKind
from splendor.ai.review import grading
from splendor.ai.review.commentary import Commentary
from splendor.ai.review.grades import MoveReview
from splendor.ai.review.lessons import lesson_for
from splendor.ai.review.swings import percent_lost
from splendor.content.cast import COURT
from splendor.engine.game import Game
from splendor.engine.player import leaders
from splendor.engine.view import View
from splendor.play.coach.outlook import readings
from splendor.play.review import recap
from splendor.text import outlook as outlook_words
from splendor.text import review as review_words
from splendor.text.coach_reasons import reason_for
from splendor.text.moves import move_name
from tools.bench.coach.fact_checker import EMPTY, false_facts, shared_facts
from tools.bench.coach.games import NAMES, described, game_between
from tools.bench.coach.outlook_checker import false_claims

_TABLES = (2, 2, 3, 2, 4)  # Players, game by game.


def examine(game: Game, seat: int, tally: Counter[str], *, read: bool) -> tuple[float, ReasonKind]:
    """Returns the kind of sentence that the seat heard most, after the share of its moves that had one."""

    def view_at(index: int) -> View:
        return View.of(game.state_at(index), game.state_at(index).seat)

    graded = list(grading.review(game, hindsight=False, threads=1))
    commentary, kinds = Commentary(view_at), Counter[ReasonKind]()
    own = [move for move in graded if move.seat == seat]
    if read:
        _print_summary(game, graded, seat)
    for move in own:
        reason, view = commentary.on(move, graded), view_at(move.index)
        kinds.update({fact.kind for fact in reason.facts})
        _check(game, move, reason, tally, of_best=False)
        tally["only praised"] += move.best != move.played and not any(fact.kind.is_con for fact in reason.facts)
        if read:
            told = reason_for(reason, NAMES, COURT)
            print(f"  {view.round} {move_name(view, move.played, COURT)} (-{percent_lost(move)}%): {told}")
        if move.is_slip:
            reason = explain(view, move.best, against=[move.played])
            _check(game, move, reason, tally, of_best=True)
            if read:
                print(f"      Best: {move_name(view, move.best, COURT)}: {reason_for(reason, NAMES, COURT)}")
    view = view_at(own[len(own) * (game.cursor % 4) // 4].index)
    reading = next(readings(view, ()))
    tally["outlooks"] += 1
    for claim in false_claims(view, reading.outlook, reading.aims):
        tally["false"] += 1
        print(f"FALSE {claim}\n{described(view)}")
    tally["moves"] += len(own)
    kind, count = kinds.most_common(1)[0]
    return count / len(own), kind


def _check(game: Game, move: MoveReview, reason: MoveReason, tally: Counter[str], *, of_best: bool) -> None:
    state = game.state_at(move.index)
    this, other = (move.best, move.played) if of_best else (move.played, move.best)
    tally["facts"] += len(reason.facts)
    tally["empty"] += all(fact.kind in EMPTY for fact in reason.facts)
    tally["comparisons"] += move.is_slip
    faults = [("false", fact) for fact in false_facts(state, this, reason)]
    faults += [("shared", fact) for fact in shared_facts(state, this, reason, other)] if move.is_slip else []
    for fault, fact in faults:
        tally[fault] += 1
        print(f"{fault.upper()} {this} / {other}: {fact.kind.name}: {reason_for(fact, NAMES, COURT)}")
        print(described(View.of(state, state.seat)))


def _print_summary(game: Game, graded: Sequence[MoveReview], seat: int) -> None:
    def view_at(index: int) -> View:
        return View.of(game.state_at(index), game.state_at(index).seat)

    end = View.of(game.state, None)
    *_, reading = readings(end, (View.of(game.state_at(index), None) for index in range(game.cursor)))
    print(f"\nFor {NAMES[seat]}. {recap.ending(game, NAMES)} {outlook_words.deal(reading.outlook, COURT)}")
    print(recap.race(game, NAMES, graded), recap.biggest_swing(game, NAMES, graded).sentence)
    if lesson := lesson_for(graded, seat, view_at):
        print(f"{review_words.kind_name(lesson.kind)}: {review_words.lesson_example(lesson, view_at, COURT)}")
    print(*(outlook_words.former_aim(plan, seat, end, NAMES, COURT) for plan in reading.former[seat][::-1]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--thrift", type=int, default=30, help="divide the game's own budgets by this")
    parser.add_argument("--read", action="store_true")
    options = parser.parse_args()
    grading.FIRST_LOOK //= options.thrift
    grading.SECOND_LOOK //= options.thrift
    continuation.SIMULATIONS //= options.thrift
    for budget in (outlook.PLAYOUTS, plans.PLAYOUTS):
        budget.update({players: max(count // options.thrift, 1) for players, count in budget.items()})
    tally, began, commonest = Counter[str](), time.process_time(), []
    for seed in range(options.seed, options.seed + options.games):
        players = _TABLES[seed % len(_TABLES)]
        game = game_between(players, 10 * seed + players)
        seat = (leaders(game.state.players)[0] + (seed % 3 > 0)) % players  # Mostly one who lost.
        commonest.append(examine(game, seat, tally, read=options.read))
        print(f"Game {seed}: {commonest[-1][0]:.0%} {commonest[-1][1].name}", flush=True)
    shares = sorted(share for share, _ in commonest)
    print(
        f"{options.games} games, {tally['moves']} moves: {tally['false']} false among {tally['facts']} facts and "
        f"{tally['outlooks']} outlooks; {tally['shared']} true of both moves in {tally['comparisons']} comparisons; "
        f"{tally['only praised']} costly moves only praised; {tally['empty']} reasons name nothing; a seat's commonest "
        f"sentence was in {shares[len(shares) // 2]:.0%} of its moves at the median and {shares[-1]:.0%} at most; "
        f"{time.process_time() - began:.0f} s of CPU"
    )
    raise SystemExit(bool(tally["false"] or tally["shared"] or tally["only praised"] or shares[-1] > 1 / 3))


if __name__ == "__main__":
    main()
