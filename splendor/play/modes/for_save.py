"""Which mode plays a saved game."""

from splendor.play.daily.mode import daily_mode
from splendor.play.expeditions.mode import crossing_mode
from splendor.play.modes.free_game import FreeGame
from splendor.play.modes.mode import Mode
from splendor.play.voyage.mode import island_mode
from splendor.storage.library import Library
from splendor.storage.profiles.person import told_apart
from splendor.storage.saves.record import Record

# One for each way to play whose games are saved. It returns None for a game that is not its own.
_MODES = (daily_mode, island_mode, crossing_mode)


def mode_for(record: Record, library: Library) -> Mode:
    record.seats = told_apart(record.seats)
    return next(filter(None, (make(record, library) for make in _MODES)), None) or FreeGame(record, library)
