"""Master against an outside program in every other seat, for a number of games that is fixed beforehand.

Each game is added to a log as it ends, so that an interrupted match goes on where it stopped. A log is named after the
network, so that one network's games are never counted for another.
"""

import argparse
import json
import time
import zlib
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median

from tqdm import tqdm

from splendor.ai.bots.arena import Entrant, WinShare, entrant, play_game
from splendor.ai.bots.external_bot import ExternalBot
from splendor.ai.weights import shipped_weights
from splendor.engine.moves import Move
from splendor.engine.state import Phase
from splendor.engine.view import View

PATIENCE = 1800.0  # On a busy machine the other program is waited for, not forfeited.


@dataclass(frozen=True, slots=True)
class ExternalMatch:
    name: str
    players: int
    deck: str
    seconds: float
    games: int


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


def add_log_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--logs", type=Path, default=Path(".build/contests"), help="delete it to start afresh")
    parser.add_argument("--backwards", action="store_true", help="play from the last game, beside another process")


def play_match(match: ExternalMatch, other: ExternalBot, args: argparse.Namespace) -> None:
    args.logs.mkdir(parents=True, exist_ok=True)
    log = args.logs / f"{match.name}-{args.seed}-{zlib.crc32(shipped_weights(match.players)):08x}.jsonl"
    try:
        for number in tqdm(sorted(range(match.games), reverse=args.backwards), unit="game", mininterval=5):
            if number not in _read(log):
                row = _play(match, other, number, args.seed)
                if number not in _read(log):
                    with log.open("a", encoding="utf-8") as file:
                        print(json.dumps(row), file=file)
    finally:
        other.close()
    rows = list(_read(log).values())
    print(f"{match.name}: {WinShare(sum(row['share'] for row in rows), len(rows))}")
    for key in ("rounds", "our_seconds", "its_seconds"):
        print(f"  {key.replace('_', ' ')}: {fmean(row[key] for row in rows):.3f}")


def _read(log: Path) -> dict[int, dict[str, float]]:
    rows = map(json.loads, log.read_text("utf-8").splitlines() if log.exists() else [])
    return {row["game"]: row for row in rows}


def _play(match: ExternalMatch, other: ExternalBot, number: int, seed: int) -> dict[str, float]:
    ours, theirs = Timed(entrant("master", match.seconds)), Timed(other)
    result = play_game([ours, *[theirs] * (match.players - 1)], number, seed, match.deck)
    if result.forfeit:
        raise SystemExit(f"Game {number} is not counted: the other program {result.forfeit[1]}.")
    return {
        "game": number,
        "share": result.shares[0],
        "rounds": result.game.state.round,
        "our_seconds": median(ours.times),  # A median leaves out starting up.
        "its_seconds": median(theirs.times),
    }
