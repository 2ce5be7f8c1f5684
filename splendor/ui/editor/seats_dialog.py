"""The dialog that says who sits where when a position is sent as a challenge."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.cast import Character, Level, character_for
from splendor.engine.state import State
from splendor.storage.profiles.person import told_apart
from splendor.storage.saves.record import Seat
from splendor.text import labels
from splendor.text.language import tr, trc
from splendor.text.players import level_name, name_of
from splendor.text.punctuation import bracketed
from splendor.ui import theme
from splendor.ui.editor.words import seat_name
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.setup.opponent_gallery import OpponentsScene
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Nth
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.portrait import draw_portrait

_ROW = 96


class Id(Enum):
    FRIEND = auto()
    OPPONENT = auto()
    GO_ON = auto()


class ChallengeSeatsScene(Overlay):
    """One seat is the friend's, at first the one to move. `send` gets the seats, with the `sender` in that one."""

    def __init__(self, state: State, sender: Seat, send: Callable[[tuple[Seat, ...]], None]) -> None:
        self._friend, self._sender, self._send = state.seat, sender, send
        offered = [character_for(level) for level in (Level.MASTER, Level.SKILLED, Level.EXPERT, Level.CASUAL)]
        self._rivals = [offered[(seat - state.seat) % len(state.players)] for seat in range(len(state.players))]

    def on_enter(self) -> None:
        self.close()
        self._send(told_apart(map(self._occupant, range(len(self._rivals)))))

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        room = frames.dialog(frame, tr("Challenge a friend"), 1180, 350 + _ROW * len(self._rivals))
        note = tr("Choose your friend’s seat, and their opponents.")
        canvas.text_box(note, FRect(room.x, room.y - 6, room.w, 66), theme.BODY, CENTRE)
        for seat in range(len(self._rivals)):
            self._draw_seat(frame, seat, FRect(room.x, room.y + 72 + seat * _ROW, room.w, _ROW - 12))
        go_on = Button(Id.GO_ON, trc("go on a step", "Next"), self.on_enter, primary=True)
        button_row(frame, frames.footer(room, 620), [self.cancel_button(), go_on])

    def _draw_seat(self, frame: Frame, seat: int, row: FRect) -> None:
        canvas, name, rival, is_friend = frame.canvas, seat_name(seat), self._rivals[seat], seat == self._friend
        canvas.plate(row, theme.ROW)
        draw_portrait(canvas, seat, self._occupant(seat), (row.x + 48, row.centery), 66)
        canvas.text(name, (row.x + 96, row.centery), theme.NAME.ink(theme.SEAT_INKS[seat]), room=340)
        friend, sit = tr("Your friend"), partial(setattr, self, "_friend", seat)
        buttons = [Button(Nth(Id.FRIEND, seat), friend, sit, chosen=is_friend, name=labels.within(name, friend))]
        if not is_friend:
            label = bracketed(name_of(rival), level_name(rival.level))
            browse, named = partial(self._browse, seat), labels.within(name, label)
            buttons += [
                Button(Nth(Id.OPPONENT, seat), label, browse, tip=tr("Choose an opponent"), chosen=True, name=named)
            ]
        button_row(frame, FRect(row.right - 616, row.centery - 27, 600, 54), buttons, gap=10)

    def _browse(self, seat: int) -> None:
        self.stack.push(OpponentsScene(self._rivals[seat], (), partial(self._seat_rival, seat)))

    def _seat_rival(self, seat: int, rival: Character) -> None:
        """One who has another seat changes places, so that nobody sits twice."""
        self._rivals = [self._rivals[seat] if each == rival else each for each in self._rivals]
        self._rivals[seat] = rival

    def _occupant(self, seat: int) -> Seat:
        return self._sender if seat == self._friend else Seat.of(self._rivals[seat])
