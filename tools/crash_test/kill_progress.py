"""Killing two processes that both write one person's progress, and checking that all they reported was kept."""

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

from splendor.content.game_kinds import GameKind
from splendor.play.expeditions.progress import ExpeditionProgress
from splendor.storage.atomic import PARTIAL
from splendor.storage.library import Library
from tools.crash_test.kill_games import PATIENCE
from tools.crash_test.progress_actions import ACTIONS, COPIES

MOST_ACTIONS = 2 * len(ACTIONS)  # From each copy, before it is killed.
ACTION_TAKES = 0.02


@dataclass(frozen=True, slots=True)
class Kill:
    """`rescued` are games that ended on the disk, in a copy that was killed before it said so."""

    actions: int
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
        finished = [entry for entry in library.saves() if entry.finished]
        ended = {entry.id for entry in finished if entry.origin.kind is not GameKind.EXPEDITION}
        for crossing in (entry for entry in finished if entry.id not in ended):
            logged = ExpeditionProgress(library, person.id).get(crossing.origin.id)
            assert logged, f"the run of {crossing.id} was lost"
            assert crossing.id in logged.game_ids[: logged.run.wins], f"{crossing.id} was lost"
        for action in done | ended:
            kind, which = action.split("-")
            assert ACTIONS[kind].is_kept(library, person, int(which)), f"{action} was lost"
        assert [each.id for each in library.people.all()] == [person.id], "the people have changed"
        assert not (home / "damaged").exists(), "a file was damaged"
        yield Kill(len(done), len(ended - done), any(home.rglob(f"*{PARTIAL}")))


def _run_and_kill(home: Path, rng: random.Random) -> set[str]:
    environment, root = os.environ | {"SPLENDOR_HOME": str(home)}, Path(__file__).parents[2]
    with ExitStack() as stack:
        processes, inputs, outputs = [], [], []
        for copy in range(COPIES):
            command = [sys.executable, "-m", "tools.crash_test.progress_actions", str(copy)]
            pipe = subprocess.PIPE
            process = stack.enter_context(
                subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment, cwd=root)
            )
            assert process.stdin
            assert process.stdout
            watchdog = threading.Timer(PATIENCE, process.kill)
            watchdog.start()
            stack.callback(watchdog.cancel)
            stack.callback(process.kill)
            processes.append(process)
            inputs.append(process.stdin)
            outputs.append(process.stdout)
        assert [output.readline() for output in outputs] == ["ready\n"] * COPIES, "a copy did not start"
        for pipe_in in inputs:
            pipe_in.close()
        told = [output.readline() for output in outputs for _ in range(rng.randint(1, MOST_ACTIONS))]
        assert all(told), "a copy stopped by itself"
        for process in processes:
            time.sleep(rng.uniform(0, ACTION_TAKES))
            process.kill()
        return {
            line.rstrip() for line in (*told, *(line for output in outputs for line in output)) if line.endswith("\n")
        }
