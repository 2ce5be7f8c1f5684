"""The results of finished games, reached as `Library.results`. `statistics.py` sums them up for a player.

Each game has a file of its own, so two running copies cannot lose each other's results and damage costs one game.
"""

import os
import threading
import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Annotated

from msgspec import Struct, field, structs

from splendor.engine.rules import USUAL_GOAL
from splendor.storage.data_folder import DataFolder, NoticeSet, files_in
from splendor.storage.errors import SaveError
from splendor.storage.json_format import Count, Format, GameId, PerSeat, Text, in_utc
from splendor.storage.profiles.people import People
from splendor.storage.profiles.rating import Rated, Rating, rating_after
from splendor.storage.saves.game_setup import Origin
from splendor.storage.saves.record import Record, Seat, cleaned
from splendor.storage.saves.save_format import check_seat_numbers, checked_seats
from splendor.storage.saves.summary import stamp_of
from splendor.text.files import FileFault, FileNotice

_NOTICES = NoticeSet(FileNotice.RESULT_NOT_SAVED, FileNotice.RESULT_NOT_LOADED, FileNotice.RESULT_NEWER)


class Result(Struct, kw_only=True):
    """`points` and `accuracies` have an item for each seat; `winners` and `assisted` list seats.

    A game that was given up or stopped has no winners. An accuracy is None until the game is reviewed. `ending` is
    the `checksum` of the moves. An AI moved for the `replaced` seats.
    """

    id: GameId
    date: datetime
    seats: Annotated[tuple[Seat, ...], PerSeat]
    points: Annotated[tuple[Count, ...], PerSeat]
    winners: Annotated[tuple[Count, ...], PerSeat]
    rounds: Count
    assisted: Annotated[tuple[Count, ...], PerSeat] = ()
    given_up: bool = False
    accuracies: Annotated[tuple[float | None, ...], PerSeat] = ()
    ending: Text = ""
    goal: Count = USUAL_GOAL
    origin: Origin = field(default_factory=Origin)
    replaced: Annotated[tuple[Count, ...], PerSeat] = field(default=(), name="relieved")
    rated: Rated | None = None

    def __post_init__(self) -> None:
        players = len(self.points)
        self.seats = checked_seats(self.seats, players)
        check_seat_numbers(self.winners + self.assisted + self.replaced, players)
        self.date = in_utc(self.date)
        self.accuracies = self.accuracies or (None,) * players
        if players < 2 or len(self.accuracies) != players:
            raise SaveError(FileFault.RESULT_SEATS)
        if any(accuracy is not None and not 0 <= accuracy <= 100 for accuracy in self.accuracies):
            raise SaveError(FileFault.RESULT_ACCURACY)
        if self.rated and sum(seat.level is None for seat in self.seats) != 1:
            raise SaveError(FileFault.RESULT_RATED)


RESULT = Format("splendor-result", 1, Result)


class Results:
    """Trouble with the files never raises: it comes through `Library.take_notices`."""

    def __init__(self, data_folder: DataFolder, people: People) -> None:
        self._data = data_folder
        self.people = people
        self._read: dict[Path, tuple[object, Result]] = {}  # With the stamp that each file then had.
        self._threads = threading.Lock()
        self._folder = data_folder.path / "statistics"

    def of(self, game: str) -> Result | None:
        return self._data.fetch(self._path(game), RESULT, _NOTICES)

    def has(self, game: str) -> bool:
        return os.path.lexists(self._path(game))

    def attach_accuracies(self, record: Record, accuracies: Sequence[float | None]) -> None:
        """One for each seat, from 0 to 100. Nothing happens unless this ending of the game is the one counted."""
        result = self.of(record.id)
        if result and result.ending == checksum(record):
            reviewed = structs.replace(result, accuracies=tuple(accuracies))
            self._data.store(self._path(record.id), RESULT, reviewed, _NOTICES)

    def all(self) -> list[Result]:
        """Oldest first."""
        with self._threads:
            found = {path: self._reread(path) for path in files_in(self._folder) if path.suffix == ".json"}
            self._read = {path: known for path, known in found.items() if known}
            in_order = sorted((result for _, result in self._read.values()), key=lambda result: result.date)
        # A file manager or a syncing tool may have left a second copy of a file.
        return list({result.id: result for result in in_order}.values())

    def owned_results(self) -> list[Result]:
        """The results, with a `profile` in every person's seat. No file is rewritten for that."""
        results = self.all()
        dated_seats = [(seat, result.date) for result in results for seat in result.seats if seat.level is None]
        owners = iter(self.people.owners(dated_seats))

        def owned(seat: Seat) -> Seat:
            return seat if seat.level or (owner := next(owners)) == seat.profile else replace(seat, profile=owner)

        seated = ((result, tuple(map(owned, result.seats))) for result in results)
        return [result if seats == result.seats else structs.replace(result, seats=seats) for result, seats in seated]

    def ratings(self) -> dict[str, Rating]:
        """By a person's id, for those who have played a rated game."""
        games: dict[str, list[tuple[str, Rated]]] = defaultdict(list)
        for result in self.owned_results():
            for seat in result.seats:
                if result.rated and seat.level is None and seat.profile:
                    games[seat.profile].append((result.id, result.rated))
        return {person: rating_after(played) for person, played in games.items()}

    def _reread(self, path: Path) -> tuple[object, Result] | None:
        stamp, known = stamp_of(path), self._read.get(path)
        if known and known[0] == stamp:
            return known
        result = self._data.fetch(path, RESULT, _NOTICES)
        return None if result is None else (stamp, result)

    def write(self, record: Record, date: datetime, accuracies: tuple[float | None, ...], rated: Rated | None) -> bool:
        state = record.game.state
        result = Result(
            id=record.id,
            date=date,
            seats=cleaned(record.seats),
            points=tuple(player.points for player in state.players),
            winners=state.outcome.winners if state.outcome and not record.status.given_up else (),
            rounds=state.round,
            assisted=tuple(sorted(record.help.assisted)),
            given_up=record.status.given_up,
            accuracies=accuracies,
            ending=checksum(record),
            goal=state.rules.goal,
            origin=record.setup.origin,
            replaced=tuple(sorted(record.help.replaced)),
            rated=rated if len(record.human_seats) == 1 else None,
        )
        return self._data.store(self._path(record.id), RESULT, result, _NOTICES)

    def _path(self, game: str) -> Path:
        return self._folder / f"game-{game}.json"


def checksum(record: Record) -> str:
    """Of the moves, to tell two endings of one game apart."""
    moves = "\n".join(str(step.move) for step in record.game.history)
    return f"{zlib.crc32(moves.encode()):08x}"
