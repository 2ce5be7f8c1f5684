"""Every scene's opening and frames, then idle load, resizing and memory: uv run python -m tools.bench.speed.frames

Run it on a display of at least 1920x1080, or with SDL_VIDEODRIVER=dummy. Memory is read from /proc, so on Linux only.
Times are in milliseconds by the clock, with the window thread's CPU time in brackets. A missed target is in bold.
"""

import argparse
import pkgutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path

import splendor.ui
from splendor.ui.shell.scene import Overlay, Scene
from tools.bench.speed.footprint import MEASURES
from tools.bench.speed.stopwatch import FULL_HD, HEADING, TimedDriver, Times, name_of
from tools.bench.speed.tours import TOURS, take
from tools.ui_driver import UiDriver


def time_tour(name: str) -> dict[str, Times]:
    with tempfile.TemporaryDirectory() as home:
        ui = TimedDriver(Path(home))
        try:
            take(ui, TOURS[name])
        except TimeoutError:
            print(f"The tour {name!r} lost its way in {name_of(type(ui.app.scenes.top))}: {', '.join(ui.spots)}\n")
        ui.app.close()
    return ui.times


def measure(name: str) -> str:
    with tempfile.TemporaryDirectory() as home:
        ui = UiDriver(Path(home), FULL_HD)
        row = MEASURES[name](ui)
        ui.app.close()
    return row


def every_scene() -> set[str]:
    def kinds_of(scene: type[Scene]) -> Iterator[type[Scene]]:
        for kind in scene.__subclasses__():
            yield kind
            yield from kinds_of(kind)

    for module in pkgutil.walk_packages(splendor.ui.__path__, "splendor.ui."):
        import_module(module.name)
    return {name_of(scene) for scene in kinds_of(Scene) if scene is not Overlay}


def print_frames(tours: Iterator[dict[str, Times]]) -> set[str]:
    """Returns the names of the rows."""
    rows: dict[str, Times] = defaultdict(Times)
    total = Times()
    for tour in tours:
        for name, times in tour.items():
            rows[name] += times
            total += times
    print(HEADING, *(times.row(name) for name, times in sorted(rows.items())), total.row("All"), "", sep="\n")
    return set(rows)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.speed.frames", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=[*TOURS, *MEASURES], default=[*TOURS, *MEASURES])
    only = parser.parse_args().only
    tours, measures = ([name for name in names if name in only] for names in (TOURS, MEASURES))
    # Each has a new process, so that it begins with nothing imported or cached, as a player does.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        rows = print_frames(pool.map(time_tour, tours)) if tours else set()
        if measures:
            print("| What | Measured |\n|---|---|", *pool.map(measure, measures), sep="\n")
    if tours == list(TOURS) and (missed := every_scene() - rows):
        print(f"\nNo tour opens these scenes: {', '.join(sorted(missed))}.")


if __name__ == "__main__":
    main()
