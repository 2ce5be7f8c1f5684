"""The command line. Each command imports what it needs only when it runs: a bot never loads pygame."""

import argparse
import io
import math
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from splendor.commands import CommandError
from splendor.content.cast import Level
from splendor.content.decks import DECK_NAMES, LEGACY_DECK
from splendor.engine.rules import USUAL_GOAL

COMMANDS = ("bot", "review", "arena")
FAILED, INTERRUPTED = 1, 130
OTHER_COMMANDS = """other commands:
  splendor bot --level LEVEL [--seconds S]     answer views on stdin with moves on stdout
  splendor review FILE [--json]                grade every move of a saved game
  splendor arena A B [C [D]] --games N         play levels or outside bots against each other

Add --help to any of them for more."""


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or arguments[0] not in COMMANDS:
        path = _window_parser().parse_args(arguments).file
        from splendor.ui import launch

        return launch.main(path)

    options = _command_parser().parse_args(arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A terminal that lacks a letter should not end the command.
            stream.reconfigure(errors="replace")
    try:
        _run(options)
        sys.stdout.flush()
    except CommandError as error:
        print(f"splendor {options.command}: {error}", file=sys.stderr)
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Without this, Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    return 0


def _run(options: argparse.Namespace) -> None:
    from splendor.ai.opponents.levels import is_compiled

    if not is_compiled():
        print("The AI is running slowly: it was installed without a C compiler.", file=sys.stderr)
    if options.command == "bot":
        from splendor.commands import bot

        bot.run(options.level, options.seconds)
    elif options.command == "review":
        from splendor.commands import review

        review.run(options.file, as_json=options.json)
    else:
        from splendor.commands import arena

        arena.run(options.players, options.games, options.seconds, options.seed, options.deck, options.goal)


def _window_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="splendor",
        description="Play Splendor in a window.",
        epilog=OTHER_COMMANDS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a saved game to open")
    return parser


def _command_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="splendor")
    commands = parser.add_subparsers(dest="command", required=True)

    bot = commands.add_parser("bot", description="Read one view a line on stdin, and answer one move a line on stdout.")
    bot.add_argument("--level", required=True, type=str.lower, choices=[level.value for level in Level])

    review = commands.add_parser("review", description="Grade every move of a saved game.")
    review.add_argument("file", type=Path, metavar="FILE")
    review.add_argument("--json", action="store_true", help="print a JSON list, with one entry for each move")

    arena = commands.add_parser("arena", description="Play a match, with the seats rotated over the same deals.")
    players = f"two to four of: {', '.join(Level)}, baseline, random, or cmd:COMMAND for an outside bot"
    arena.add_argument("players", nargs="+", metavar="PLAYER", help=players)
    arena.add_argument("--games", required=True, type=_games, metavar="N", help="best a multiple of the players")
    arena.add_argument("--seed", type=int, metavar="K", help="fixes the deals, and the moves of all levels but Master")
    arena.add_argument(
        "--deck", type=str.lower, default=LEGACY_DECK, help=f"{' or '.join(DECK_NAMES)} (default: %(default)s)"
    )
    arena.add_argument(
        "--goal", type=int, default=USUAL_GOAL, metavar="POINTS", help="from 10 to 21 (default: %(default)s)"
    )

    for command in (bot, arena):
        command.add_argument(
            "--seconds", type=_seconds, default=1.0, metavar="S", help="Master's time for a move (default: 1)"
        )
    return parser


def _games(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of games: give a whole number, 1 or more")
    return int(text)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= 3600:
        raise argparse.ArgumentTypeError(f"{text!r} is not a time: give seconds above 0 and up to 3600, such as 0.3")
    return seconds
