"""One person's results in the daily deals and puzzles, and their streak."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING

from msgspec.structs import replace

from splendor.storage.library import Library
from splendor.storage.profiles.daily import DAILY, MAX_DAYS, Day, Days, Solving
from splendor.storage.saves.summary import SaveSummary

if TYPE_CHECKING:
    from splendor.play.daily.par import Par


class DailyProgress:
    """The person's standing as it was when this was made, or last changed."""

    def __init__(self, library: Library, person: str) -> None:
        self._library = library
        self._person = person
        self._standing = library.account.standing(person)

    def __getitem__(self, day: date) -> Day:
        return self._standing.days.get(day) or Day(day)

    def par(self, day: date) -> "Par | None":
        """None until the first try has ended, since par tells how the deal can go."""
        from splendor.play.daily.par import Par  # The menu shows the streak, and should not wait for the AI.

        result = self[day].result
        return Par(day, result) if result else None

    def streak(self, day: date) -> int:
        return self._standing.streak(day)

    @property
    def longest_streak(self) -> int:
        return self._standing.longest_streak

    def note_puzzle(self, day: date, late: bool, solved: bool, clean: bool) -> None:
        def noted(old: Day) -> Day:
            if old.solved:
                return old
            if not solved:
                return replace(old, puzzle=Solving.MISSED)
            return replace(old, puzzle=Solving.CLEAN if clean and not old.puzzle else Solving.SOLVED, puzzle_late=late)

        self._change(day, noted)

    def waiting(self, day: date) -> SaveSummary | None:
        """The autosave of the date's first try, if that is still going."""
        game = self[day].game
        return self._library.live.summaries().get(game) if game and not self[day].result else None

    def _change(self, day: date, change: Callable[[Day], Day]) -> None:
        def changed(saved: Days) -> Days:
            days = {each.date: each for each in saved.days}
            days[day] = change(days.get(day) or Day(day))
            return Days(tuple(days[each] for each in sorted(days)[-MAX_DAYS:]))

        self._library.people.update(self._person, DAILY, changed)
        self._standing = self._library.account.standing(self._person)
