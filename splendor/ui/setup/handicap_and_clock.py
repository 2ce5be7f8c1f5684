"""Choosing head starts and a clock."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.table_options import CLOCKS, HEAD_STARTS, TimeControl
from splendor.storage.saves.record import Seat
from splendor.text import table_options as options_text
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Common, Nth
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.choice import choice
from splendor.ui.widgets.seat_row import NAME_ROOM, ROW, draw_seat_row

_ASIDE = theme.ASIDE.medium


class Id(Enum):
    HEAD_START = auto()
    CLOCK = auto()


class TableOptionsScene(Overlay):
    """The dialog. `changed` is called with each seat's head start and the clock, at every change."""

    def __init__(
        self,
        seats: Sequence[Seat],
        clock: TimeControl | None,
        changed: Callable[[tuple[int, ...], TimeControl | None], object],
    ) -> None:
        self._seats = seats
        self._steps = [seat.handicap for seat in seats]
        self._clock = clock
        self._changed = changed

    def on_enter(self) -> None:
        self.close()

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        room = frames.dialog(canvas, tr("Head starts and the clock"), 1480, 528 + ROW * len(self._seats))
        about = tr("Gold, or cards with a bonus and no points, to begin with. The game is then not rated.")
        self._draw_heading(frame, FRect(room.topleft, (room.w, 44)), tr("Head starts"), about)
        steps = {step: options_text.head_start(step) for step in range(len(HEAD_STARTS))}
        for seat, step in enumerate(self._steps):
            row = FRect(room.x, room.y + 54 + ROW * seat, room.w, ROW)
            place = draw_seat_row(canvas, row, seat, self._seats[seat], options_text.worth(step))
            give = partial(self._give, seat)
            choice(frame, Nth(Id.HEAD_START, seat), place, steps, step, give, self._seats[seat].name)

        top = room.y + 70 + ROW * len(self._seats)
        about = tr("For people only: a bank of time, and what each turn adds to it.")
        self._draw_heading(frame, FRect(room.x, top, room.w, 44), tr("Clock"), about)
        place = FRect(room.x + NAME_ROOM, top + 56, room.w - NAME_ROOM - 16, 52)
        clocks = {clock: options_text.clock_name(clock) for clock in CLOCKS}
        choice(frame, Id.CLOCK, place, clocks, self._clock, self._time, tr("Clock"))
        if self._clock:
            rule = tr("When someone’s time runs out, Novice plays that turn for them, and the game goes on.")
            canvas.text(rule, (place.x + 4, place.bottom + 24), _ASIDE.ink(theme.MIST), room=place.w)
        button_row(frame, frames.footer(room, 300), [Button(Common.CLOSE, tr("Done"), self.close, primary=True)])

    def _draw_heading(self, frame: Frame, row: FRect, title: str, about: str) -> None:
        frame.canvas.text(title, (row.x + 16, row.centery), theme.HEADING.xx_large, room=NAME_ROOM - 32)
        frame.canvas.text(about, (row.x + NAME_ROOM + 4, row.centery + 2), _ASIDE, room=row.w - NAME_ROOM - 20)

    def _give(self, seat: int, step: int) -> None:
        self._steps[seat] = step
        self._changed(tuple(self._steps), self._clock)

    def _time(self, clock: TimeControl | None) -> None:
        self._clock = clock
        self._changed(tuple(self._steps), clock)
