"""Playing an expedition's games to a chosen end, without the window."""

import random

from splendor.ai.opponents import baseline
from splendor.engine.moves import Buy
from splendor.play.expeditions.expedition import Expedition
from splendor.play.expeditions.progress import ExpeditionProgress

FIRST = Expedition(7, 1, 0, 0, 0)


def play_out(record, won):
    """The side that is to lose buys nothing."""
    game, rng = record.game, random.Random(1)
    while legal := game.legal_moves():
        if (game.state.seat in record.human_seats) == won:
            game.play(baseline.choose_move(game.view(game.state.seat), rng))
        else:
            game.play(next((move for move in legal if not isinstance(move, Buy)), legal[0]))
    record.status = type(record.status)(finished=True)
    return record


def set_sail(library, id, choose=lambda choices: choices[0]):
    """Take any charm that is due, and begin the next game. Returns its record, saved."""
    person = library.people.current
    progress = ExpeditionProgress(library, person.id)
    if offer := progress.get(id).run.offer:
        progress.take(id, offer[0].id)
    run = progress.get(id).run
    progress.sail(id, choose(run.choices).row, after=len(run.passages))
    record = progress.game(progress.get(id), person.seat)
    library.autosave(record)
    return record


def sail(library, outcomes, expedition=FIRST):
    """Begin or resume a run, and win or lose a game for each W or L. Returns the run's id."""
    id = progress_of(library).begin(expedition)
    for outcome in outcomes:
        record = set_sail(library, id, lambda choices: min(choices, key=lambda each: each.perilous))
        library.autosave(play_out(record, outcome == "W"))
    return id


def progress_of(library):
    return ExpeditionProgress(library, library.people.current.id)
