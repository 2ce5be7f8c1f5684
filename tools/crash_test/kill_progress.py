"""Killing two copies that are both making one person's progress, and looking for all that they said was done."""

import os
import random
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from splendor.play.daily.progress import DailyProgress
from splendor.play.voyage.progress import VoyageProgress
from splendor.storage.atomic import PARTIAL
from splendor.storage.library import Library
from tools.crash_test.kill_games import PATIENCE
from tools.crash_test.progress_actions import COPIES, DEEDS

MOST_DEEDS = 2 * len(DEEDS)  # Before the blow is aimed.
DEED_TAKES = 0.02


@dataclass(frozen=True, slots=True)
class Kill:
    """`rescued` are games that ended on the disk, in a copy that did not live to say so."""

    deeds: int
    rescued: int
    in_a_write: bool


def progress_kills(folder: Path, count: int, seed: int) -> Iterator[Kill]:
    """AssertionError means that progress came to harm."""
    rng = random.Random(seed)
    for number in range(count):
        home = folder / str(number)
        person = Library(home).people.current
        done = _run_and_kill(home, rng)
        library = Library(home)
        DailyProgress(library, person.id).catch_up()
        VoyageProgress(library, person.id).catch_up()
        ended = {entry.id for entry in library.entries() if entry.finished}
        for deed in done | ended:
            kind, which = deed.split("-")
            assert DEEDS[kind].is_kept(library, person, int(which)), f"{deed} was lost"
        assert [each.id for each in library.people.all()] == [person.id], "the people have changed"
        assert not (home / "damaged").exists(), "a file was damaged"
        yield Kill(len(done), len(ended - done), any(home.rglob(f"*{PARTIAL}")))


def _run_and_kill(home: Path, rng: random.Random) -> set[str]:
    environment, root = os.environ | {"SPLENDOR_HOME": str(home)}, Path(__file__).parents[2]
    with ExitStack() as stack:
        victims, ears, mouths = [], [], []
        for copy in range(COPIES):
            command = [sys.executable, "-m", "tools.crash_test.progress_actions", str(copy)]
            pipe = subprocess.PIPE
            victim = stack.enter_context(
                subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment, cwd=root)
            )
            assert victim.stdin
            assert victim.stdout
            watchdog = threading.Timer(PATIENCE, victim.kill)
            watchdog.start()
            stack.callback(watchdog.cancel)
            stack.callback(victim.kill)
            victims.append(victim)
            ears.append(victim.stdin)
            mouths.append(victim.stdout)
        assert [mouth.readline() for mouth in mouths] == ["ready\n"] * COPIES, "a copy did not start"
        for ear in ears:
            ear.close()
        told = [mouth.readline() for mouth in mouths for _ in range(rng.randint(1, MOST_DEEDS))]
        assert all(told), "a copy stopped by itself"
        for victim in victims:
            time.sleep(rng.uniform(0, DEED_TAKES))
            victim.kill()
        return {line.rstrip() for line in (*told, *(line for mouth in mouths for line in mouth)) if line.endswith("\n")}
