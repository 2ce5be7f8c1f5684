"""Stepping through a finished game, with every move graded."""

from enum import Enum, auto
from functools import partial

import pygame

from splendor.ai.coach.reasons import MoveReason
from splendor.ai.review.grades import MoveReview
from splendor.ai.review.swings import percentages
from splendor.play.coach.show_me import ShowMe
from splendor.play.review.game_review import GameReview
from splendor.play.review.try_again import TryAgain
from splendor.storage.settings import Settings
from splendor.text.language import tr, trc
from splendor.text.players import seat_role
from splendor.ui import theme
from splendor.ui.review.bar import HEIGHT, draw_foot, step_buttons
from splendor.ui.review.first_page import draw_opening
from splendor.ui.review.grades import LOOKS
from splendor.ui.review.summary import draw_summary
from splendor.ui.review.verdict import verdict_on, verdict_on_the_game
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Common, SpotId
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.notices import Notices
from splendor.ui.shell.scene import Scene
from splendor.ui.table.board import Board
from splendor.ui.table.coach.highlights import draw_highlights
from splendor.ui.table.coach.spotlight import draw_spotlight
from splendor.ui.table.input.composer import Composer
from splendor.ui.table.layout import TableLayout, table_layout
from splendor.ui.table.panels import rail
from splendor.ui.table.panels.player_panel import Status, draw_panel
from splendor.ui.table.tabletop import ANIMATION_SPEEDS, Tabletop
from splendor.ui.widgets.button import Button


class Id(Enum):
    SUMMARY = auto()
    FIRST_MOVE = auto()
    LESSON = auto()
    EXERCISES = auto()
    SHOW_BEST = auto()
    SHOW_ME = auto()
    PLAY_FROM_HERE = auto()
    TRY_AGAIN = auto()


class ReviewScene(Scene):
    """The table shows the position before move `index`, with that move pointed out. With None, it shows the summary."""

    def __init__(
        self,
        go: Navigation,
        review: GameReview,
        settings: Settings,
        controls: Controls,
        notices: Notices,
        *,
        owned: bool,
    ) -> None:
        """If the scene has `owned` the review, it stops the analysis when it closes."""
        self._go = go
        self._settings = settings
        self._controls = controls
        self.review = review
        self.index: int | None = None
        self.seat = review.learner  # Whose line leads.
        self._owned = owned
        self._showing_best = False
        self._reason: MoveReason | None = None
        composer = Composer(notices, settings, lambda _: None)
        composer.why_not = tr("This is a review. To move the pieces, choose Try again or Play from here.")
        self.table = Tabletop(review.seats, review.nobles, review.view(review.length), composer, notices.sounds)

    def update(self, seconds: float) -> bool:
        self.table.timeline.update(seconds * ANIMATION_SPEEDS[self._settings.animation_pace] * 1.5)
        if not self.table.busy:
            self.table.view = self.review.view(self._position)
        working = self.review.poll()
        if entry := self._entry:
            reasoning = self.review.reason(entry, of_best=self._showing_best)
            working |= not reasoning.done
            self._reason = next(iter(reasoning.answers), None)
        return working

    def stage(self, spot: SpotId | None) -> bool:
        return self.index is None

    def on_exit(self) -> None:
        if self._owned:
            self.review.cancel()

    def on_enter(self) -> None:
        if self.index is None:
            self._opening_buttons()[-1].action()

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.table.timeline.skip()
        return False

    def shortcuts(self) -> list[Button]:
        """While a control has the focus, the arrows move that instead."""
        return step_buttons(self.review.length, self.index, self.go_to) if self._controls.focus is None else []

    def go_to(self, index: int | None) -> None:
        """Show the position before that move, or the summary for None. One move forward is animated."""
        earlier, self.index = self.index, None if index is None else max(0, min(index, self.review.length))
        if earlier is not None and self.index == earlier + 1:
            self.table.show(self.review.view(earlier), ())
            self.table.tell(self.review.beats(earlier))
        elif self.index != earlier:
            self.table.show(self.review.view(self._position), ())
        if self.index != earlier:
            self._showing_best, self._reason = False, None

    def draw(self, frame: Frame) -> None:
        review, entry = self.review, self._entry
        layout = table_layout(frame.canvas.rect.size, len(review.seats), HEIGHT, self.table.seat_rules)
        if self.index is None:
            self._draw_players(frame, layout)
            place = layout.market.inflate(2, 14).move(0, 2)
            draw_opening(frame, place, review, self.seat, self._opening_buttons(), self.go_to)
            title = tr("{name}’s chance of winning, move by move", name=review.names[self.seat])
            verdict = verdict_on_the_game(review, self.seat, title)
        else:
            self._point_out(self.table.draw(frame, layout, self.table.view.to_move, self._status), self.index)
            verdict = verdict_on(review, self.index, self.seat, self._reason, of_best=self._showing_best)
        self._draw_rail(frame, layout)
        buttons = self._move_buttons(entry) if entry else []
        draw_foot(frame, layout.bar, review, self.seat, self.index, verdict, buttons, self.go_to)

    @property
    def _position(self) -> int:
        return self.review.length if self.index is None else self.index

    @property
    def _entry(self) -> MoveReview | None:
        return self.review.entry(self._position)

    def _draw_players(self, frame: Frame, layout: TableLayout) -> None:
        """Draw the table without its market, whose place the summary takes."""
        review, table = self.review, self.table
        rail.draw_rails(frame.canvas, layout)
        board = Board(frame, layout, table.view, review.seats, review.nobles, table.court, table.composer, self.seat)
        for seat in range(len(review.seats)):
            draw_panel(board, seat, self._status(seat), 0)

    def _point_out(self, board: Board, index: int) -> None:
        if index == self.review.length or self.table.busy:
            return
        entry, on_top = self._entry, board.frame.on_top
        if entry and self._showing_best:
            pointed, caption, colour = entry.best, trc("of a move", "Best"), ""
        else:
            pointed, caption = self.review.played(index), trc("of a move", "Played")
            colour = LOOKS[entry.grade].colour if entry else theme.MIST
        on_top.insert(0, partial(draw_spotlight, board, pointed, caption, colour))
        if self._reason:
            on_top.insert(0, partial(draw_highlights, board, self._reason, [pointed]))

    def _status(self, seat: int) -> Status:
        entry, style = self._entry, theme.STRONG.ink(theme.SEAT_INKS[seat])
        if seat in self.table.view.winners:
            return tr("Winner"), style
        if entry:
            return tr("{chance}% to win", chance=percentages(entry.before, entry.seat)[seat]), style
        return seat_role(self.review.seats[seat].level), style

    def _draw_rail(self, frame: Frame, layout: TableLayout) -> None:
        canvas, review, index = frame.canvas, self.review, self.index
        if index is None:
            title, where = trc("noun", "Review"), tr("The summary")
        elif index == review.length:
            title, where = tr("Round {round}", round=review.round(index)), tr("The final position")
        else:
            title = tr("Round {round}", round=review.round(index))
            where = tr("Move {number} of {count}", number=index + 1, count=review.length)
        rail.draw_heading(canvas, layout, title, where)
        room, choose = rail.draw_box(canvas, layout, tr("Turning points")), partial(setattr, self, "seat")
        state = room, self.seat, index, len(review.reviews), review.findings is None
        frame.reuse(Id.SUMMARY, state, lambda: draw_summary(frame, room, review, self.seat, index, choose, self.go_to))
        no_branch = {None: tr("Go to a move first."), review.length: tr("The game is over here.")}.get(index, "")
        branch_tip = tr("Start a branch: a new game from this position. This one stays as it is.")
        buttons = [
            Button(Common.BACK, trc("leave this screen", "Back"), self.close, icon="left"),
            Button(Common.RULES, tr("Rules"), self._go.rules, icon="book")
            if index is None
            else Button(Id.SUMMARY, tr("Summary"), partial(self.go_to, None), icon="info"),
            Button(Id.PLAY_FROM_HERE, tr("Play from here"), self._offer_branch, False, no_branch, "play", branch_tip),
        ]
        rail.draw_buttons(frame, layout, buttons)

    def _opening_buttons(self) -> list[Button]:
        """The buttons of the first page. Enter presses the last."""
        found = self.review.findings
        lesson, owner = (found.lessons[self.seat], found.owners[self.seat]) if found else (None, None)
        buttons = [Button(Id.FIRST_MOVE, tr("From the first move"), partial(self.go_to, 0), primary=not lesson)]
        if owner:
            tip = tr("Your commonest error over your latest games, and those positions to try again")
            buttons.insert(0, Button(Id.EXERCISES, tr("Exercises"), partial(self._go.exercises, owner), tip=tip))
        if lesson:
            buttons.append(Button(Id.LESSON, tr("See that move"), partial(self.go_to, lesson.moves[0].index), True))
        return buttons

    def _move_buttons(self, entry: MoveReview) -> list[Button]:
        if entry.best == entry.played:
            return []
        toggle = tr("Show played") if self._showing_best else tr("Show best")
        buttons = [
            Button(Id.SHOW_BEST, toggle, self._toggle_best),
            Button(Id.SHOW_ME, tr("Show me"), partial(self._show_me, entry), tip=tr("Play both moves on for a while")),
        ]
        retry, tip = partial(self._retry, entry), tr("Find a better move yourself")
        return [Button(Id.TRY_AGAIN, tr("Try again"), retry, True, tip=tip), *buttons] if entry.is_error else buttons

    def _toggle_best(self) -> None:
        self._showing_best, self._reason = not self._showing_best, None

    def _show_me(self, entry: MoveReview) -> None:
        review, first = self.review, entry.best if self._showing_best else entry.played
        view = review.own_view(entry.index)
        self._go.push_table(ShowMe(view, review.seats, review.nobles, entry.best, entry.played, start_with=first))

    def _retry(self, entry: MoveReview) -> None:
        self._go.push_table(TryAgain(self.review.exercise(entry), self._go.push_table))

    def _offer_branch(self) -> None:
        review, index = self.review, self._position
        text = tr(
            "This leaves the review for a new game from round {round}, with {name} to move, and the same players and "
            "cards to come. It is saved as a branch, neither rated nor counted. The original stays whole.",
            round=review.round(index),
            name=review.names[review.view(index).to_move or 0],
        )
        self._go.ask(tr("Play from here?"), text, tr("Start the branch"), lambda: self._go.table(review.branch(index)))
