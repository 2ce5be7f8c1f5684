"""The dialog shown before leaving a game that could not be saved."""

from __future__ import annotations

import os
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from splendor.storage.data_folder import other_folders
from splendor.storage.errors import SaveError
from splendor.storage.saves.record import MAX_TITLE, clean_name
from splendor.text.language import listed, tr, trc
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Action
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row

if TYPE_CHECKING:
    from splendor.play.match.match import Match


class Id(Enum):
    LEAVE_ANYWAY = auto()
    SAVE_ELSEWHERE = auto()
    TRY_AGAIN = auto()


class UnsavedScene(Overlay):
    def __init__(self, go: Navigation, match: Match, leave: Action) -> None:
        self._go = go
        self._match = match
        self._leave = leave
        self._trouble = ""

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        room = frames.dialog(frame, tr("Leave without saving?"), 1280, 490)
        if self._match.finished:
            loss = tr("The end of this game cannot be saved just now. If you leave, its result may be lost.")
        else:
            loss = tr("This game cannot be saved just now. If you leave, the moves since it was last saved are lost.")
        advice = tr(
            "Make room on the disk and try again, or save a copy elsewhere.\n"
            "To choose where, drop a folder or a USB stick on this window."
        )
        y = room.y + 4
        for text, style in ((loss, theme.BODY), (advice, theme.BODY), (self._trouble, theme.BODY.ink(theme.WARNING))):
            y += canvas.paragraph(text, (room.centerx, y), style, room.w, CENTRE, height=80) + 14
        buttons = [
            self.cancel_button(),
            Button(Id.LEAVE_ANYWAY, tr("Leave anyway"), self._go_on),
            Button(Id.SAVE_ELSEWHERE, tr("Save elsewhere"), lambda: self._save_in(other_folders())),
            Button(Id.TRY_AGAIN, tr("Try again"), self.on_enter, primary=True),
        ]
        button_row(frame, frames.footer(room, room.w), buttons)

    def on_event(self, event: pygame.Event) -> bool:
        if event.type != pygame.DROPFILE or not os.path.isdir(event.file):  # noqa: PTH112 (Path's can raise)
            return False
        self._save_in([Path(event.file)])
        return True

    def on_enter(self) -> None:
        if self._match.saver.autosave():
            self._go_on()
        else:
            self._trouble = tr("It still cannot be saved.")

    def _save_in(self, folders: list[Path]) -> None:
        """Save in the first of the folders that can be written to."""
        self._trouble = tr("No other folder can be written to.")
        for folder in folders:
            try:
                path = self._match.saver.save_elsewhere(folder, clean_name(listed(self._match.names), MAX_TITLE))
            except SaveError as error:
                self._trouble = str(error)
            else:
                self.close()
                text = tr("To open it again, drop this file on the window:\n{path}", path=path)
                self._go.ask(tr("A copy is saved"), text, trc("verb", "Leave"), self._leave)
                return

    def _go_on(self) -> None:
        self.close()
        self._leave()
