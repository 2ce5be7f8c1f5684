"""Choosing each person's clock, before a game or during one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.table_options import CLOCKS, TimeControl
from splendor.storage.saves.record import Seat
from splendor.text.language import tr
from splendor.text.table_options import clock_name
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Common, Nth
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.choice import choice
from splendor.ui.widgets.seat_row import ROW, draw_seat_row


class Id(Enum):
    OWN_CLOCK = auto()


class ClocksScene(Overlay):
    """The dialog. As it closes, `changed` is called with each seat that was given another clock."""

    def __init__(self, seats: Sequence[Seat], changed: Callable[[int, TimeControl | None], object]) -> None:
        self._before = seats
        self._people = {number: seat for number, seat in enumerate(seats) if seat.level is None}
        self._changed = changed

    def on_enter(self) -> None:
        self.close()

    def on_exit(self) -> None:
        for number, seat in self._people.items():
            if seat.clock != self._before[number].clock:
                self._changed(number, seat.clock)

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        room = frames.dialog(frame, tr("Each person’s clock"), 1480, 330 + ROW * len(self._people))
        about = tr("A clock is a bank of time, and what each turn adds to it. A new one starts with its bank full.")
        canvas.text(about, (room.centerx, room.y + 20), theme.BODY, CENTRE, room.w)
        clocks = {clock: clock_name(clock) for clock in CLOCKS}
        for index, (number, seat) in enumerate(self._people.items()):
            # Translators: “Novice” is the weakest AI level.
            aside = tr("When the time runs out, Novice plays that turn.") if seat.clock else tr("Plays at leisure.")
            place = draw_seat_row(canvas, FRect(room.x, room.y + 60 + ROW * index, room.w, ROW), number, seat, aside)
            choice(
                frame,
                Nth(Id.OWN_CLOCK, number),
                place,
                clocks,
                seat.clock,
                partial(self._give, number),
                seat.shown_name,
            )
        button_row(frame, frames.footer(room, 300), [Button(Common.CLOSE, tr("Done"), self.close, primary=True)])

    def _give(self, number: int, clock: TimeControl | None) -> None:
        self._people[number] = replace(self._people[number], clock=clock)
