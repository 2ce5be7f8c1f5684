"""The command line. Each command imports what it needs only when it runs: a bot never loads pygame."""

import argparse
import math
import signal
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from splendor.commands import COMMANDS, CommandError, Terminated, streams
from splendor.content.cast import Level
from splendor.content.decks import DECK_NAMES, LEGACY_DECK
from splendor.content.loader import BadContent
from splendor.engine.rules import USUAL_GOAL
from splendor.text.files import why_bad_content

NAME = "skerryglass"
MOST_THREADS = 64
FAILED = 1
SIGNALLED = 128  # A shell adds the signal's number.
OTHER_COMMANDS = f"""commands without a window:
  {NAME} bot --level LEVEL [--seconds S]     answer views on stdin with moves on stdout
  {NAME} review FILE [--json]                grade every move of a saved game
  {NAME} analyse FILE [--seconds S] [--json] find the best moves in a saved game or a view
  {NAME} arena A B [C [D]] --games N         play levels or outside bots against each other
  {NAME} puzzles [--json]                    list the puzzles

Add --help to any of them for more."""


class _Parser(argparse.ArgumentParser):
    def print_help(self, file: object = None) -> None:
        """argparse's own would hide a failure to write it."""
        streams.require_output()
        print(self.format_help(), end="")


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments and arguments[0] in COMMANDS:
        return run_command(arguments)
    options = argparse.Namespace()
    if status := _status_of(NAME, lambda: _window_parser().parse_args(arguments, options)):
        return status
    from splendor.ui.shell import launch

    return launch.main(options.file)


def run_command(arguments: Sequence[str]) -> int:
    """Any command but the window."""

    def parse_and_run() -> None:
        streams.require_output()
        _run(_command_parser().parse_args(arguments))

    return _status_of(f"{NAME} {arguments[0]}", parse_and_run)


def _status_of(command: str, work: Callable[[], object]) -> int:
    try:
        with streams.checked_output():
            work()
    except CommandError as error:
        streams.print_error(f"{command}: {error}")
        return FAILED
    except BadContent as error:
        streams.print_error(f"{command}: {why_bad_content(error)}")
        return FAILED
    except streams.PipeClosed:
        return FAILED
    except KeyboardInterrupt as stop:
        return SIGNALLED + (stop.number if isinstance(stop, Terminated) else signal.SIGINT)
    return 0


def _run(options: argparse.Namespace) -> None:
    from splendor.ai.opponents.levels import is_compiled

    if not is_compiled() and options.command != "puzzles":
        streams.print_error("The AI is running slowly: it was installed without a C compiler.")
    if options.command == "bot":
        from splendor.commands import bot

        bot.run(options.level, options.seconds)
    elif options.command == "review":
        from splendor.commands import review

        review.run(options.file, as_json=options.json)
    elif options.command == "analyse":
        from splendor.commands import analyse

        analyse.run(options.file, options.seconds, options.threads, as_json=options.json)
    elif options.command == "puzzles":
        from splendor.commands import puzzles

        puzzles.run(as_json=options.json)
    else:
        from splendor.commands import arena

        arena.run(
            options.players, options.games, options.seconds, options.seed, options.deck, options.goal, options.twists
        )


def _window_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog=NAME,
        description="Play Skerryglass in a window.",
        epilog=OTHER_COMMANDS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a save, study or challenge to open, or a person to import"
    )
    return parser


def _command_parser() -> argparse.ArgumentParser:
    parser = _Parser(prog=NAME, epilog=OTHER_COMMANDS, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)

    bot = commands.add_parser("bot", description="Read one view a line on stdin, and answer one move a line on stdout.")
    bot.add_argument("--level", required=True, type=str.lower, choices=[level.value for level in Level])

    review = commands.add_parser("review", description="Grade every move of a saved game.")
    review.add_argument("file", type=Path, metavar="FILE")
    review.add_argument("--json", action="store_true", help="print a JSON list, with one entry for each move")

    analyse = commands.add_parser("analyse", description="Find the best moves for the seat to move.")
    analyse.add_argument("file", metavar="FILE", help="a saved game, or one view as JSON; - is stdin")
    analyse.add_argument("--seconds", type=_seconds, default=1.0, metavar="S", help="how long to think (default: 1)")
    analyse.add_argument("--threads", type=_threads, default=1, metavar="N", help="how many cores to use (default: 1)")
    analyse.add_argument("--json", action="store_true", help="print a JSON list of up to five moves, best first")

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
    arena.add_argument("--twists", type=Path, metavar="FILE", help="a JSON list of house rules")

    puzzles = commands.add_parser("puzzles", description="List every puzzle, with its task, rating and themes.")
    puzzles.add_argument("--json", action="store_true", help="print a JSON list, with each position and its answer")

    for command in (bot, arena):
        command.add_argument(
            "--seconds", type=_seconds, default=1.0, metavar="S", help="Master's time for a move (default: 1)"
        )
    return parser


def _games(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10 and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of games: give a whole number, 1 or more")
    return int(text)


def _threads(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10 and 0 < int(text) <= MOST_THREADS):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of threads: give 1 to {MOST_THREADS}")
    return int(text)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= 3600:
        raise argparse.ArgumentTypeError(f"{text!r} is not a time: give seconds above 0 and up to 3600, such as 0.3")
    return seconds
