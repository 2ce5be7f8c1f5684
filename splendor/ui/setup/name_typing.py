"""Typing in the seats' name fields, and moving between them by keyboard."""

from collections.abc import Sequence

import pygame

from splendor.ui.setup.seat_editor import SeatEditor
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.keys import ENTER

_STEPS = {pygame.K_TAB: 1, pygame.K_DOWN: 1, pygame.K_UP: -1}


def type_in_names(event: pygame.Event, editors: Sequence[SeatEditor], controls: Controls) -> bool:
    """Give the event to the name that is being typed, if any is. Returns whether it was used."""
    editor = next((editor for editor in editors if editor.field.editing), None)
    if editor is None:
        return False
    field = editor.field
    if event.type == pygame.MOUSEBUTTONDOWN and controls.hovered != field.id:
        field.end()
    if field.on_event(event):
        return True
    if event.type != pygame.KEYDOWN or event.key not in (*ENTER, pygame.K_ESCAPE, *_STEPS):
        return False
    field.end()
    if event.key in _STEPS:
        _go_on_from(editor, editors, controls, -1 if event.mod & pygame.KMOD_SHIFT else _STEPS[event.key])
    return True


def _go_on_from(editor: SeatEditor, editors: Sequence[SeatEditor], controls: Controls, step: int) -> None:
    """Move the focus to the next name field, or else to a chosen option, where a typed space does no harm."""
    if editor.number + step in range(len(editors)):
        field = editors[editor.number + step].field
        controls.set_focus(field.id)
        field.begin()
    else:
        controls.set_focus(editor.kind_id)
