"""The main menu."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from splendor.ui import theme
from splendor.ui.frame import Frame
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.gfx.shapes import Plate
from splendor.ui.stack import Scene
from splendor.ui.table import words
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.portrait import draw_cameo

if TYPE_CHECKING:
    from splendor.ui.app import App

_SHADE = Plate(("#020407B8", "#02040790", "#02040700"), radius=0, direction="across")
_WIDTH = 480


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unfinished = app.library.latest_unfinished()

    def on_resume(self) -> None:
        self._unfinished = self.app.library.latest_unfinished()

    def on_enter(self) -> None:
        self._buttons()[0].press(self.app.notices)

    def draw(self, frame: Frame) -> None:
        canvas, go = frame.canvas, self.app.go
        canvas.cover("table/title", canvas.rect)
        canvas.prefetch("table/velvet", canvas.rect.size)  # Every scene after this one lies on it.
        x = max(400, canvas.rect.w * 0.205)
        canvas.plate(FRect(0, 0, x * 2.2, canvas.rect.h), _SHADE)
        y = canvas.rect.centery - (350 if self._unfinished else 300)
        canvas.icon("ornaments/logo", (x, y), 590)
        canvas.text(
            "A game of gems, merchants and nobles", (x, y + 166), theme.ASIDE.at(28).ink(theme.PARCHMENT), CENTRE
        )
        y += 218
        for index, button in enumerate(self._buttons()):
            button.draw(frame, FRect(x - _WIDTH / 2, y, _WIDTH, 66), 27)
            y += 82
            if index == 0 and (game := self._unfinished):
                summary = f"{words.listed(seat.name for seat in game.seats)}, round {game.round}"
                canvas.text(summary, (x, y + 4), theme.ASIDE.at(22).ink(theme.PARCHMENT), CENTRE, _WIDTH + 100)
                y += 36
        small = [
            Button("Rules", go.rules, icon="book"),
            Button("Settings", go.settings, icon="gear"),
            Button("About", go.about, icon="eye"),
            Button("Quit", self.app.quit, icon="close"),
        ]
        button_row(frame, FRect(x - _WIDTH / 2, y + 6, _WIDTH, 92), small, 18, gap=10)
        note = theme.ASIDE.at(20)._replace(shadow=True)
        canvas.text("An unofficial version of the board game", (x, canvas.rect.bottom - 34), note, CENTRE)
        if not self.app.settings.tutorial_offered:
            self._draw_welcome(frame)

    def _buttons(self) -> list[Button]:
        go, game = self.app.go, self._unfinished
        resume = [Button("Continue", partial(go.open_file, game.path), primary=True)] if game else []
        return [
            *resume,
            Button("New game", go.setup, primary=not game),
            Button("Tutorial", go.tutorial),
            Button("Saved games", go.saves),
            Button("Statistics", go.statistics),
        ]

    def _draw_welcome(self, frame: Frame) -> None:
        """An offer that can be ignored, so that it costs a player who knows the game no click."""
        canvas = frame.canvas
        box = FRect(0, 0, 720, 250)
        box.bottomright = canvas.rect.right - 56, canvas.rect.bottom - 56
        canvas.halo(box, theme.DEEP_SHADOW)
        canvas.plate(box, theme.LEATHER)
        canvas.plate(box.inflate(-12, -12), theme.INLAY)
        draw_cameo(canvas, "novice", (box.x + 110, box.centery), 184)
        canvas.text("New to Splendor?", (box.x + 212, box.y + 48), theme.HEADING.at(31))
        text = "Pippo, the jeweller’s apprentice, can show you the whole game in about five minutes."
        canvas.paragraph(text, (box.x + 212, box.y + 78), theme.BODY.at(25), 480)
        buttons = [Button("Teach me", self.app.go.tutorial, primary=True), Button("No, thanks", self._decline)]
        button_row(frame, FRect(box.x + 212, box.bottom - 86, 476, 56), buttons)

    def _decline(self) -> None:
        self.app.settings.tutorial_offered = True
        self.app.save_settings()
