"""The dialog that sends a challenge: a code to copy where that is enough, and a file in any case."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from pathlib import Path

from pygame import FRect

from splendor.play.challenges.invitation import Invitation
from splendor.storage import challenges
from splendor.storage.challenges import Challenge
from splendor.storage.errors import SaveError
from splendor.storage.saves.record import Seat
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.challenges import terms
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.shell.desktop import open_folder
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Common
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.notices import Notices
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.copying import CODE, copy


class Id(Enum):
    COPY_THE_CHALLENGE = auto()
    MAKE_A_FILE = auto()
    OPEN_THE_FOLDER = auto()
    PLAY_IT = auto()


class SendScene(Overlay):
    """With `persons`, it offers them the same game to play. A file goes under `data_folder`."""

    def __init__(self, go: Navigation, data_folder: Path, challenge: Challenge, persons: Sequence[Seat] = ()) -> None:
        self._go = go
        self._data_folder = data_folder
        self._persons = persons
        self._invitation = Invitation.of(challenge)
        self._terms = terms.Terms(self._invitation)
        self.code = str(self._invitation)
        self.file: Path | None = None

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        room = frames.dialog(frame, tr("Challenge a friend"), 1320, 840)
        self._terms.draw(canvas, room)
        well = FRect(room.x, room.y + terms.HEIGHT + 16, room.w, 120)
        canvas.plate(well, theme.WELL)
        if self.file:
            text, style = str(self.file), theme.BODY.ink(theme.IVORY)
            how = tr("Send this file. Your friend drops it on the game’s window.")
        elif self.code:
            text, style = self.code, CODE.xx_large
            # Translators: “New game” and “Expeditions” are buttons of the main menu.
            how = tr("Your friend enters this code under New game or Expeditions.")
        else:
            text, style = tr("This challenge says more than a code can hold."), theme.ASIDE.large.ink(theme.MIST)
            how = tr("Make a small file of it, which your friend drops on the game’s window.")
        canvas.text_box(text, well.inflate(-40, -12), style, CENTRE, 1.15)
        canvas.text_box(how, FRect(room.x, well.bottom + 8, room.w, 80), theme.ASIDE.large.ink(theme.MIST), CENTRE)
        buttons = self._buttons(frame.notices)
        button_row(frame, frames.footer(room, min(room.w, 330 * len(buttons))), buttons)

    def _buttons(self, notices: Notices) -> list[Button]:
        buttons = [Button(Common.CLOSE, tr("Done"), self.close)]
        if self._persons:
            tip = tr("The same deal, to compare afterwards. It earns no rating or stars.")
            buttons.append(Button(Id.PLAY_IT, tr("Play it yourself"), self._play, tip=tip))
        if self.file:
            show = partial(self._open_folder, self.file.parent, notices)
            buttons.append(Button(Id.OPEN_THE_FOLDER, tr("Open the folder"), show, not self.code, icon="folder"))
        else:
            buttons.append(Button(Id.MAKE_A_FILE, tr("Make a file"), self._write, primary=not self.code))
        if self.code:
            buttons.append(Button(Id.COPY_THE_CHALLENGE, tr("Copy code"), partial(copy, self.code, notices), True))
        return buttons

    def _play(self) -> None:
        self._go.table(self._invitation.game(self._persons, None))

    def _write(self) -> None:
        try:
            self.file = challenges.write(self._invitation.challenge, self._data_folder)
        except SaveError as error:
            self._go.tell(tr("Not saved"), str(error))

    def _open_folder(self, folder: Path, notices: Notices) -> None:
        if not open_folder(folder):
            notices.refuse(tr("No file manager could be started."))
