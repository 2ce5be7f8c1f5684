"""Stepping through a finished game, with every move graded."""

from enum import Enum, auto
from functools import partial

import pygame
from pygame import FRect

from splendor.ai.coach.review import MoveReview
from splendor.play.modes.retry import Retry
from splendor.play.review import GameReview
from splendor.storage.settings import Settings
from splendor.text import words
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.controls import Controls
from splendor.ui.frame import Frame
from splendor.ui.ids import Common, Nth
from splendor.ui.notices import Notices
from splendor.ui.review.grades import FAULTS, LOOKS, draw_mark
from splendor.ui.review.graph import draw_graph
from splendor.ui.review.summary import draw_summary
from splendor.ui.stack import Scene
from splendor.ui.table import rail
from splendor.ui.table.bar import draw_bar
from splendor.ui.table.composer import Composer
from splendor.ui.table.layout import table_layout
from splendor.ui.table.panel import Status
from splendor.ui.table.spotlight import draw_spotlight
from splendor.ui.table.tabletop import ANIMATION_SPEEDS, Tabletop
from splendor.ui.ways import Ways
from splendor.ui.widgets.button import Button, button_row

_BAR_HEIGHT = 226
_LUCK_WORTH_TELLING = 0.02


class Id(Enum):
    SHOW_BEST = auto()
    STEP = auto()
    PLAY_FROM_HERE = auto()
    TRY_AGAIN = auto()


class ReviewScene(Scene):
    """The table shows the position before move `index`, with that move pointed out."""

    def __init__(
        self, go: Ways, review: GameReview, settings: Settings, controls: Controls, notices: Notices, *, owned: bool
    ) -> None:
        """A review that is `owned` is stopped when the scene goes."""
        self._go = go
        self._settings = settings
        self._controls = controls
        self.review = review
        self.index = 0
        self._owned = owned
        self._showing_best = False
        composer = Composer(notices, settings, lambda _: None)
        composer.why_not = tr("This is a review. To move the pieces, choose Try again or Play from here.")
        self.table = Tabletop(review.seats, review.nobles, review.view(0), composer, notices.sounds)

    def update(self, seconds: float) -> bool:
        self.table.timeline.update(seconds * ANIMATION_SPEEDS[self._settings.animation_pace] * 1.5)
        if not self.table.busy:
            self.table.view = self.review.view(self.index)
        return self.review.poll()

    def on_exit(self) -> None:
        if self._owned:
            self.review.cancel()

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.table.timeline.skip()
        elif event.type == pygame.KEYDOWN and self._controls.focus is None:
            steps = {
                pygame.K_LEFT: -1,
                pygame.K_RIGHT: 1,
                pygame.K_HOME: -self.index,
                pygame.K_END: self.review.length,
            }
            if event.key in steps:
                self.go_to(self.index + steps[event.key], animate=True)
                return True
        return False

    def go_to(self, index: int, *, animate: bool = False) -> None:
        index = max(0, min(index, self.review.length))
        if animate and index == self.index + 1:
            self.table.show(self.review.view(self.index), ())
            self.table.tell(self.review.beats(self.index))
        elif index != self.index:
            self.table.show(self.review.view(index), ())
        self.index, self._showing_best = index, False

    def draw(self, frame: Frame) -> None:
        canvas, review, entry = frame.canvas, self.review, self._entry
        layout = table_layout(canvas.rect.size, len(review.seats), _BAR_HEIGHT)
        board = self.table.draw(frame, layout, self.table.view.to_move, self._status)
        ended = self.index == review.length
        if not ended and not self.table.busy:
            if entry and self._showing_best:
                frame.on_top.insert(0, partial(draw_spotlight, board, entry.best, tr("Best")))
            else:
                colour = LOOKS[entry.grade].colour if entry else theme.MIST
                frame.on_top.insert(0, partial(draw_spotlight, board, review.played(self.index), tr("Played"), colour))

        where = (
            tr("The final position")
            if ended
            else tr("Move {number} of {count}", number=self.index + 1, count=review.length)
        )
        rail.draw_heading(canvas, layout, tr("Round {round}", round=review.round(self.index)), where)
        draw_summary(frame, rail.draw_box(canvas, layout, tr("Turning points")), review, self.index, self.go_to)
        branch = Button(
            Id.PLAY_FROM_HERE,
            tr("Play from here"),
            self._play_from_here,
            icon="play",
            refusal=tr("The game is over here.") if ended else "",
            tip=tr("Start a new game at this position. This one stays as it is."),
        )
        rail.draw_buttons(
            frame,
            layout,
            [
                Button(Common.BACK, tr("Back"), self.close, icon="left"),
                Button(Common.RULES, tr("Rules"), self._go.rules, icon="book"),
                branch,
            ],
        )

        bar = layout.bar
        draw_bar(canvas, bar)
        self._draw_verdict(frame, FRect(bar.x + 20, bar.y + 12, bar.w - 40, 68))
        draw_graph(frame, FRect(bar.x + 20, bar.y + 88, bar.w - 176, bar.h - 104), review, self.index, self.go_to)
        self._draw_steps(frame, FRect(bar.right - 144, bar.y + 88, 124, bar.h - 104))

    @property
    def _entry(self) -> MoveReview | None:
        return self.review.reviews[self.index] if self.index < len(self.review.reviews) else None

    def _status(self, seat: int) -> Status:
        entry, style = self._entry, theme.STRONG.at(20).ink(theme.SEAT_INKS[seat])
        if seat in self.table.view.winners:
            return tr("Winner"), style
        if entry:
            return tr("{chance:.0%} to win", chance=entry.chances_before[seat]), style
        return words.role(self.review.seats[seat].level), style

    def _draw_verdict(self, frame: Frame, rect: FRect) -> None:
        canvas, review, entry = frame.canvas, self.review, self._entry
        x, room = rect.x + 62, rect.w - 62
        if self.index == review.length:
            title, detail = tr("The end of the game"), tr("Click the graph or a turning point to go back to a move.")
            canvas.icon("ornaments/winner", (rect.x + 25, rect.centery), 50)
        else:
            name = self.table.names[review.view(self.index).to_move or 0]
            title, detail = (
                tr("{name}: {move}", name=name, move=words.move_name(review.played(self.index), review.deck)),
                tr("This move is not graded yet."),
            )
        if entry:
            draw_mark(canvas, entry.grade, (rect.x + 25, rect.centery), 48)
            detail = self._explain(entry)
            if entry.best != entry.played:
                room -= 350
                retry = Button(
                    Id.TRY_AGAIN,
                    tr("Try again"),
                    partial(self._retry, entry),
                    primary=True,
                    tip=tr("Find a better move yourself"),
                )
                toggle = Button(
                    Id.SHOW_BEST, tr("Show played") if self._showing_best else tr("Show best"), self._toggle_best
                )
                button_row(
                    frame,
                    FRect(rect.right - 336, rect.y + 8, 336, 50),
                    [toggle, retry] if entry.grade in FAULTS else [toggle],
                    20,
                    12,
                )
            if self._showing_best:
                title = tr("Best: {move}", move=words.move_name(entry.best, review.deck))
        canvas.text(title, (x, rect.y + 19), theme.STRONG.at(27).ink(theme.LAMPLIGHT), room=room)
        canvas.text(
            detail, (x, rect.y + 50), theme.STRONG.ink(LOOKS[entry.grade].colour if entry else theme.MUTED), room=room
        )

    def _explain(self, entry: MoveReview) -> str:
        facts = {
            "grade": tr(LOOKS[entry.grade].title),
            "played": entry.win_chance,
            "best": entry.win_chance + entry.loss,
        }
        if self._showing_best:
            return tr("{best:.0%} to win, against {played:.0%} for the move played.", **facts)
        if entry.grade in FAULTS:
            told = [tr("{grade}: {played:.0%} to win, down from {best:.0%}.", **facts)]
        else:
            told = [tr("{grade}: {played:.0%} to win.", **facts)]
        if entry.luck >= _LUCK_WORTH_TELLING:
            told.append(tr("Then good luck in the draw: +{luck:.0%}.", luck=entry.luck))
        elif entry.luck <= -_LUCK_WORTH_TELLING:
            told.append(tr("Then bad luck in the draw: −{luck:.0%}.", luck=-entry.luck))
        return " ".join(told)

    def _draw_steps(self, frame: Frame, rect: FRect) -> None:
        at_start = tr("This is the first move.") if self.index == 0 else ""
        at_end = tr("This is the end of the game.") if self.index == self.review.length else ""

        def step(icon: str, index: int, refusal: str, tip: str) -> Button:
            return Button(
                Nth(Id.STEP, icon), "", partial(self.go_to, index, animate=True), refusal=refusal, icon=icon, tip=tip
            )

        near = [
            step("left", self.index - 1, at_start, tr("Back (left arrow)")),
            step("right", self.index + 1, at_end, tr("On (right arrow)")),
        ]
        far = [
            step("first", 0, at_start, tr("To the start")),
            step("last", self.review.length, at_end, tr("To the end")),
        ]
        button_row(frame, FRect(rect.topleft, (rect.w, rect.h * 0.56)), near, gap=8)
        button_row(frame, FRect(rect.x, rect.y + rect.h * 0.62, rect.w, rect.h * 0.38), far, gap=8)

    def _toggle_best(self) -> None:
        self._showing_best = not self._showing_best

    def _retry(self, entry: MoveReview) -> None:
        self._go.practise(Retry(self.review, entry))

    def _play_from_here(self) -> None:
        self._go.table(self.review.branch(self.index))
