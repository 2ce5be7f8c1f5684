"""Seating the players."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

import pygame
from pygame import FRect

from splendor.ai.opponents.levels import is_compiled
from splendor.content.cast import OPPONENTS, Character, Level, character_for
from splendor.play.match import new_record
from splendor.storage.library import Library
from splendor.storage.record import MAX_NAME, Seat, clean_name, people
from splendor.storage.settings import Settings
from splendor.text import words
from splendor.text.language import later, tr
from splendor.ui import theme
from splendor.ui.controls import Controls, Hotspot
from splendor.ui.frame import Frame
from splendor.ui.gfx.canvas import CENTRE, RIGHT, around
from splendor.ui.gfx.shapes import Plate
from splendor.ui.ids import Common, Nth
from splendor.ui.keys import ENTER
from splendor.ui.stack import Scene
from splendor.ui.ways import Ways
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.choice import choice, on_off
from splendor.ui.widgets.portrait import draw_cameo, draw_portrait
from splendor.ui.widgets.text_field import TextField

_FEWEST, _MOST = 2, 4
_GOALS = (10, 15, 21)
_USUAL_OPPONENT = character_for(Level.CASUAL)
_NAMESAKES = ("", " II", " III", " IV")
_ASSISTED = later("A hint, or undoing a move that revealed a card, marks your win as assisted.")
SLOW_AI = later("This copy was installed without a C compiler, so its AI is running slowly and Master plays weakly.")


class Id(Enum):
    NAME = auto()
    SEAT = auto()
    LEVEL = auto()
    ADD = auto()
    REMOVE = auto()
    STARTER = auto()
    GOAL = auto()
    HINTS = auto()
    UNDO = auto()
    START_THE_GAME = auto()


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

    def change(self, opponent: Character | None, number: int) -> None:
        # A person's name must not pass to the AI that takes their chair, nor the other way round.
        follows = self.seat.name == self.usual_name or (opponent is None) != (self.opponent is None)
        self.opponent, self.number, self.field.id = opponent, number, Nth(Id.NAME, number)
        if follows:
            self.field.text = self.usual_name


class SetupScene(Scene):
    def __init__(
        self, go: Ways, library: Library, settings: Settings, controls: Controls, opponent: Character | None = None
    ) -> None:
        """An `opponent` takes the place of the last table's AIs."""
        self._go = go
        self._library = library
        self._settings = settings
        self._controls = controls
        seats = settings.seats or (*people(1), Seat.of(_USUAL_OPPONENT))
        self.chairs = [Chair(number, seat) for number, seat in enumerate(seats)]
        if opponent:
            for chair in [chair for chair in self.chairs if chair.opponent] or self.chairs[-1:]:
                chair.change(opponent, chair.number)
        self._starter = settings.starter

    def on_event(self, event: pygame.Event) -> bool:
        field = next((chair.field for chair in self.chairs if chair.field.editing), None)
        if field is None:
            return False
        if event.type == pygame.MOUSEBUTTONDOWN and self._controls.hovered != field.id:
            field.end()
        elif event.type == pygame.KEYDOWN and event.key in (*ENTER, pygame.K_ESCAPE, pygame.K_TAB):
            field.end()
            return bool(event.key != pygame.K_TAB)
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_UP, pygame.K_DOWN):
            field.end()
        return field.on_event(event)

    def on_enter(self) -> None:
        self._start()

    def on_exit(self) -> None:
        for chair in self.chairs:
            chair.field.end()

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        frames.velvet(canvas)
        room = frames.page(canvas, tr("Take your seats"), 1720, 1020)
        for number, rect in enumerate(split(FRect(room.x, room.y + 4, room.w, 560), _MOST, 20)):
            if number < len(self.chairs):
                self._draw_chair(frame, self.chairs[number], rect)
            else:
                self._draw_empty(frame, number, rect)

        self._draw_options(frame, FRect(room.x, room.y + 590, room.w, 124))
        buttons = [
            Button(Common.BACK, tr("Back"), self.close),
            Button(Id.START_THE_GAME, tr("Start the game"), self._start, primary=True),
        ]
        button_row(frame, frames.footer(room, 720, 68), buttons, 26)

    def _draw_options(self, frame: Frame, room: FRect) -> None:
        canvas, settings = frame.canvas, self._settings
        first, second = split(room, 2, 20, down=True)

        def labelled(label: str, row: FRect, x: float, width: float, label_room: float = 110) -> FRect:
            canvas.text(label, (row.x + x - 18, row.centery), theme.LABEL.at(23), RIGHT, label_room)
            return FRect(row.x + x, row.y, width, row.h)

        starters: dict[int | None, str] = dict(enumerate(seat.name for seat in self._seats()))
        starters[None] = tr("At random")
        place = labelled(tr("Who starts"), first, 194, 208 * len(starters), 176)
        choice(frame, Id.STARTER, place, starters, self._starter, self._choose_starter)
        aside = tr("By the rules, the youngest.")
        canvas.text(aside, (place.right + 20, first.centery), theme.ASIDE.at(23), room=room.right - place.right - 20)

        place = labelled(tr("Points to win"), second, 194, 264, 176)
        goals = {goal: str(goal) for goal in sorted({*_GOALS, settings.goal})}
        choice(frame, Id.GOAL, place, goals, settings.goal, partial(setattr, settings, "goal"))
        place = labelled(tr("Hints"), second, 590, 190)
        choice(frame, Id.HINTS, place, on_off(), settings.allow_hints, partial(setattr, settings, "allow_hints"))
        place = labelled(tr("Undo"), second, 910, 190)
        choice(frame, Id.UNDO, place, on_off(), settings.allow_undo, partial(setattr, settings, "allow_undo"))
        note, ink = (_ASSISTED, theme.MUTED) if is_compiled() else (SLOW_AI, theme.WARNING)
        at = place.right + 24, second.y
        canvas.paragraph(tr(note), at, theme.ASIDE.at(22).ink(ink), room.right - at[0], leading=1.15, height=second.h)

    def _draw_chair(self, frame: Frame, chair: Chair, rect: FRect) -> None:
        canvas, number, colour = frame.canvas, chair.number, theme.SEAT_COLOURS[chair.number]
        canvas.halo(rect, theme.SHADOW)
        canvas.plate(rect, theme.CLOTH)
        canvas.plate(FRect(rect.topleft, (rect.w, 280)), Plate((colour + "D0", colour + "00"), radius=10))
        draw_portrait(canvas, number, chair.seat, (rect.centerx, rect.y + 116), 188)
        if len(self.chairs) > _FEWEST:
            remove = Button(
                Nth(Id.REMOVE, number), "", partial(self._remove, chair), icon="close", tip=tr("Remove this seat")
            )
            remove.draw(frame, FRect(rect.right - 56, rect.y + 12, 44, 44))
        chair.field.draw(frame, FRect(rect.x + 22, rect.y + 228, rect.w - 44, 56))

        def sit(kind: str) -> None:
            chair.change(None if kind == "person" else chair.opponent or _USUAL_OPPONENT, number)

        kinds = {"person": tr("Person"), "ai": tr("AI")}
        choice(
            frame,
            Nth(Id.SEAT, number),
            FRect(rect.x + 22, rect.y + 298, rect.w - 44, 50),
            kinds,
            "ai" if chair.opponent else "person",
            sit,
        )
        if chair.opponent is None:
            canvas.paragraph(
                tr("Plays at this screen.\nClick the name to change it."),
                (rect.centerx, rect.y + 410),
                theme.ASIDE.at(23),
                320,
                CENTRE,
            )
            return
        _draw_opponents(frame, chair, chair.opponent, FRect(rect.x + 20, rect.y + 360, rect.w - 40, 80))

    def _draw_empty(self, frame: Frame, number: int, rect: FRect) -> None:
        frame.canvas.plate(rect, theme.WELL)
        frames.corners(frame.canvas, rect.inflate(-16, -16), 44, 0.4)
        frame.canvas.icon("icons/person", (rect.centerx, rect.centery - 90), 120, 0.3)
        add = Button(Nth(Id.ADD, number), tr("Add a player"), self._add, icon="plus")
        add.draw(frame, around((rect.centerx, rect.centery + 30), 280, 60))

    def _add(self) -> None:
        self.chairs.append(Chair(len(self.chairs), Seat.of(_USUAL_OPPONENT)))

    def _remove(self, gone: Chair) -> None:
        starter = None if self._starter is None else self.chairs[self._starter]
        self.chairs.remove(gone)
        for number, chair in enumerate(self.chairs):
            chair.change(chair.opponent, number)
        self._starter = None if starter is None else 0 if starter is gone else starter.number

    def _choose_starter(self, starter: int | None) -> None:
        self._starter = starter

    def _seats(self) -> list[Seat]:
        """Namesakes are numbered, or the log could not tell them apart."""
        seats: list[Seat] = []
        for seat in (chair.seat for chair in self.chairs):
            names = (seat.name[: MAX_NAME - len(suffix)] + suffix for suffix in _NAMESAKES)
            taken = {other.name.casefold() for other in seats}
            seats.append(replace(seat, name=next(name for name in names if name.casefold() not in taken)))
        return seats

    def _start(self) -> None:
        settings = self._settings
        settings.seats, settings.starter = tuple(chair.seat for chair in self.chairs), self._starter
        settings.tutorial_offered = True
        self._library.save_settings(settings)
        self._go.table(
            new_record(
                self._seats(),
                self._starter,
                settings.goal,
                allow_hints=settings.allow_hints,
                allow_undo=settings.allow_undo,
            )
        )


def _draw_opponents(frame: Frame, chair: Chair, chosen: Character, row: FRect) -> None:
    """The five opponents, weakest first, over a description of the one pointed at or else chosen."""
    canvas, described = frame.canvas, chosen
    for rank, (opponent, part) in enumerate(zip(OPPONENTS, split(row, len(OPPONENTS), 4), strict=True), 1):
        choose = partial(chair.change, opponent, chair.number)
        if frame.add(Hotspot(Nth(Id.LEVEL, (chair.number, opponent.level)), part, choose)):
            described = opponent
        if opponent is chosen:
            canvas.halo(part.inflate(-16, -14), theme.GLOW, 99)
        alpha = 1 if opponent in (chosen, described) else 0.6
        draw_cameo(canvas, opponent, part.center, 78 if opponent is chosen else 64, alpha)
        badge = around((part.centerx, part.bottom - 2), 26)
        canvas.plate(badge, theme.BRASS if opponent is chosen else theme.PILL)
        canvas.text(
            str(rank), badge.center, theme.COUNT.at(19).ink(theme.INK if opponent is chosen else theme.IVORY), CENTRE
        )
    title = tr(
        "Level {rank}: {level}", rank=list(Level).index(described.level) + 1, level=words.level_name(described.level)
    )
    canvas.text(title, (row.centerx, row.bottom + 36), theme.HEADING.at(23), CENTRE, row.w)
    text = tr(described.description)
    canvas.paragraph(
        text, (row.centerx, row.bottom + 55), theme.ASIDE.ink(theme.PARCHMENT), row.w - 20, CENTRE, 1.2, 58
    )
