"""Master against cestpasphoto/alpha-zero-general: python -m tools.bench.peer PYTHON CHECKOUT --players 2

PYTHON is an interpreter with the peer's libraries, and CHECKOUT a copy of it kept outside this project.
Each game is added to a log as it ends, so that an interrupted match goes on where it stopped.
"""

import argparse
import json
import shlex
import time
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from splendor.ai.bots.arena import Entrant, Score, entrant, play_game
from splendor.ai.bots.outsider import Outsider
from splendor.content.decks import LEGACY_DECK
from splendor.engine.moves import Move
from splendor.engine.state import Phase
from splendor.engine.view import View

ADAPTER = Path(__file__).with_name("alpha_zero_bot.py")
GAMES = {2: 120, 3: 60, 4: 60}
SECONDS = 0.3
PATIENCE = 1800.0  # The peer's budget is in simulations: on a busy machine it is waited for, not forfeited.


class Timed:
    def __init__(self, player: Entrant) -> None:
        self.player = player
        self.times: list[float] = []

    def __call__(self, view: View, seed: int) -> Move:
        start = time.perf_counter()
        move = self.player(view, seed)
        if view.phase is Phase.ACTION:
            self.times.append(time.perf_counter() - start)
        return move


def add_peer_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("python", help="an interpreter that has the peer's libraries")
    parser.add_argument("checkout", help="a copy of cestpasphoto/alpha-zero-general")


def start_peer(args: argparse.Namespace) -> Outsider:
    """One process, at the adapter's 800 simulations a move, which plays all the peer's seats."""
    return Outsider(shlex.join([args.python, str(ADAPTER), args.checkout]), PATIENCE, PATIENCE)


def read_log(log: Path) -> dict[int, dict[str, float]]:
    rows = map(json.loads, log.read_text("utf-8").splitlines() if log.exists() else [])
    return {row["game"]: row for row in rows}


def play(peer: Outsider, players: int, number: int, seed: int) -> dict[str, float]:
    ours, theirs = Timed(entrant("master", SECONDS)), Timed(peer)
    result = play_game([ours, *[theirs] * (players - 1)], number, seed, LEGACY_DECK)
    if result.forfeit:
        raise SystemExit(f"Game {number} is not counted: the peer {result.forfeit[1]}.")
    return {
        "game": number,
        "share": result.shares[0],
        "rounds": result.game.state.round,
        "our_seconds": fmean(ours.times),
        "its_seconds": sorted(theirs.times)[len(theirs.times) // 2],  # The median leaves out its start-up.
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add_peer_arguments(parser)
    parser.add_argument("--players", type=int, choices=GAMES, required=True)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--logs", type=Path, default=Path(".build/peer"), help="delete it to start afresh")
    parser.add_argument("--backwards", action="store_true", help="play from the last game, beside another process")
    args = parser.parse_args()
    args.logs.mkdir(parents=True, exist_ok=True)
    log = args.logs / f"{args.players}-players-seed-{args.seed}.jsonl"

    peer = start_peer(args)
    try:
        for number in tqdm(sorted(range(GAMES[args.players]), reverse=args.backwards), unit="game"):
            if number not in read_log(log):
                row = play(peer, args.players, number, args.seed)
                if number not in read_log(log):
                    with log.open("a", encoding="utf-8") as file:
                        print(json.dumps(row), file=file)
    finally:
        peer.close()
    rows = list(read_log(log).values())
    print(f"Master against {args.players - 1}: {Score(sum(row['share'] for row in rows), len(rows))}")
    for key in ("rounds", "our_seconds", "its_seconds"):
        print(f"{key.replace('_', ' ')}: {fmean(row[key] for row in rows):.2f}")


if __name__ == "__main__":
    main()
