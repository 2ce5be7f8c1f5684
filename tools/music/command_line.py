"""The command line that the makers of music and of effects share."""

import argparse
from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def names_and_folder(program: str, known: list[str], usual_folder: Path) -> tuple[list[str], Path]:
    parser = argparse.ArgumentParser(prog=program)
    parser.add_argument("names", nargs="*", default=known, help=f"any of: {', '.join(known)} (default: all)")
    parser.add_argument(
        "--into", type=Path, default=usual_folder, help=f"the folder to write (default: {usual_folder})"
    )
    arguments = parser.parse_args()
    if unknown := sorted(set(arguments.names) - set(known)):
        parser.error(f"no such name: {', '.join(unknown)}")
    arguments.into.mkdir(parents=True, exist_ok=True)
    return arguments.names, arguments.into
