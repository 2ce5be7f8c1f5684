"""Times the account of a person with 10,000 rated games: `python -m tools.bench.speed.account`."""

import tempfile
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path

from splendor.storage.account.entries import Begun, Ended, Entry
from splendor.storage.library import Library
from splendor.storage.profiles.rating import Rated, Rival
from splendor.storage.profiles.results import Result
from splendor.storage.saves.record import Seat

GAMES = 10_000


def entries_of(number: int, seat: Seat) -> list[Entry]:
    id, at, lost = f"game-{number}", datetime(2020, 1, 1, tzinfo=UTC) + timedelta(hours=number), number % 2
    seats, rated = (seat, Seat("Burr", "casual", "burr")), Rated(at, (Rival("burr", 1000, 1 - lost),))
    result = Result(id=id, date=at, seats=seats, points=(15, 15), winners=(lost,), rounds=28, rated=rated)
    begun = Begun(game=id, order=2 * number, at=at, people=(seat.profile or "",), deal=id)
    return [begun, Ended(game=id, order=2 * number + 1, at=at, result=result)]


def milliseconds(job: Callable[[], object]) -> float:
    """Of processor time, which other programs do not lengthen."""
    start = time.process_time()
    job()
    return 1000 * (time.process_time() - start)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        library = Library(Path(folder))
        person, account = library.people.current, library.account
        account.merge(entry for number in range(GAMES) for entry in entries_of(number, person.seat))
        print(f"read at launch: {milliseconds(lambda: Library(Path(folder))):.0f} ms")
        print(f"the first rating: {milliseconds(lambda: account.standing(person.id).rating):.0f} ms")
        account.merge(entries_of(GAMES, person.seat))
        print(f"stars and streak after a game: {milliseconds(lambda: account.standing(person.id).days):.0f} ms")
        print(f"the rating after a game: {milliseconds(lambda: account.standing(person.id).rating):.0f} ms")


if __name__ == "__main__":
    main()
