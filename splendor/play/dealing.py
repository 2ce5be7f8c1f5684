"""A new free game."""

import random
from collections.abc import Sequence

from splendor.content.decks import new_game
from splendor.content.table_options import TimeControl, with_handicaps
from splendor.engine.game import Game
from splendor.storage.record import Record, Seat


def new_record(
    seats: Sequence[Seat],
    starter: int | None,
    goal: int,
    *,
    allow_hints: bool,
    allow_undo: bool,
    clock: TimeControl | None = None,
) -> Record:
    """Deal a game on our deck. Seat 0 always moves first, so the table is turned until the starter sits there."""
    first = random.randrange(len(seats)) if starter is None else starter
    turned = (*seats[first:], *seats[:first])
    start = with_handicaps(new_game(len(seats), goal=goal).start, [seat.handicap for seat in turned])
    return Record(Game(start), turned, allow_hints=allow_hints, allow_undo=allow_undo, clock=clock)
