"""The file that holds a person's results in the daily deals and daily puzzles."""

import datetime
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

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


class Days(Struct):
    days: Annotated[tuple[Day, ...], Meta(max_length=MAX_DAYS)] = ()


DAILY = Format("splendor-daily", 1, Days)
