"""Frame times, idle load, memory and resizing: uv run python -m tools.bench.speed.frames

Run it on a display of at least 1920x1080, or with SDL_VIDEODRIVER=dummy. Memory is read from /proc, so on Linux only.
"""

import argparse
import random
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import pygame

from splendor.ai.opponents import baseline
from splendor.ai.opponents.levels import choose_move
from splendor.content.cast import Level
from splendor.content.decks import new_game
from splendor.engine.game import Game
from splendor.play.worker import Job
from splendor.storage.saves.record import Record, Seat, numbered_seats
from tools.ui_driver import FRAME, UiDriver

FULL_HD, FOUR_K = (1920, 1080), (3840, 2160)
LAST_MOVES = 24
MOVING, CHOOSING = "pieces fly", "a person looks over the table"


def played_out(seed: int) -> Game:
    game, rng = new_game(4, seed), random.Random(seed)
    while game.legal_moves():
        game.play(baseline.choose_move(game.view(game.state.seat), rng))
    return game


def open_late(ui: UiDriver, game: Game, seats: tuple[Seat, ...] = numbered_seats(4)) -> None:
    ui.app.go.table(Record(game.branch(game.cursor - LAST_MOVES), seats))
    ui.settle()


def animation_frames(ui: UiDriver, game: Game, *, ai_thinking: bool) -> dict[str, list[float]]:
    """Milliseconds of update and drawing for each frame, at 60 a second, while the last moves are played."""
    open_late(ui, game)
    view, clock, rng = ui.table.match.own_view(), pygame.Clock(), random.Random(0)
    times: dict[str, list[float]] = {MOVING: [], CHOOSING: []}

    def frame(kind: str) -> None:
        clock.tick(60)
        start = time.perf_counter()
        ui.step(FRAME)
        times[kind].append((time.perf_counter() - start) * 1000)
        ui.app.window.native.flip()

    thought = Job(lambda stop: iter(lambda: choose_move(view, Level.MASTER, stop=stop), None)) if ai_thinking else None
    for step in game.steps[-LAST_MOVES:-1]:
        pieces = [name for name in ui.spots if name.startswith(("card ", "pile ", "noble "))]
        for pixel in (ui.pixel(rng.choice(pieces)), (1, 1)):
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=pixel))
            for _ in range(15):
                frame(CHOOSING)
        ui.table.play(step.move)
        while ui.table.table.busy:
            frame(MOVING)
    if thought:
        thought.cancel()
    return times


def frame_times(ui: UiDriver, games: int) -> None:
    times: dict[tuple[str, bool], list[float]] = defaultdict(list)
    for seed in range(games):
        game = played_out(seed)
        # The same moves both ways, from empty caches, taking turns to go first.
        for ai_thinking in (False, True)[:: 1 if seed % 2 else -1]:
            ui.resize((1280, 720))
            ui.resize(FULL_HD)
            for kind, frames in animation_frames(ui, game, ai_thinking=ai_thinking).items():
                times[kind, ai_thinking] += frames
    for kind in (MOVING, CHOOSING):
        frames = times[kind, False]
        alone, thinking = (statistics.quantiles(times[kind, ai], n=100)[98] for ai in (False, True))
        print(f"{len(frames)} frames while {kind}: median {statistics.median(frames):.2f} ms, p99 {alone:.2f} ms")
        print(f"  with an AI thinking: p99 {thinking:.2f} ms, {thinking / alone:.2f} times as long")


def idle_load(ui: UiDriver) -> None:
    open_late(ui, played_out(0))
    ui.look_away()
    pygame.time.set_timer(pygame.QUIT, 10_000, loops=1)
    cpu, wall = time.process_time(), time.perf_counter()
    ui.app.run()
    print(f"Left alone for ten seconds: {(time.process_time() - cpu) / (time.perf_counter() - wall):.1%} of a core")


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


def memory(ui: UiDriver) -> None:
    """Twenty games, each with Master moves, its results and its review, and five resizes."""
    rng, sizes = random.Random(0), []
    for seed in range(20):
        open_late(ui, game := played_out(seed))
        play_to_the_review(ui, game)
        for _ in range(4):
            ui.resize((rng.randint(1280, 1920), rng.randint(720, 1080)))
        ui.resize(FULL_HD)
        ui.app.scenes.home()
        ui.step()
        sizes.append(megabytes("VmRSS"))
    quarters = ", ".join(f"{statistics.mean(sizes[start : start + 5]):.0f}" for start in range(0, 20, 5))
    print(f"Memory over 20 games and 100 resizes, by fives: {quarters} MB; peak {megabytes('VmHWM'):.0f} MB")


def memory_at_4k(ui: UiDriver) -> None:
    """Three games, each with the menu, a Master move, a dialog, its results and its review, and two resizes."""
    Path("/proc/self/clear_refs").write_text("5")  # Forgets the peak so far.
    for seed in range(3):
        ui.resize(FOUR_K)
        open_late(ui, game := played_out(seed))
        ui.click("rail menu")
        ui.press(pygame.K_ESCAPE)
        play_to_the_review(ui, game)
        ui.resize((3200, 1800))
        ui.app.scenes.home()
    print(f"Memory at 3840x2160: peak {megabytes('VmHWM'):.0f} MB")
    ui.resize(FULL_HD)


def dragging(ui: UiDriver) -> None:
    open_late(ui, played_out(0))
    times = []
    for step in range(1, 61):
        ui.app.window.native.size = (FULL_HD[0] - 4 * step, FULL_HD[1] - 2 * step)
        start = time.perf_counter()
        ui.step(FRAME)
        times.append((time.perf_counter() - start) * 1000)
    start = time.perf_counter()
    ui.step(0.2)
    sharp = (time.perf_counter() - start) * 1000
    print(f"Dragging the edge: median {statistics.median(times):.1f} ms a frame, then {sharp:.0f} ms to redraw sharp")
    ui.resize(FULL_HD)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.speed.frames", description=__doc__)
    parser.add_argument("--games", type=int, default=2, help="endgames to time frames over")
    parser.add_argument("--only", choices=("frames", "idle", "dragging", "memory", "4k"))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        ui = UiDriver(Path(home), FULL_HD)
        parts = {
            "frames": lambda ui: frame_times(ui, options.games),
            "idle": idle_load,
            "dragging": dragging,
            "memory": memory,
            "4k": memory_at_4k,
        }
        for name, part in parts.items():
            if options.only in (None, name):
                part(ui)
        ui.app.close()


if __name__ == "__main__":
    main()
