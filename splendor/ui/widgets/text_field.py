"""One line of text that can be typed into."""

import contextlib
import unicodedata

import pygame
from pygame import FRect

from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.bidirectional import JOINERS
from splendor.ui.gfx.canvas import around
from splendor.ui.gfx.lettering import grown
from splendor.ui.gfx.shapes import Plate
from splendor.ui.shell.controls import Device
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role, State
from splendor.ui.shell.ids import SpotId
from splendor.ui.shell.keys import with_command

_TEXT = theme.STRONG.x_large
_RESTING = theme.WELL._replace(line=theme.SOFT_PEWTER, width=1.6)
_EDITING = Plate((theme.NIGHT,), (theme.LAMPLIGHT,), width=2, radius=8)
_MARGIN = 16


class TextField:
    """A text field. Editing starts with everything selected, so that typing replaces a suggestion.

    An input method's unfinished text is part of `text`, underlined, so that a click elsewhere does not lose it.
    """

    def __init__(self, spot: SpotId, text: str, limit: int) -> None:
        self.id = spot
        self.text = text
        self.editing = False
        self._limit = limit
        self._caret = len(text)
        self._all_selected = False
        self._unfinished = range(0)

    def begin(self) -> None:
        self.editing = self._all_selected = True
        self._caret = len(self.text)
        pygame.key.start_text_input()

    def end(self) -> None:
        if self.editing:
            self.editing, self.text, self._unfinished = False, self.text[: self._limit], range(0)
            pygame.key.stop_text_input()

    def paste(self) -> None:
        with contextlib.suppress(pygame.error, UnicodeError):
            self._insert(" ".join(pygame.scrap.get_text().splitlines()), self._limit)

    def on_event(self, event: pygame.Event) -> bool:
        if not self.editing or event.dict.get("pad"):
            return False
        if event.type == pygame.TEXTINPUT:
            self._drop_unfinished()
            self._insert(event.text, self._limit)
            return True
        if event.type == pygame.TEXTEDITING:
            self._compose(event.text, event.start)
            return True
        if event.type == pygame.KEYDOWN:
            return self._press(event)
        return False

    def draw(self, frame: Frame, rect: FRect, label: str, *, on_keyboard: bool = False) -> None:
        """`on_keyboard` is for the on-screen keyboard's own view of the field."""
        with frame.canvas.block(rect, rect.h + _TEXT.size - _TEXT.usual_size) as placed:
            self._draw(frame, placed, label, on_keyboard)

    def _draw(self, frame: Frame, rect: FRect, label: str, on_keyboard: bool) -> None:
        canvas, tip = frame.canvas, "" if self.editing else tr("Click to type")
        selected = (0, len(self.text)) if self._all_selected else (self._caret, self._caret)
        state = State(value=self.text, selection=selected if self.editing else None)

        def click() -> None:
            if on_keyboard or frame.controls.device is Device.MOUSE:
                self._click(frame, rect)
            else:
                frame.controls.open_keyboard(self, label)

        frame.add(Hotspot(self.id, rect, Role.TEXT_FIELD, label, click, tip, focusable=not on_keyboard, state=state))
        canvas.plate(rect, _EDITING if self.editing else _RESTING)
        if not self.editing:
            canvas.text(self.text, (rect.x + _MARGIN, rect.centery), _TEXT, room=rect.w - 2 * _MARGIN)
            return
        # Tells an input method where to put its list of candidates.
        pygame.key.set_text_input_rect([round(side * frame.controls.points_per_unit) for side in rect])
        left = self._left(rect)
        with canvas.clipped(rect.inflate(-10, -4)):
            if self._all_selected and self.text:
                selection = FRect(left - 2, rect.centery - grown(19), lettering.width(self.text, _TEXT) + 4, grown(38))
                canvas.fill(selection, theme.THINKING, 0.3)
            canvas.text(self.text, (left, rect.centery), _TEXT)
            if self._unfinished:
                start, end = sorted(map(self._reach, (self._unfinished.start, self._unfinished.stop)))
                canvas.fill(FRect(left + start, rect.centery + grown(17), end - start, 2), _TEXT.colour)
            canvas.fill(around((left + self._reach(self._caret) + 1, rect.centery), 2, grown(34)), theme.LAMPLIGHT)

    @property
    def _stops(self) -> list[int]:
        """Where the caret can stand, from left to right."""
        return sorted(lettering.caret_places(self.text, _TEXT), key=lambda index: (self._reach(index), index))

    def _reach(self, index: int) -> float:
        return lettering.caret_places(self.text, _TEXT)[self._stop_from(index)]

    def _stop_from(self, index: int) -> int:
        """The first place from here on that is not inside a letter."""
        places = lettering.caret_places(self.text, _TEXT)
        return min((stop for stop in places if stop >= index), default=len(self.text))

    def _left(self, rect: FRect) -> float:
        return min(rect.x + _MARGIN, rect.right - _MARGIN - self._reach(self._caret))

    def _click(self, frame: Frame, rect: FRect) -> None:
        if not self.editing:
            self.begin()
        elif frame.controls.pointer:
            x = frame.controls.pointer[0] - self._left(rect)
            self._caret = min(self._stops, key=lambda index: abs(self._reach(index) - x))
            self._all_selected = False

    def _compose(self, text: str, caret: int) -> None:
        self._drop_unfinished()
        if text:
            start = 0 if self._all_selected else self._caret
            self._insert(text, len(self.text) + len(text))  # Spelt out, it may be longer than what it will become.
            self._unfinished = range(start, self._caret)
            self._caret = min(self._caret, start + caret if caret >= 0 else self._caret)

    def _drop_unfinished(self) -> None:
        if span := self._unfinished:
            self.text, self._caret = self.text[: span.start] + self.text[span.stop :], span.start
        self._unfinished = range(0)

    def _insert(self, typed: str, limit: int) -> None:
        if self._all_selected:
            self.text, self._caret, self._all_selected = "", 0, False
        typed = "".join(letter for letter in typed[:1000] if _is_typable(letter))
        typed = typed[: max(0, limit - len(self.text))]
        self.text = self.text[: self._caret] + typed + self.text[self._caret :]
        self._caret += len(typed)

    def _erase(self, start: int, end: int) -> None:
        if self._all_selected:
            self._insert("", 0)
        elif start >= 0:
            self.text, self._caret = self.text[:start] + self.text[end:], start

    def _press(self, event: pygame.Event) -> bool:
        self._unfinished = range(0)  # The keys are ours again, so the input method has let go of it.
        stops = self._stops
        here = stops.index(self._stop_from(self._caret))
        places = {
            pygame.K_LEFT: stops[max(0, here - 1)],
            pygame.K_RIGHT: stops[min(len(stops) - 1, here + 1)],
            pygame.K_HOME: 0,
            pygame.K_END: len(self.text),
        }
        if event.key in places:
            self._caret, self._all_selected = places[event.key], False
        elif event.key == pygame.K_BACKSPACE:
            self._erase(self._caret - 1, self._caret)  # One mark at a time, as it was typed.
        elif event.key == pygame.K_DELETE:
            self._erase(self._caret, self._stop_from(self._caret + 1))
        elif event.key == pygame.K_a and with_command(event):
            self._all_selected = True
        elif event.key == pygame.K_v and with_command(event):
            self.paste()
        else:
            # A space arrives again as text, and must not also press the focused control.
            return bool(event.key == pygame.K_SPACE)
        return True


def _is_typable(character: str) -> bool:
    return character.isprintable() or character in JOINERS or unicodedata.category(character) == "Zs"
