"""The dialog for typing or pasting a share code."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, TypeVar

import pygame
from pygame import FRect

from splendor.content.cast import BY_ID
from splendor.play.challenges.invitation import Invitation, read_code
from splendor.play.setup import share_codes
from splendor.text import challenges
from splendor.text.language import later, listed, tr, trc, trn
from splendor.text.players import name_of
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.text_field import TextField

_SHORTEST = 12

T = TypeVar("T")


class Id(Enum):
    CODE = auto()
    PASTE = auto()
    USE_THE_CODE = auto()


@dataclass(frozen=True, slots=True)
class CodeKind(Generic[T]):
    """What a dialog asks for: its words, untranslated, and how a code is read and a good one described."""

    title: str
    about: str
    read: Callable[[str], T]
    describe: Callable[[T], str]


def _describe_deal(code: share_codes.Code | Invitation) -> str:
    if isinstance(code, Invitation):
        return challenges.title(code.challenge.challenger)
    characters = listed(name_of(BY_ID[character]) if character else tr("a person") for character in code.characters)
    # Translators: the code is valid. {count} is the points to win; {characters} lists the players.
    return trn(
        "A good code, first to {count}: {characters}.",
        "A good code, first to {count}: {characters}.",
        code.goal,
        characters=characters,
    )


DEAL = CodeKind(
    later("Play a friend’s deal"),
    # Translators: a free game is an ordinary one, from “New game”.
    later("A challenge’s code, or the one that a free game shows when it is over, gives you the same cards and rules."),
    read_code,
    _describe_deal,
)


class CodeScene(Overlay, Generic[T]):
    def __init__(self, use: Callable[[T], object], kind: CodeKind[T] = DEAL) -> None:  # type: ignore[assignment]
        self._kind = kind
        self.field = TextField(Id.CODE, "", share_codes.LONGEST_TEXT + 1)
        self.field.begin()
        self._use = use
        self._refused: str | None = None  # The text that was last offered, or pasted, in vain.

    def on_event(self, event: pygame.Event) -> bool:
        length, taken = len(self.field.text), self.field.on_event(event)
        if event.type == pygame.KEYDOWN and len(self.field.text) > length:
            self._tidy()
        return taken

    def on_enter(self) -> None:
        if not isinstance(code := self._reading(), share_codes.BadCode):
            self.close()
            self._use(code)
        else:
            self._refused = self.field.text

    def on_exit(self) -> None:
        self.field.end()

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        room = frames.dialog(frame, tr(self._kind.title), 1040, 540)
        canvas.paragraph(tr(self._kind.about), (room.centerx, room.y), theme.BODY, room.w - 140, CENTRE, 1.25, 70)
        self.field.draw(frame, FRect(room.x + 90, room.y + 92, room.w - 360, 62), trc("noun", "Share code"))
        Button(Id.PASTE, trc("verb", "Paste"), self._paste).draw(frame, FRect(room.right - 254, room.y + 92, 164, 62))
        text, ink = self._verdict()
        canvas.paragraph(text, (room.centerx, room.y + 176), theme.BODY.ink(ink), room.w, CENTRE, 1.25, 100)
        buttons = [self.cancel_button(), Button(Id.USE_THE_CODE, tr("Use the code"), self.on_enter, primary=True)]
        button_row(frame, frames.footer(room, 620), buttons)

    def _verdict(self) -> tuple[str, str]:
        """What to say under the field. A code that is still being typed gets no error."""
        text, code = self.field.text, self._reading()
        if not isinstance(code, share_codes.BadCode):
            return self._kind.describe(code), theme.GOOD
        typed = sum(map(str.isalnum, text))
        if text == self._refused or (typed > _SHORTEST and typed % 4 == 0):
            return str(code), theme.WARNING
        return tr("Capitals, spaces and dashes do not matter."), theme.MUTED

    def _paste(self) -> None:
        self.field.begin()
        self.field.paste()
        self._tidy()

    def _tidy(self) -> None:
        """Of a pasted message, keep only the code."""
        if not isinstance(code := self._reading(), share_codes.BadCode):
            self.field.text = str(code)
            self.field.begin()
        else:
            self._refused = self.field.text

    def _reading(self) -> T | share_codes.BadCode:
        try:
            return self._kind.read(self.field.text)
        except share_codes.BadCode as error:
            return error
