"""A date's deal. The first try is the one that counts, and the rivals answer the same moves alike for everyone."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from enum import Enum, auto
from functools import partial

from splendor.ai.opponents.levels import choose_move
from splendor.ai.stop import Stop
from splendor.content.cast import Character
from splendor.content.shuffle import lot
from splendor.engine.moves import Move
from splendor.engine.view import View
from splendor.play.daily import schedule, words
from splendor.play.daily.progress import DailyProgress
from splendor.play.modes.epilogue import Condition, Epilogue, Hall, Onward
from splendor.play.modes.free_game import FreeGame
from splendor.storage.library import Library
from splendor.storage.saves.record import Record
from splendor.text.dates import short_date
from splendor.text.language import tr


class Id(Enum):
    CALENDAR = auto()
    PLAY_AGAIN = auto()


def seeded_move(day: date, view: View, character: Character, stop: Stop) -> Move:
    """The seed follows from the position alone, so leaving and coming back changes no answer."""
    seed = lot(f"daily/{day}/move/{view.round}/{view.to_move}/{view.phase}")
    return choose_move(view, character, seed=seed, stop=stop)


class DailyDeal(FreeGame):
    def __init__(self, record: Record, library: Library, day: date, person: str) -> None:
        self._day = day
        self._diary = DailyProgress(library, person)
        if self._diary[day].game not in (None, record.id):
            record.origin = replace(record.origin, first_try=False)
        super().__init__(record, library, partial(seeded_move, day))
        if record.origin.first_try and not self._diary[day].game:
            self.match.autosave()  # First, so that a kill in between cannot use up the try.
            self._diary.begin(day, record)
        if self.match.finished:
            self.count()

    def count(self) -> bool:
        self._diary.finish(self._day, self.record)
        return True

    def conditions(self) -> Sequence[Condition]:
        which = tr("Your first try, which counts") if self.record.origin.first_try else tr("A replay, for practice")
        return Condition(tr("The deal of {date}", date=short_date(self._day))), Condition(which)

    def epilogue(self) -> Epilogue:
        day, streak = self._diary[self._day], self._diary.streak(self._day)
        if self.record.origin.first_try:
            lines = [words.streak(streak)] if day.keeps_streak else []
        else:
            lines = [tr("Your first try stands: {result}", result=words.result(day.result))] if day.result else []
        if not day.solved:
            lines.append(tr("The day’s puzzle is waiting in the calendar."))
        seat = self.record.seats[self.record.people[0]]
        onward = (
            Onward(Id.CALENDAR, tr("Calendar"), Hall.DAILY, primary=True),
            Onward(Id.PLAY_AGAIN, tr("Play again"), partial(schedule.record_of, self._day, seat, first_try=False)),
        )
        share = (
            words.to_share(day, [rival.name for rival in schedule.rivals_of(self._day)], streak) if day.result else ""
        )
        return Epilogue(tr("The deal of {date}", date=short_date(self._day)), lines, share=share, onward=onward)
