"""Reads people's ratings and statistics. There may be thousands of results, so it is done off the window's thread."""

from splendor.play.worker import Job
from splendor.storage.account.account import Account
from splendor.storage.library import Library
from splendor.storage.profiles.person import Person
from splendor.storage.profiles.rating import Rating, RatingStep
from splendor.storage.profiles.statistics import Statistics
from splendor.storage.saves.record import Record


class PeopleRatings:
    """Everybody's profile at once, and their ratings and statistics as soon as `poll` has them."""

    def __init__(self, account: Account) -> None:
        self._people = account.people
        self._ratings: dict[str, Rating] | None = None
        self._statistics: dict[str, Statistics | None] = {}
        self.refresh()
        standings = map(account.standing, [person.id for person in self.people])
        self.reading = Job(lambda _: ((each.person, each.rating, each.statistics) for each in standings))

    def refresh(self) -> None:
        """Somebody has been added, changed or removed."""
        self.current = self._people.current
        self.people = self._people.all()

    def poll(self) -> bool:
        """Returns whether the screen is still to change."""
        if self._ratings is not None:
            return False
        if self.reading.done:
            self._ratings = {person: rating for person, rating, _ in self.reading.answers}
            self._statistics = {person: statistics for person, _, statistics in self.reading.answers}
        return True

    def rating(self, person: Person) -> Rating | None:
        return None if self._ratings is None else self._ratings.get(person.id, Rating())

    def statistics(self, person: Person) -> Statistics | None:
        return self._statistics.get(person.id)


def rating_change(library: Library, record: Record) -> RatingStep | None:
    """What the game did to a rating, if anything."""
    attempt = library.account.attempt(record.id)
    if not (attempt and attempt.rated and attempt.people):
        return None
    person = library.people.roster().known_by(attempt.people)  # The game may have ended on another computer.
    steps = library.account.standing(person.id if person else attempt.people[0]).rating.steps
    return next((step for step in steps if step.game == attempt.id), None)
