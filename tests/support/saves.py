"""Records to save, and ways to damage them."""

import errno
import json
import os

from splendor.storage.saves.record import Seat
from tests.support.given import RECORDED, baseline_game, dealt, recorded
from tests.support.paths import FORMATS
from tests.support.records import make_record

SAMPLE = (FORMATS / "save-1.splendor").read_bytes()
SAMPLE_2 = (FORMATS / "save-2.skerry").read_bytes()
SEATS = (Seat("Zoë"), Seat("Matteo", "master"))
DEAL = 6  # The second seat wins it.
MOVES = [str(step.move) for step in baseline_game(seed=DEAL).steps]


def table(moves=6, **details):
    """A two-player game after so many moves; None plays it to its end."""
    game = dealt(2, DEAL)
    for move in MOVES[:moves]:
        game.play(move)
    return make_record(game, SEATS, **details)


def old_table(**details):
    """The whole of the game that the samples of the first formats hold, which is on the legacy deck."""
    return make_record(recorded(RECORDED[0]), SEATS, **details)


def play_on(library, record, moves=1, script=MOVES):
    for _ in range(moves):
        record.game.play(script[record.game.cursor])
        library.autosave(record)


def edited(data, where, value):
    """The JSON with the value at a path of keys replaced."""
    document = inner = json.loads(data)
    *parents, last = where
    for key in parents:
        inner = inner[key]
    inner[last] = value
    return json.dumps(document).encode()


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.parent.name != "locks"}


def failing(code=errno.ENOSPC):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail
