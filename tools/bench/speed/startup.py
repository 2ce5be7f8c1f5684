"""Time from starting dist/Skerryglass to its menu being on the screen: uv run python -m tools.bench.speed.startup

It watches the pixels of an Xvfb screen of its own, so the program needs no hook. Linux only. By default it also
packages an empty pygame window as a single file, and starts the two in turn. Given dist/Skerryglass.exe, it does
both in the Wine set-up that `tools.release.windows` left behind.
"""

import argparse
import mmap
import os
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from tools.release import windows

WIDTH, HEIGHT = 1920, 1080
PATIENCE = 60  # Seconds.
EMPTY_WINDOW = """
import pygame
pygame.display.init()
window = pygame.Window("Empty", (1632, 918))
while True:
    window.get_surface().fill("white")
    window.flip()
    if pygame.event.wait(50).type == pygame.QUIT:
        break
"""
# A blank screen has one colour among the pixels sampled, an empty window two, and the menu hundreds.
EMPTY_COLOURS, MENU_COLOURS = 2, 100


@dataclass(frozen=True)
class Screen:
    display: str
    dump: mmap.mmap

    def colours(self) -> int:
        (header,), (palette,) = struct.unpack_from(">I", self.dump), struct.unpack_from(">I", self.dump, 76)
        start = header + 12 * palette  # The XWD format: a header, a palette, then four bytes a pixel.
        places = (start + 4 * (y * WIDTH + x) for y in range(7, HEIGHT, 37) for x in range(7, WIDTH, 61))
        return len({self.dump[place : place + 3] for place in places})


@contextmanager
def running(*command: str | Path, env: dict[str, str] | None = None) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=env) as process:
        try:
            yield process
        finally:
            process.terminate()  # Not kill: a single-file program must pass it on, and clear up after itself.
            try:
                process.wait(PATIENCE)
            except subprocess.TimeoutExpired:
                process.kill()
                raise


@contextmanager
def started(program: Path, variables: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    if program.suffix != ".exe":
        with running(program, env=os.environ | variables | {"SDL_VIDEODRIVER": "x11"}) as process:
            yield process
        return
    environment = windows.wine_environment() | variables | {"WINEPATH": "", "SDL_VIDEODRIVER": "windows"}
    with running("wine", program, env=environment) as process:
        try:
            yield process
        finally:
            # Wine keeps to the display that it began on, so it ends with each run, and its own start is timed too.
            subprocess.run(["wineserver", "--kill"], env=environment, check=False)


@contextmanager
def blank_screen() -> Iterator[Screen]:
    options = ("-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{WIDTH}x{HEIGHT}x24")
    with tempfile.TemporaryDirectory() as folder, running("Xvfb", *options, "-fbdir", folder) as server:
        assert server.stdout
        display = f":{int(server.stdout.readline())}"
        with Path(folder, "Xvfb_screen0").open("rb") as file:
            yield Screen(display, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))


def seconds_to_show(program: Path, colours: int) -> float:
    """A first launch, with an empty data folder. Exits if the program stops, shows nothing or logs an error."""
    with blank_screen() as screen, tempfile.TemporaryDirectory() as home:
        # Xvfb has no graphics card, and SDL's imitation of one is slow.
        only_here = {"DISPLAY": screen.display, "SDL_FRAMEBUFFER_ACCELERATION": "0", "SPLENDOR_HOME": home}
        start = time.perf_counter()
        with started(program.absolute(), only_here) as process:
            while (waited := time.perf_counter() - start) < PATIENCE and process.poll() is None:
                if screen.colours() >= colours:
                    break
                time.sleep(0.02)
            time.sleep(0.5)  # Time for an error in the first frames to show.
            stopped = process.poll() is not None
        log = "".join(path.read_text("utf-8") for path in Path(home).glob("logs/*"))
        if stopped or waited >= PATIENCE or "Traceback" in log:
            sys.exit(f"{program} did not start properly.\n{log}")
        return waited


def package_empty_window(folder: Path, suffix: str) -> Path:
    (folder / "empty.py").write_text(EMPTY_WINDOW)
    excluded = [f"--exclude-module={name}" for name in ("numpy", "setuptools", "pkg_resources", "tkinter")]
    command = ["-m", "PyInstaller", "--onefile", "--noupx", "--log-level=WARN", *excluded, "empty.py"]
    if suffix == ".exe":
        windows.wine(windows.PYTHON / "python.exe", *command, "--windowed", folder=folder)
        subprocess.run(["wineserver", "--wait"], env=windows.wine_environment(), check=True)
    else:
        subprocess.run([sys.executable, *command], cwd=folder, check=True)
    return folder / f"dist/empty{suffix}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", nargs="?", type=Path, default=Path("dist/Skerryglass"))
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--alone", action="store_true", help="leave out the empty window")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        programs = {options.program: MENU_COLOURS}
        if not options.alone:
            programs[package_empty_window(Path(scratch), options.program.suffix)] = EMPTY_COLOURS
        runs = [[seconds_to_show(*program) for program in programs.items()] for _ in range(options.runs)]
        for program, times in zip(programs, zip(*runs, strict=True), strict=True):
            size = program.stat().st_size / 1e6
            print(f"{program.name}, {size:.1f} MB: median {median(times):.2f} s ({min(times):.2f} to {max(times):.2f})")
    print(f"load average: {Path('/proc/loadavg').read_text().split()[0]} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
