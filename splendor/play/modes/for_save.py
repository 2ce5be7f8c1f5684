"""Which mode plays a saved game."""

from splendor.play.daily import schedule
from splendor.play.daily.mode import DailyDeal
from splendor.play.modes.free_game import FreeGame
from splendor.play.modes.mode import Mode
from splendor.play.voyage.mode import IslandGame, island_of
from splendor.storage.library import Library
from splendor.storage.saves.record import Record


def mode_for(record: Record, library: Library) -> Mode:
    if (day := schedule.day_of(record)) and (
        person := library.people.by_id(record.seats[record.human_seats[0]].profile)
    ):
        return DailyDeal(record, library, day, person.id)
    if (island := island_of(record)) and (sailor := record.seats[record.human_seats[0]].profile):
        return IslandGame(record, library, island, sailor)
    return FreeGame(record, library)
