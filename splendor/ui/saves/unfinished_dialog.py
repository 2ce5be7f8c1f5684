"""The dialog that makes a player finish or give up a rated game before starting another.

Otherwise a game that is being lost could be left unfinished for ever, and never be rated.
"""

from dataclasses import replace
from enum import Enum, auto

from splendor.storage.library import Library
from splendor.storage.saves.record import Record
from splendor.text import pieces
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.portrait import draw_portrait

_PITCH = 230


class Id(Enum):
    GO_BACK_TO_IT = auto()
    GIVE_IT_UP = auto()


class UnfinishedScene(Overlay):
    """The dialog. `wanted` is the new game that the player asked for."""

    def __init__(self, go: Navigation, library: Library, unfinished: Record, wanted: Record) -> None:
        self._go = go
        self._library = library
        self._unfinished = unfinished
        self._wanted = wanted

    def draw(self, frame: Frame) -> None:
        canvas, seats, state = frame.canvas, self._unfinished.seats, self._unfinished.game.state
        room = frames.dialog(canvas, tr("A rated game is waiting"), 1160, 620)
        for number, (seat, player) in enumerate(zip(seats, state.players, strict=True)):
            x = room.centerx + _PITCH * (number - (len(seats) - 1) / 2)
            draw_portrait(canvas, number, seat, (x, room.y + 66), 124)
            canvas.text(seat.name, (x, room.y + 156), theme.NAME, CENTRE, _PITCH - 16)
            canvas.text(pieces.points(player.points), (x, room.y + 194), theme.STRONG.large, CENTRE, _PITCH - 16)
        canvas.paragraph(self._why(), (room.centerx, room.y + 236), theme.BODY, room.w - 40, CENTRE, height=110)
        buttons = [
            self.cancel_button(),
            Button(Id.GIVE_IT_UP, tr("Give it up"), self._give_up),
            Button(Id.GO_BACK_TO_IT, tr("Go back to it"), self.on_enter, primary=True),
        ]
        button_row(frame, frames.footer(room, 930), buttons)

    def on_enter(self) -> None:
        self.close()
        self._go.table(self._unfinished)

    def _why(self) -> str:
        reached = self._unfinished.game.state.round
        if self._wanted.id == self._unfinished.id:
            return tr(
                "This save is from earlier in a rated game that has reached round {round}. To play on from the save, "
                "give that game up, which counts as one loss.",
                round=reached,
            )
        return tr(
            "You left it in round {round}. Finish it before you begin another rated game, or give it up, which counts "
            "as one loss.",
            round=reached,
        )

    def _give_up(self) -> None:
        self.close()
        if self._library.counting.give_up(self._unfinished):
            wanted, same = self._wanted, self._wanted.id == self._unfinished.id
            self._go.table(replace(wanted, help=replace(wanted.help, took_back=True)) if same else wanted)
