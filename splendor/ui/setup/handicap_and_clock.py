"""Choosing head starts and a clock."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.table_options import CLOCKS, HEAD_STARTS, TimeControl
from splendor.storage.saves.record import Seat, with_clock
from splendor.text import labels
from splendor.text import table_options as options_text
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Common, Nth
from splendor.ui.shell.scene import Overlay
from splendor.ui.table.clocks_dialog import ClocksScene
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.choice import choice
from splendor.ui.widgets.seat_row import NAME_ROOM, ROW, draw_seat_row

_ASIDE = theme.ASIDE.medium


class Id(Enum):
    HEAD_START = auto()
    CLOCK = auto()
    A_CLOCK_EACH = auto()


class TableOptionsScene(Overlay):
    """The dialog. `changed` is called with the seats at every change."""

    def __init__(self, seats: Sequence[Seat], changed: Callable[[Sequence[Seat]], object]) -> None:
        self._seats = tuple(seats)
        self._changed = changed

    def on_enter(self) -> None:
        self.close()

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        room = frames.dialog(frame, tr("Head starts and the clock"), 1480, 528 + ROW * len(self._seats))
        about = tr("Gold, or cards with a bonus and no points, to begin with. The game is then not rated.")
        self._draw_heading(frame, FRect(room.topleft, (room.w, 44)), tr("Head starts"), about)
        steps = {step: options_text.head_start(step) for step in range(len(HEAD_STARTS))}
        for seat, step in enumerate(each.handicap for each in self._seats):
            row = FRect(room.x, room.y + 54 + ROW * seat, room.w, ROW)
            place = draw_seat_row(canvas, row, seat, self._seats[seat], options_text.worth(step))
            give = partial(self._give, seat)
            choice(frame, Nth(Id.HEAD_START, seat), place, steps, step, give, self._seats[seat].shown_name)

        top = room.y + 70 + ROW * len(self._seats)
        about = tr("For people only: a bank of time, and what each turn adds to it.")
        self._draw_heading(frame, FRect(room.x, top, room.w, 44), tr("Clock"), about)
        self._draw_clocks(frame, FRect(room.x + NAME_ROOM, top + 56, room.w - NAME_ROOM - 16, 52), room.x + 16)
        button_row(frame, frames.footer(room, 300), [Button(Common.CLOSE, tr("Done"), self.close, primary=True)])

    def _draw_clocks(self, frame: Frame, place: FRect, left: float) -> None:
        """Draw the choice of one clock for everybody, and at its left the way to a clock each."""
        clocks = [seat.clock for seat in self._seats if seat.level is None]
        differ, refusal = len(set(clocks)) > 1, "" if clocks else tr("There is no person at this table to time.")
        for clock, part in zip(CLOCKS, split(place, len(CLOCKS), 8), strict=True):
            label, choose = options_text.clock_name(clock), partial(self._time_all, clock)
            chosen, name = set(clocks) == {clock}, labels.within(tr("Clock"), label)
            Button(Nth(Id.CLOCK, clock), label, choose, refusal=refusal, chosen=chosen, name=name).draw(frame, part)
        if len(clocks) > 1:
            show = partial(self.stack.push, ClocksScene(self._seats, self._time))
            button = Button(Id.A_CLOCK_EACH, tr("A clock each…"), show, chosen=differ)
            button.draw(frame, FRect(left, place.y, place.x - left - 24, place.h))
        if any(clocks):
            # Translators: “Novice” is the weakest AI level. Twice running: twice in a row.
            rule = tr("When someone’s time runs out, Novice plays that turn. Twice running, and the game pauses.")
            frame.canvas.text(rule, (place.x + 4, place.bottom + 24), _ASIDE.ink(theme.MIST), room=place.w)

    def _draw_heading(self, frame: Frame, row: FRect, title: str, about: str) -> None:
        frame.canvas.text(title, (row.x + 16, row.centery), theme.HEADING.xx_large, room=NAME_ROOM - 32)
        frame.canvas.text(about, (row.x + NAME_ROOM + 4, row.centery + 2), _ASIDE, room=row.w - NAME_ROOM - 20)

    def _give(self, seat: int, step: int) -> None:
        self._change(seat, replace(self._seats[seat], handicap=step))

    def _time(self, seat: int, clock: TimeControl | None) -> None:
        self._change(seat, replace(self._seats[seat], clock=clock))

    def _time_all(self, clock: TimeControl | None) -> None:
        self._seats = with_clock(self._seats, clock)
        self._changed(self._seats)

    def _change(self, number: int, seat: Seat) -> None:
        self._seats = (*self._seats[:number], seat, *self._seats[number + 1 :])
        self._changed(self._seats)
