"""All that a person has earned, worked out from their attempts. Every screen reads this."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property

from msgspec.structs import replace

from splendor.content.game_kinds import ONE_TRY, GameKind
from splendor.storage.account.attempt import Attempt
from splendor.storage.profiles.daily import DailyResult, Day, Days, Finish
from splendor.storage.profiles.rating import Rating, rating_after
from splendor.storage.profiles.results import Result
from splendor.storage.profiles.statistics import Statistics, statistics_of
from splendor.storage.profiles.voyage import SavedVoyage
from splendor.storage.saves.game_setup import Origin

GRACE = timedelta(hours=3)  # A daily deal that runs past midnight keeps the streak if it took no longer than this.


@dataclass(frozen=True)
class Standing:
    """`attempts` are oldest first. The two files hold the daily puzzles, and what older releases had counted.

    Each figure is worked out when first asked for. `rating` and `statistics` read every game, so ask on a Job.
    """

    person: str
    attempts: Sequence[Attempt] = ()
    voyage_file: SavedVoyage = field(default_factory=SavedVoyage)
    daily_file: Days = field(default_factory=Days)

    @cached_property
    def rating(self) -> Rating:
        rated = sorted((each for each in self._counted if each.rated), key=lambda each: (each.rated_order, each.id))
        return rating_after((each.id, each.rated) for each in rated if each.rated)

    @cached_property
    def statistics(self) -> Statistics | None:
        results = [each.result for each in self._counted if each.result]
        return statistics_of(self.person, results)

    @cached_property
    def stars(self) -> dict[str, set[int]]:
        """By island."""
        stars = {island: set(held) for island, held in self.voyage_file.stars.items()}
        for attempt in self.attempts:
            if attempt.stars:
                stars.setdefault(attempt.origin.id, set()).update(attempt.stars)
        return stars

    @cached_property
    def days(self) -> dict[date, Day]:
        """The calendar. A date's result is that of the first attempt at its deal."""
        days = {day.date: day for day in self.daily_file.days}
        for attempt in self.attempts:
            if attempt.origin.kind is GameKind.DAILY:
                with suppress(ValueError):
                    when = date.fromisoformat(attempt.origin.id)
                    days[when] = _with_attempt(days.get(when) or Day(when), attempt)
        return days

    def has_seen(self, game: str, origin: Origin, deal: str) -> bool:
        """Whether the person has sat down to these cards in any game but that one."""
        days = self.daily_file.days if origin.kind is GameKind.DAILY else ()
        if first := next((day.game for day in days if str(day.date) == origin.id), None):
            return first != game  # An older release began it.
        others = (each for each in self.attempts if each.id != game)
        return any(
            each.deal == deal or (each.origin.kind, each.origin.id) == (origin.kind, origin.id) for each in others
        )

    def streak(self, day: date) -> int:
        """The run that ends on this day or, while the day is still open, on the one before."""
        return self._runs.get(day.toordinal()) or self._runs.get(day.toordinal() - 1, 0)

    @property
    def longest_streak(self) -> int:
        return max(self._runs.values(), default=0)

    @cached_property
    def _runs(self) -> dict[int, int]:
        """How long the streak was on each day that kept it."""
        runs: dict[int, int] = {}
        for number in sorted(day.date.toordinal() for day in self.days.values() if day.keeps_streak):
            runs[number] = runs.get(number - 1, 0) + 1
        return runs

    @cached_property
    def _counted(self) -> list[Attempt]:
        """Two computers may each have seen a first try at one deal. Once their accounts merge, the earlier counts."""
        firsts: dict[object, Attempt] = {}
        for each in self.attempts:
            is_only_try = each.deal and each.origin.first_try and each.origin.kind in ONE_TRY
            firsts.setdefault(each.origin if is_only_try else each.id, each)
        return list(firsts.values())


def _with_attempt(day: Day, attempt: Attempt) -> Day:
    if day.result or day.game not in (None, attempt.id):
        return day
    began, ended = attempt.began, attempt.ended
    if began is None:  # An older release played it, and its own file says whether it was late.
        on_time = day.game is not None
    else:
        on_time = began.date() == day.date and (not ended or ended.date() == day.date or ended - began <= GRACE)
    result = attempt.result and _daily_result(attempt.result)
    return replace(day, game=attempt.id, game_late=day.game_late or not on_time, result=result)


def _daily_result(result: Result) -> DailyResult:
    seat = next((number for number, each in enumerate(result.seats) if each.level is None), 0)
    if result.given_up:
        finish = Finish.GIVEN_UP
    elif seat in result.winners:
        finish = Finish.WON if len(result.winners) == 1 else Finish.SHARED
    else:
        finish = Finish.LOST
    rivals = tuple(points for number, points in enumerate(result.points) if number != seat)
    return DailyResult(finish, result.rounds, result.points[seat], rivals, seat in result.assisted)
