"""Random input and a failing disk, through every scene, language and text size:

    uv run python -m tools.monkey --events 100000

It fails on a crash, a stuck scene, a repeated click that acts on the next screen, or an unsaved game dropped unasked.
Each failure is printed with the acts that led to it, and the run goes on in a fresh window.
"""

import argparse
import gc
import os
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any
from unittest import mock

from tqdm import tqdm

from splendor.ai.analysis import Analysis
from splendor.ai.opponents.levels import choose_move
from splendor.text import catalogue
from splendor.ui.gfx import assets
from tools.monkey.inputs import SIZES
from tools.monkey.monkey import Monkey
from tools.monkey.unpainted import unpainted
from tools.ui_driver import UiDriver

_STRETCH, _PAINTED = 100, 3  # Of every so many events, so many are painted.
_GLANCE = 2  # Simulations.
_LIFE = 5_000  # Events before a fresh data folder, so that a newcomer's screens are seen often too.


@contextmanager
def _thinking_briefly() -> Iterator[None]:
    """The window is on trial, not the AI."""
    deepen = Analysis.deepen

    def glance(analysis: Analysis, simulations: int, *rest: Any, **options: Any) -> None:
        deepen(analysis, min(simulations, _GLANCE), *rest, **options)

    with (
        mock.patch("splendor.play.match.ai_player.choose_move", partial(choose_move, seconds=0.002)),
        mock.patch.object(Analysis, "deepen", glance),
    ):
        yield


def _run(monkey: Monkey, events: int, progress: "tqdm[Any]") -> None:
    for start in range(0, events, _STRETCH):
        count = min(_STRETCH, events - start)
        for acts, way in ((count - _PAINTED, unpainted(monkey.ui.app)), (min(count, _PAINTED), nullcontext())):
            with way:
                for _ in range(acts):
                    progress.update()
                    monkey.act()


def _report(monkey: Monkey, error: Exception, picture: Path) -> str:
    """Returns one line for the list at the end."""
    with suppress(Exception):  # Drawing may be what failed.
        monkey.ui.step(0)
    picture.parent.mkdir(parents=True, exist_ok=True)
    monkey.ui.screenshot(picture)
    tqdm.write("\n".join(("", *monkey.acts, "".join(traceback.format_exception(error)))))
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{error!r} at {Path(place.filename).name}:{place.lineno}; see {picture}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.monkey", description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pictures", type=Path, default=Path(".build/monkey"), help="for a screenshot of each failure")
    options = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # Or SDL would turn a request to end into one more event.
    gc.set_threshold(50_000)  # A frame makes thousands of objects, and hardly any cycles.
    scenes: Counter[str] = Counter()
    conditions: Counter[str] = Counter()
    failures = []
    with (
        _thinking_briefly(),
        mock.patch.object(assets, "_load", cache(assets._load)),
        mock.patch.object(catalogue, "read", cache(catalogue.read)),
        tqdm(total=options.events, unit="event", mininterval=10) as progress,
    ):
        while progress.n < options.events:
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
                monkey = Monkey(UiDriver(Path(home), next(iter(SIZES))), options.seed * 1_000_003 + int(progress.n))
                monkey.change_the_look()
                monkey.ui.app.go.welcome()
                monkey.ui.step()
                try:
                    _run(monkey, min(_LIFE, options.events - progress.n), progress)
                except Exception as error:
                    failures.append(_report(monkey, error, options.pictures / f"{options.seed}-{progress.n}.png"))
                scenes += monkey.scenes
                conditions += monkey.conditions
                monkey.ui.app.close()
    for name, events in (*scenes.most_common(), *sorted(conditions.items())):
        print(f"{events:8} {name}")
    print(f"{options.events} events. Failures: {len(failures)}", *failures, sep="\n")
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
