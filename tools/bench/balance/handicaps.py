"""What each step of handicap is worth: `python -m tools.bench.balance.handicaps [--games N]`.

Two players on our deck, to 15. Every step meets the same deals, and the seat with the head start alternates.
"""

import argparse
import math
import time
from statistics import fmean, stdev

from splendor.ai.bots.arena import ROUND_LIMIT
from splendor.ai.opponents.levels import choose_move
from splendor.content.cast import Level
from splendor.content.decks import new_game
from splendor.content.table_options import HEAD_STARTS, with_handicaps
from splendor.engine.game import Game
from splendor.engine.player import leaders

PAIRINGS = ((Level.CASUAL, Level.CASUAL), (Level.NOVICE, Level.SKILLED))


def score(step: int, helped: Level, rival: Level, number: int) -> float:
    """The helped seat's share of the win."""
    seat = number % 2
    game = Game(with_handicaps(new_game(2, seed=number).start, [step * (each == seat) for each in range(2)]))
    while game.state.outcome is None and game.state.round <= ROUND_LIMIT:
        mover = game.state.seat
        game.play(choose_move(game.view(mover), helped if mover == seat else rival, seed=number * 1000 + game.cursor))
    winners = leaders(game.state.players)
    return (seat in winners) / len(winners)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each figure")
    games = parser.parse_args().games
    for helped, rival in PAIRINGS:
        print(f"{helped} with the head start, against {rival}: score, with its 95% margin")
        for step, start in enumerate(HEAD_STARTS):
            if step or helped is not rival:
                scores = [score(step, helped, rival, number) for number in range(games)]
                margin = 1.96 * stdev(scores) / math.sqrt(games)
                print(f"  {start.gold} gold, {start.cards} cards: {fmean(scores):.0%} ± {margin:.0%}", flush=True)
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
