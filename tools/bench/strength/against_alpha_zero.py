"""Master against cestpasphoto/alpha-zero-general.

python -m tools.bench.strength.against_alpha_zero PYTHON CHECKOUT --players 2

PYTHON is an interpreter with the peer's libraries, and CHECKOUT a copy of it kept outside this project.
"""

import argparse
import shlex
from pathlib import Path

from splendor.ai.bots.external_bot import ExternalBot
from splendor.content.decks import LEGACY_DECK
from tools.bench.strength.external_match import PATIENCE, ExternalMatch, add_log_arguments, play_match

ADAPTER = Path(__file__).parents[1] / "alpha_zero" / "run_bot.py"
GAMES = {2: 120, 3: 60, 4: 60}
SECONDS = 0.3


def add_peer_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("python", help="an interpreter that has the peer's libraries")
    parser.add_argument("checkout", help="a copy of cestpasphoto/alpha-zero-general")


def start_peer(args: argparse.Namespace) -> ExternalBot:
    """One process, at the adapter's 800 simulations a move, which plays all the peer's seats."""
    return ExternalBot(shlex.join([args.python, str(ADAPTER), args.checkout]), PATIENCE, PATIENCE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    add_peer_arguments(parser)
    parser.add_argument("--players", type=int, choices=GAMES, required=True)
    add_log_arguments(parser)
    args = parser.parse_args()
    play_match(
        ExternalMatch(f"peer-{args.players}", args.players, LEGACY_DECK, SECONDS, GAMES[args.players]),
        start_peer(args),
        args,
    )


if __name__ == "__main__":
    main()
