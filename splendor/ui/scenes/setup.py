"""Seating the players."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from splendor.ai.levels import PERSONAS, Level, is_compiled
from splendor.play.match import new_record
from splendor.storage.record import MAX_NAME, Seat, clean_name
from splendor.ui import theme
from splendor.ui.controls import Hotspot
from splendor.ui.frame import Frame
from splendor.ui.gfx.canvas import CENTRE, RIGHT, around
from splendor.ui.gfx.shapes import Plate
from splendor.ui.keys import ENTER
from splendor.ui.stack import Scene
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.choice import ON_OFF, choice
from splendor.ui.widgets.portrait import draw_cameo, draw_portrait
from splendor.ui.widgets.text_field import TextField

if TYPE_CHECKING:
    from splendor.ui.app import App

_FEWEST, _MOST = 2, 4
_DEFAULT_LEVEL = Level.CASUAL
_NAMESAKES = ("", " II", " III", " IV")
_ASSISTED = "A hint, or undoing a move that revealed a card, marks your win as assisted."
SLOW_AI = "This copy was installed without a C compiler, so its AI is running slowly and Master plays weakly."


class Chair:
    """A seat being set up. Its name follows whoever sits there, until one is typed."""

    def __init__(self, number: int, seat: Seat) -> None:
        self.level = Level(seat.level) if seat.level else None
        self.field = TextField(f"name {number}", seat.name, MAX_NAME)
        self.number = number

    @property
    def usual_name(self) -> str:
        return PERSONAS[self.level].name if self.level else f"Player {self.number + 1}"

    @property
    def seat(self) -> Seat:
        return Seat(clean_name(self.field.text) or self.usual_name, self.level.value if self.level else None)

    def change(self, level: Level | None, number: int) -> None:
        # A person's name must not pass to the AI that takes their chair, nor the other way round.
        follows = self.seat.name == self.usual_name or (level is None) != (self.level is None)
        self.level, self.number, self.field.name = level, number, f"name {number}"
        if follows:
            self.field.text = self.usual_name


class SetupScene(Scene):
    def __init__(self, app: App, level: Level | None = None) -> None:
        """With a `level`, the AIs of the last table are raised to it."""
        super().__init__(app)
        settings = app.settings
        seats = settings.seats or (Seat("Player 1"), Seat(PERSONAS[_DEFAULT_LEVEL].name, _DEFAULT_LEVEL.value))
        self.chairs = [Chair(number, seat) for number, seat in enumerate(seats)]
        if level:
            for chair in [chair for chair in self.chairs if chair.level] or self.chairs[-1:]:
                chair.change(level, chair.number)
        self._starter = settings.starter

    def on_event(self, event: pygame.Event) -> bool:
        field = next((chair.field for chair in self.chairs if chair.field.editing), None)
        if field is None:
            return False
        if event.type == pygame.MOUSEBUTTONDOWN and self.app.controls.hovered != field.name:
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
        canvas, settings = frame.canvas, self.app.settings
        frames.velvet(canvas)
        room = frames.page(canvas, "Take your seats", 1720, 1020)
        for number, rect in enumerate(split(FRect(room.x, room.y + 4, room.w, 560), _MOST, 20)):
            if number < len(self.chairs):
                self._draw_chair(frame, self.chairs[number], rect)
            else:
                self._draw_empty(frame, number, rect)

        y = room.y + 616
        canvas.text("Who starts", (room.x + 170, y), theme.LABEL.at(23), RIGHT)
        starters: dict[int | None, str] = dict(enumerate(seat.name for seat in self._seats()))
        starters[None] = "At random"
        choice(
            frame,
            "starter",
            FRect(room.x + 194, y - 26, 208 * len(starters), 52),
            starters,
            self._starter,
            self._choose_starter,
        )
        canvas.text("By the rules, the youngest.", (room.x + 214 + 208 * len(starters), y), theme.ASIDE.at(23))
        y += 72
        for x, label, key in ((170, "Hints", "allow_hints"), (586, "Undo", "allow_undo")):
            canvas.text(label, (room.x + x, y), theme.LABEL.at(23), RIGHT)
            choice(
                frame,
                label,
                FRect(room.x + x + 24, y - 26, 200, 52),
                ON_OFF,
                getattr(settings, key),
                partial(setattr, settings, key),
            )
        note = _ASSISTED if is_compiled() else SLOW_AI
        canvas.text(
            note, (room.x + 838, y), theme.ASIDE.at(23).ink(theme.MUTED if is_compiled() else theme.WARNING), room=770
        )
        buttons = [Button("Back", self.close), Button("Start the game", self._start, primary=True)]
        button_row(frame, frames.footer(room, 720, 68), buttons, 26)

    def _draw_chair(self, frame: Frame, chair: Chair, rect: FRect) -> None:
        canvas, number, colour = frame.canvas, chair.number, theme.SEAT_COLOURS[chair.number]
        canvas.halo(rect, theme.SHADOW)
        canvas.plate(rect, theme.CLOTH)
        canvas.plate(FRect(rect.topleft, (rect.w, 280)), Plate((colour + "D0", colour + "00"), radius=10))
        draw_portrait(canvas, number, chair.seat, (rect.centerx, rect.y + 116), 188)
        if len(self.chairs) > _FEWEST:
            remove = Button(
                "", partial(self._remove, chair), icon="close", tip="Remove this seat", name=f"remove {number}"
            )
            remove.draw(frame, FRect(rect.right - 56, rect.y + 12, 44, 44))
        chair.field.draw(frame, FRect(rect.x + 22, rect.y + 228, rect.w - 44, 56))

        def sit(kind: str) -> None:
            chair.change(None if kind == "person" else chair.level or _DEFAULT_LEVEL, number)

        kinds = {"person": "Person", "ai": "AI"}
        choice(
            frame,
            f"seat {number}",
            FRect(rect.x + 22, rect.y + 298, rect.w - 44, 50),
            kinds,
            "ai" if chair.level else "person",
            sit,
        )
        if chair.level is None:
            canvas.paragraph(
                "Plays at this screen.\nClick the name to change it.",
                (rect.centerx, rect.y + 410),
                theme.ASIDE.at(23),
                320,
                CENTRE,
            )
            return
        _draw_levels(frame, chair, chair.level, FRect(rect.x + 20, rect.y + 360, rect.w - 40, 80))

    def _draw_empty(self, frame: Frame, number: int, rect: FRect) -> None:
        frame.canvas.plate(rect, theme.WELL)
        frames.corners(frame.canvas, rect.inflate(-16, -16), 44, 0.4)
        frame.canvas.icon("icons/person", (rect.centerx, rect.centery - 90), 120, 0.3)
        add = Button("Add a player", self._add, icon="plus", name=f"add {number}")
        add.draw(frame, around((rect.centerx, rect.centery + 30), 280, 60))

    def _add(self) -> None:
        self.chairs.append(Chair(len(self.chairs), Seat(PERSONAS[_DEFAULT_LEVEL].name, _DEFAULT_LEVEL.value)))

    def _remove(self, gone: Chair) -> None:
        starter = None if self._starter is None else self.chairs[self._starter]
        self.chairs.remove(gone)
        for number, chair in enumerate(self.chairs):
            chair.change(chair.level, number)
        self._starter = None if starter is None else 0 if starter is gone else starter.number

    def _choose_starter(self, starter: int | None) -> None:
        self._starter = starter

    def _seats(self) -> list[Seat]:
        """Namesakes are numbered, or the log could not tell them apart."""
        seats: list[Seat] = []
        for seat in (chair.seat for chair in self.chairs):
            names = (seat.name[: MAX_NAME - len(suffix)] + suffix for suffix in _NAMESAKES)
            taken = {other.name.casefold() for other in seats}
            seats.append(Seat(next(name for name in names if name.casefold() not in taken), seat.level))
        return seats

    def _start(self) -> None:
        settings = self.app.settings
        settings.seats, settings.starter = tuple(chair.seat for chair in self.chairs), self._starter
        settings.tutorial_offered = True
        self.app.save_settings()
        self.app.go.table(
            new_record(self._seats(), self._starter, allow_hints=settings.allow_hints, allow_undo=settings.allow_undo)
        )


def _draw_levels(frame: Frame, chair: Chair, chosen: Level, row: FRect) -> None:
    """The five opponents, weakest first, over a description of the one pointed at or else chosen."""
    canvas, described = frame.canvas, chosen
    for rank, (level, part) in enumerate(zip(Level, split(row, len(Level), 4), strict=True), 1):
        choose = partial(chair.change, level, chair.number)
        if frame.add(Hotspot(f"level {chair.number} {level.value}", part, choose)):
            described = level
        if level is chosen:
            canvas.halo(part.inflate(-16, -14), theme.GLOW, 99)
        alpha = 1 if level in (chosen, described) else 0.6
        draw_cameo(canvas, level.value, part.center, 78 if level is chosen else 64, alpha)
        badge = around((part.centerx, part.bottom - 2), 26)
        canvas.plate(badge, theme.BRASS if level is chosen else theme.PILL)
        canvas.text(
            str(rank), badge.center, theme.COUNT.at(19).ink(theme.INK if level is chosen else theme.IVORY), CENTRE
        )
    title = f"Level {list(Level).index(described) + 1}: {described.title()}"
    canvas.text(title, (row.centerx, row.bottom + 36), theme.HEADING.at(23), CENTRE, row.w)
    persona = PERSONAS[described]
    text = f"{persona.trade}. {persona.description}"
    canvas.paragraph(text, (row.centerx, row.bottom + 55), theme.ASIDE.ink(theme.PARCHMENT), row.w - 20, CENTRE, 1.2)
