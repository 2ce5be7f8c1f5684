"""The networks against the baseline, on decks unlike any in training, or by random house rules with charms.

python -m tools.bench.strength.unfamiliar_deck
"""

import argparse
from pathlib import Path
from random import Random

from tqdm import trange

from splendor.ai.analysis import Analysis
from splendor.ai.bots.arena import ROUND_LIMIT, WinShare
from splendor.ai.opponents import baseline
from splendor.ai.weights import NETWORKS, network_path, read_weights
from splendor.engine.deal import shuffled
from splendor.engine.game import Game
from splendor.engine.pieces import COLOURS, LEVELS, Card, Gem, Noble, Tokens
from splendor.engine.player import leaders
from splendor.engine.rules import CARD_NUMBERS, CUSTOM, Deck, Rules
from tools.train.random_rules import house_game

# Each deck's points and costs by level, then its nobles'. Every pattern is turned five ways round the colours.
DECKS = {
    "cheap and rich": (
        "0:02000 0:01100 0:11111 0:00111 1:03300 1:02220 1:12221 2:05020",
        "1:00330 2:22222 2:04400 3:03333 3:05500 4:08000",
        "4:33333 5:04444 6:09030 7:06660",
        "3:52000 3:22222",
    ),
    "one colour each": (
        "0:02000 0:00200 0:00030 0:00003 0:30000 1:04000 1:00400 1:40000",
        "1:00040 2:05000 2:00500 2:50000 3:00006 3:60000",
        "4:07000 4:00070 5:00800 6:90000",
        "4:60000 2:30300",
    ),
    "every colour": (
        "0:01111 0:11110 0:11111 0:11111 0:12111 1:21211 1:12221 1:22121",
        "2:22222 2:23221 3:23232 3:32323 2:13222 4:33333",
        "5:34343 6:44444 7:45454 9:55555",
        "2:11111 5:33333",
    ),
    "points at the bottom": (
        "1:02100 1:01111 1:00300 2:02300 2:00050 2:02220 3:03030 0:01000",
        "0:01100 0:00020 1:02020 1:01210 0:10101 1:00040",
        "2:03300 3:04040 2:02222 3:00700",
        "1:22000 2:20202",
    ),
    "nobles above all": (
        "0:02100 0:01110 0:00300 0:02020 0:01111 0:00210 0:01201 0:03001",
        "0:02200 1:03220 1:00500 0:01121 1:04020 1:02032",
        "2:05300 2:03333 3:07030 2:00700",
        "8:44000 6:32200",
    ),
}


def unfamiliar_rules(players: int, deal: int) -> Rules:
    """The decks take turns."""
    *rows, demands = list(DECKS.values())[deal % len(DECKS)]
    cards = (
        Card(number, level, *face)
        for level, row in zip(LEVELS, rows, strict=True)
        for number, face in zip(CARD_NUMBERS[level], _faces(row), strict=True)
    )
    nobles = (Noble(number, points, demand) for number, (_, points, demand) in enumerate(_faces(demands), start=1))
    return Rules.standard(Deck(CUSTOM, tuple(cards), tuple(nobles)), players)


def share_against_baseline(game: Game, seat: int, weights: memoryview, simulations: int) -> float:
    """The network in one seat, and in the others the hand-written opponent, to which no deck is strange."""
    rng = Random(seat)
    while not game.state.outcome and game.state.round <= ROUND_LIMIT:
        view = game.view(game.state.seat)
        if view.to_move == seat:
            analysis = Analysis(view, 0, simulations, weights)
            analysis.deepen(simulations)
            game.play(analysis.best_move())
        else:
            game.play(baseline.choose_move(view, rng))
    winners = leaders(game.state.players)
    return (seat in winners) / len(winners)


def _faces(row: str) -> list[tuple[Gem, int, Tokens]]:
    patterns = (pattern.split(":") for pattern in row.split())
    return [(gem, int(points), _turned(cost, gem)) for points, cost in patterns for gem in COLOURS]


def _turned(digits: str, steps: int) -> Tokens:
    return Tokens((*(int(digits[(gem - steps) % len(COLOURS)]) for gem in COLOURS), 0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4])
    parser.add_argument("--simulations", type=int, default=400, help="a move (default: %(default)s)")
    parser.add_argument("--networks", type=Path, default=NETWORKS, help="a folder of others than the shipped ones")
    parser.add_argument("--charms", type=int, nargs="+", help="house rules instead, and so many charms for a seat")
    args = parser.parse_args()
    for players in args.players:
        weights, wins = read_weights(network_path(players, args.networks), players), 0.0
        for number in trange(args.games, leave=False):
            deal, seat = divmod(number, players)
            if args.charms:
                game = Game(house_game(players, Random(deal), charms=tuple(args.charms)))
            else:
                game = Game(shuffled(unfamiliar_rules(players, deal), players, deal))
            wins += share_against_baseline(game, seat, weights, args.simulations)
        print(f"{players} players: {WinShare(wins, args.games)}", flush=True)


if __name__ == "__main__":
    main()
