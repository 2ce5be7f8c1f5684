"""A keyboard on the screen, for typing into a field by finger or controller."""

from enum import Enum, auto
from functools import partial

import pygame
from pygame import FRect

from splendor.content.keyboards import keyboard_pages
from splendor.text.language import tr, trc
from splendor.ui import theme
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Purpose
from splendor.ui.shell.ids import Common, Nth
from splendor.ui.shell.keys import ENTER
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.text_field import TextField

_KEY, _GAP = 76, 10


class Id(Enum):
    KEY = auto()
    SHIFT = auto()
    PAGE = auto()
    SPACE = auto()
    ERASE = auto()
    PASTE = auto()
    DONE = auto()


class KeyboardScene(Overlay):
    """It edits the field of the scene below, which keeps its own limit on length. A real keyboard works here too."""

    def __init__(self, field: TextField, label: str) -> None:
        self._field = field
        self._label = label
        self._before = field.text
        self._capital = True
        self._pages = keyboard_pages()
        # It opens in the script of what is there already.
        first = field.text[:1].lower()
        self._page = next((at for at, page in enumerate(self._pages) if first in "".join(page.rows)), 0)
        field.begin()

    def draw(self, frame: Frame) -> None:
        room, page = frames.dialog(frame, self._label, 1600, 1000), self._pages[self._page]
        self._field.draw(frame, FRect(room.x, room.y, room.w, 66), self._label, on_keyboard=True)
        tabs, *rows, tools = split(FRect(room.x, room.y + 92, room.w, 7 * _KEY + 6 * _GAP), 7, _GAP, down=True)
        button_row(frame, tabs.inflate(0, -10).move(0, -5), self._tabs(), gap=_GAP)
        for letters, row in zip(page.rows, rows, strict=True):
            keys = [Button(Nth(Id.KEY, key), self._cased(key), partial(self._type, key)) for key in letters]
            button_row(frame, row, keys, theme.STRONG.xx_large, _GAP)
        buttons = [
            Button(
                Id.SHIFT,
                trc("the key for an upper-case letter", "Capital"),
                self._shift,
                chosen=self._capital,
                purpose=Purpose.PREVIOUS,
            ),
            Button(Id.SPACE, trc("between words", "Space"), partial(self._type, " "), purpose=Purpose.NEXT),
            Button(Id.PASTE, trc("verb", "Paste"), self._field.paste),
            Button(Id.ERASE, tr("Erase"), self._erase, purpose=Purpose.SECOND),
        ]
        button_row(frame, tools, buttons, gap=_GAP)
        done = Button(Id.DONE, tr("Done"), self.close, primary=True)
        button_row(frame, frames.footer(room, 560, 66), [Button(Common.CANCEL, tr("Cancel"), self.on_escape), done])

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key in ENTER:
            self.close()
            return True
        return self._field.on_event(event)

    def on_escape(self) -> None:
        self._field.text = self._before
        self.close()

    def on_exit(self) -> None:
        self._field.end()

    def _tabs(self) -> list[Button]:
        """A controller's triggers go round them."""
        count = len(self._pages)
        purposes = {(self._page - 1) % count: Purpose.UNDO, (self._page + 1) % count: Purpose.REDO}
        return [
            Button(
                Nth(Id.PAGE, page.id),
                tr(page.title),
                partial(self._turn_to, at),
                chosen=at == self._page,
                purpose=purposes.get(at),
            )
            for at, page in enumerate(self._pages)
        ]

    def _cased(self, key: str) -> str:
        return key.upper() if self._capital and len(key.upper()) == 1 else key

    def _type(self, key: str) -> None:
        self._field.on_event(pygame.Event(pygame.TEXTINPUT, text=self._cased(key)))
        self._capital = False

    def _erase(self) -> None:
        self._field.on_event(pygame.Event(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0))
        self._capital = not self._field.text

    def _shift(self) -> None:
        self._capital = not self._capital

    def _turn_to(self, page: int) -> None:
        self._page = page
