"""A new free game."""

import random
from collections.abc import Sequence

from splendor.content.table_options import TimeControl, with_handicaps
from splendor.engine.game import Game
from splendor.play.setup import share_codes
from splendor.storage.saves.record import Record, Seat


def new_record(
    seats: Sequence[Seat],
    starter: int | None,
    goal: int,
    *,
    allow_hints: bool,
    allow_undo: bool,
    clock: TimeControl | None = None,
    deal: int | None = None,
) -> Record:
    """Deal a game on our deck. Seat 0 always moves first, so the table is turned until the starter sits there.

    `deal` is the number that a code holds. Without one the deal is fresh.
    """
    first = random.randrange(len(seats)) if starter is None else starter
    turned = (*seats[first:], *seats[:first])
    deal = share_codes.fresh_deal() if deal is None else deal
    start = with_handicaps(share_codes.start_of(deal, len(seats), goal), [seat.handicap for seat in turned])
    record = Record(Game(start), turned, allow_hints=allow_hints, allow_undo=allow_undo, clock=clock)
    record.code = share_codes.code_for(deal, record)
    return record
