"""Records to save, and ways to damage them."""

import errno
import json
import os

from splendor.storage.saves.record import Seat
from tests.support.given import RECORDED, recorded
from tests.support.paths import FORMATS
from tests.support.records import make_record

SAMPLE = (FORMATS / "save-1.splendor").read_bytes()
SAMPLE_2 = (FORMATS / "save-2.skerry").read_bytes()
SEATS = (Seat("Zoë"), Seat("Matteo", "master"))
MOVES = RECORDED[0]["moves"]


def table(moves=6, **details):
    """A two-player game after so many moves; None plays it to its end."""
    return make_record(recorded(RECORDED[0], moves), SEATS, **details)


def play_on(library, record, moves=1):
    for _ in range(moves):
        record.game.play(MOVES[record.game.cursor])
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
