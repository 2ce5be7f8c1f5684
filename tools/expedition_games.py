"""Playing an expedition's games to a chosen end without the window, for the tests, the monkey and the crash test."""

import random

from splendor.ai.opponents import baseline
from splendor.engine.moves import Buy
from splendor.play.expeditions.progress import ExpeditionProgress
from splendor.storage.library import Library
from splendor.storage.saves.record import Record, Status


def set_sail(library: Library, run: str) -> Record | None:
    """Take any charm that is due, and save the next game, on a calm crossing. None if there is no game to play."""
    person = library.people.current
    progress = ExpeditionProgress(library, person.id)
    if (logged := progress.get(run)) and logged.run.offer:
        progress.take(run, logged.run.offer[0].id)
    if (logged := progress.get(run)) and logged.run.choices:
        calmest = min(logged.run.choices, key=lambda crossing: crossing.perilous)
        progress.sail(run, calmest.row, after=len(logged.run.passages))
    logged = progress.get(run)
    record = progress.game(logged, person.seat) if logged and logged.run.under_way else None
    if record:
        library.autosave(record)
    return record


def play_out(record: Record, won: bool) -> Record:
    """The side that is to lose buys nothing."""
    game, rng = record.game, random.Random(1)
    while legal := game.legal_moves():
        if (game.state.seat in record.human_seats) == won:
            game.play(baseline.choose_move(game.view(game.state.seat), rng))
        else:
            game.play(next((move for move in legal if not isinstance(move, Buy)), legal[0]))
    record.status = Status(finished=True)
    return record
