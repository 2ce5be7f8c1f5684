"""One line of text that can be typed into."""

import contextlib

import pygame
from pygame import FRect

from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.controls import Hotspot
from splendor.ui.frame import Frame
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import around
from splendor.ui.gfx.shapes import Plate
from splendor.ui.ids import SpotId
from splendor.ui.keys import with_command

_TEXT = theme.STRONG.at(29)
_RESTING = Plate(("#00000080",), theme.SOFT_GILT)
_EDITING = Plate(("#000000B0",), ("#FFF3C4",), width=2)
_MARGIN = 16


class TextField:
    """Editing starts with everything selected, so that typing replaces a suggestion."""

    def __init__(self, spot: SpotId, text: str, limit: int) -> None:
        self.id = spot
        self.text = text
        self.editing = False
        self._limit = limit
        self._caret = len(text)
        self._all_selected = False

    def begin(self) -> None:
        self.editing = self._all_selected = True
        self._caret = len(self.text)
        pygame.key.start_text_input()

    def end(self) -> None:
        if self.editing:
            self.editing = False
            pygame.key.stop_text_input()

    def on_event(self, event: pygame.Event) -> bool:
        if not self.editing:
            return False
        if event.type == pygame.TEXTINPUT:
            self._insert(event.text)
            return True
        if event.type == pygame.KEYDOWN:
            return self._press(event)
        return False

    def draw(self, frame: Frame, rect: FRect) -> None:
        canvas = frame.canvas
        frame.add(Hotspot(self.id, rect, lambda: self._click(frame, rect), "" if self.editing else tr("Click to type")))
        canvas.plate(rect, _EDITING if self.editing else _RESTING)
        if not self.editing:
            canvas.text(self.text, (rect.x + _MARGIN, rect.centery), _TEXT, room=rect.w - 2 * _MARGIN)
            return
        # Tells an input method where to put its list of candidates.
        pygame.key.set_text_input_rect([round(side * frame.controls.points_per_unit) for side in rect])
        left = self._left(rect)
        with canvas.clipped(rect.inflate(-10, -4)):
            if self._all_selected and self.text:
                canvas.fill(FRect(left - 2, rect.centery - 19, lettering.width(self.text, _TEXT) + 4, 38), "#D9B66860")
            canvas.text(self.text, (left, rect.centery), _TEXT)
            canvas.fill(around((left + self._reach(self._caret) + 1, rect.centery), 2, 34), theme.PALE_GOLD)

    def _reach(self, letters: int) -> float:
        return lettering.width(self.text[:letters], _TEXT)

    def _left(self, rect: FRect) -> float:
        return min(rect.x + _MARGIN, rect.right - _MARGIN - self._reach(self._caret))

    def _click(self, frame: Frame, rect: FRect) -> None:
        if not self.editing:
            self.begin()
        elif frame.controls.pointer:
            x = frame.controls.pointer[0] - self._left(rect)
            self._caret = min(range(len(self.text) + 1), key=lambda letters: abs(self._reach(letters) - x))
            self._all_selected = False

    def _insert(self, typed: str) -> None:
        if self._all_selected:
            self.text, self._caret, self._all_selected = "", 0, False
        typed = "".join(letter for letter in typed[:1000] if letter.isprintable() or letter in "\u200c\u200d")
        typed = typed[: max(0, self._limit - len(self.text))]
        self.text = self.text[: self._caret] + typed + self.text[self._caret :]
        self._caret += len(typed)

    def _erase(self, index: int) -> None:
        if self._all_selected:
            self._insert("")
        elif 0 <= index < len(self.text):
            self.text, self._caret = self.text[:index] + self.text[index + 1 :], index

    def _press(self, event: pygame.Event) -> bool:
        places = {
            pygame.K_LEFT: max(0, self._caret - 1),
            pygame.K_RIGHT: min(len(self.text), self._caret + 1),
            pygame.K_HOME: 0,
            pygame.K_END: len(self.text),
        }
        if event.key in places:
            self._caret, self._all_selected = places[event.key], False
        elif event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self._erase(self._caret - (event.key == pygame.K_BACKSPACE))
        elif event.key == pygame.K_a and with_command(event):
            self._all_selected = True
        elif event.key == pygame.K_v and with_command(event):
            with contextlib.suppress(pygame.error, UnicodeError):
                self._insert(pygame.scrap.get_text())
        else:
            # A space arrives again as text, and must not also press the focused control.
            return bool(event.key == pygame.K_SPACE)
        return True
