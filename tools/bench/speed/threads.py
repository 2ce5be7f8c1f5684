"""What more threads give a search: python -m tools.bench.speed.threads. Run it on a quiet machine."""

import argparse
import time
from statistics import median

from tqdm import trange

from splendor.ai.analysis import Analysis
from splendor.ai.bots.arena import ROUND_LIMIT, WinShare
from splendor.ai.opponents.levels import choose_move
from splendor.content.cast import Level
from splendor.content.decks import new_game
from splendor.engine.player import leaders
from splendor.engine.view import View
from tools.bench.speed.kernel import positions, seconds_to_stop


def positions_a_second(view: View, threads: int) -> float:
    analysis, start = Analysis(view, seed=0, threads=threads), time.monotonic()
    analysis.deepen_until(start + 0.1)
    return sum(network.evaluations for network in analysis.networks) / (time.monotonic() - start)


def share_against_one_thread(number: int, threads: int, seconds: float) -> float:
    deal, seat = divmod(number, 2)
    game = new_game(2, deal)
    while not game.state.outcome and game.state.round <= ROUND_LIMIT:
        view = game.view(game.state.seat)
        game.play(choose_move(view, Level.MASTER, seconds=seconds, threads=threads if view.seat == seat else 1))
    winners = leaders(game.state.players)
    return (seat in winners) / len(winners)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--games", type=int, default=0, help="of Master on so many threads against Master on one")
    parser.add_argument("--seconds", type=float, default=0.03, help="a move, in those games")
    args = parser.parse_args()
    for players in (2, 3, 4):
        views = positions(players)
        ratio = median(positions_a_second(view, args.threads) / positions_a_second(view, 1) for view in views)
        print(f"{players} players: {ratio:.2f} times the positions a second")
    print(f"The slowest four-player search stopped in {1000 * max(map(seconds_to_stop, views)):.0f} ms")
    if args.games:
        wins = sum(share_against_one_thread(number, args.threads, args.seconds) for number in trange(args.games))
        print(WinShare(wins, args.games))


if __name__ == "__main__":
    main()
