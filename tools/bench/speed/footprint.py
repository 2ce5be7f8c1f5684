"""What the window costs while it is left alone or resized, and its memory. Each function returns a row of a table."""

import random
import statistics
import time
from pathlib import Path

import pygame

from splendor.ai.opponents.levels import choose_move
from splendor.content.cast import Level
from splendor.engine.game import Game
from tools.bench.speed.stopwatch import FULL_HD
from tools.bench.speed.tours import LAST_MOVES, near_the_end, played_out
from tools.ui_driver import FRAME, UiDriver

FOUR_K = (3840, 2160)


def sit_down(ui: UiDriver, game: Game) -> None:
    ui.app.between_frames()
    ui.until(lambda: ui.app.warm_up.done, most_frames=60_000)
    ui.app.go.table(near_the_end(game))
    ui.settle()


def idle_load(ui: UiDriver) -> str:
    sit_down(ui, played_out(0))
    ui.look_away()
    # The first seconds open the audio device and let the glows come to rest.
    for milliseconds in (3000, 5000):
        ui.app.go.running = True
        pygame.time.set_timer(pygame.QUIT, milliseconds, loops=1)
        cpu, wall = time.process_time(), time.perf_counter()
        ui.app.run()
    return f"| Idle, with music | {(time.process_time() - cpu) / (time.perf_counter() - wall):.1%} of a core |"


def megabytes(field: str) -> float:
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6


def play_to_the_review(ui: UiDriver, game: Game) -> None:
    choose_move(ui.table.match.own_view(), Level.MASTER)
    for step in game.steps[-LAST_MOVES:]:
        ui.table.play(step.move)
        while ui.table.table.busy:
            ui.step(0.2)
    for _ in range(30):  # The results light up.
        ui.step(0.2)
    ui.click("Review")


def memory(ui: UiDriver) -> str:
    """Twenty games, each with Master moves, its results and its review, and five resizes."""
    rng, sizes = random.Random(0), []
    for seed in range(20):
        sit_down(ui, game := played_out(seed))
        play_to_the_review(ui, game)
        for _ in range(4):
            ui.resize((rng.randint(1280, 1920), rng.randint(720, 1080)))
        ui.resize(FULL_HD)
        ui.app.scenes.home()
        ui.step()
        sizes.append(megabytes("VmRSS"))
    quarters = ", ".join(f"{statistics.mean(sizes[start : start + 5]):.0f}" for start in range(0, 20, 5))
    return f"| Memory over 20 games and 100 resizes, by fives | {quarters} MB; peak {megabytes('VmHWM'):.0f} MB |"


def memory_at_4k(ui: UiDriver) -> str:
    """Three games, each with the menu, a Master move, a dialog, its results and its review, and two resizes."""
    for seed in range(3):
        ui.resize(FOUR_K)
        sit_down(ui, game := played_out(seed))
        ui.click("rail menu")
        ui.press(pygame.K_ESCAPE)
        play_to_the_review(ui, game)
        ui.resize((3200, 1800))
        ui.app.scenes.home()
    return f"| Peak memory at 3840x2160 | {megabytes('VmHWM'):.0f} MB |"


def dragging(ui: UiDriver) -> str:
    sit_down(ui, played_out(0))
    times = []
    for step in range(1, 61):
        ui.app.window.native.size = (FULL_HD[0] - 4 * step, FULL_HD[1] - 2 * step)
        start = time.perf_counter()
        ui.step(FRAME)
        times.append((time.perf_counter() - start) * 1000)
    start = time.perf_counter()
    ui.step(0.2)
    sharp = (time.perf_counter() - start) * 1000
    return f"| Resizing | {statistics.median(times):.0f} ms a frame, then {sharp:.0f} ms to redraw |"


MEASURES = {"idle": idle_load, "resizing": dragging, "memory": memory, "4k": memory_at_4k}
