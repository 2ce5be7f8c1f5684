"""One person's results in the daily deals and puzzles, and their streak."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from msgspec.structs import replace

from splendor.play.daily import schedule
from splendor.play.match.match import Match
from splendor.storage.errors import SaveError
from splendor.storage.library import Library
from splendor.storage.profiles.daily import DAILY, MAX_DAYS, DailyResult, Day, Days, Finish, Solving
from splendor.storage.saves.record import Record
from splendor.storage.saves.summary import SaveSummary


class DailyProgress:
    """The file is read once, and again before every change."""

    def __init__(self, library: Library, person: str) -> None:
        self._library = library
        self._person = person
        self._load(library.people.fetch(person, DAILY))

    def __getitem__(self, day: date) -> Day:
        return self._days.get(day) or Day(day)

    def streak(self, day: date) -> int:
        """The run that ends on this day or, while the day is still open, on the one before."""
        return self._runs.get(day.toordinal()) or self._runs.get(day.toordinal() - 1, 0)

    @property
    def longest_streak(self) -> int:
        return max(self._runs.values(), default=0)

    def begin(self, day: date, record: Record) -> None:
        """Make this game the first try, unless there has been one."""
        late = day != schedule.today()
        self._change(day, lambda old: old if old.game else replace(old, game=record.id, game_late=late))

    def finish(self, day: date, record: Record) -> None:
        """Only the first try's first ending is kept."""
        if self[day].game == record.id and not self[day].result:
            result = result_of(record)
            self._change(day, lambda old: replace(old, result=old.result or result))

    def note_puzzle(self, day: date, late: bool, solved: bool, clean: bool) -> None:
        def noted(old: Day) -> Day:
            if old.solved:
                return old
            if not solved:
                return replace(old, puzzle=Solving.MISSED)
            return replace(old, puzzle=Solving.CLEAN if clean and not old.puzzle else Solving.SOLVED, puzzle_late=late)

        self._change(day, noted)

    def first_try(self, day: date) -> SaveSummary | None:
        """Its autosave, if the first try has no result yet and has not been deleted. One that is over is counted."""
        if not self[day].game or self[day].result:
            return None
        saves = (entry for entry in self._library.saves() if entry.id == self[day].game and not entry.named)
        entry = next(saves, None)
        if entry and entry.finished:
            self._count(day, entry)
            return None
        return entry

    def catch_up(self) -> None:
        """Record results that were lost to a crash just after a game's last move."""
        if unfinished := {day.game: day.date for day in self._days.values() if day.game and not day.result}:
            for entry in self._library.lately_finished():
                if entry.id in unfinished:
                    self._count(unfinished[entry.id], entry)

    def _count(self, day: date, entry: SaveSummary) -> None:
        with suppress(SaveError):
            record = self._library.open(entry.path)
            if schedule.day_of(record) == day and Match(record, None).finished:
                self.finish(day, record)

    def _change(self, day: date, change: Callable[[Day], Day]) -> None:
        def changed(saved: Days) -> Days:
            days = {each.date: each for each in saved.days}
            days[day] = change(days.get(day) or Day(day))
            return Days(tuple(days[each] for each in sorted(days)[-MAX_DAYS:]))

        self._load(self._library.people.update(self._person, DAILY, changed))

    def _load(self, saved: Days) -> None:
        self._days = {day.date: day for day in saved.days}
        self._runs: dict[int, int] = {}  # How long the streak was on each day that kept it.
        for number in sorted(day.date.toordinal() for day in saved.days if day.keeps_streak):
            self._runs[number] = self._runs.get(number - 1, 0) + 1


def catch_up(library: Library) -> None:
    for person in library.people.all():
        DailyProgress(library, person.id).catch_up()


def result_of(record: Record) -> DailyResult:
    """How a finished daily deal went for its player."""
    (seat,), state = record.human_seats, record.game.state
    winners = state.outcome.winners if state.outcome else ()
    if record.status.given_up:
        finish = Finish.GIVEN_UP
    elif seat in winners:
        finish = Finish.WON if len(winners) == 1 else Finish.SHARED
    else:
        finish = Finish.LOST
    rivals = tuple(player.points for number, player in enumerate(state.players) if number != seat)
    return DailyResult(finish, state.round, state.players[seat].points, rivals, seat in record.help.assisted)
