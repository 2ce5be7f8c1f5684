"""Copying text to the clipboard, and showing a share code with a Copy button."""

from enum import Enum, auto
from functools import partial

import pygame
from pygame import FRect

from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.notices import Notices
from splendor.ui.widgets.button import Button

CODE = theme.COUNT.ink(theme.LAMPLIGHT)
_BUTTON = 170
_LONGEST_SHOWN = 24  # House rules make a code longer.


class Id(Enum):
    COPY_CODE = auto()


def copy(text: str, notices: Notices) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        notices.refuse(tr("It could not be copied: {cause}", cause=error))
    else:
        notices.say(tr("Copied. Paste it into a message to a friend."))


def draw_code(frame: Frame, rect: FRect, code: str) -> None:
    """A finished game's code, beside a button that copies it."""
    well = FRect(rect.topleft, (rect.w - _BUTTON - 10, rect.h))
    frame.canvas.plate(well, theme.POPUP)
    shown = code if len(code) <= _LONGEST_SHOWN else f"{code[:14]}…"
    frame.canvas.text(shown, well.center, CODE, CENTRE, well.w - 24)
    # Translators: “New game” is a button of the main menu.
    tip = tr("A friend who enters this code in New game gets the same deal and options.")
    button = Button(Id.COPY_CODE, tr("Copy code"), partial(copy, code, frame.notices), tip=tip)
    button.draw(frame, FRect(rect.right - _BUTTON, rect.y, _BUTTON, rect.h), theme.LABEL.medium)
