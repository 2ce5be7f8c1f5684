"""The editor of one seat on the New game screen."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.cast import CHARACTERS, OPPONENTS, Character, Level
from splendor.play.setup.table_setup import USUAL_OPPONENT
from splendor.storage.profiles.person import Person, folded, is_numbered
from splendor.storage.saves.record import MAX_NAME, Seat, clean_name
from splendor.text import default_names, labels
from splendor.text.language import tr, trn
from splendor.text.players import level_name, name_of
from splendor.text.table_options import head_start
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, Canvas, around
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Action, Hotspot, Role, State
from splendor.ui.shell.ids import Nth
from splendor.ui.widgets.button import Button, split
from splendor.ui.widgets.choice import choice
from splendor.ui.widgets.portrait import draw_medallion, draw_portrait
from splendor.ui.widgets.text_field import TextField

_NICHE = 236
_RANK = theme.COUNT.at(theme.COUNT.small.usual_size)  # It is part of a portrait.


class Id(Enum):
    NAME = auto()
    SEAT = auto()
    LEVEL = auto()
    PICK = auto()
    PORTRAIT = auto()
    ADD = auto()
    REMOVE = auto()


class SeatKind(Enum):
    PERSON = auto()
    AI = auto()


class SeatEditor:
    """A seat being set up. Its name follows whoever sits there, until one is typed.

    A person is whoever is `known` by that name, or else somebody new.
    """

    def __init__(self, number: int, seat: Seat, known: Mapping[str, Person]) -> None:
        self._known = known
        self._stood_up: Seat | None = None  # A known person gets their seat back from an AI.
        self.handicap, self.clock = seat.handicap, seat.clock
        self.opponent = seat.opponent
        self.number = number
        self.given_to = seat.profile  # The id of whoever sat here before any name was typed.
        renamed = self.opponent and seat.name == self.opponent.former_name and not seat.character
        # A numeral only told the AI from somebody at the last table.
        numbered = self.opponent and is_numbered(seat.name, self.opponent.name)
        self.field = TextField(
            Nth(Id.NAME, number), self.usual_name if renamed or numbered else seat.shown_name, MAX_NAME
        )

    @property
    def usual_name(self) -> str:
        return name_of(self.opponent) if self.opponent else default_names.shown(default_names.player(self.number + 1))

    @property
    def seat(self) -> Seat:
        name = clean_name(self.field.text)
        return self.seat_as(name if folded(name) else self.usual_name)

    def seat_as(self, name: str) -> Seat:
        if self.opponent:
            name = self.opponent.name if name == self.usual_name else name  # Files keep the English.
            return replace(Seat.of(self.opponent), name=name, handicap=self.handicap)
        name = name if name in self._known else default_names.stored(name)
        person = self._known.get(name) or self._known.get(folded(name))
        return replace(person.seat if person else Seat(name), handicap=self.handicap, clock=self.clock)

    def give_to(self, person: Person) -> None:
        self.field.text, self.given_to = person.shown_name, person.id

    @property
    def kind_id(self) -> Nth:
        """The option that is in force, Person or AI. Pressing it changes nothing."""
        return Nth(Nth(Id.SEAT, self.number), self._kind)

    def change(self, opponent: Character | None, number: int) -> None:
        # A person's name must not pass to the AI that takes their seat, nor the other way round.
        follows = (opponent is None) != (self.opponent is None)
        follows |= self.seat.shown_name == self.usual_name and not self.seat.profile
        self.opponent, self.number, self.field.id = opponent, number, Nth(Id.NAME, number)
        if follows:
            self.field.text = self.usual_name

    def draw(self, frame: Frame, rect: FRect, pick: Action, remove: Action | None, renames: Person | None) -> None:
        """`renames` is the person who will take the name that is typed here, if anybody will."""
        canvas, number, room = frame.canvas, self.number, rect.inflate(-40, 0)
        canvas.plate(rect, theme.ROW)
        _draw_niche(canvas, number, rect, 1)
        portrait, heading = around((rect.centerx, rect.y + 128), 184), tr("Seat {number}", number=number + 1)
        draw_portrait(canvas, number, self.seat, portrait.center, portrait.w)
        label = labels.within(heading, self.seat.shown_name)
        frame.add(Hotspot(Nth(Id.PORTRAIT, number), portrait, Role.BUTTON, label, pick, focusable=False))
        if self.handicap:
            _draw_handicap(canvas, self.handicap, around((rect.centerx, rect.y + _NICHE - 20), 250, 34))
        self.field.draw(frame, FRect(room.x, rect.y + 254, room.w, 56), labels.within(heading, tr("Name")))
        kinds = {SeatKind.PERSON: tr("Person"), SeatKind.AI: tr("AI")}
        place = FRect(room.x, rect.y + 322, room.w, 50)
        choice(frame, Nth(Id.SEAT, number), place, kinds, self._kind, self._sit, heading)
        if self.opponent:
            self._draw_opponents(frame, self.opponent, FRect(room.x - 10, rect.y + 382, room.w + 20, 80), pick)
        else:
            button = Button(Nth(Id.PICK, number), tr("Choose a person"), pick, icon="person")
            button.draw(frame, FRect(room.x + 14, rect.y + 396, room.w - 28, 54))
            if self.seat.profile:
                text = tr("Plays at this screen.\nFor somebody new, type a name.")
            elif renames:
                text = tr("The new name of {name}, who keeps all progress.", name=renames.shown_name)
            else:
                text = tr("Somebody new, who gets a rating and a record of their own.")
            canvas.paragraph(text, (rect.centerx, rect.y + 482), theme.ASIDE.medium, room.w, CENTRE, height=94)
        if remove:  # Last, so that it is far from the name in the order of Tab.
            button = Button(Nth(Id.REMOVE, number), "", remove, icon="close", tip=tr("Remove this seat"))
            button.draw(frame, FRect(rect.right - 58, rect.y + 12, 46, 46))

    @property
    def _kind(self) -> SeatKind:
        return SeatKind.AI if self.opponent else SeatKind.PERSON

    def _sit(self, kind: SeatKind) -> None:
        if kind is self._kind:
            return
        self._stood_up, returning = self.seat, self._stood_up
        self.change(None if kind is SeatKind.PERSON else USUAL_OPPONENT, self.number)
        if returning and returning.profile:
            self.field.text = returning.name

    def _draw_opponents(self, frame: Frame, chosen: Character, row: FRect, pick: Action) -> None:
        """Draw the five levels and the gallery's button, over a description of the one pointed at or else chosen."""
        canvas, described = frame.canvas, chosen
        *parts, last = split(row, len(OPPONENTS) + 1, 2)
        for rank, (opponent, part) in enumerate(zip(OPPONENTS, parts, strict=True), 1):
            choose, sits = partial(self.change, opponent, self.number), opponent is chosen
            spot, label = Nth(Id.LEVEL, (self.number, opponent.level)), level_name(opponent.level)
            if frame.add(Hotspot(spot, part, Role.OPTION, label, choose, state=State(sits))):
                described = opponent
            if sits:
                canvas.halo(around(part.center, 58), theme.ADVICE_GLOW, 99)
            draw_medallion(
                canvas, opponent, part.center, 68 if sits else 55, 1 if sits or opponent is described else 0.7
            )
            badge = around((part.centerx, part.bottom - 6), 27)
            canvas.plate(badge, theme.CHOSEN_PILL if sits else theme.PILL)
            canvas.text(str(rank), badge.center, _RANK.ink(theme.SEA_INK if sits else theme.IVORY), CENTRE)
        others = len(CHARACTERS) - len(OPPONENTS)
        tip = trn("Choose among all {count} opponent", "Choose among all {count} opponents", len(CHARACTERS))
        more = Button(Nth(Id.PICK, self.number), f"+{others}", pick, tip=tip, chosen=chosen not in OPPONENTS, name=tip)
        more.draw(frame, around(last.center, 54, 52), theme.LABEL.at(theme.LABEL.medium.usual_size))
        level = level_name(described.level)
        # Translators: an AI's strength, such as “Level 1: Novice”.
        title = tr("Level {rank}: {level}", rank=list(Level).index(described.level) + 1, level=level)
        canvas.text(title, (row.centerx, row.bottom + 35), theme.HEADING, CENTRE, row.w)
        style = theme.ASIDE.medium.ink(theme.MIST)
        canvas.paragraph(tr(described.description), (row.centerx, row.bottom + 55), style, row.w - 10, CENTRE, 1.2, 58)


def draw_empty_seat(frame: Frame, number: int, rect: FRect, add: Action) -> None:
    frame.canvas.plate(rect, theme.WELL)
    _draw_niche(frame.canvas, number, rect, 0.16)
    button = Button(Nth(Id.ADD, number), tr("Add a player"), add, icon="plus")
    button.draw(frame, around((rect.centerx, rect.y + 400), 290, 62))


def _draw_handicap(canvas: Canvas, step: int, rect: FRect) -> None:
    canvas.plate(rect, theme.PILL)
    # Translators: {what} is such as “2 gold”.
    text = tr("Head start: {what}", what=head_start(step))
    canvas.text(text, rect.center, theme.STRONG.medium.ink(theme.LAMPLIGHT), CENTRE, rect.w - 24)


def _draw_niche(canvas: Canvas, number: int, place: FRect, light: float) -> None:
    rect = FRect(place.topleft, (place.w, _NICHE))
    canvas.cover(f"glazing/niche-{number}", rect, radius=8, alpha=light)
    canvas.plate(rect, theme.STAGE, light)
