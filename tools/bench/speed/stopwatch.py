"""Timing the window's frames, and printing the times as a table."""

import random
import re
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import pygame

from tools.ui_driver import FRAME, UiDriver

FULL_HD = (1920, 1080)
# Milliseconds. A figure over its target is printed in bold.
_OPENING, _MOST_FRAMES, _ANY_FRAME = 150, 8, 50
HEADING = "| Scene | Opening | Frames | Median | 99th percentile | Slowest |\n|---|---|---|---|---|---|"


class Time(NamedTuple):
    """Milliseconds by the clock, and of the window thread's CPU. A busy machine stretches only the first."""

    wall: float
    cpu: float


@dataclass
class Times:
    openings: list[Time] = field(default_factory=list)
    frames: list[Time] = field(default_factory=list)

    def __iadd__(self, other: "Times") -> "Times":
        self.openings += other.openings
        self.frames += other.frames
        return self

    def row(self, name: str) -> str:
        opening = _cell(map(max, zip(*self.openings, strict=True)), _OPENING, 0)
        kinds = list(zip(*self.frames, strict=True))
        median, p99 = _cell(map(statistics.median, kinds), _MOST_FRAMES, 1), _cell(map(p99_of, kinds), _MOST_FRAMES, 1)
        slowest = _cell(map(max, kinds), _ANY_FRAME, 0)
        return f"| {name} | {opening} | {len(self.frames)} | {median} | {p99} | {slowest} |"


def p99_of(times: Sequence[float]) -> float:
    return statistics.quantiles(times, n=100, method="inclusive")[98] if len(times) > 1 else times[0]


def _cell(times: Iterable[float], target: float, places: int) -> str:
    if not (both := list(times)):
        return ""
    wall = f"{both[0]:.{places}f}"
    return f"{f'**{wall}**' if both[0] > target else wall} ({both[1]:.{places}f})"


class TimedDriver(UiDriver):
    """Runs at 60 frames a second, and times each frame up to the flip.

    Its time goes to the `row`, if set, or else to the scene on top. A frame that changes the scene is an opening.
    """

    def __init__(self, home: Path) -> None:
        self.times: dict[str, Times] = defaultdict(Times)
        self.row = ""
        self._clock = pygame.Clock()
        self._start(home)

    def restart(self) -> None:
        self.app.close()
        self._start(self.app.library.path)

    def _start(self, home: Path) -> None:
        super().__init__(home, FULL_HD)
        self.wait(1)
        self.times.clear()  # The first frames are timed by `tools.bench.speed.startup`.
        self.row = "Menu, while warming up"
        while not self.app.warm_up.done:
            self.point(random.choice(list(self.spots)))
            self.wait(6)
        self.row = ""

    def step(self, seconds: float = FRAME) -> bool:
        return self.timed(lambda: None, seconds)

    def timed(self, action: Callable[[], object], seconds: float = FRAME) -> bool:
        """A frame that begins with `action`, as if a click had called it."""
        self._clock.tick(60)
        top, wall, cpu = self.app.scenes.top, time.perf_counter(), time.thread_time()
        action()
        changed = super().step(seconds)
        self.app.between_frames()
        took = Time(1000 * (time.perf_counter() - wall), 1000 * (time.thread_time() - cpu))
        if self.app.scenes.top is top:
            self.times[self.row or name_of(type(top))].frames.append(took)
        else:
            self.times[self.row or name_of(type(self.app.scenes.top))].openings.append(took)
        if changed:
            self.app.window.native.flip()
        return changed

    def wait(self, frames: int) -> None:
        for _ in range(frames):
            self.step()


def name_of(scene: type) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", " ", scene.__name__.removesuffix("Scene")).capitalize()
