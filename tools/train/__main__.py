"""Train the networks for two, three and four players. Run it again to resume from its checkpoints."""

import argparse
import os
import shutil
import zlib
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from splendor.ai.weights import NETWORKS, network_path
from tools.train.compiling import ROOT, compile_trainer

# The shipped networks' course. Each stage goes on from the one before: players, games, starting rate, simulations.
STAGES = (
    (2, 480_000, 0.001, 0),
    (2, 56_000, 0.00035, 4),
    (2, 440_000, 0.001, 0),
    (2, 1_000_000, 0.0009, 0),
    (2, 1_540_000, 0.0006, 0),
    (3, 70_000, 0.0009, 0),
    (3, 600_000, 0.0009, 0),
    (3, 600_000, 0.0006, 0),
    (4, 340_000, 0.0009, 0),
    (4, 300_000, 0.0009, 0),
    (4, 410_000, 0.0006, 0),
)
FURTHER_RATE = 0.0006


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("--further", type=int, metavar="GAMES", help="go on from the shipped networks, a core for each")
    parser.add_argument("--start", type=Path, metavar="FILE", help="with --further, from this network instead")
    parser.add_argument("--players", type=int, nargs="+", choices=(2, 3, 4), default=[2, 3, 4], help="with --further")
    parser.add_argument("--rate", type=float, default=FURTHER_RATE, help="with --further (default: %(default)s)")
    parser.add_argument("--simulations", type=int, default=0, help="a move, with --further (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoints", type=Path, default=ROOT / ".build" / "checkpoints")
    parser.add_argument(
        "--into", type=Path, required=True, help=f"for the finished networks; the game's are in {NETWORKS}"
    )
    args = parser.parse_args()

    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The matrices are too small to share out.
    compile_trainer()
    if args.further:
        starts = [args.start or network_path(players) for players in args.players]
        stages = [(players, args.further, args.rate, args.simulations) for players in args.players]
        with ProcessPoolExecutor() as cores:
            list(cores.map(partial(train, args), stages, starts))
    else:
        start = None
        for stage in STAGES:
            start = train(args, stage, start)


def train(args: argparse.Namespace, stage: tuple[int, int, float, int], start: Path | None) -> Path:
    from tools.train.course import Course, Trainer  # Only after `compile_trainer` is there a module to import.

    players, games, rate, simulations = stage
    # Named after its starting point too, or going on from a new network would only resume the finished run.
    origin = zlib.crc32(start.read_bytes()) if start else 0
    folder = args.checkpoints / f"{players}-{games}-{rate}-{simulations}-{args.seed}-{origin:08x}"
    folder.mkdir(parents=True, exist_ok=True)
    Trainer(Course(players, games, rate, simulations, start), folder, args.seed).run()
    args.into.mkdir(parents=True, exist_ok=True)
    print("Wrote", shutil.copyfile(network_path(players, folder), network_path(players, args.into)))
    return network_path(players, folder)


if __name__ == "__main__":
    main()
