"""Let cestpasphoto/alpha-zero-general play through the bot protocol of docs/programming.md.

    python run_bot.py CHECKOUT [--sims 800]

CHECKOUT is a copy of that repository (checked at commit 5d6d1f1). It is imported as it is and never written to.
Its checkpoints are pickles, so name only a copy you trust. It needs numpy, numba, torch, onnx, onnxscript,
onnxruntime, tqdm and colorama. The first answer for each player count is slow: the peer compiles itself then.

The peer searches as its own `pit.py` does, under its own rules, which differ from ours. Its choice becomes:

    buy, reserve, a full take      the same move; the gold from a reserve at ten tokens goes back, as it expects
    a short take or a pass         a take and a return with the same net effect, where there is one
    any other short take           the turn it values most among those that gain at least the same gems
    a give-back                    the turn it values most among those that lose at least the same gems
    anything still left            its next most visited move

Its value network also chooses between nobles. At exit, stderr says how often a turn was not exactly its choice.
"""

from __future__ import annotations

import argparse
import contextlib
import json
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

PROJECT = str(Path(__file__).resolve().parents[3])


@contextlib.contextmanager
def peer_importable(checkout: Path) -> Iterator[None]:
    """Put the checkout first on the path, and send whatever it writes to a folder that is removed afterwards."""
    with tempfile.TemporaryDirectory(prefix="alpha_zero_bot_") as scratch, contextlib.chdir(scratch):
        sys.dont_write_bytecode = True
        os.environ.setdefault("NUMBA_CACHE_DIR", scratch)
        os.environ["OMP_NUM_THREADS"] = "1"
        sys.path.insert(0, str(checkout))
        yield


def claim_stdout() -> TextIO:
    """Keep stdout for moves alone: anything else printed, even by native code, goes to stderr."""
    moves = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="utf-8")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    return moves


def main() -> None:
    parser = argparse.ArgumentParser(description="Play alpha-zero-general's Splendor networks as a bot.")
    parser.add_argument("checkout", type=Path, help="a copy of cestpasphoto/alpha-zero-general")
    parser.add_argument("--sims", type=int, default=800, help="simulations a move (default: %(default)s)")
    args = parser.parse_args()
    checkout = args.checkout.resolve()
    if not (checkout / "splendor" / "SplendorGame.py").is_file():
        parser.error(f"{checkout} is not a copy of alpha-zero-general")
    if args.sims < 2:
        parser.error("--sims must be at least 2")

    # The project is on the path only for this import, or its `splendor` could hide the peer's.
    sys.path.insert(0, PROJECT)
    from tools.bench.alpha_zero.bot import Bot

    sys.path.remove(PROJECT)
    bot = Bot(checkout, args.sims)
    with claim_stdout() as moves, peer_importable(checkout):
        try:
            for line in sys.stdin:
                if line.strip():
                    print(bot.answer(json.loads(line)), file=moves, flush=True)
        finally:
            print(bot.report(), file=sys.stderr)


if __name__ == "__main__":
    main()
