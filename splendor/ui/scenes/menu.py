"""The main menu."""

from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.cast import TUTOR
from splendor.storage.library import Library
from splendor.storage.settings import Settings
from splendor.text import words
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.frame import Frame
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.gfx.shapes import Plate
from splendor.ui.ids import Common
from splendor.ui.stack import Scene
from splendor.ui.ways import Ways
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.portrait import draw_cameo

_SHADE = Plate(("#020407B8", "#02040790", "#02040700"), radius=0, direction="across")
_WIDTH = 480


class Id(Enum):
    SETTINGS = auto()
    ABOUT = auto()
    QUIT = auto()
    CONTINUE = auto()
    TUTORIAL = auto()
    SAVED_GAMES = auto()
    STATISTICS = auto()
    TEACH_ME = auto()
    NO_THANKS = auto()


class MenuScene(Scene):
    def __init__(self, go: Ways, library: Library, settings: Settings) -> None:
        self._go = go
        self._library = library
        self._settings = settings
        self._unfinished = library.latest_unfinished()

    def on_resume(self) -> None:
        self._unfinished = self._library.latest_unfinished()

    def on_enter(self) -> None:
        self._buttons()[0].action()

    def draw(self, frame: Frame) -> None:
        canvas, go = frame.canvas, self._go
        canvas.cover("table/title", canvas.rect)
        canvas.prefetch("table/velvet", canvas.rect.size)  # Every scene after this one lies on it.
        x = max(400, canvas.rect.w * 0.205)
        canvas.plate(FRect(0, 0, x * 2.2, canvas.rect.h), _SHADE)
        y = canvas.rect.centery - (350 if self._unfinished else 300)
        canvas.icon("ornaments/logo", (x, y), 590)
        canvas.text(
            tr("Relight the isles, one window at a time"), (x, y + 166), theme.ASIDE.at(28).ink(theme.PARCHMENT), CENTRE
        )
        y += 218
        for index, button in enumerate(self._buttons()):
            button.draw(frame, FRect(x - _WIDTH / 2, y, _WIDTH, 66), 27)
            y += 82
            if index == 0 and (game := self._unfinished):
                summary = tr(
                    "{names}, round {round}", names=words.listed(seat.name for seat in game.seats), round=game.round
                )
                canvas.text(summary, (x, y + 4), theme.ASIDE.at(22).ink(theme.PARCHMENT), CENTRE, _WIDTH + 100)
                y += 36
        small = [
            Button(Common.RULES, tr("Rules"), go.rules, icon="book"),
            Button(Id.SETTINGS, tr("Settings"), go.settings, icon="gear"),
            Button(Id.ABOUT, tr("About"), go.about, icon="eye"),
            Button(Id.QUIT, tr("Quit"), go.quit, icon="close"),
        ]
        button_row(frame, FRect(x - _WIDTH / 2, y + 6, _WIDTH, 92), small, 18, gap=10)
        if not self._settings.tutorial_offered:
            self._draw_welcome(frame)

    def _buttons(self) -> list[Button]:
        go, game = self._go, self._unfinished
        resume = [Button(Id.CONTINUE, tr("Continue"), partial(go.open_file, game.path), primary=True)] if game else []
        return [
            *resume,
            Button(Common.NEW_GAME, tr("New game"), go.setup, primary=not game),
            Button(Id.TUTORIAL, tr("Tutorial"), go.tutorial),
            Button(Id.SAVED_GAMES, tr("Saved games"), go.saves),
            Button(Id.STATISTICS, tr("Statistics"), go.statistics),
        ]

    def _draw_welcome(self, frame: Frame) -> None:
        """An offer that can be ignored, so that it costs a player who knows the game no click."""
        canvas = frame.canvas
        box = FRect(0, 0, 720, 250)
        box.bottomright = canvas.rect.right - 56, canvas.rect.bottom - 56
        canvas.halo(box, theme.DEEP_SHADOW)
        canvas.plate(box, theme.LEATHER)
        canvas.plate(box.inflate(-12, -12), theme.INLAY)
        draw_cameo(canvas, TUTOR, (box.x + 110, box.centery), 184)
        canvas.text(tr("New to the isles?"), (box.x + 212, box.y + 48), theme.HEADING.at(31))
        text = tr(
            "{tutor}, the glasswright’s apprentice, can show you the whole game in about five minutes.",
            tutor=TUTOR.name,
        )
        canvas.paragraph(text, (box.x + 212, box.y + 78), theme.BODY.at(25), 480, height=80)
        buttons = [
            Button(Id.TEACH_ME, tr("Teach me"), self._go.tutorial, primary=True),
            Button(Id.NO_THANKS, tr("No, thanks"), self._decline),
        ]
        button_row(frame, FRect(box.x + 212, box.bottom - 86, 476, 56), buttons)

    def _decline(self) -> None:
        self._settings.tutorial_offered = True
        self._library.save_settings(self._settings)
