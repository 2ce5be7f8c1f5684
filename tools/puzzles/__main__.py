"""`python -m tools.puzzles mine | ship | check | rejudge`. See docs/contributor/content.md."""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import msgspec
from msgspec.structs import replace
from tqdm import tqdm

from splendor.content.puzzles import FILE, Puzzle, puzzles, read
from tools.puzzles.choosing import QUOTAS, chosen, daily_order
from tools.puzzles.finding import puzzle_at
from tools.puzzles.judged_puzzle import judged_puzzle
from tools.puzzles.judging import WORSE, candidates, lead
from tools.puzzles.plain_solver import is_proved
from tools.puzzles.rating import solves
from tools.puzzles.self_play import endings
from tools.puzzles.short_puzzles import win_in_one
from tools.puzzles.themes import with_themes


def mined(log: Path) -> list[list[Puzzle]]:
    """A line for each game, in order. What follows the last line end was cut short by a kill."""
    lines = log.read_bytes().split(b"\n")[:-1] if log.exists() else []
    return [msgspec.json.decode(line, type=list[Puzzle]) for line in lines]


def _endings(seed: int) -> Iterable[Puzzle]:
    return (with_themes(each) for each in map(puzzle_at, endings(seed)) if each)


def _judged(players: int, seed: int) -> Iterable[Puzzle]:
    return filter(None, map(judged_puzzle, candidates(players, 100_000 + seed)))


# Each finds the puzzles of one game. Their seeds are far apart, so that no two play the same one.
MINERS: dict[str, Callable[[int], Iterable[Puzzle]]] = {
    "endings": _endings,
    "short": lambda seed: filter(None, [win_in_one(200_000 + seed)]),
    **{f"judged-{players}": partial(_judged, players) for players in (2, 3, 4)},
}


def mine(log: Path, games: int, miner: str = "endings") -> None:
    """Go on from the last game in the log."""
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("a+b", buffering=0) as file:
        file.truncate(log.read_bytes().rfind(b"\n") + 1)
        for seed in tqdm(range(len(mined(log)), games), unit="game", disable=None):
            file.write(msgspec.json.encode(list(MINERS[miner](seed))) + b"\n")


def ship(logs: Path, target: Path) -> None:
    """Add to the file. Nothing in it is changed or dropped, since progress and dailies refer to it."""
    old = read(target) if target.exists() else None
    kept = list(old.by_id.values()) if old else []
    games = [game for log in sorted(logs.glob("*.jsonl")) for game in mined(log)]
    kept += (replace(each, solves=solves(each)) for each in tqdm(chosen(games, kept), disable=None))
    daily = msgspec.json.encode(old.daily if old else daily_order(kept))
    rows = b",\n".join(map(msgspec.json.encode, kept))
    target.write_bytes(b'{"daily":%b,\n"puzzles":[\n%b\n]}\n' % (daily, rows))
    read.cache_clear()
    print(Counter(f"{each.kind} {each.turns}" for each in kept), Counter(each.grade for each in kept), sep="\n")
    print(Counter(theme.value for each in kept for theme in each.themes))


def check(seconds: float, seed: int) -> None:
    """Prove puzzles again on the engine, in a random order, until each kind has had its share of the time."""
    shuffled = Random(seed).sample(puzzles(), len(puzzles()))
    tasks = [(kind, turns) for kind, turns in QUOTAS if not kind.is_judged]
    for kind, turns in tasks:
        alike = [each for each in shuffled if (each.kind, each.turns) == (kind, turns)]
        until, proved = time.process_time() + seconds / len(tasks), 0
        while proved < len(alike) and time.process_time() < until:
            if not is_proved(alike[proved]):
                raise SystemExit(f"Puzzle {alike[proved].id} is wrong.")
            proved += 1
        print(f"{kind} in {turns}: {proved} of {len(alike)} proved again", flush=True)


def rejudge(count: int, simulations: int, seed: int) -> None:
    """Search a sample of the judged puzzles again, more deeply and with other draws."""
    sample = Random(seed).sample([each for each in puzzles() if each.judgement], count)
    leads = [lead(each, 1000 + seed, simulations) for each in tqdm(sample, disable=None)]
    print(f"Of {count}, an accepted move is best in {sum(each > 0 for each in leads)},", end=" ")
    print(f"and every other is an error in {sum(each >= WORSE for each in leads)}.")
    print(f"Its lead, in least errors: median {median(leads):.2f}, smallest {min(leads):.2f}.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles")
    commands = parser.add_subparsers(dest="command", required=True)
    mining = commands.add_parser("mine", help="find puzzles in self-play; run it again to resume")
    mining.add_argument("miner", choices=MINERS)
    mining.add_argument("--games", type=int, default=5000)
    shipping = commands.add_parser("ship", help="choose and rate the best, and add them to the game's file")
    for command in (mining, shipping):
        command.add_argument("--logs", type=Path, default=Path(".build/puzzles"), help="a folder")
    checking = commands.add_parser("check", help="prove the shipped puzzles again with the plain solver")
    checking.add_argument("--seconds", type=float, default=120, help="of processor time")
    judging = commands.add_parser("rejudge", help="search judged puzzles again, more deeply")
    judging.add_argument("--count", type=int, default=40)
    judging.add_argument("--simulations", type=int, default=40_000)
    for command in (checking, judging):
        command.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.command == "mine":
        mine(options.logs / f"{options.miner}.jsonl", options.games, options.miner)
    elif options.command == "ship":
        ship(options.logs, FILE)
    elif options.command == "rejudge":
        rejudge(options.count, options.simulations, options.seed)
    else:
        check(options.seconds, options.seed)


if __name__ == "__main__":
    main()
