"""How soon a four-player review is on the screen: python -m tools.bench.review.speed

It runs the window's own loop, with no display, from the click that opens a saved game's review.
"""

import argparse
import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from splendor import save
from splendor.ai.bots.arena import entrant, play_game
from splendor.ui.study.scene import StudyScene
from tools.ui_driver import UiDriver

TABLE = ("novice", "casual", "skilled", "skilled")  # Weak players make long games with many errors to look at twice.


def timed(ui: UiDriver, path: Path) -> str:
    """To the summary with its whole graph, and to the last grade and the lesson."""
    start, processor, drawing, clock = time.perf_counter(), time.process_time(), time.thread_time(), pygame.Clock()

    def lap() -> str:
        return f"{time.perf_counter() - start:.2f} s ({time.process_time() - processor:.2f} s of processor)"

    ui.app.go.review_file(path)
    ui.step()  # The click's own frame, which wakes the loop.
    scene = ui.app.scenes.top
    assert isinstance(scene, StudyScene)
    assert scene.guide
    review = scene.guide.review
    first, whole = "", False
    while not (whole or review.failed):
        sketched, whole = review.sketched, review.findings is not None
        ui.app.next_frame(clock)
        first = first or (lap() if sketched else "")
    scene.close()
    return f"first screen {first}, whole {lap()}, of which the window {time.thread_time() - drawing:.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=5)
    games = parser.parse_args().games
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with TemporaryDirectory() as folder:
        ui, path = UiDriver(Path(folder, "home")), Path(folder, "game.skerry")
        for number in range(games):
            game = play_game([entrant(level) for level in TABLE], number * len(TABLE), 2026).game
            save(game, path)
            print(f"{game.cursor} moves: {timed(ui, path)}")
        ui.app.close()


if __name__ == "__main__":
    main()
