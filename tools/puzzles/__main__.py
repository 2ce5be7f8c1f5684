"""`python -m tools.puzzles mine | ship | check`. See docs/contributor/content.md."""

import argparse
import time
from collections import Counter
from pathlib import Path
from random import Random

import msgspec
from msgspec.structs import replace
from tqdm import tqdm

from splendor.content.puzzles import FILE, Puzzle, puzzles, read
from tools.puzzles.choosing import SHARES, chosen, daily_order
from tools.puzzles.finding import puzzle_at
from tools.puzzles.plain_solver import is_proved
from tools.puzzles.rating import solves
from tools.puzzles.self_play import endings
from tools.puzzles.themes import themes_of


def mined(log: Path) -> list[list[Puzzle]]:
    """A line for each game, in order. What follows the last line end was cut short by a kill."""
    lines = log.read_bytes().split(b"\n")[:-1] if log.exists() else []
    return [msgspec.json.decode(line, type=list[Puzzle]) for line in lines]


def mine(log: Path, games: int) -> None:
    """Go on from the last game in the log."""
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("a+b", buffering=0) as file:
        file.truncate(log.read_bytes().rfind(b"\n") + 1)
        for seed in tqdm(range(len(mined(log)), games), unit="game", disable=None):
            found = [replace(each, themes=themes_of(each)) for each in map(puzzle_at, endings(seed)) if each]
            file.write(msgspec.json.encode(found) + b"\n")


def ship(log: Path, count: int, target: Path) -> None:
    """Add to the file. Nothing in it is changed or dropped, since progress and dailies refer to it."""
    old = read(target) if target.exists() else None
    kept = list(old.by_id.values()) if old else []
    kept += (replace(each, solves=solves(each)) for each in tqdm(chosen(mined(log), kept, count), disable=None))
    daily = msgspec.json.encode(old.daily if old else daily_order(kept))
    rows = b",\n".join(map(msgspec.json.encode, kept))
    target.write_bytes(b'{"daily":%b,\n"puzzles":[\n%b\n]}\n' % (daily, rows))
    read.cache_clear()
    print(Counter(f"{each.kind} {each.turns}" for each in kept), Counter(each.grade for each in kept), sep="\n")
    print(Counter(theme.value for each in kept for theme in each.themes))


def check(seconds: float, seed: int) -> None:
    """Prove puzzles again on the engine, in a random order, until each kind has had its share of the time."""
    shuffled = Random(seed).sample(puzzles(), len(puzzles()))
    for kind, turns in SHARES:
        alike = [each for each in shuffled if (each.kind, each.turns) == (kind, turns)]
        until, proved = time.process_time() + seconds / len(SHARES), 0
        while proved < len(alike) and time.process_time() < until:
            if not is_proved(alike[proved]):
                raise SystemExit(f"Puzzle {alike[proved].id} is wrong.")
            proved += 1
        print(f"{kind} in {turns}: {proved} of {len(alike)} proved again", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles")
    commands = parser.add_subparsers(dest="command", required=True)
    mining = commands.add_parser("mine", help="find puzzles in self-play; run it again to resume")
    mining.add_argument("--games", type=int, default=5000)
    shipping = commands.add_parser("ship", help="choose and rate the best, and add them to the game's file")
    shipping.add_argument("--count", type=int, default=800, help="how many the file should hold")
    for command in (mining, shipping):
        command.add_argument("--log", type=Path, default=Path(".build/puzzles.jsonl"))
    checking = commands.add_parser("check", help="prove the shipped puzzles again with the plain solver")
    checking.add_argument("--seconds", type=float, default=120, help="of processor time")
    checking.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.command == "mine":
        mine(options.log, options.games)
    elif options.command == "ship":
        ship(options.log, options.count, FILE)
    else:
        check(options.seconds, options.seed)


if __name__ == "__main__":
    main()
