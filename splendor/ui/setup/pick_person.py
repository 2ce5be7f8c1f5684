"""Choosing who takes a seat."""

from collections.abc import Callable, Collection
from enum import Enum, auto

from pygame import FRect

from splendor.play.profiles.ratings import PeopleRatings
from splendor.storage.library import Library
from splendor.storage.profiles.person import Person
from splendor.text import default_names
from splendor.text.language import tr
from splendor.ui.profiles.name_dialog import NamingScene
from splendor.ui.profiles.people_list import ROW, PeopleList
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row

_MOST_ROWS = 6.5  # Half a row shows that the list goes on.


class Id(Enum):
    SOMEBODY_NEW = auto()


class PickPersonScene(Overlay):
    def __init__(
        self,
        library: Library,
        controls: Controls,
        chosen: str | None,
        seated: Collection[str],
        choose: Callable[[Person], object],
    ) -> None:
        self._people = library.people
        self._controls = controls
        self._chosen = chosen
        self._choose = choose
        self.ratings = PeopleRatings(library.account)
        self._people_list = PeopleList(self.ratings, self._pick, seated)

    def update(self, seconds: float) -> bool:
        return self.ratings.poll()

    def draw(self, frame: Frame) -> None:
        rows = max(2, min(_MOST_ROWS, len(self.ratings.people)))
        room = frames.dialog(frame, tr("Who sits here?"), 800, 270 + ROW * rows)
        self._people_list.draw(frame, FRect(room.topleft, (room.w, ROW * rows)), self._chosen)
        buttons = [self.cancel_button(), Button(Id.SOMEBODY_NEW, tr("Somebody new"), self._add, icon="plus")]
        button_row(frame, frames.footer(room, 660), buttons)

    def _add(self) -> None:
        def accept(name: str) -> None:
            self._pick(self._people.add(name))

        note = tr("They get a rating and a record of their own.")
        suggested = default_names.shown(self._people.unused_name())
        self.stack.push(NamingScene(tr("Somebody new"), note, suggested, self._controls, accept))

    def _pick(self, person: Person) -> None:
        self.close()
        self._choose(person)
