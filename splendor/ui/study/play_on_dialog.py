"""Choosing who plays each seat, to play on from a study's position."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from itertools import cycle

from pygame import FRect

from splendor.content.cast import Character, Level, character_for
from splendor.play.study.session import StudySession
from splendor.storage.profiles.person import told_apart
from splendor.storage.saves.record import Seat
from splendor.text import labels
from splendor.text.language import tr, trc
from splendor.text.players import level_name, name_of
from splendor.text.punctuation import bracketed
from splendor.ui import theme
from splendor.ui.setup.opponent_gallery import OpponentsScene
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Nth
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.portrait import draw_portrait

_ROW = 96
# For people's seats, in the order of play after the mover.
_OFFERED = [character_for(level) for level in (Level.SKILLED, Level.EXPERT, Level.CASUAL, Level.MASTER)]


class Id(Enum):
    BY_HAND = auto()
    RIVAL = auto()
    START = auto()


class PlayOnScene(Overlay):
    """At first the seat to move is played by hand. `other` is one more button for the foot, if there is one."""

    def __init__(self, session: StudySession, start: Callable[[tuple[Seat, ...]], None], other: Button | None) -> None:
        self._session, self._start, self._other = session, start, other
        mover, self._rivals = session.node.state.seat, [seat.opponent or _OFFERED[0] for seat in session.seats]
        free = cycle(each for each in _OFFERED if all(seat.opponent != each for seat in session.seats))
        for seat in (*range(mover + 1, len(self._rivals)), *range(mover + 1)):
            self._rivals[seat] = session.seats[seat].opponent or next(free)
        self._by_hand = {mover}

    def on_enter(self) -> None:
        self.close()
        self._start(told_apart(map(self._occupant, range(len(self._rivals)))))

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        room = frames.dialog(frame, tr("Play from here"), 1180, 350 + _ROW * len(self._rivals))
        # Translators: “Back” is a button.
        note = tr("It is only for practice. The moves join this study as a variation, and Back returns here.")
        canvas.text_box(note, FRect(room.x, room.y - 6, room.w, 66), theme.BODY.medium, 0.5, 1.15)
        for seat in range(len(self._rivals)):
            self._draw_seat(frame, seat, FRect(room.x, room.y + 72 + seat * _ROW, room.w, _ROW - 12))
        others = [replace(self._other, action=partial(self._leave_for, self._other))] if self._other else []
        buttons = [self.cancel_button(), *others, Button(Id.START, trc("verb", "Start"), self.on_enter, primary=True)]
        button_row(frame, frames.footer(room, 310 * len(buttons)), buttons)

    def _draw_seat(self, frame: Frame, seat: int, row: FRect) -> None:
        canvas, name, rival = frame.canvas, self._session.names[seat], self._rivals[seat]
        canvas.plate(row, theme.ROW)
        draw_portrait(canvas, seat, self._occupant(seat), (row.x + 48, row.centery), 66)
        canvas.text(name, (row.x + 96, row.centery), theme.NAME.ink(theme.SEAT_INKS[seat]), room=340)
        by_hand, label = seat in self._by_hand, bracketed(name_of(rival), level_name(rival.level))
        buttons = [
            Button(
                Nth(Id.BY_HAND, seat),
                trc("of a seat: you move for it", "By hand"),
                partial(self._by_hand.add, seat),
                chosen=by_hand,
            ),
            Button(
                Nth(Id.RIVAL, seat),
                label,
                partial(self._browse, seat),
                tip=tr("Choose an opponent"),
                chosen=not by_hand,
            ),
        ]
        named = [replace(button, name=labels.within(name, button.label)) for button in buttons]
        button_row(frame, FRect(row.right - 616, row.centery - 27, 600, 54), named, gap=10)

    def _browse(self, seat: int) -> None:
        self.stack.push(OpponentsScene(self._rivals[seat], (), partial(self._seat_rival, seat)))

    def _seat_rival(self, seat: int, rival: Character) -> None:
        self._rivals[seat] = rival
        self._by_hand.discard(seat)

    def _leave_for(self, button: Button) -> None:
        self.close()
        button.action()

    def _occupant(self, seat: int) -> Seat:
        studied = self._session.seats[seat]
        if seat in self._by_hand:
            return Seat(studied.name, emblem=studied.emblem)
        return Seat.of(self._rivals[seat])
