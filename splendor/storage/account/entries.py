"""The lines of the account. Each says one thing that happened to one game, and is never changed or removed.

Every later release must read them all: add keys with defaults, or a new kind of entry, which older releases skip.
"""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct, field

from splendor.storage.json_format import Count, GameId, PerSeat, Text
from splendor.storage.profiles.rating import Rated
from splendor.storage.profiles.results import Result
from splendor.storage.saves.game_setup import Origin

LocalTime = Annotated[datetime, Meta(tz=True)]
Seats = Annotated[tuple[Count, ...], PerSeat]


class _Entry(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="entry", tag=str.lower):
    """`order` is the time in microseconds, or just after every earlier entry's if the clock has been set back."""

    game: GameId
    order: Annotated[int, Meta(ge=0, le=2**62)]


class Begun(_Entry, frozen=True):
    """`people` are profile ids. `deal` tells one order of the cards from another, whatever the seats and options."""

    at: LocalTime
    people: Annotated[tuple[GameId, ...], PerSeat]
    deal: Text
    origin: Origin = field(default_factory=Origin)


class Helped(_Entry, frozen=True):
    """All the help so far, as in `HelpTaken`. `rated` is the loss that help costs in a game that was going badly."""

    assisted: Seats = ()
    replaced: Seats = ()
    took_back: bool = False
    rated: Rated | None = None


class Ended(_Entry, frozen=True):
    """An unrated game that was deleted has no `result`, and a result from an older release has no `at`."""

    at: LocalTime | None = None
    result: Result | None = None
    stars: Annotated[tuple[Count, ...], Meta(max_length=9)] = ()


class Reviewed(_Entry, frozen=True):
    accuracies: Annotated[tuple[Annotated[float, Meta(ge=0, le=100)] | None, ...], PerSeat]


Entry = Begun | Helped | Ended | Reviewed


def identity(entry: Entry) -> tuple[int, str, str]:
    """Equal for two copies of one entry, and sorts entries alike on every computer."""
    return entry.order, entry.game, type(entry).__name__
