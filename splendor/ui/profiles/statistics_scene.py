"""The statistics screen."""

from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.cast import TUTOR, character_for
from splendor.play.profiles.ratings import PeopleRatings
from splendor.storage.account.account import Account
from splendor.storage.profiles.person import Person
from splendor.storage.profiles.statistics import Statistics
from splendor.text.language import tr
from splendor.text.players import level_name, name_of
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.profiles import statistics_panels
from splendor.ui.profiles.people_list import PeopleList
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Common
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Scene
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.choice import choice
from splendor.ui.widgets.portrait import draw_medallion
from splendor.ui.widgets.scroll import Scroll

_LIST = 350


class Id(Enum):
    TALLIES = auto()
    PAIRS = auto()
    PANEL = auto()
    CHALLENGE = auto()
    EXERCISES = auto()


class Panel(Enum):
    ACCURACY = auto()
    PAIRS = auto()


class StatisticsScene(Scene):
    """One person's statistics at a time. Looking at them does not change the current player."""

    def __init__(self, go: Navigation, account: Account) -> None:
        self._go = go
        self.ratings = PeopleRatings(account)
        self._people_list = PeopleList(self.ratings, self._choose)
        self._chosen: Person | None = None
        self._panel: Panel | None = None
        self._tallies, self._pairs = Scroll(Id.TALLIES), Scroll(Id.PAIRS)

    def update(self, seconds: float) -> bool:
        return self.ratings.poll()

    def draw(self, frame: Frame) -> None:
        canvas, person = frame.canvas, self._person
        room = frames.screen(frame, tr("Statistics"), 1840, 1020)
        self._people_list.draw(frame, FRect(room.x, room.y, _LIST, room.h - 80), person.id)
        rest = FRect(room.x + _LIST + 20, room.y, room.w - _LIST - 20, room.h - 80)
        buttons = [self.back_button()]
        if record := self.ratings.statistics(person):
            self._draw_record(frame, record, rest)
            buttons += self._offers(record)
        elif self.ratings.rating(person):
            draw_medallion(canvas, TUTOR, (rest.centerx, rest.centery - 110), 220)
            note = tr("Finish a game, and your record begins here.")
            canvas.text(note, (rest.centerx, rest.centery + 50), theme.ASIDE.x_large, CENTRE)
            buttons.append(Button(Common.NEW_GAME, tr("New game"), self._go.setup, primary=True))
        button_row(frame, frames.footer(room, 330 * len(buttons)), buttons)

    @property
    def _person(self) -> Person:
        """Whose statistics are shown: the chosen person, or the current player, or else somebody who has some."""
        ratings = self.ratings
        return self._chosen or next(filter(ratings.statistics, (ratings.current, *ratings.people)), ratings.current)

    def _choose(self, person: Person) -> None:
        self._chosen, self._tallies.offset, self._pairs.offset = person, 0, 0

    def _draw_record(self, frame: Frame, record: Statistics, room: FRect) -> None:
        statistics_panels.draw_totals(frame.canvas, record, FRect(room.topleft, (room.w, 114)))
        statistics_panels.draw_ladder(frame, record, FRect(room.x, room.y + 128, room.w, 146))
        lower = FRect(room.x, room.y + 288, 820, room.h - 288)
        statistics_panels.draw_tallies(frame, record.tallies, lower, self._tallies)
        side = FRect(lower.right + 16, lower.y + 58, room.right - lower.right - 16, lower.h - 58)
        panel = self._panel or (Panel.PAIRS if record.pairs else Panel.ACCURACY)
        panels = {Panel.PAIRS: tr("Head to head"), Panel.ACCURACY: tr("Accuracy")}
        choice(frame, Id.PANEL, FRect(side.x, lower.y, side.w, 48), panels, panel, partial(setattr, self, "_panel"))
        if panel is Panel.PAIRS:
            statistics_panels.draw_pairs(frame, record.pairs, self.ratings.people, side, self._pairs)
        else:
            statistics_panels.draw_accuracy(frame.canvas, record, side)

    def _offers(self, record: Statistics) -> list[Button]:
        tip = tr("Your commonest kind of error, and your own positions to try again")
        offers = [Button(Id.EXERCISES, tr("Exercises"), partial(self._go.exercises, record.person), tip=tip)]
        if record.next_level and record.person == self.ratings.current.id:
            opponent = character_for(record.next_level)
            # Translators: a button: the player is now strong enough for this opponent.
            label, play = tr("Ready for {name}", name=name_of(opponent)), partial(self._go.setup, opponent)
            tip = tr("You are ready for this level: {level}.", level=level_name(opponent.level))
            offers.append(Button(Id.CHALLENGE, label, play, primary=True, tip=tip))
        return offers
