"""Runs that have got to a chosen point."""

from splendor.play.expeditions.expedition import Expedition
from splendor.play.expeditions.progress import ExpeditionProgress
from tools.expedition_games import play_out, set_sail

FIRST = Expedition(7, 1, 0, 0, 0)


def sail(library, outcomes, expedition=FIRST):
    """Begin or resume a run, and win or lose a game for each W or L. Returns the run's id."""
    id = progress_of(library).begin(expedition)
    for outcome in outcomes:
        library.autosave(play_out(set_sail(library, id), outcome == "W"))
    return id


def progress_of(library):
    return ExpeditionProgress(library, library.people.current.id)
