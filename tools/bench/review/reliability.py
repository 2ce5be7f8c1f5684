"""Whether the review can be trusted: python -m tools.bench.review.reliability

At each table size: win chances against results, forced wins passed up on purpose, and whole reviews of games with
slips in them, for the size of the correction and the worth of the grades.
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, quantiles

from tqdm import tqdm, trange

from splendor.ai.bots.arena import entrant, play_game
from splendor.ai.review.grades import Chances, Grade, MoveReview
from splendor.ai.review.grading import review, review_move
from splendor.ai.review.move_loss import LONGEST_WIN
from splendor.ai.review.second_opinion import reconciled
from splendor.ai.review.swings import WORTH_EXPLAINING
from splendor.ai.solver import BUDGET, Solver
from splendor.content.cast import Level
from splendor.engine.game import Game
from splendor.engine.moves import Move
from splendor.engine.view import View

SLIP_RATE = 0.1
BANDS = 5
RESAMPLINGS = 400

Forecast = tuple[float, float]  # A chance shown, and the share of the win that came.


def graded(game: Game, index: int, effort: int = 1) -> MoveReview:
    step = game.steps[index]
    return review_move(View.of(game.state_at(index), step.seat), step, index + 1000 * (effort > 1), effort=effort)


def as_shown(game: Game, index: int) -> MoveReview:
    return reconciled(graded(game, index), graded(game, index - 1), game.state_at(index), hindsight=False)


def calibration(games: Sequence[Game], moves: int, rng: Random) -> None:
    """The moves of one game share its result, so a few from each of many games tell more than all from a few."""
    by_game: list[list[Forecast]] = []
    for game in tqdm(games, desc="Win chances", unit="game", leave=False):
        winners = game.view(0).winners
        sample = (as_shown(game, 1 + int((part + rng.random()) * (game.cursor - 1) / moves)) for part in range(moves))
        shown = (each for move in sample for each in enumerate(move.before))
        by_game.append([(chance, (seat in winners) / len(winners)) for seat, chance in shown])
    print(f"  Win chances at {moves} moves of each of {len(games)} games, with 95% intervals from resampling the games")
    for band in range(BANDS):
        within = [[each for each in game if min(int(BANDS * each[0]), BANDS - 1) == band] for game in by_game]
        if len(within := [game for game in within if game]) > 1:
            shown_chance, won = _means(within)
            rates = quantiles((_means(rng.choices(within, k=len(within)))[1] for _ in range(RESAMPLINGS)), n=40)
            print(f"    shown {shown_chance:5.1%}, won {won:5.1%} ({rates[0]:.1%} to {rates[-1]:.1%})")


def _means(games: list[list[Forecast]]) -> Forecast:
    shown, won = zip(*(each for game in games for each in game), strict=True)
    return fmean(shown), fmean(won)


def missed_wins(games: Sequence[Game], rng: Random) -> None:
    """Wherever a win can be forced, play something else. The engine then plays out the move that the review names."""
    cases = named = kept = decided = 0
    for game in tqdm(games, desc="Missed wins", unit="game", leave=False):
        for position in _endings(game):
            view = position.view(position.state.seat)
            solver = Solver(view, LONGEST_WIN, 20 * BUDGET)  # So that it knows every move that wins.
            win = solver.quickest()
            if win and solver.is_complete and (others := [move for move in view.legal if move not in win.moves]):
                astray = position.branch(position.cursor)
                astray.play(rng.choice(others))
                found = graded(astray, position.cursor)
                cases += 1
                decided += found.loss < 0.03
                named += found.missed_win == win.turns and found.is_error
                kept += _wins_in(position, found.best, win.turns, rng)
    print(f"  Of {cases} forced wins passed up, {decided} at a cost of under 3 points, {named} were named and blamed,")
    print(f"    and the review's best move won in time in {kept} when played out against random replies")


def _endings(game: Game) -> Iterator[Game]:
    last_rounds = (index for index in range(game.cursor) if game.state_at(index).round > game.state.round - LONGEST_WIN)
    return map(game.branch, last_rounds)


def _wins_in(position: Game, first: Move, turns: int, rng: Random) -> bool:
    game, seat, deadline = position.branch(position.cursor), position.state.seat, position.state.round + turns - 1
    game.play(first)
    while not game.state.outcome and game.state.round <= deadline:
        win = Solver(game.view(seat), LONGEST_WIN).quickest() if game.state.seat == seat else None
        game.play(win.moves[0] if win else rng.choice(game.legal_moves()))
    return game.view(seat).winners == (seat,)


def game_with_slips(level: str, players: int, number: int, seed: int) -> tuple[Game, list[bool]]:
    """A game at one level, and which of its moves were played at random instead."""
    player, slips = entrant(level), []

    def careless(view: View, move_seed: int) -> Move:
        rng = Random(move_seed)
        slips.append(rng.random() < SLIP_RATE)
        return rng.choice(view.legal) if slips[-1] else player(view, move_seed)

    return play_game([careless] * players, number * players, seed).game, slips


def corrections(reviews: Sequence[MoveReview]) -> list[Chances]:
    """For each move, how far the search of the next position differs from what this one's led us to expect."""
    following = [each.before for each in reviews[1:]] + [each.dealt for each in reviews[-1:]]
    return [
        tuple(found - expected for found, expected in zip(then, each.dealt, strict=True))
        for each, then in zip(reviews, following, strict=True)
    ]


def whole_reviews(level: str, players: int, games: int, seed: int, effort: int) -> None:
    losses: dict[bool, list[float]] = {True: [], False: []}
    every_seat: list[float] = []
    movers: list[float] = []
    rechecked: list[MoveReview] = []
    seconds = []
    for number in trange(games, desc="Whole reviews", unit="game", leave=False):
        game, slips = game_with_slips(level, players, number, seed)
        start = time.process_time()
        reviews = list(review(game))
        seconds.append(time.process_time() - start)
        for move, slipped, correction in zip(reviews, slips, corrections(reviews), strict=True):
            every_seat += (100 * abs(each) for each in correction)
            movers.append(100 * abs(correction[move.seat]))
            if not (move.forced or move.decided):
                losses[slipped].append(move.loss)
            if move.grade is Grade.BLUNDER:
                rechecked.append(graded(game, move.index, effort))
    large = fmean(each > WORTH_EXPLAINING for each in every_seat)
    print(f"  {games} whole reviews took {fmean(seconds):.1f} s of processor time each, and at most {max(seconds):.1f}")
    print(f"    The correction averaged {fmean(every_seat):.2f} points, and {fmean(movers):.2f} for the mover;")
    print(f"    {large:.1%} of {len(every_seat)} were over {WORTH_EXPLAINING}")
    print(
        f"    {len(losses[True])} random moves lost {fmean(losses[True]):.2%} each, the rest {fmean(losses[False]):.2%}"
    )
    upheld = sum(move.grade in (Grade.MISTAKE, Grade.BLUNDER) for move in rechecked)
    print(f"    {upheld} of {len(rechecked)} blunders were still a mistake or worse with {effort} times the search")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--players", type=int, choices=(2, 3, 4), nargs="+", default=(2, 3, 4))
    parser.add_argument("--level", choices=[level.value for level in Level], default="expert")
    parser.add_argument("--games", type=int, default=200, help="for win chances; a fifth of them for missed wins")
    parser.add_argument("--moves", type=int, default=4, help="taken from each of those games")
    parser.add_argument("--reviews", type=int, default=20, help="whole ones")
    parser.add_argument("--effort", type=int, default=10, help="how many times longer a blunder is searched again")
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    for players in args.players:
        print(f"{players} players, all {args.level}", flush=True)
        rng, table = Random(args.seed), [entrant(args.level)] * players
        numbers = trange(args.games, desc="Playing", unit="game", leave=False)
        games = [play_game(table, number * players, args.seed).game for number in numbers]
        if games := [game for game in games if game.state.outcome]:
            calibration(games, args.moves, rng)
            missed_wins(games[::5], rng)
        if args.reviews:
            whole_reviews(args.level, players, args.reviews, args.seed + 1, args.effort)


if __name__ == "__main__":
    main()
