"""A date's deal. The first try is the one that counts, and the rivals answer the same moves alike for everyone."""

from dataclasses import replace
from datetime import date
from enum import Enum, auto
from functools import partial

from splendor.play.daily import schedule, words
from splendor.play.daily.par import rivals_key
from splendor.play.daily.progress import DailyProgress
from splendor.play.match.ai_player import seeded_move
from splendor.play.modes.commands import Command, OpenFeature, StartGame
from splendor.play.modes.free_game import FreeGame
from splendor.play.modes.results_extras import ResultsExtras
from splendor.play.modes.table_extras import Condition, TableExtras
from splendor.storage.library import Library
from splendor.storage.saves.record import Record
from splendor.text.dates import short_date
from splendor.text.language import tr
from splendor.text.players import name_of


class Id(Enum):
    CALENDAR = auto()
    PLAY_AGAIN = auto()


def daily_mode(record: Record, library: Library) -> FreeGame | None:
    day = schedule.day_of(record)
    person = library.people.by_id(record.seats[record.human_seats[0]].profile) if day else None
    return DailyDeal(record, library, day, person.id) if day and person else None


class DailyDeal(FreeGame):
    def __init__(self, record: Record, library: Library, day: date, person: str) -> None:
        self._day = day
        self._person = person
        super().__init__(record, library, partial(seeded_move, rivals_key(day)))
        self._first_try = DailyProgress(library, person)[day].game

    @property
    def _title(self) -> str:
        # Translators: a deal is one shuffle of the cards. {date} is a short date, such as 3 Mar 2027.
        return tr("The deal of {date}", date=short_date(self._day))

    def table_extras(self, settled: bool = True) -> TableExtras:
        conditions = [Condition(self._title)]
        if self.record.id == self._first_try:
            conditions.append(Condition(tr("Your first try, which counts")))
        elif not self.match.is_practice:
            conditions.append(Condition(tr("A replay: your first try stands")))
        return replace(super().table_extras(settled), conditions=conditions)

    def results_extras(self) -> ResultsExtras:
        progress = DailyProgress(self.library, self._person)
        day, streak = progress[self._day], progress.streak(self._day)
        if self.record.id == day.game:
            lines = [words.streak(streak)] if day.keeps_streak else []
        else:
            lines = [tr("Your first try stands: {result}", result=words.result(day.result))] if day.result else []
        if not day.solved:
            lines.append(tr("The day’s puzzle is waiting in the calendar."))
        seat = self.record.seats[self.record.human_seats[0]]
        again = StartGame(partial(schedule.record_of, self._day, seat))
        commands = (
            Command(Id.CALENDAR, tr("Calendar"), OpenFeature("daily"), primary=True),
            Command(Id.PLAY_AGAIN, tr("Play again"), again),
        )
        rivals = [name_of(rival) for rival in schedule.rivals_of(self._day)]
        share = words.to_share(day, rivals, streak) if day.result else ""
        extras, par = super().results_extras(), progress.par(self._day)
        return replace(extras, title=self._title, lines=lines, share=share, par=par, commands=commands)
