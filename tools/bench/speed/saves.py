"""Time saving, loading, listing and refusing: python -m tools.bench.speed.saves

Trust the ratios more than the seconds. The memory cap needs Linux.
"""

import random
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

from splendor import Game, SaveError, load, save
from splendor.engine.moves import Buy
from splendor.storage.json_format import MAX_BYTES
from splendor.storage.library import Library
from splendor.storage.saves.game_setup import GameSetup
from splendor.storage.saves.record import Record, Status, now, numbered_seats
from splendor.storage.saves.replay import MAX_MOVES
from splendor.storage.saves.save_format import encode

USUAL_MOVES = 80
SAVES = 6_000
MEMORY_CAP = 256_000_000


def endless_game(moves: int) -> Game:
    """Nobody buys, and gold is hoarded so that gems stay in the supply: the game never ends."""
    rng, game = random.Random(1), Game.new(2, seed=1)
    for _ in range(moves):
        idle = [move for move in game.legal_moves() if not isinstance(move, Buy) and "gold" not in str(move)]
        game.play(rng.choice(idle))
    return game


def milliseconds(job: Callable[[], object], runs: int = 7) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        job()
        times.append(1000 * (time.perf_counter() - start))
    return median(times)


def time_loading(folder: Path) -> None:
    usual = 0.0
    for moves in (USUAL_MOVES, 10 * USUAL_MOVES, MAX_MOVES):
        path = folder / f"{moves}.skerry"
        save(endless_game(moves), path)
        took = milliseconds(partial(load, path))
        usual = usual or took
        print(f"load {moves:,} moves, {path.stat().st_size / 1000:.0f} kB: {took:.1f} ms, {took / usual:.1f} x usual")


def time_library(folder: Path) -> None:
    library, record = Library(folder), Record(endless_game(USUAL_MOVES), numbered_seats(2))
    print(f"autosave at move {USUAL_MOVES}: {milliseconds(lambda: library.autosave(record), runs=101):.1f} ms")
    finished = encode(replace(record, status=Status(given_up=True), setup=GameSetup(branched=True), saved_at=now()))
    for number in range(SAVES - 1):
        (library.folder / f"autosaves/{number}.skerry").write_bytes(finished)
    for start in ("first", "second"):
        took = milliseconds(lambda: Library(folder).latest_unfinished(), runs=1)
        print(f"find Continue behind {SAVES - 1:,} finished games, at the {start} start: {took:.1f} ms")
    print(f"list {SAVES:,} saves: {milliseconds(library.saves, runs=1):.1f} ms")
    print(f"list them again: {milliseconds(library.saves):.1f} ms")
    library.close()


def files_past_the_limits() -> dict[str, bytes]:
    good = encode(Record(Game.new(2, seed=1), numbered_seats(2)))

    def filled(key: bytes, item: bytes) -> bytes:
        """As many items as fit under the size limit, at the front of that list."""
        items = b",".join([item] * ((MAX_BYTES - 2 * len(good)) // (len(item) + 1)))
        return good.replace(key, key + items + b",").replace(b",]", b"]")

    return {
        "size": good.ljust(4 * MAX_BYTES),
        "one deep nest": filled(b'"moves": [', b"[" * (MAX_BYTES // 4) + b"]" * (MAX_BYTES // 4)),
        "many nests": filled(b'"moves": [', b"[" * 17 + b"]" * 17),
        "moves": filled(b'"moves": [', b'{"move":"","events":[]}'),
        "cards": filled(b'"decks":[[', b"1"),
        "seats": filled(b'"seats": [', b'{"name":"[]"}'),
        "brackets in strings": filled(b'"assisted": [', b'"["'),
        "name length": good.replace(b"Player 1", b"x" * (MAX_BYTES // 2)),
    }


def refuse_under_cap(path: Path) -> str:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    start = time.perf_counter()
    try:
        load(path)
    except SaveError as error:
        return f"{1000 * (time.perf_counter() - start):.0f} ms: {error}"
    raise AssertionError(f"{path.name} was accepted")


def time_refusals(folder: Path) -> None:
    with ProcessPoolExecutor(1) as capped:
        capped.submit(int).result()  # Start it before the big files fill this process's memory.
        for name, data in files_past_the_limits().items():
            (folder / name).write_bytes(data)
            print(f"refuse {name}: {capped.submit(refuse_under_cap, folder / name).result()}")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for measure in (time_refusals, time_loading, time_library):
            measure(Path(scratch))


if __name__ == "__main__":
    main()
