"""How people stand. There may be thousands of results to read, so it is done off the window's thread."""

from dataclasses import dataclass

from splendor.play.worker import Job
from splendor.storage.library import Library
from splendor.storage.profiles.person import Person
from splendor.storage.profiles.rating import Rating, shown_doubt
from splendor.storage.profiles.results import Results
from splendor.storage.profiles.statistics import Statistics, statistics_of
from splendor.storage.saves.record import Record


class RatingLookup:
    """One person's rating. Reading it also gives a profile to everybody in an older release's statistics."""

    def __init__(self, library: Library, person: str) -> None:
        self.reading: Job[Rating] = Job(lambda _: [library.results.ratings().get(person, Rating())])

    @property
    def rating(self) -> Rating | None:
        """None until it has been read."""
        return self.reading.answers[0] if self.reading.answers else None


class PeopleRatings:
    """Everybody at once, and their ratings and records as soon as `poll` has them."""

    def __init__(self, results: Results) -> None:
        self._people = results.people
        self._ratings: dict[str, Rating] | None = None
        self._records: dict[str, Statistics] = {}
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
            self._ratings, records = self.reading.answers[0] if self.reading.answers else ({}, [])
            self._records = {record.person: record for record in records}
            self.refresh()  # An older release's statistics may have brought more people.
        return True

    def rating(self, person: Person) -> Rating | None:
        return None if self._ratings is None else self._ratings.get(person.id, Rating())

    def record(self, person: Person) -> Statistics | None:
        return self._records.get(person.id)


@dataclass(frozen=True, slots=True)
class RatingChange:
    """`doubt` is how far off the new rating may be, and 0 once that is no longer worth showing."""

    before: int
    after: int
    doubt: int = 0


def rating_change(library: Library, record: Record) -> RatingChange | None:
    """What the game did to a rating, if anything."""
    result = library.results.of(record.id)
    if not (result and result.rated):
        return None
    steps = (step for rating in library.results.ratings().values() for step in rating.steps)
    step = next((step for step in steps if step.game == record.id), None)
    return RatingChange(step.before, step.value, shown_doubt(step.doubt)) if step else None
