"""Stepping through a finished game, with every move graded."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from splendor.ai.review import MoveReview
from splendor.play.analysis import Analysis
from splendor.ui import theme
from splendor.ui.frame import Frame
from splendor.ui.review.grades import FAULTS, LOOKS, draw_mark
from splendor.ui.review.graph import draw_graph
from splendor.ui.review.summary import draw_summary
from splendor.ui.scenes.play import ANIMATION_SPEEDS
from splendor.ui.scenes.retry import RetryScene
from splendor.ui.stack import Scene
from splendor.ui.table import rail, words
from splendor.ui.table.layout import table_layout
from splendor.ui.table.panel import Status
from splendor.ui.table.prompt import draw_bar
from splendor.ui.table.spotlight import draw_spotlight
from splendor.ui.table.tabletop import Tabletop
from splendor.ui.table.turn import Turn
from splendor.ui.widgets.button import Button, button_row

if TYPE_CHECKING:
    from splendor.ui.app import App

_BAR_HEIGHT = 226
_LUCK_WORTH_TELLING = 0.02


class ReviewScene(Scene):
    """The table shows the position before move `index`, with that move pointed out."""

    def __init__(self, app: App, analysis: Analysis, *, owns_analysis: bool) -> None:
        super().__init__(app)
        self.analysis = analysis
        self.index = 0
        self._owns_analysis = owns_analysis
        self._showing_best = False
        turn = Turn(app.notices, app.settings, lambda _: None)
        turn.why_not = "This is a review. To move the pieces, choose Try again or Play from here."
        self.table = Tabletop(analysis.seats, analysis.nobles, analysis.view(0), turn, app.sounds)

    def update(self, seconds: float) -> bool:
        self.table.timeline.update(seconds * ANIMATION_SPEEDS[self.app.settings.animation_pace] * 1.5)
        if not self.table.busy:
            self.table.view = self.analysis.view(self.index)
        return self.analysis.poll()

    def on_exit(self) -> None:
        if self._owns_analysis:
            self.analysis.cancel()

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.table.timeline.skip()
        elif event.type == pygame.KEYDOWN and self.app.controls.focus is None:
            steps = {
                pygame.K_LEFT: -1,
                pygame.K_RIGHT: 1,
                pygame.K_HOME: -self.index,
                pygame.K_END: self.analysis.length,
            }
            if event.key in steps:
                self.go_to(self.index + steps[event.key], animate=True)
                return True
        return False

    def go_to(self, index: int, *, animate: bool = False) -> None:
        index = max(0, min(index, self.analysis.length))
        if animate and index == self.index + 1:
            self.table.show(self.analysis.view(self.index), ())
            self.table.tell(self.analysis.beats(self.index), self.app.canvas)
        elif index != self.index:
            self.table.show(self.analysis.view(index), ())
        self.index, self._showing_best = index, False

    def draw(self, frame: Frame) -> None:
        canvas, analysis, entry = frame.canvas, self.analysis, self._entry
        layout = table_layout(canvas.rect.size, len(analysis.seats), _BAR_HEIGHT)
        board = self.table.draw(frame, layout, self.table.view.to_move, self._status)
        ended = self.index == analysis.length
        if not ended and not self.table.busy:
            if entry and self._showing_best:
                frame.on_top.insert(0, partial(draw_spotlight, board, entry.best, "Best"))
            else:
                colour = LOOKS[entry.grade].colour if entry else theme.PARCHMENT
                frame.on_top.insert(0, partial(draw_spotlight, board, analysis.played(self.index), "Played", colour))

        where = "The final position" if ended else f"Move {self.index + 1} of {analysis.length}"
        rail.draw_heading(canvas, layout, f"Round {analysis.round(self.index)}", where)
        draw_summary(frame, rail.draw_box(canvas, layout, "Turning points"), analysis, self.index, self.go_to)
        branch = Button(
            "Play from here",
            self._play_from_here,
            icon="play",
            refusal="The game is over here." if ended else "",
            tip="Start a new game at this position. This one stays as it is.",
        )
        rail.draw_buttons(
            frame,
            layout,
            [Button("Back", self.close, icon="left"), Button("Rules", self.app.go.rules, icon="book"), branch],
        )

        bar = layout.bar
        draw_bar(canvas, bar)
        self._draw_verdict(frame, FRect(bar.x + 20, bar.y + 12, bar.w - 40, 68))
        draw_graph(frame, FRect(bar.x + 20, bar.y + 88, bar.w - 176, bar.h - 104), analysis, self.index, self.go_to)
        self._draw_steps(frame, FRect(bar.right - 144, bar.y + 88, 124, bar.h - 104))

    @property
    def _entry(self) -> MoveReview | None:
        return self.analysis.reviews[self.index] if self.index < len(self.analysis.reviews) else None

    def _status(self, seat: int) -> Status:
        entry, style = self._entry, theme.STRONG.at(20).ink(theme.SEAT_INKS[seat])
        if seat in self.table.view.winners:
            return "Winner", style
        if entry:
            return f"{entry.chances_before[seat]:.0%} to win", style
        return words.role(self.analysis.seats[seat]), style

    def _draw_verdict(self, frame: Frame, rect: FRect) -> None:
        canvas, analysis, entry = frame.canvas, self.analysis, self._entry
        x, room = rect.x + 62, rect.w - 62
        if self.index == analysis.length:
            title, detail = "The end of the game", "Click the graph or a turning point to go back to a move."
            canvas.icon("ornaments/crown", (rect.x + 25, rect.centery), 50)
        else:
            name = self.table.names[analysis.view(self.index).to_move or 0]
            title, detail = f"{name}: {words.move_name(analysis.played(self.index))}", "This move is not graded yet."
        if entry:
            draw_mark(canvas, entry.grade, (rect.x + 25, rect.centery), 48)
            detail = self._explain(entry)
            if entry.best != entry.played:
                room -= 350
                retry = Button(
                    "Try again", partial(self._retry, entry), primary=True, tip="Find a better move yourself"
                )
                toggle = Button(
                    "Show played" if self._showing_best else "Show best", self._toggle_best, name="Show best"
                )
                button_row(
                    frame,
                    FRect(rect.right - 336, rect.y + 8, 336, 50),
                    [toggle, retry] if entry.grade in FAULTS else [toggle],
                    20,
                    12,
                )
            if self._showing_best:
                title = f"Best: {words.move_name(entry.best)}"
        canvas.text(title, (x, rect.y + 19), theme.STRONG.at(27).ink(theme.PALE_GOLD), room=room)
        canvas.text(
            detail, (x, rect.y + 50), theme.STRONG.ink(LOOKS[entry.grade].colour if entry else theme.MUTED), room=room
        )

    def _explain(self, entry: MoveReview) -> str:
        if self._showing_best:
            return f"{entry.win_chance + entry.loss:.0%} to win, against {entry.win_chance:.0%} for the move played."
        text = f"{LOOKS[entry.grade].title}: {entry.win_chance:.0%} to win"
        if entry.grade in FAULTS:
            text += f", down from {entry.win_chance + entry.loss:.0%}"
        if abs(entry.luck) >= _LUCK_WORTH_TELLING:
            text += f". Then {'good' if entry.luck > 0 else 'bad'} luck in the draw: {entry.luck:+.0%}".replace(
                "-", "−"
            )
        return text + "."

    def _draw_steps(self, frame: Frame, rect: FRect) -> None:
        at_start = "This is the first move." if self.index == 0 else ""
        at_end = "This is the end of the game." if self.index == self.analysis.length else ""

        def step(icon: str, index: int, refusal: str, tip: str) -> Button:
            return Button(
                "", partial(self.go_to, index, animate=True), refusal=refusal, icon=icon, tip=tip, name=f"step {icon}"
            )

        near = [
            step("left", self.index - 1, at_start, "Back (left arrow)"),
            step("right", self.index + 1, at_end, "On (right arrow)"),
        ]
        far = [step("first", 0, at_start, "To the start"), step("last", self.analysis.length, at_end, "To the end")]
        button_row(frame, FRect(rect.topleft, (rect.w, rect.h * 0.56)), near, gap=8)
        button_row(frame, FRect(rect.x, rect.y + rect.h * 0.62, rect.w, rect.h * 0.38), far, gap=8)

    def _toggle_best(self) -> None:
        self._showing_best = not self._showing_best

    def _retry(self, entry: MoveReview) -> None:
        self.app.scenes.push(RetryScene(self.app, self.analysis, entry))

    def _play_from_here(self) -> None:
        self.app.go.table(self.analysis.branch(self.index))
