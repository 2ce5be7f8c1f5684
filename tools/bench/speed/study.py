"""How soon the study table's analysis answers: python -m tools.bench.speed.study"""

import argparse
import time
from statistics import median

from splendor.ai.bots.arena import entrant, play_game
from splendor.ai.stop import Stop
from splendor.ai.study.evaluation import deepening
from splendor.engine.view import View

_EVERY = 3  # Moves between positions.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3)
    games = parser.parse_args().games
    for players in (2, 3, 4):
        wall, processor = [], []
        for number in range(games):
            game = play_game([entrant("casual")] * players, number * players, 2026).game
            for state in map(game.state_at, range(0, game.cursor, _EVERY)):
                began = time.perf_counter(), time.thread_time()
                next(deepening(View.of(state, state.seat, with_moves=False), (), Stop()))
                wall.append(time.perf_counter() - began[0])
                processor.append(time.thread_time() - began[1])
        told = (f"median {1000 * median(each):.0f} ms, worst {1000 * max(each):.0f} ms" for each in (wall, processor))
        print(f"{players} players, {len(wall)} positions: {'; of processor: '.join(told)}")


if __name__ == "__main__":
    main()
