"""Handing a person's seat to an AI, and back."""

from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.cast import OPPONENTS, Character
from splendor.play.match.match import Match
from splendor.text import labels
from splendor.text.language import tr, trc
from splendor.text.players import level_name
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Action
from splendor.ui.shell.ids import Common, Nth
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.seat_row import ROW, draw_seat_row


class Id(Enum):
    STAND_IN = auto()


class SteppingAwayScene(Overlay):
    """The dialog. Only the five levels can stand in, since another character may be on the table as a noble."""

    def __init__(self, match: Match, on_done: Action) -> None:
        self._match = match
        self._on_done = on_done

    def on_enter(self) -> None:
        self._on_done()

    def draw(self, frame: Frame) -> None:
        canvas, match = frame.canvas, self._match
        room = frames.dialog(frame, tr("Who is at the table?"), 1480, 330 + ROW * len(match.human_seats))
        about = tr("An AI can keep a seat warm until its owner is back. Once it has moved, a win there is assisted.")
        canvas.text(about, (room.centerx, room.y + 20), theme.BODY, CENTRE, room.w)
        for index, seat in enumerate(match.human_seats):
            self._draw_row(frame, FRect(room.x, room.y + 60 + ROW * index, room.w, ROW), seat)
        button_row(frame, frames.footer(room, 300), [Button(Common.CLOSE, tr("Play on"), self._on_done, primary=True)])

    def _draw_row(self, frame: Frame, row: FRect, seat: int) -> None:
        match, name = self._match, self._match.names[seat]
        if stand_in := match.stand_ins.away(seat):
            # Translators: {level} is an AI level, such as Novice.
            aside = tr("{name} is away, and {level} stands in.", name=name, level=level_name(stand_in.level))
        else:
            aside = tr("{name} is here, and plays.", name=name)
        place = draw_seat_row(frame.canvas, row, seat, match.seats[seat], aside)
        options: list[Character | None] = [None, *OPPONENTS]
        for option, rect in zip(options, split(place, len(options), 8), strict=True):
            label = level_name(option.level) if option else trc("of a player: not away", "Here")
            must_stay = option and not match.stand_ins.may_leave(seat)
            Button(
                Nth(Id.STAND_IN, (seat, option and option.level)),
                label,
                partial(match.stand_ins.hand_over, seat, option),
                refusal=tr("One person has to stay at the table.") if must_stay else "",
                chosen=option == stand_in,
                name=labels.within(name, label),
            ).draw(frame, rect)
