"""One seat in set-up: who sits there, and its window."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.cast import OPPONENTS, Character, Level, character_for
from splendor.storage.record import MAX_NAME, Seat, clean_name
from splendor.text import words
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.controls import Action, Hotspot
from splendor.ui.frame import Frame
from splendor.ui.gfx.canvas import CENTRE, Canvas, around
from splendor.ui.ids import Nth
from splendor.ui.theme import scenes as skin
from splendor.ui.widgets.button import Button, split
from splendor.ui.widgets.choice import choice
from splendor.ui.widgets.portrait import draw_medallion, draw_portrait
from splendor.ui.widgets.text_field import TextField

USUAL_OPPONENT = character_for(Level.CASUAL)
_NICHE = 236


class Id(Enum):
    NAME = auto()
    SEAT = auto()
    LEVEL = auto()
    ADD = auto()
    REMOVE = auto()


class Kind(Enum):
    PERSON = auto()
    AI = auto()


class Chair:
    """A seat being set up. Its name follows whoever sits there, until one is typed."""

    def __init__(self, number: int, seat: Seat) -> None:
        self.opponent = seat.opponent
        self.number = number
        renamed = self.opponent and seat.name == self.opponent.former_name and not seat.character
        self.field = TextField(Nth(Id.NAME, number), self.usual_name if renamed else seat.name, MAX_NAME)

    @property
    def usual_name(self) -> str:
        return self.opponent.name if self.opponent else tr("Player {number}", number=self.number + 1)

    @property
    def seat(self) -> Seat:
        name = clean_name(self.field.text) or self.usual_name
        return replace(Seat.of(self.opponent), name=name) if self.opponent else Seat(name)

    @property
    def kind_id(self) -> Nth:
        """The option that is in force, Person or AI. Pressing it changes nothing."""
        return Nth(Nth(Id.SEAT, self.number), self._kind)

    def change(self, opponent: Character | None, number: int) -> None:
        # A person's name must not pass to the AI that takes their chair, nor the other way round.
        follows = self.seat.name == self.usual_name or (opponent is None) != (self.opponent is None)
        self.opponent, self.number, self.field.id = opponent, number, Nth(Id.NAME, number)
        if follows:
            self.field.text = self.usual_name

    def draw(self, frame: Frame, rect: FRect, remove: Action | None) -> None:
        canvas, number, room = frame.canvas, self.number, rect.inflate(-40, 0)
        canvas.plate(rect, skin.ROW)
        _draw_niche(canvas, number, rect, 1)
        draw_portrait(canvas, number, self.seat, (rect.centerx, rect.y + 128), 184)
        self.field.draw(frame, FRect(room.x, rect.y + 254, room.w, 56))
        kinds = {Kind.PERSON: tr("Person"), Kind.AI: tr("AI")}
        choice(frame, Nth(Id.SEAT, number), FRect(room.x, rect.y + 322, room.w, 50), kinds, self._kind, self._sit)
        if self.opponent:
            self._draw_opponents(frame, self.opponent, FRect(room.x - 6, rect.y + 382, room.w + 12, 80))
        else:
            text = tr("Plays at this screen.\nClick the name to change it.")
            canvas.paragraph(text, (rect.centerx, rect.y + 440), theme.ASIDE.at(24), room.w, CENTRE)
        if remove:  # Last, so that it is far from the name in the order of Tab.
            button = Button(Nth(Id.REMOVE, number), "", remove, icon="close", tip=tr("Remove this seat"))
            button.draw(frame, FRect(rect.right - 58, rect.y + 12, 46, 46))

    @property
    def _kind(self) -> Kind:
        return Kind.AI if self.opponent else Kind.PERSON

    def _sit(self, kind: Kind) -> None:
        self.change(None if kind is Kind.PERSON else self.opponent or USUAL_OPPONENT, self.number)

    def _draw_opponents(self, frame: Frame, chosen: Character, row: FRect) -> None:
        """The five opponents, weakest first, over a description of the one pointed at or else chosen."""
        canvas, described = frame.canvas, chosen
        for rank, (opponent, part) in enumerate(zip(OPPONENTS, split(row, len(OPPONENTS), 2), strict=True), 1):
            choose, sits = partial(self.change, opponent, self.number), opponent is chosen
            if frame.add(Hotspot(Nth(Id.LEVEL, (self.number, opponent.level)), part, choose)):
                described = opponent
            if sits:
                canvas.halo(around(part.center, 64), theme.ADVICE_GLOW, 99)
            draw_medallion(
                canvas, opponent, part.center, 76 if sits else 62, 1 if sits or opponent is described else 0.7
            )
            badge = around((part.centerx, part.bottom - 2), 27)
            canvas.plate(badge, skin.CHOSEN_PILL if sits else theme.PILL)
            canvas.text(str(rank), badge.center, theme.COUNT.at(20).ink(skin.SEA_INK if sits else theme.IVORY), CENTRE)
        level = words.level_name(described.level)
        title = tr("Level {rank}: {level}", rank=list(Level).index(described.level) + 1, level=level)
        canvas.text(title, (row.centerx, row.bottom + 35), theme.HEADING.at(29), CENTRE, row.w)
        style = theme.ASIDE.at(23).ink(theme.MIST)
        canvas.paragraph(tr(described.description), (row.centerx, row.bottom + 55), style, row.w - 10, CENTRE, 1.2, 58)


def draw_empty_chair(frame: Frame, number: int, rect: FRect, add: Action) -> None:
    frame.canvas.plate(rect, theme.WELL)
    _draw_niche(frame.canvas, number, rect, 0.16)
    button = Button(Nth(Id.ADD, number), tr("Add a player"), add, icon="plus")
    button.draw(frame, around((rect.centerx, rect.y + 400), 290, 62), 24)


def _draw_niche(canvas: Canvas, number: int, chair: FRect, light: float) -> None:
    rect = FRect(chair.topleft, (chair.w, _NICHE))
    canvas.cover(f"glazing/niche-{number}", rect, radius=8, alpha=light)
    canvas.plate(rect, skin.STAGE, light)
