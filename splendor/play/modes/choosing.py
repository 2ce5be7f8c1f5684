"""Which mode plays a saved game."""

from splendor.play.modes.free_game import FreeGame
from splendor.play.modes.mode import Mode
from splendor.storage.library import Library
from splendor.storage.record import Record


def mode_for(record: Record, library: Library) -> Mode:
    return FreeGame(record, library)
