"""The main menu."""

from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.cast import TUTOR
from splendor.engine.pieces import Gem
from splendor.storage.library import Library
from splendor.storage.settings import Settings
from splendor.text import words
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.audio.mood import Mood
from splendor.ui.frame import Frame
from splendor.ui.gfx.canvas import CENTRE, around
from splendor.ui.ids import Common
from splendor.ui.stack import Scene
from splendor.ui.theme import scenes as skin
from splendor.ui.ways import Ways
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.portrait import draw_medallion

_ASIDE = theme.ASIDE.ink(theme.IVORY)._replace(shadow=True)
_WIDTH = 470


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

    @property
    def mood(self) -> Mood:
        return Mood.MENU

    def on_resume(self) -> None:
        self._unfinished = self._library.latest_unfinished()

    def on_enter(self) -> None:
        self._buttons()[0].action()

    def draw(self, frame: Frame) -> None:
        canvas, go = frame.canvas, self._go
        canvas.cover("table/title", canvas.rect)
        canvas.prefetch("table/sea", canvas.rect.size)  # Every scene after this one lies on it.
        x = max(420, canvas.rect.w * 0.22)
        y = canvas.rect.centery - (372 if self._unfinished else 312)
        canvas.halo(around((x, y - 28), 620, 84), skin.LOGO_GLOW, 42)
        canvas.icon("ornaments/logo", (x, y), 690)
        canvas.text(tr("Relight the isles, one window at a time"), (x, y + 128), _ASIDE.at(32), CENTRE, 700)
        y += 192
        for index, button in enumerate(self._buttons()):
            button.draw(frame, FRect(x - _WIDTH / 2, y, _WIDTH, 70), 31)
            y += 84
            if index == 0 and (game := self._unfinished):
                summary = tr(
                    "{names}, round {round}", names=words.listed(seat.name for seat in game.seats), round=game.round
                )
                canvas.text(summary, (x, y + 6), _ASIDE.at(24), CENTRE, _WIDTH + 200)
                y += 38
        small = [
            Button(Common.RULES, tr("Rules"), go.rules, icon="book"),
            Button(Id.SETTINGS, tr("Settings"), go.settings, icon="gear"),
            Button(Id.ABOUT, tr("About"), go.about, icon="info"),
            Button(Id.QUIT, tr("Quit"), go.quit, icon="close"),
        ]
        button_row(frame, FRect(x - _WIDTH / 2, y + 8, _WIDTH, 94), small, 21, gap=10)
        for gem in Gem:
            canvas.icon(f"gems/{gem.word}", (x + (gem - 2.5) * 78, y + 172), 66)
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
        box = FRect(0, 0, 660, 200)
        box.bottomright = canvas.rect.right - 30, canvas.rect.bottom - 28
        canvas.halo(box, theme.SHADOW)
        canvas.plate(box, theme.POPUP)
        draw_medallion(canvas, TUTOR, (box.x + 100, box.centery), 164)
        canvas.text(tr("New to the isles?"), (box.x + 200, box.y + 34), theme.HEADING.at(36), room=440)
        text = tr("{tutor}, the glasswright’s apprentice, can show you the game in five minutes.", tutor=TUTOR.name)
        canvas.paragraph(text, (box.x + 200, box.y + 60), theme.BODY.at(25), 440, leading=1.2, height=62)
        buttons = [
            Button(Id.TEACH_ME, tr("Teach me"), self._go.tutorial, primary=True),
            Button(Id.NO_THANKS, tr("No, thanks"), self._decline),
        ]
        button_row(frame, FRect(box.x + 200, box.bottom - 70, 440, 52), buttons)

    def _decline(self) -> None:
        self._settings.tutorial_offered = True
        self._library.save_settings(self._settings)
