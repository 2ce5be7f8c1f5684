"""`skerryglass arena`: plays a match and prints each player's share of the wins."""

import json
import secrets
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tqdm import tqdm

from splendor.ai.bots.arena import WinShare, close_bots, entrant, play_game
from splendor.commands import CommandError, Terminated
from splendor.content.house_rules import read_twists, seeded_start
from splendor.content.twists import Twist
from splendor.engine.refusals import Impossible
from splendor.storage import json_format
from splendor.storage.errors import SaveError
from splendor.text.refusals import why_impossible

if sys.platform == "win32":
    _ENDING_SIGNALS = (signal.SIGTERM, signal.SIGBREAK)
else:
    _ENDING_SIGNALS = (signal.SIGTERM, signal.SIGHUP)


@contextmanager
def _signals_as_exceptions() -> Iterator[None]:
    """Bots have process groups of their own, so a signal that ended the arena at once would leave them running."""

    def interrupt(number: int, _: object) -> None:
        raise Terminated(number)

    # One that is ignored, as under nohup, stays so.
    caught = [number for number in _ENDING_SIGNALS if signal.getsignal(number) is signal.SIG_DFL]
    for number in caught:
        signal.signal(number, interrupt)
    try:
        yield
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)


def _twists_in(file: Path) -> tuple[Twist, ...]:
    try:
        return read_twists(json.loads(json_format.read(file)))
    except SaveError as error:
        raise CommandError(f"{file}: {error}") from None
    except (ValueError, RecursionError) as error:
        raise CommandError(f"{file}: it is not JSON: {error}") from None


@_signals_as_exceptions()
def run(
    names: Sequence[str], games: int, seconds: float, seed: int | None, deck: str, goal: int, twists_file: Path | None
) -> None:
    if not 2 <= len(names) <= 4:
        raise CommandError(f"a table seats two to four players, not {len(names)}")
    try:
        twists = _twists_in(twists_file) if twists_file else ()
        seeded_start(twists, len(names), 0, deck, goal)
        entrants = [entrant(name, seconds) for name in names]
    except Impossible as error:
        raise CommandError(why_impossible(error)) from None
    except ValueError as error:
        raise CommandError(str(error)) from None
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    labels = [f"{letter} {name}" for letter, name in zip("ABCD", names, strict=False)]
    wins = [0.0] * len(names)
    forfeits = [0] * len(names)
    played = 0
    try:
        with tqdm(total=games, unit="game") as progress:
            while played < games:
                result = play_game(entrants, played, seed, deck, goal, twists)
                wins = [total + share for total, share in zip(wins, result.shares, strict=True)]
                played += 1
                if result.forfeit:
                    culprit, reason = result.forfeit
                    forfeits[culprit] += 1
                    progress.write(f"Game {played}: {labels[culprit]} forfeits: it {reason}.", file=sys.stderr)
                progress.set_postfix_str(" ".join(f"{total / played:.0%}" for total in wins), refresh=False)
                progress.update()
    finally:
        close_bots(entrants, at_once=played < games)
        if played:  # An interrupted match still shows what it has.
            print(f"Seed {seed}")
            for label, total, lost in zip(labels, wins, forfeits, strict=True):
                note = f", {lost} forfeited" if lost else ""
                print(f"{label:<{max(map(len, labels))}}  {WinShare(total, played)}{note}")
