"""The keys that read the table out, and the one that lets a move be typed. They work with no screen reader too."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from splendor.text import spoken
from splendor.text.language import tr
from splendor.text.punctuation import joined
from splendor.text.table_options import time_left
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.notices import Notices
from splendor.ui.table.input.move_dialog import TypedMoveScene
from splendor.ui.table.tabletop import Tabletop
from splendor.ui.widgets.button import Button


class Id(Enum):
    SCORES = auto()
    HOLDINGS = auto()
    RIVALS = auto()
    SUPPLY = auto()
    NOBLES = auto()
    AFFORDABLE = auto()
    TYPE_A_MOVE = auto()


@dataclass
class Readouts:
    _go: Navigation
    _table: Tabletop
    _controls: Controls
    _notices: Notices
    _time_left: Callable[[], int | None] = lambda: None  # In milliseconds.

    def buttons(self) -> list[Button]:
        table, view, names, seat = self._table, self._table.view, self._table.names, self._table.focus

        def reads(id: Id, label: str, key: str, text: Callable[[], str]) -> Button:
            return Button(id, label, lambda: self._notices.say(text()), keys=(key,))

        def scores() -> str:
            left = self._time_left()
            clock = "" if left is None else tr("Time left: {time}.", time=time_left(left))
            return joined(clock, spoken.scores(view, names))

        def rivals() -> str:
            return joined(*(spoken.holdings(view, other, name) for other, name in enumerate(names) if other != seat))

        return [
            # Translators: read aloud, by a screen reader, here and below.
            reads(Id.SCORES, tr("Read the scores"), "w", scores),
            reads(Id.HOLDINGS, tr("Read my holdings"), "i", lambda: spoken.holdings(view, seat, names[seat])),
            reads(Id.RIVALS, tr("Read the rivals’ holdings"), "u", rivals),
            reads(Id.SUPPLY, tr("Read the supply"), "b", lambda: spoken.supply(view)),
            reads(Id.NOBLES, tr("Read the nobles"), "k", lambda: spoken.nobles(view, seat, table.court)),
            reads(Id.AFFORDABLE, tr("Read what I can afford"), "a", lambda: spoken.affordable(view, seat)),
            Button(Id.TYPE_A_MOVE, tr("Type a move"), self._ask_for_move, keys=("m",)),
        ]

    def _ask_for_move(self) -> None:
        if draft := self._table.composer.draft:
            self._go.show(TypedMoveScene(self._table, draft, self._controls))
        else:
            self._notices.refuse(self._table.composer.why_not)
