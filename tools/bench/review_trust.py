"""Whether the review can be trusted: python -m tools.bench.review_trust

Three measures: win chances against results, random moves against Expert's own, and blunders searched again.
"""

import argparse
import time
from random import Random
from statistics import fmean

from tqdm import trange

from splendor.ai.bots.arena import entrant, play_game
from splendor.ai.coach.review import Grade, MoveReview, review, review_move
from splendor.engine.game import Game
from splendor.engine.moves import Move
from splendor.engine.view import View

SLIP_RATE = 0.1


def calibration(players: int, games: int, seed: int) -> None:
    """Every seat's shown chance after every move but the last, against how its game ended."""
    tenths: list[list[tuple[float, float]]] = [[] for _ in range(10)]
    slowest = 0.0
    for number in trange(games, desc="Win chances", unit="game", leave=False):
        game = play_game([entrant("expert")] * players, number * players, seed).game
        winners = game.view(0).winners
        start = time.process_time()
        reviews = list(review(game))
        slowest = max(slowest, time.process_time() - start)
        for move in reviews[:-1] if winners else ():
            for seat, chance in enumerate(move.chances):
                tenths[min(int(10 * chance), 9)].append((chance, (seat in winners) / len(winners)))
    print(f"Win chances over {games} games among Experts; the slowest review took {slowest:.1f} s")
    for tenth, pairs in enumerate(tenths):
        if pairs:
            shown, real = (fmean(column) for column in zip(*pairs, strict=True))
            print(f"  {10 * tenth:2}-{10 * tenth + 10:<3} shown {shown:5.1%}, real {real:5.1%}, {len(pairs)} chances")


def game_with_slips(players: int, number: int, seed: int) -> tuple[Game, list[bool]]:
    """A game among Experts, and which of its moves were played at random instead."""
    expert, slips = entrant("expert"), []

    def careless(view: View, move_seed: int) -> Move:
        rng = Random(move_seed)
        slips.append(rng.random() < SLIP_RATE)
        return rng.choice(view.legal) if slips[-1] else expert(view, move_seed)

    return play_game([careless] * players, number * players, seed).game, slips


def grading(players: int, games: int, seed: int) -> None:
    losses: dict[bool, list[float]] = {True: [], False: []}
    rechecked: list[MoveReview] = []
    slowest = 0.0
    for number in trange(games, desc="Grades", unit="game", leave=False):
        game, slips = game_with_slips(players, number, seed)
        start = time.process_time()
        reviews = list(review(game))
        slowest = max(slowest, time.process_time() - start)
        for move, slipped in zip(reviews, slips, strict=True):
            if not move.forced:
                losses[slipped].append(move.loss)
            if move.grade is Grade.BLUNDER:
                view = View.of(game.state_at(move.index), move.seat)
                # Another index gives other draws.
                rechecked.append(review_move(view, game.steps[move.index], move.index + 1000, effort=10))
    slipped_loss, own_loss = fmean(losses[True]), fmean(losses[False])
    print(f"Grades over {games} games with slips; the slowest review took {slowest:.1f} s")
    print(f"  {len(losses[True])} random moves lost {slipped_loss:.2%} each, {len(losses[False])} of Expert's own")
    print(f"  {own_loss:.2%}: {slipped_loss / own_loss:.1f} times as much")
    upheld = sum(move.grade in (Grade.MISTAKE, Grade.BLUNDER) for move in rechecked)
    print(f"  {upheld} of {len(rechecked)} blunders are still a mistake or worse under a search ten times as long")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--players", type=int, choices=(2, 3, 4), default=2)
    parser.add_argument("--games", type=int, default=200, help="for win chances; a fifth as many for grades")
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    calibration(args.players, args.games, args.seed)
    grading(args.players, max(args.games // 5, 1), args.seed + 1)


if __name__ == "__main__":
    main()
