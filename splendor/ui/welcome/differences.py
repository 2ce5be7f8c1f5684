"""One page that takes the tutorial's place for somebody who knows games of this kind."""

from collections.abc import Callable
from enum import Enum, auto

from pygame import FRect

from splendor.content.cast import COURT, OPPONENTS
from splendor.content.decks import OUR_DECK, deck_named
from splendor.content.experience import first_opponent
from splendor.engine.pieces import Gem
from splendor.play.setup.dealing import fair_match
from splendor.storage.library import Library
from splendor.storage.profiles.person import Person
from splendor.storage.profiles.rating import Rating
from splendor.text.language import later, tr
from splendor.text.players import name_of
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, Canvas, around
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Scene
from splendor.ui.sprites.card import CardSprite
from splendor.ui.sprites.faces import CARD_SIZE
from splendor.ui.sprites.token import TokenSprite, draw_bonus, draw_pip
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.portrait import draw_medallion

_STAGE = 290


class Id(Enum):
    MAIN_MENU = auto()
    TUTORIAL = auto()
    PLAY = auto()


def _draw_deck(canvas: Canvas, stage: FRect) -> None:
    card = deck_named(OUR_DECK).card(85)
    rect = around((stage.centerx - 76, stage.centery), CARD_SIZE[0] * 230 / CARD_SIZE[1], 230)
    CardSprite(card, card.level, rect).draw(canvas)
    for animal, down in zip(COURT.values(), (-60, 60), strict=False):
        draw_medallion(canvas, animal, (stage.centerx + 98, stage.centery + down), 110)


def _draw_numbers(canvas: Canvas, stage: FRect) -> None:
    for step, gem in enumerate((Gem.SAPPHIRE, Gem.EMERALD, Gem.RUBY), -1):
        x = stage.centerx + 112 * step
        draw_bonus(canvas, gem, 2 - step, around((x, stage.centery - 52), 92, 70))
        draw_pip(canvas, gem, 2 + step, (x, stage.centery + 56), 36)


def _draw_tokens(canvas: Canvas, stage: FRect) -> None:
    for gem, across, down in ((Gem.DIAMOND, 0, -52), (Gem.RUBY, -64, 54), (Gem.SAPPHIRE, 64, 54)):
        token = TokenSprite(gem, around((stage.centerx + across, stage.centery + down), 116))
        token.draw_shadow(canvas)
        token.draw(canvas)


def _draw_opponents(canvas: Canvas, stage: FRect) -> None:
    for step, opponent in enumerate(OPPONENTS, -2):
        draw_medallion(canvas, opponent, (stage.centerx + 60 * step - 8, stage.centery - 38 * step), 96 + 8 * step)


_POINTS: tuple[tuple[str, str, Callable[[Canvas, FRect], None]], ...] = (
    (
        later("Our own cards"),
        later("The race is to 15 points, with costs that you have not seen. The nobles are animals, worth 3 each."),
        _draw_deck,
    ),
    (
        later("Two kinds of number"),
        later("An arch counts cards: your bonuses, or what a noble asks. A gem’s outline counts tokens."),
        _draw_numbers,
    ),
    (
        later("Making a move"),
        # Translators: “Confirm” is a button.
        later("Click piles, then Confirm. Point at a card to buy or reserve it. Every move is saved."),
        _draw_tokens,
    ),
    (
        later("A rating"),
        later("Games alone against the animals are rated. You are told first if a hint or an undo would end that."),
        _draw_opponents,
    ),
)


class DifferencesScene(Scene):
    def __init__(self, go: Navigation, library: Library, person: Person) -> None:
        self._go = go
        self._library = library
        self._person = person

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        canvas.cover("table/title", canvas.rect)
        room = frames.page(frame, tr("What differs here"), 1720, 850)
        columns = split(FRect(room.topleft, (room.w, room.h - 94)), len(_POINTS), 20)
        for (title, text, illustrate), rect in zip(_POINTS, columns, strict=True):
            canvas.plate(rect, theme.ROW)
            stage = FRect(rect.topleft, (rect.w, _STAGE))
            canvas.cover("table/sea", stage, (0.3, 0.2, 0.4, 0.6), radius=8)
            canvas.plate(stage, theme.STAGE)
            illustrate(canvas, stage)
            canvas.text(tr(title), (rect.centerx, stage.bottom + 44), theme.HEADING.xx_large, CENTRE, rect.w - 28)
            top = stage.bottom + 80
            canvas.paragraph(
                tr(text), (rect.centerx, top), theme.BODY, rect.w - 40, CENTRE, height=rect.bottom - top - 12
            )
        # Translators: play against this character.
        play = tr("Play {opponent}", opponent=name_of(first_opponent(self._person.experience)))
        buttons = [
            Button(Id.MAIN_MENU, tr("Main menu"), self.close),
            Button(Id.TUTORIAL, tr("Tutorial"), self._go.tutorial, icon="hint"),
            Button(Id.PLAY, play, self.on_enter, primary=True),
        ]
        button_row(frame, frames.footer(room, 1000, 68), buttons, theme.LABEL.x_large)

    def on_enter(self) -> None:
        self._go.table(fair_match(self._person, Rating(), self._library))
