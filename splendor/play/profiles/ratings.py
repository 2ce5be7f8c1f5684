"""Reads people's ratings and statistics. There may be thousands of results, so it is done off the window's thread."""

from splendor.play.worker import Job
from splendor.storage.library import Library
from splendor.storage.profiles.person import Person
from splendor.storage.profiles.rating import Rating, RatingStep
from splendor.storage.profiles.results import Results
from splendor.storage.profiles.statistics import Statistics, statistics_of
from splendor.storage.saves.record import Record


class PeopleRatings:
    """Everybody's profile at once, and their ratings and statistics as soon as `poll` has them."""

    def __init__(self, results: Results) -> None:
        self._people = results.people
        self._ratings: dict[str, Rating] | None = None
        self._statistics: dict[str, Statistics] = {}
        self.refresh()
        self.reading = Job(lambda _: [(results.ratings(), statistics_of(results.owned_results()))])

    def refresh(self) -> None:
        """Somebody has been added, changed or removed."""
        self.current = self._people.current
        self.people = self._people.all()

    def poll(self) -> bool:
        """Returns whether the screen is still to change."""
        if self._ratings is not None:
            return False
        if self.reading.done:
            self._ratings, found = self.reading.answers[0] if self.reading.answers else ({}, [])
            self._statistics = {each.person: each for each in found}
            self.refresh()  # An older release's statistics may have brought more people.
        return True

    def rating(self, person: Person) -> Rating | None:
        return None if self._ratings is None else self._ratings.get(person.id, Rating())

    def statistics(self, person: Person) -> Statistics | None:
        return self._statistics.get(person.id)


def rating_change(library: Library, record: Record) -> RatingStep | None:
    """What the game did to a rating, if anything."""
    result = library.results.of(record.id)
    if not (result and result.rated):
        return None
    steps = (step for rating in library.results.ratings().values() for step in rating.steps)
    return next((step for step in steps if step.game == record.id), None)
