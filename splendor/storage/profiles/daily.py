"""The file that holds a person's results in the daily deals and daily puzzles."""

import datetime
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from splendor.storage.json_format import Count, Format, GameId, PerSeat

MAX_DAYS = 15_000


class Finish(StrEnum):
    WON = "won"
    SHARED = "shared"
    LOST = "lost"
    GIVEN_UP = "given up"


class Solving(StrEnum):
    """`MISSED` is after a wrong move or a hint, and `SOLVED` comes after that."""

    MISSED = "missed"
    SOLVED = "solved"
    CLEAN = "clean"


class DailyResult(Struct, frozen=True, omit_defaults=True):
    """`rivals` are their points, in playing order."""

    finish: Finish
    rounds: Count
    points: Count
    rivals: Annotated[tuple[Count, ...], PerSeat]
    helped: bool = False


class Day(Struct, frozen=True, omit_defaults=True):
    """`game` is the first try at the deal. What is `late` was begun on another date, and adds nothing to a streak."""

    date: datetime.date
    game: GameId | None = None
    game_late: bool = False
    result: DailyResult | None = None
    puzzle: Solving | None = None
    puzzle_late: bool = False

    @property
    def played(self) -> bool:
        return self.result is not None and self.result.finish is not Finish.GIVEN_UP

    @property
    def solved(self) -> bool:
        return self.puzzle in (Solving.SOLVED, Solving.CLEAN)

    @property
    def keeps_streak(self) -> bool:
        return (self.played and not self.game_late) or (self.solved and not self.puzzle_late)

    def merged(self, other: "Day") -> "Day":
        """A result stands, and so does a stumble in the puzzle."""
        played = self if self.result or (self.game and not other.result) else other
        tries = {day.puzzle for day in (self, other) if day.puzzle}
        # Any two different ways that it went come to a solve after a stumble.
        puzzle = Solving.SOLVED if len(tries) > 1 else self.puzzle or other.puzzle
        late = min((day.puzzle_late for day in (self, other) if day.solved), default=False)
        return replace(played, puzzle=puzzle, puzzle_late=late)


class Days(Struct):
    days: Annotated[tuple[Day, ...], Meta(max_length=MAX_DAYS)] = ()

    def merged(self, other: "Days") -> "Days":
        days = {day.date: day for day in self.days}
        for day in other.days:
            days[day.date] = days.get(day.date, day).merged(day)
        return Days(tuple(days[date] for date in sorted(days)))


DAILY = Format("splendor-daily", 1, Days)
