"""The result of a finished game, as the account and the result files hold it."""

from datetime import datetime
from functools import lru_cache
from typing import Annotated

from msgspec import Struct, field

from splendor.engine.rules import USUAL_GOAL
from splendor.storage.errors import SaveError
from splendor.storage.json_format import Count, Format, GameId, PerSeat, Text, in_utc
from splendor.storage.profiles.rating import Rated
from splendor.storage.saves.game_setup import Origin
from splendor.storage.saves.record import Record, Seat, cleaned
from splendor.storage.saves.replay import checksum
from splendor.storage.saves.save_format import check_seat_numbers, checked_seats
from splendor.text.files import FileFault

_checked_seats = lru_cache(maxsize=1024)(checked_seats)  # Thousands of results share a few tables.


class Result(Struct, kw_only=True):
    """`points` and `accuracies` have an item for each seat; `winners` and `assisted` list seats.

    A game that was given up or never ended has no winners. An accuracy is None until the game is reviewed. `ending` is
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
        self.seats = _checked_seats(self.seats, players)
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


def result_of(record: Record, seats: tuple[Seat, ...], date: datetime, rated: Rated | None) -> Result:
    """`seats` are the record's, with a profile in each person's."""
    state = record.game.state
    return Result(
        id=record.id,
        date=date,
        seats=cleaned(seats),
        points=tuple(player.points for player in state.players),
        winners=record.outcome.winners if record.outcome else (),
        rounds=state.round,
        assisted=tuple(sorted(record.help.assisted)),
        given_up=record.status.given_up,
        ending=checksum(record.game.history),
        goal=state.rules.goal,
        origin=record.setup.origin,
        replaced=tuple(sorted(record.help.replaced)),
        rated=rated,
    )
