"""A network against the shipped one, to decide whether to ship it.

python -m tools.bench.strength.against_network FILE --players 2
"""

import argparse
from pathlib import Path

from tqdm import trange

from splendor.ai.bots.arena import WinShare
from splendor.ai.weights import network_path, read_weights
from splendor.content.decks import DECK_NAMES, deck_named
from splendor.engine.deal import shuffled
from splendor.engine.rules import USUAL_GOAL, Rules
from tools.bench.kernel_games import KernelGame


def match(rules: Rules, one: memoryview, others: memoryview, players: int, games: int, simulations: int) -> WinShare:
    """Each deal is played once with `one` in every seat."""
    wins = 0.0
    for number in trange(games, unit="game", leave=False, mininterval=5):
        deal, seat = divmod(number, players)
        table = [one if place == seat else others for place in range(players)]
        wins += KernelGame(shuffled(rules, len(table), deal), table, deal, simulations).shares()[seat]
    return WinShare(wins, games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--against", type=Path, help="another file than the shipped one")
    parser.add_argument("--players", type=int, choices=(2, 3, 4), default=2)
    parser.add_argument("--games", type=int, default=2400, help="on each deck (default: %(default)s)")
    parser.add_argument("--simulations", type=int, default=0, help="a move, after one pass (default: %(default)s)")
    args = parser.parse_args()
    one, others = (read_weights(path, args.players) for path in (args.file, args.against or network_path(args.players)))
    for name in DECK_NAMES:
        rules = Rules.standard(deck_named(name), args.players, USUAL_GOAL)
        print(f"{name:>8}: {match(rules, one, others, args.players, args.games, args.simulations)}", flush=True)


if __name__ == "__main__":
    main()
