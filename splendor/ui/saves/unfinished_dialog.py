"""The dialogs that stand between a game that is still going and one that would spoil it: a new rated game, or a copy.

Otherwise a game that is being lost could be left for ever, or its cards seen beforehand.
"""

from enum import Enum, auto

from splendor.play.match.help import cost_of_looking
from splendor.storage.library import Library
from splendor.storage.saves.record import Record
from splendor.text import pieces
from splendor.text.counting import RULE
from splendor.text.language import tr, trc
from splendor.text.punctuation import joined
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
    PRACTISE = auto()


def question_before(go: Navigation, library: Library, wanted: Record) -> "UnfinishedScene | None":
    """What must be asked before this game comes to the table, if anything."""
    library.live.admit(wanted)
    original = wanted.setup.copy_of if wanted.setup.branched else ""
    is_costly = original and cost_of_looking(library, original)
    unfinished = library.live.record_of(original) if is_costly else library.live.blocking(wanted)
    return UnfinishedScene(go, library, unfinished, wanted) if unfinished else None


class UnfinishedScene(Overlay):
    """The dialog. `wanted` is the new game or the copy that the player asked for."""

    def __init__(self, go: Navigation, library: Library, unfinished: Record, wanted: Record) -> None:
        self._go = go
        self._library = library
        self._unfinished = unfinished
        self._wanted = wanted
        self._cost = cost_of_looking(library, unfinished.id) if wanted.setup.branched else ""
        # Translators: “it” is a game, here and below.
        self._elsewhere = tr("It is open in another window.") if library.live.is_open_elsewhere(unfinished) else ""

    def draw(self, frame: Frame) -> None:
        canvas, seats, state = frame.canvas, self._unfinished.seats, self._unfinished.game.state
        title = tr("This game is still going") if self._cost else tr("A rated game is waiting")
        room = frames.dialog(frame, title, 1260, 760)
        for number, (seat, player) in enumerate(zip(seats, state.players, strict=True)):
            x = room.centerx + _PITCH * (number - (len(seats) - 1) / 2)
            draw_portrait(canvas, number, seat, (x, room.y + 66), 124)
            canvas.text(seat.shown_name, (x, room.y + 156), theme.NAME, CENTRE, _PITCH - 16)
            canvas.text(pieces.points(player.points), (x, room.y + 194), theme.STRONG.large, CENTRE, _PITCH - 16)
        canvas.paragraph(self._why(), (room.centerx, room.y + 236), theme.BODY, room.w - 40, CENTRE, height=150)
        canvas.paragraph(tr(RULE), (room.centerx, room.y + 400), theme.ASIDE.medium, room.w - 120, CENTRE, height=84)
        buttons = [
            self.cancel_button(),
            Button(Id.PRACTISE, tr("Play the copy"), self._practise)
            if self._cost
            else Button(Id.GIVE_IT_UP, trc("a game", "Give it up"), self._give_up),
            Button(
                Id.GO_BACK_TO_IT, trc("a game", "Go back to it"), self.on_enter, primary=True, refusal=self._elsewhere
            ),
        ]
        button_row(frame, frames.footer(room, 930), buttons)

    def on_enter(self) -> None:
        if not self._elsewhere:
            self.close()
            self._go.table(self._unfinished)

    def _why(self) -> str:
        reached = self._unfinished.game.state.round
        if self._cost:
            why = tr("You have opened a copy of it. Playing the copy could show its cards, so that counts as help.")
            return joined(self._elsewhere, why, self._cost)
        return tr(
            "You left it in round {round}. Finish it before you begin another rated game, or give it up, which counts "
            "as one loss.",
            round=reached,
        )

    def _give_up(self) -> None:
        self.close()
        if self._library.live.give_up(self._unfinished):
            self._go.table(self._wanted)

    def _practise(self) -> None:
        self.close()
        self._library.live.note_help(self._unfinished.id)
        self._go.table(self._wanted)
