"""Starting the game, killing it in mid-play, and comparing what was played with what was saved."""

import os
import random
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from splendor import Game
from splendor.storage.atomic import PARTIAL
from splendor.storage.library import Library
from splendor.storage.saves.record import Record, Seat

SEATS = (Seat("Ada"), Seat("Tolm", "novice"), Seat("Ben"), Seat("Cleo"))
LONGEST_PLAY = 0.6  # Seconds, as are the next two.
AUTOSAVE_TAKES = 0.003
PATIENCE = 60
HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}


@dataclass(frozen=True, slots=True)
class Kill:
    moves_played: int
    moves_lost: int
    in_a_write: bool


def game_kills(home: Path, count: int, seed: int) -> Iterator[Kill]:
    """Each run continues the game that the last one was killed in. AssertionError means that a game came to harm."""
    rng = random.Random(seed)
    while count:
        before = _game_to_continue(home, rng)
        # Writes are brief, so a moment picked blindly seldom hits one. Every other kill is aimed.
        told, killed = _play_and_kill(home, rng, aimed=count % 2 == 0)
        assert told[0] == str(before.game.cursor), f"Continue opened move {told[0]}, not {before.game.cursor}"
        played = _moves(before) + told[1:]
        after = _last_saved(home)
        lost = len(played) - after.game.cursor
        assert after.id == before.id, "another game came back"
        assert _moves(after) == played[: after.game.cursor], "other moves came back"
        assert lost in (0, 1), f"{lost} moves were lost"
        counted = {result.id for result in Library(home).account.results()}
        assert after.id in counted or not after.status.finished, "a finished game was not counted"
        leftovers = list(home.rglob(f"*{PARTIAL}"))
        for leftover in leftovers:
            leftover.unlink()
        if killed:
            count -= 1
            yield Kill(len(told) - 1, lost, bool(leftovers))
        else:
            assert after.status.finished, "the game stopped or hung before its end"


def _moves(record: Record) -> list[str]:
    return [str(step.move) for step in record.game.history]


def _game_to_continue(home: Path, rng: random.Random) -> Record:
    library = Library(home)
    if library.latest_unfinished() is None:
        library.people.switch(library.people.named(SEATS[0].name))  # Continue opens only the current person's games.
        seats = SEATS[: rng.randint(2, len(SEATS))]
        library.autosave(Record(Game.new(len(seats), rng.getrandbits(32)), seats))
        library.close()
    return _last_saved(home)


def _last_saved(home: Path) -> Record:
    library = Library(home)
    return library.open((library.latest_unfinished() or library.saves()[0]).path)


def _play_and_kill(home: Path, rng: random.Random, aimed: bool) -> tuple[list[str], bool]:
    """What the process printed, and whether it was still running when it was killed."""
    command = [sys.executable, "-m", "tools.crash_test.self_playing_window", str(rng.random())]
    environment = os.environ | HEADLESS | {"SPLENDOR_HOME": str(home)}
    root = Path(__file__).parents[2]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment, cwd=root) as process:
        assert process.stdout
        watchdog = threading.Timer(PATIENCE, process.kill)
        watchdog.start()
        try:
            told = [process.stdout.readline() for _ in range(1 + rng.randint(1, 4))]
            time.sleep(rng.uniform(0, AUTOSAVE_TAKES if aimed else LONGEST_PLAY))
            killed = process.poll() is None and all(told)
        finally:
            process.kill()
            watchdog.cancel()
        # A line without its end was cut off by the kill, and its move had not yet been saved.
        lines = [line.rstrip() for line in (*told, *process.stdout) if line.endswith("\n")]
    assert lines, "Continue opened nothing"
    return lines, killed
