"""Seating the players."""

from collections.abc import Hashable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

import pygame
from pygame import FRect

from splendor.ai.opponents.levels import is_compiled
from splendor.content.cast import OPPONENTS, Character
from splendor.play.dealing import new_record
from splendor.storage.library import Library
from splendor.storage.record import MAX_NAME, Seat, people
from splendor.storage.settings import Settings
from splendor.text import words
from splendor.text.language import later, tr
from splendor.ui import theme
from splendor.ui.controls import Controls
from splendor.ui.frame import Frame
from splendor.ui.gfx.canvas import RIGHT
from splendor.ui.ids import Common, SpotId
from splendor.ui.keys import ENTER
from splendor.ui.scenes.chair import USUAL_OPPONENT, Chair, draw_empty_chair
from splendor.ui.stack import Scene
from splendor.ui.ways import Ways
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.choice import choice, on_off

_FEWEST, _MOST = 2, 4
_GOALS = (10, 15, 21)
_STEPS = {pygame.K_TAB: 1, pygame.K_DOWN: 1, pygame.K_UP: -1}
_NAMESAKES = ("", " II", " III", " IV")
SLOW_AI = later("This copy was installed without a C compiler, so its AI is running slowly and Master plays weakly.")


class Id(Enum):
    STARTER = auto()
    GOAL = auto()
    HINTS = auto()
    UNDO = auto()
    START_THE_GAME = auto()


class SetupScene(Scene):
    def __init__(
        self, go: Ways, library: Library, settings: Settings, controls: Controls, opponent: Character | None = None
    ) -> None:
        """An `opponent` takes the place of the last table's AIs."""
        self._go = go
        self._library = library
        self._settings = settings
        self._controls = controls
        seats = settings.seats or (*people(1), Seat.of(USUAL_OPPONENT))
        self.chairs = [Chair(number, seat) for number, seat in enumerate(seats)]
        if opponent:
            for chair in [chair for chair in self.chairs if chair.opponent] or self.chairs[-1:]:
                chair.change(opponent, chair.number)
        self._starter = settings.starter

    def on_event(self, event: pygame.Event) -> bool:
        chair = next((chair for chair in self.chairs if chair.field.editing), None)
        if chair is None:
            return False
        field = chair.field
        if event.type == pygame.MOUSEBUTTONDOWN and self._controls.hovered != field.id:
            field.end()
        if field.on_event(event):
            return True
        if event.type != pygame.KEYDOWN or event.key not in (*ENTER, pygame.K_ESCAPE, *_STEPS):
            return False
        field.end()
        if event.key in _STEPS:
            self._go_on_from(chair, -1 if event.mod & pygame.KMOD_SHIFT else _STEPS[event.key])
        return True

    def _go_on_from(self, chair: Chair, step: int) -> None:
        """To the next name, or else to an option that is already chosen: whoever types on may well type a space."""
        if chair.number + step in range(len(self.chairs)):
            field = self.chairs[chair.number + step].field
            self._controls.set_focus(field.id)
            field.begin()
        else:
            self._controls.set_focus(chair.kind_id)

    def stage(self, spot: SpotId | None) -> Hashable:
        return len(self.chairs)  # Removing a seat slides the next one under the pointer.

    def on_enter(self) -> None:
        self._start()

    def on_exit(self) -> None:
        for chair in self.chairs:
            chair.field.end()

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        frames.sea(canvas)
        room = frames.page(canvas, tr("Take your seats"), 1720, 1020)
        for number, rect in enumerate(split(FRect(room.x, room.y + 4, room.w, 584), _MOST, 20)):
            if number < len(self.chairs):
                chair = self.chairs[number]
                chair.draw(frame, rect, partial(self._remove, chair) if len(self.chairs) > _FEWEST else None)
            else:
                draw_empty_chair(frame, number, rect, self._add)

        self._draw_options(frame, FRect(room.x, room.y + 612, room.w, 122))
        buttons = [
            Button(Common.BACK, tr("Back"), self.close),
            Button(Id.START_THE_GAME, tr("Start the game"), self._start, primary=True),
        ]
        button_row(frame, frames.footer(room, 760, 68), buttons, 28)

    def _draw_options(self, frame: Frame, room: FRect) -> None:
        canvas, settings = frame.canvas, self._settings
        first, second = split(room, 2, 20, down=True)

        def labelled(label: str, row: FRect, x: float, width: float, label_room: float = 110) -> FRect:
            canvas.text(label, (row.x + x - 18, row.centery), theme.LABEL.at(28), RIGHT, label_room)
            return FRect(row.x + x, row.y, width, row.h)

        starters: dict[int | None, str] = dict(enumerate(seat.name for seat in self._seats()))
        starters[None] = tr("At random")
        place = labelled(tr("Who starts"), first, 194, 208 * len(starters), 176)
        choice(frame, Id.STARTER, place, starters, self._starter, self._choose_starter)

        place = labelled(tr("Points to win"), second, 194, 264, 176)
        goals = {goal: str(goal) for goal in sorted({*_GOALS, settings.goal})}
        choice(frame, Id.GOAL, place, goals, settings.goal, partial(setattr, settings, "goal"))
        place = labelled(tr("Hints"), second, 590, 190)
        choice(frame, Id.HINTS, place, on_off(), settings.allow_hints, partial(setattr, settings, "allow_hints"))
        place = labelled(tr("Undo"), second, 910, 190)
        choice(frame, Id.UNDO, place, on_off(), settings.allow_undo, partial(setattr, settings, "allow_undo"))
        note, ink = (words.ASSISTED, theme.MUTED) if is_compiled() else (SLOW_AI, theme.WARNING)
        at = place.right + 24, second.y
        canvas.paragraph(tr(note), at, theme.ASIDE.at(22).ink(ink), room.right - at[0], leading=1.15, height=second.h)

    def _add(self) -> None:
        """Someone new to the table, and as near as can be to the usual strength."""
        unseated = (each for each in OPPONENTS if all(chair.opponent is not each for chair in self.chairs))
        newcomer = min(unseated, key=lambda each: abs(OPPONENTS.index(each) - OPPONENTS.index(USUAL_OPPONENT)))
        self.chairs.append(Chair(len(self.chairs), Seat.of(newcomer)))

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
