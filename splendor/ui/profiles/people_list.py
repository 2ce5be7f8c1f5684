"""A scrolling list of all profiles, to choose one from."""

from collections.abc import Callable, Collection
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.play.profiles.ratings import PeopleRatings
from splendor.storage.profiles.person import Person
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.profiles import theme as profile_theme
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Nth
from splendor.ui.widgets.button import Button
from splendor.ui.widgets.portrait import draw_emblem
from splendor.ui.widgets.scroll import Scroll

ROW = 100
_GAP = 10


class Id(Enum):
    NAMES = auto()
    PERSON = auto()


class PeopleList:
    """The list. Those who are `seated` cannot be chosen."""

    def __init__(
        self, ratings: PeopleRatings, choose: Callable[[Person], object], seated: Collection[str] = ()
    ) -> None:
        self._ratings = ratings
        self._choose = choose
        self._seated = seated
        self._scroll = Scroll(Id.NAMES)
        self._followed: int | None = None

    def draw(self, frame: Frame, rect: FRect, chosen: str | None) -> None:
        people = self._ratings.people
        height = ROW * len(people) - _GAP
        self._follow(next((index for index, person in enumerate(people) if person.id == chosen), None), rect.h)
        with self._scroll.area(frame, rect, height, tr("People")) as top:
            first = int((rect.y - top) // ROW)
            for index, person in enumerate(people[first : first + int(rect.h // ROW) + 2], first):
                row = FRect(rect.x, top + ROW * index, rect.w - (18 if height > rect.h else 0), ROW - _GAP)
                self._draw_row(frame, Nth(Id.PERSON, index), person, row, person.id == chosen)

    def _follow(self, index: int | None, height: float) -> None:
        """Scroll to whoever is newly chosen, added or renamed."""
        if index is not None and index != self._followed:
            top, bottom = (self._scroll.stretch.length(ROW * row) for row in (index, index + 1))
            self._scroll.offset = max(bottom - height, min(self._scroll.offset, top))
        self._followed = index

    def _draw_row(self, frame: Frame, spot: Nth, person: Person, row: FRect, chosen: bool) -> None:
        canvas, taken = frame.canvas, person.id in self._seated and not chosen
        refusal = tr("{name} already has a seat.", name=person.shown_name) if taken else ""
        button = Button(spot, person.shown_name, partial(self._choose, person), refusal=refusal, chosen=chosen)
        lit = frame.ease(spot, button.add(frame, row) and not taken)
        canvas.plate(row, profile_theme.CHOSEN_ROW if chosen else theme.ROW)
        if lit:
            canvas.plate(row, theme.BUTTON_LIT, lit)
        with canvas.faded(0.45 if taken else 1):
            draw_emblem(canvas, person.emblem, (row.x + 48, row.centery), 72)
            canvas.text(person.shown_name, (row.x + 98, row.y + 29), theme.NAME, room=row.w - 110)
            if rating := self._ratings.rating(person):
                style = theme.CAPTION.medium.ink(profile_theme.CHOSEN_INK if chosen else theme.MUTED)
                canvas.text(rating.text, (row.x + 98, row.y + 64), style, room=row.w - 110)
