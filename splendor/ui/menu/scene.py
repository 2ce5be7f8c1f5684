"""The main menu."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from pygame import FRect

from splendor.content.cast import TUTOR
from splendor.engine.pieces import Gem
from splendor.play.daily import schedule
from splendor.play.daily.progress import DailyProgress
from splendor.play.expeditions.progress import ExpeditionProgress
from splendor.play.expeditions.words import whereabouts
from splendor.storage.library import Library
from splendor.storage.saves.summary import SaveSummary
from splendor.storage.settings import Settings
from splendor.text.game_kinds import KIND_LABELS
from splendor.text.language import listed, tr, trc
from splendor.text.players import name_of
from splendor.ui import theme
from splendor.ui.audio.mood import Mood
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, Canvas, Point, around
from splendor.ui.gfx.lettering import by_text_size, grown
from splendor.ui.menu.about import AboutScene
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Common
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Scene
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.portrait import draw_emblem, draw_medallion

_ASIDE = theme.ASIDE.ink(theme.IVORY)._replace(shadow=True)
_WIDTH, _SMALL_ROW = 500, 626
_CORNER = 64


class Id(Enum):
    SETTINGS = auto()
    ABOUT = auto()
    QUIT = auto()
    CONTINUE = auto()
    VOYAGE = auto()
    EXPEDITIONS = auto()
    DAILY = auto()
    PUZZLES = auto()
    STUDY = auto()
    WHO_IS_PLAYING = auto()
    TUTORIAL = auto()
    SAVED_GAMES = auto()
    STATISTICS = auto()
    TEACH_ME = auto()
    NO_THANKS = auto()


class _Unfinished(NamedTuple):
    """What Continue leads to: a saved game, or an expedition between its games."""

    caption: Callable[[], str]
    open: Callable[[], None]


class MenuScene(Scene):
    def __init__(self, go: Navigation, library: Library, settings: Settings) -> None:
        self._go = go
        self._library = library
        self._settings = settings
        self.on_resume()

    @property
    def mood(self) -> Mood:
        return Mood.MENU

    def on_resume(self) -> None:
        self._person = self._library.people.current
        self._unfinished = self._latest_unfinished()
        self._daily = DailyProgress(self._library, self._person.id)

    def on_enter(self) -> None:
        next(button for button in self._buttons() if button.primary).action()

    def draw(self, frame: Frame) -> None:
        canvas, go = frame.canvas, self._go
        canvas.cover("table/title", canvas.rect)
        canvas.prefetch("table/sea", canvas.rect.size)  # Most scenes after this one lie on it.
        if frame.over(Id.VOYAGE) or frame.over(Id.EXPEDITIONS):
            canvas.prefetch("table/reach-home", canvas.rect.size)  # The sea that each of them begins on.
        x = max(420, canvas.rect.w * 0.22)
        y = canvas.rect.centery - (404 if self._unfinished else 350)
        canvas.halo(around((x, y - 28), 620, 84), theme.LOGO_GLOW, 42)
        canvas.icon("ornaments/logo", (x, y), 690)
        canvas.text(
            tr("Relight the isles, one window at a time"), (x, y + 128), _ASIDE.x_large, CENTRE, by_text_size(700, 820)
        )
        y, width = y + 192, by_text_size(_WIDTH, 640)
        for index, button in enumerate(self._buttons()):
            button.draw(frame, around((x, y + 33), width, 66), theme.LABEL.xx_large)
            if button.id is Id.DAILY:
                self._draw_streak(canvas, (x + width / 2 + 18, y + 33))
            y += 78
            if index == 0 and self._unfinished:
                canvas.text(self._unfinished.caption(), (x, y + 6), _ASIDE.medium, CENTRE, width + 200)
                y += 38
        small = [
            Button(Id.TUTORIAL, tr("Tutorial"), go.tutorial, icon="hint"),
            Button(Id.STUDY, trc("noun", "Study"), go.studies, icon="eye", tip=tr("The study table")),
            Button(Id.SAVED_GAMES, trc("saved games", "Saves"), go.saves, icon="folder"),
            Button(Id.STATISTICS, tr("Statistics"), go.statistics, icon="person"),
            Button(Id.SETTINGS, tr("Settings"), go.settings, icon="gear"),
        ]
        button_row(
            frame,
            around((x, y + 55), by_text_size(_SMALL_ROW, 800), by_text_size(94, 104)),
            small,
            theme.LABEL.medium,
            gap=10,
        )
        for gem in Gem:
            canvas.icon(f"gems/{gem.word}", (x + (gem - 2.5) * 78, y + 172), 66)
        self._draw_corner(frame)
        if not self._settings.tutorial_offered:
            self._draw_welcome(frame)

    def _latest_unfinished(self) -> _Unfinished | None:
        game = self._library.latest_unfinished(self._person)
        if logged := ExpeditionProgress(self._library, self._person.id).played_since(game):
            return _Unfinished(
                partial(whereabouts, logged.run), partial(self._go.feature, "expeditions", run=logged.id)
            )
        return _Unfinished(partial(_caption, game), partial(self._go.open_file, game.path)) if game else None

    def _buttons(self) -> list[Button]:
        go, unfinished = self._go, self._unfinished
        resume = [Button(Id.CONTINUE, tr("Continue"), unfinished.open, primary=True)] if unfinished else []
        return [
            *resume,
            Button(Id.VOYAGE, tr("The voyage"), partial(go.feature, "voyage")),
            Button(Id.EXPEDITIONS, tr("Expeditions"), partial(go.feature, "expeditions")),
            Button(Common.NEW_GAME, tr("New game"), go.setup, primary=not unfinished),
            # Translators: the day's shuffle of the cards, the same for everyone. Not a bargain.
            Button(Id.DAILY, tr("Today’s deal"), partial(go.feature, "daily")),
            Button(Id.PUZZLES, tr("Puzzles"), partial(go.feature, "puzzles")),
        ]

    def _draw_streak(self, canvas: Canvas, left: Point) -> None:
        """Draw the daily streak. Its flame is dim until today's play has extended it."""
        today = schedule.today()
        if days := self._daily.streak(today):
            style = theme.COUNT.large.ink(theme.LAMPLIGHT if self._daily[today].keeps_streak else theme.MUTED)
            pill = FRect(left[0], left[1] - 24, 66 + lettering.width(str(days), style), 48)
            canvas.plate(pill, theme.PILL)
            canvas.icon("icons/hint", (pill.x + 27, pill.centery), 30, 1 if self._daily[today].keeps_streak else 0.5)
            canvas.text(str(days), (pill.x + 48, pill.centery), style)

    def _draw_corner(self, frame: Frame) -> None:
        canvas, go, person = frame.canvas, self._go, self._person
        buttons = [
            Button(Common.RULES, "", go.rules, icon="book", tip=tr("Rules")),
            Button(Id.ABOUT, "", lambda: go.show(AboutScene()), icon="info", tip=tr("About")),
            Button(Id.QUIT, "", go.quit, icon="close", tip=tr("Quit")),
        ]
        row = FRect(0, 28, len(buttons) * (_CORNER + 10) - 10, _CORNER)
        row.right = canvas.rect.right - 30
        chip = FRect(0, row.y, min(lettering.width(person.shown_name, theme.NAME), 320) + 96, row.h)
        chip.right = row.left - 24
        name = tr("Playing as {name}", name=person.shown_name)
        Button(Id.WHO_IS_PLAYING, "", go.people, tip=tr("Who is playing?"), name=name).draw(frame, chip)
        canvas.text(person.shown_name, (chip.x + 72, chip.centery), theme.NAME, room=chip.w - 94)
        draw_emblem(canvas, person.emblem, (chip.x + 18, chip.centery), 84)
        button_row(frame, row, buttons, gap=10)

    def _draw_welcome(self, frame: Frame) -> None:
        """Offer the tutorial to a new player, in a box that can be ignored."""
        canvas = frame.canvas
        room = grown(440)
        box = FRect(0, 0, 220 + room, grown(200))
        box.bottomright = canvas.rect.right - 30, canvas.rect.bottom - 28
        canvas.halo(box, theme.SHADOW)
        canvas.plate(box, theme.POPUP)
        draw_medallion(canvas, TUTOR, (box.x + 100, box.centery), 164)
        canvas.text(tr("New to the isles?"), (box.x + 200, box.y + grown(34)), theme.HEADING.xx_large, room=room)
        text = tr("{tutor}, the glasswright’s apprentice, can show you the game in five minutes.", tutor=name_of(TUTOR))
        canvas.paragraph(
            text,
            (box.x + 200, box.y + grown(60)),
            theme.BODY,
            room,
            leading=1.2,
            height=box.h * by_text_size(0.31, 0.37),
        )
        buttons = [
            Button(Id.TEACH_ME, tr("Teach me"), self._go.tutorial, primary=True),
            Button(Id.NO_THANKS, tr("No, thanks"), self._decline),
        ]
        button_row(
            frame, FRect(box.x + 200, box.bottom - 18 - by_text_size(52, 64), room, by_text_size(52, 64)), buttons
        )

    def _decline(self) -> None:
        self._settings.tutorial_offered = True
        self._library.save_settings(self._settings)


def _caption(game: SaveSummary) -> str:
    return tr(
        KIND_LABELS[game.origin.kind].caption, names=listed(seat.shown_name for seat in game.seats), round=game.round
    )
