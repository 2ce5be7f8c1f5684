"""Train the networks for two, three and four players. Run it again to resume from its checkpoints."""

import argparse
import os
import shutil
from pathlib import Path

from splendor.ai.weights import NETWORKS, network_path
from tools.train.compiling import ROOT, compile_trainer

# Players: (games, starting rate, the player count whose rows it starts from).
COURSES = {2: (1_500_000, 0.001, None), 3: (400_000, 0.0007, 2), 4: (250_000, 0.0007, 3)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", choices=COURSES, default=list(COURSES))
    parser.add_argument("--games", type=int, help="instead of the number that made the shipped networks")
    parser.add_argument("--rate", type=float, help="instead of the usual starting rate")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoints", type=Path, default=ROOT / ".build" / "checkpoints")
    parser.add_argument("--into", type=Path, help="where finished networks go (default: over the shipped ones)")
    args = parser.parse_args()
    if args.into is None and (args.games or args.rate):
        parser.error("with --games or --rate, name a folder with --into, so that a trial spares the shipped networks")
    into = args.into or NETWORKS

    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The matrices are too small to share out.
    compile_trainer()
    from tools.train.course import Course, Trainer  # Only now is there a compiled module to import.

    args.checkpoints.mkdir(parents=True, exist_ok=True)
    into.mkdir(parents=True, exist_ok=True)
    for players in args.players:
        games, rate, teacher = COURSES[players]
        start = (network_path(teacher, args.checkpoints), teacher) if teacher else None
        Trainer(Course(players, args.games or games, args.rate or rate, start=start), args.checkpoints, args.seed).run()
        if into.resolve() != args.checkpoints.resolve():
            shutil.copyfile(network_path(players, args.checkpoints), network_path(players, into))
        print(f"Wrote {network_path(players, into)}")


if __name__ == "__main__":
    main()
