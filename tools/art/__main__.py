"""Remakes the pictures: python -m tools.art [PATTERN ...]."""

import argparse
from fnmatch import fnmatch
from pathlib import Path

from tools.art import files
from tools.art.registry import PICTURES


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("patterns", nargs="*", default=["*"], help="a folder (gems), a picture (cards/12) or a glob")
    parser.add_argument("--into", type=Path, default=files.IMAGES, help="the folder to write (default: assets/images)")
    arguments = parser.parse_args()
    chosen = []
    for pattern in arguments.patterns:
        tails = ("", ".*", "-half", "/*")
        names = [name for name in PICTURES if any(fnmatch(name, pattern + tail) for tail in tails)]
        if not names:
            parser.error(f"no picture matches {pattern!r}")
        chosen += names
    for name in dict.fromkeys(chosen):
        files.save(PICTURES[name](), arguments.into / name)
        print(name)


if __name__ == "__main__":
    main()
