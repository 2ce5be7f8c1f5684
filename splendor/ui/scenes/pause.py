"""The pause menu, and saving under a name."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from splendor.play.match import Match
from splendor.storage.errors import SaveError
from splendor.storage.record import MAX_TITLE, clean_name
from splendor.ui import theme
from splendor.ui.controls import Action
from splendor.ui.frame import Frame
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.keys import ENTER
from splendor.ui.stack import Scene
from splendor.ui.table import words
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.text_field import TextField

if TYPE_CHECKING:
    from splendor.ui.app import App


class PauseScene(Scene):
    opaque = False

    def __init__(self, app: App, match: Match, on_given_up: Action) -> None:
        super().__init__(app)
        self._match = match
        self._on_given_up = on_given_up

    def draw(self, frame: Frame) -> None:
        app = self.app
        room = frames.dialog(frame.canvas, "Paused", 600, 800).inflate(-50, 0)
        buttons = [
            Button("Resume", self.close, primary=True),
            Button("Save as…", lambda: app.scenes.push(SaveAsScene(app, self._match))),
            Button("Saved games", app.go.saves),
            Button("Rules", app.go.rules),
            Button("Settings", app.go.settings),
            Button("Leave for later", self._leave, tip="Back to the main menu. Continue brings you here again."),
            Button(
                "Give up", self._ask_to_give_up, refusal="The game is already over." if self._match.finished else ""
            ),
        ]
        column = FRect(room.x, room.y + 6, room.w, room.h - 62)
        for button, rect in zip(buttons, split(column, len(buttons), 16, down=True), strict=True):
            button.draw(frame, rect, 25)
        frame.canvas.text(
            "The game saves itself after every move.", (room.centerx, room.bottom - 14), theme.ASIDE, CENTRE
        )

    def on_enter(self) -> None:
        self.close()

    def _leave(self) -> None:
        self.app.go.leave_table(self.app.scenes.home)

    def _ask_to_give_up(self) -> None:
        text = "The game ends here for everyone, with no winner. It stays among your saved games, to be reviewed."
        self.app.go.ask("Give up this game?", text, Button("Give up", self._give_up))

    def _give_up(self) -> None:
        self.close()
        self._match.give_up()
        self._on_given_up()


class SaveAsScene(Scene):
    opaque = False

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._match = match
        self._suggestion = clean_name(words.listed(seat.name for seat in match.seats), MAX_TITLE)
        self._field = TextField("title", self._suggestion, MAX_TITLE)
        self._field.begin()

    def draw(self, frame: Frame) -> None:
        room = frames.dialog(frame.canvas, "Save this game", 860, 420)
        frame.canvas.text("A name for the list of saved games", (room.x + 4, room.y + 16), theme.SMALL.at(23))
        self._field.draw(frame, FRect(room.x, room.y + 42, room.w, 62))
        button_row(
            frame, frames.footer(room, 540), [Button("Cancel", self.close), Button("Save", self._save, primary=True)]
        )

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key in ENTER and self.app.controls.focus != "Cancel":
            self._save()
            return True
        return self._field.on_event(event)

    def on_exit(self) -> None:
        self._field.end()

    def _save(self) -> None:
        title = clean_name(self._field.text, MAX_TITLE) or self._suggestion
        try:
            self._match.save_as(title)
        except SaveError as error:
            self.app.go.tell("Not saved", str(error))
        else:
            self.close()
            self.app.notices.say(f"Saved as “{title}”.")
