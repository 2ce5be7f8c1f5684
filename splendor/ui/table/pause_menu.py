"""The pause menu, and saving under a name."""

from enum import Enum, auto
from functools import partial

import pygame
from pygame import FRect

from splendor.play.match.match import Match
from splendor.storage.errors import SaveError
from splendor.storage.saves.record import MAX_TITLE, clean_name
from splendor.text.game_kinds import KIND_LABELS
from splendor.text.language import listed, tr, trc
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.shell.controls import Action, Controls
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Common
from splendor.ui.shell.keys import ENTER
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.notices import Notices
from splendor.ui.shell.scene import Overlay
from splendor.ui.table.step_away_dialog import SteppingAwayScene
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.text_field import TextField


class Id(Enum):
    TITLE = auto()
    RESUME = auto()
    SAVE_AS = auto()
    SAVED_GAMES = auto()
    SETTINGS = auto()
    STEP_AWAY = auto()
    LEAVE_FOR_LATER = auto()
    GIVE_UP = auto()
    SAVE = auto()


class PauseScene(Overlay):
    def __init__(self, go: Navigation, match: Match, on_given_up: Action) -> None:
        self._go = go
        self._match = match
        self._on_given_up = on_given_up

    def draw(self, frame: Frame) -> None:
        go = self._go
        leave_tip, over = (
            tr("Back to the main menu. Continue brings you here again."),
            tr("The game is already over.") if self._match.finished else "",
        )
        buttons = [
            Button(Id.RESUME, tr("Resume"), self.close, primary=True),
            Button(Id.SAVE_AS, tr("Save as…"), partial(go.save_as, self._match)),
            Button(Id.SAVED_GAMES, tr("Saved games"), go.saves),
            Button(Common.RULES, tr("Rules"), go.rules),
            Button(Id.SETTINGS, tr("Settings"), go.settings),
            Button(Id.LEAVE_FOR_LATER, tr("Leave for later"), go.main_menu, tip=leave_tip),
            Button(Id.GIVE_UP, tr("Give up"), self._ask_to_give_up, refusal=over),
        ]
        if len(self._match.human_seats) > 1 and not self._match.finished:
            tip = tr("Hand a seat to an AI, or take it back.")
            seats = SteppingAwayScene(self._match, self.close)
            buttons.insert(1, Button(Id.STEP_AWAY, tr("Step away…"), partial(go.show, seats), tip=tip))
        room = frames.dialog(frame.canvas, tr("Paused"), 620, 240 + 80 * len(buttons)).inflate(-50, 0)
        column = FRect(room.x, room.y + 6, room.w, room.h - 62)
        for button, rect in zip(buttons, split(column, len(buttons), 16, down=True), strict=True):
            button.draw(frame, rect, theme.LABEL.x_large)
        note = tr("The game saves itself after every move.")
        frame.canvas.text(note, (room.centerx, room.bottom - 14), theme.ASIDE.medium, CENTRE, room.w)

    def on_enter(self) -> None:
        self.close()

    def _ask_to_give_up(self) -> None:
        text = tr("The game ends here for everyone, with no winner. It stays among your saved games, to be reviewed.")
        if self._match.help.rated:
            text = " ".join((text, tr("It counts as a loss for your rating.")))
        elif not self._match.is_practice and (cost := KIND_LABELS[self._match.setup.origin.kind].loss_cost):
            text = " ".join((text, tr(cost)))
        self._go.ask(tr("Give up this game?"), text, tr("Give up"), self._give_up)

    def _give_up(self) -> None:
        self.close()
        self._match.give_up()
        self._on_given_up()


class SaveAsScene(Overlay):
    def __init__(self, go: Navigation, match: Match, controls: Controls, notices: Notices) -> None:
        self._go = go
        self._controls = controls
        self._notices = notices
        self._match = match
        self._suggestion = clean_name(listed(seat.name for seat in match.seats), MAX_TITLE)
        self._field = TextField(Id.TITLE, self._suggestion, MAX_TITLE)
        self._field.begin()

    def draw(self, frame: Frame) -> None:
        room = frames.dialog(frame.canvas, tr("Save this game"), 860, 420)
        frame.canvas.text(tr("A name for the list of saved games"), (room.x + 4, room.y + 16), theme.CAPTION.medium)
        self._field.draw(frame, FRect(room.x, room.y + 42, room.w, 62), tr("A name for the list of saved games"))
        buttons = [self.cancel_button(), Button(Id.SAVE, trc("verb", "Save"), self._save, primary=True)]
        button_row(frame, frames.footer(room, 540), buttons)

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key in ENTER and self._controls.focus is not Common.CANCEL:
            self._save()
            return True
        return self._field.on_event(event)

    def on_exit(self) -> None:
        self._field.end()

    def _save(self) -> None:
        title = clean_name(self._field.text, MAX_TITLE) or self._suggestion
        try:
            self._match.saver.save_as(title)
        except SaveError as error:
            self._go.tell(tr("Not saved"), str(error))
        else:
            self.close()
            self._notices.say(tr("Saved as “{title}”.", title=title))
