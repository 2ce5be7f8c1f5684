"""A person's totals: voyage stars, puzzles solved and daily streak."""

from dataclasses import dataclass

from splendor.play.daily import schedule
from splendor.storage.library import Library
from splendor.storage.profiles.puzzles import PUZZLES


@dataclass(frozen=True, slots=True)
class Achievements:
    stars: int
    puzzles: int
    streak: int


def achievements_of(library: Library, person: str) -> Achievements:
    standing, puzzles = library.account.standing(person), library.people.fetch(person, PUZZLES)
    return Achievements(sum(map(len, standing.stars.values())), puzzles.solved, standing.streak(schedule.today()))
