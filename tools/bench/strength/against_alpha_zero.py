"""Master against cestpasphoto/alpha-zero-general.

python -m tools.bench.strength.against_alpha_zero PYTHON CHECKOUT

PYTHON is an interpreter with the peer's libraries, and CHECKOUT a copy of it kept outside this project.
"""

import argparse
import shlex
from pathlib import Path

from splendor.ai.bots.external_bot import ExternalBot
from splendor.content.decks import LEGACY_DECK
from tools.bench.strength.external_match import PATIENCE, ExternalMatch, add_log_arguments, play_match

ADAPTER = Path(__file__).parents[1] / "alpha_zero" / "run_bot.py"


def add_peer_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("python", help="an interpreter that has the peer's libraries")
    parser.add_argument("checkout", help="a copy of cestpasphoto/alpha-zero-general")
    parser.add_argument("--sims", type=int, default=6400, help="the peer's, a move (default: %(default)s)")
    parser.add_argument("--seconds", type=float, default=1.0, help="Master's, a move (default: %(default)s)")


def start_peer(args: argparse.Namespace) -> ExternalBot:
    """One process, which plays all the peer's seats."""
    command = [args.python, str(ADAPTER), args.checkout, "--sims", str(args.sims)]
    return ExternalBot(shlex.join(command), PATIENCE, PATIENCE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add_peer_arguments(parser)
    parser.add_argument("--players", type=int, choices=(2, 3, 4), default=2)
    parser.add_argument("--games", type=int, default=60)
    add_log_arguments(parser)
    args = parser.parse_args()
    name = f"peer-{args.players}-{args.sims}-{args.seconds}"
    play_match(ExternalMatch(name, args.players, LEGACY_DECK, args.seconds, args.games), start_peer(args), args)


if __name__ == "__main__":
    main()
