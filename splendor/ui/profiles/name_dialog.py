"""Asking for a name, or another line of text."""

from collections.abc import Callable
from enum import Enum, auto

import pygame
from pygame import FRect

from splendor.storage.profiles.people import BadName
from splendor.storage.saves.record import MAX_NAME
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Common
from splendor.ui.shell.keys import ENTER
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.text_field import TextField


class Id(Enum):
    NAME = auto()
    OK = auto()


class NamingScene(Overlay):
    """A dialog with a name field. It stays open, and says why, for as long as `accept` raises BadName."""

    def __init__(
        self,
        title: str,
        note: str,
        name: str,
        controls: Controls,
        accept: Callable[[str], object],
        label: str = "",
        limit: int = MAX_NAME,
    ) -> None:
        self._title = title
        self._note = note
        self._label = label or tr("Name")
        self._controls = controls
        self._accept = accept
        self._refused: tuple[str, str] | None = None  # What was typed, and why it would not do.
        self._field = TextField(Id.NAME, name, limit)
        self._field.begin()

    def draw(self, frame: Frame) -> None:
        room = frames.dialog(frame, self._title, 900, 420)
        note, style = self._note, theme.CAPTION.medium
        if self._refused and self._refused[0] == self._field.text:
            note, style = self._refused[1], style.ink(theme.WARNING)
        frame.canvas.text(note, (room.x + 4, room.y + 16), style, room=room.w)
        self._field.draw(frame, FRect(room.x, room.y + 46, room.w, 62), self._label)
        buttons = [self.cancel_button(), Button(Id.OK, tr("OK"), self._done, primary=True)]
        button_row(frame, frames.footer(room, 540), buttons)

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key in ENTER and self._controls.focus is not Common.CANCEL:
            self._done()
            return True
        return self._field.on_event(event)

    def on_exit(self) -> None:
        self._field.end()

    def _done(self) -> None:
        try:
            self._accept(self._field.text)
        except BadName as error:
            self._refused = self._field.text, str(error)
        else:
            self.close()
