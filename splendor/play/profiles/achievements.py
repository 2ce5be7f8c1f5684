"""A person's totals: voyage stars, puzzles solved and daily streak."""

from dataclasses import dataclass

from splendor.play.daily import schedule
from splendor.play.daily.progress import DailyProgress
from splendor.storage.library import Library
from splendor.storage.profiles.puzzles import PUZZLES
from splendor.storage.profiles.voyage import VOYAGE


@dataclass(frozen=True, slots=True)
class Achievements:
    stars: int
    puzzles: int
    streak: int


def achievements_of(library: Library, person: str) -> Achievements:
    """From the progress files alone, so that neither the islands nor the puzzles need loading."""
    stars = sum(map(len, library.people.fetch(person, VOYAGE).stars.values()))
    streak = DailyProgress(library, person).streak(schedule.today())
    return Achievements(stars, library.people.fetch(person, PUZZLES).solved, streak)
