"""The review as a guided way through the study table: its summary, its turning points and its verdict on each move."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.ai.coach.reasons import MoveReason
from splendor.ai.review.grades import MoveReview
from splendor.ai.review.swings import percentages
from splendor.engine.game_tree import Node
from splendor.play.coach.show_me import ShowMe
from splendor.play.review.game_review import GameReview
from splendor.play.review.try_again import TryAgain
from splendor.play.study.session import StudySession
from splendor.text.language import tr, trc
from splendor.text.players import seat_role
from splendor.ui import theme
from splendor.ui.coach.outlook_dialog import study_outlook_button
from splendor.ui.review.bar import draw_foot
from splendor.ui.review.first_page import draw_opening
from splendor.ui.review.grades import LOOKS, look_of
from splendor.ui.review.summary import draw_summary
from splendor.ui.review.verdict import verdict_on, verdict_on_the_game
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Common
from splendor.ui.shell.navigation import Navigation
from splendor.ui.table.board import Board
from splendor.ui.table.coach.highlights import draw_highlights
from splendor.ui.table.coach.spotlight import draw_spotlight
from splendor.ui.table.layout import TableLayout
from splendor.ui.table.panels import rail
from splendor.ui.table.panels.player_panel import Status, draw_panel
from splendor.ui.table.tabletop import Tabletop
from splendor.ui.widgets.button import Button
from splendor.ui.widgets.scroll import Scroll


class Id(Enum):
    SUMMARY = auto()
    FIRST_MOVE = auto()
    LESSON = auto()
    EXERCISES = auto()
    SHOW_BEST = auto()
    SHOW_ME = auto()
    TRY_AGAIN = auto()
    NEXT_SLIP = auto()
    BRANCH = auto()


class ReviewGuide:
    """It leads while the study stands on the game's own line, which ends at the session's node as it is made."""

    def __init__(
        self, go: Navigation, review: GameReview, session: StudySession, go_to: Callable[[Node], None]
    ) -> None:
        self._scroll = Scroll(Id.SUMMARY)
        self.review = review
        self.seat = review.learner  # Whose line leads on the graph.
        self.shows_summary = True
        self.end = session.node
        self._go, self._session, self._go_to = go, session, go_to
        self._line = session.node.path
        self._indices = {node: index for index, node in enumerate(self._line)}
        self._is_wanted = True
        self._showing_best = False
        self._reason: MoveReason | None = None

    @property
    def index(self) -> int | None:
        """How many of the game's moves come before the position on show. None for the summary, or a variation."""
        return None if self.shows_summary else self.index_of(self._session.node)

    @property
    def leads(self) -> bool:
        return self.shows_summary or (self._is_wanted and self.index is not None)

    @property
    def onward(self) -> Node | None:
        return next(iter(self._line[0 if self.index is None else self.index + 1 :]), None)

    def index_of(self, node: Node) -> int | None:
        return self._indices.get(node)

    def grade_of(self, node: Node) -> str:
        """The grade of the move that led to the node, if it was an error in the game."""
        entry = self.review.entry(index - 1) if (index := self.index_of(node)) else None
        return entry.grade if entry and entry.is_error else ""

    def go_to(self, index: int | None) -> None:
        """Show the position before that move, or the summary for None."""
        self._go_to(self.end if index is None else self._line[max(0, min(index, self.review.length))])
        self.shows_summary = index is None

    def lead(self, wanted: bool) -> None:
        """Take the lead, at the place where the variation on show left the game, or else give it up."""
        self._is_wanted = wanted
        if not wanted and self.shows_summary:
            self.go_to(0)
        elif wanted and not self.leads:
            self._go_to(next(node for node in reversed(self._session.node.path) if node in self._indices))

    def on_moved(self) -> None:
        self.shows_summary, self._showing_best, self._reason = False, False, None

    def update(self) -> bool:
        """Returns whether an answer is still to come."""
        working = self.review.poll()
        if self.leads and (entry := self._entry):
            reasoning = self.review.reason(entry, of_best=self._showing_best)
            working |= not reasoning.done
            self._reason = next(iter(reasoning.answers), None)
        return working

    def heading(self) -> tuple[str, str]:
        review, index = self.review, self.index
        if index is None:
            return trc("noun", "Review"), tr("The summary")
        title = tr("Round {round}", round=review.round(index))
        if index == review.length:
            return title, tr("The final position")
        return title, tr("Move {number} of {count}", number=index + 1, count=review.length)

    def status(self, seat: int) -> Status:
        entry, style = self._entry, theme.STRONG.ink(theme.SEAT_INKS[seat])
        if seat in self._session.view().winners:
            return tr("Winner"), style
        if entry:
            return tr("{chance}% to win", chance=percentages(entry.before, entry.seat)[seat]), style
        return seat_role(self.review.seats[seat].level), style

    def rail_buttons(self) -> list[Button]:
        if self.shows_summary:
            return [Button(Common.RULES, tr("Rules"), self._go.rules, icon="book"), self._next_slip()]
        return [Button(Id.SUMMARY, tr("Summary"), partial(self.go_to, None), icon="info"), self._next_slip()]

    def next_button(self) -> Button:
        """The one that Enter presses."""
        return self._opening_buttons()[-1] if self.shows_summary else self._next_slip()

    def branch_button(self) -> Button | None:
        if (index := self.index) is None:
            return None
        tip = tr("Leave for a saved game of its own, with the same players")
        # Translators: a branch is a copy of the game, played on from this move.
        return Button(Id.BRANCH, tr("Start a branch"), partial(self._offer_branch, index), tip=tip)

    def draw_summary_page(self, frame: Frame, layout: TableLayout, table: Tabletop) -> None:
        """Draw the table with the summary in its market's place."""
        review = self.review
        rail.draw_rails(frame.canvas, layout)
        board = Board(frame, layout, table.view, review.seats, review.nobles, table.court, table.composer, self.seat)
        for seat in range(len(review.seats)):
            draw_panel(board, seat, self.status(seat), 0)
        place = layout.market.inflate(2, 14).move(0, 2)
        show_deal = study_outlook_button(self._go, self._session).action
        draw_opening(frame, place, review, self.seat, self._opening_buttons(), self.go_to, show_deal)

    def draw_turning_points(self, frame: Frame, layout: TableLayout) -> None:
        review, index = self.review, self.index
        room, choose = rail.draw_box(frame.canvas, layout, tr("Turning points")), partial(setattr, self, "seat")
        room = rail.draw_foot(frame, room, study_outlook_button(self._go, self._session))
        state = room, self.seat, index, len(review.reviews), review.findings is None
        with self._scroll.sheet(frame, room, tr("Turning points")):
            frame.reuse(
                Id.SUMMARY, state, lambda: draw_summary(frame, room, review, self.seat, index, choose, self.go_to)
            )

    def draw_bar(self, frame: Frame, bar: FRect, arrows: Sequence[Button]) -> None:
        review, index, entry = self.review, self.index, self._entry
        if index is None:
            title = tr("{name}’s chance of winning, move by move", name=review.names[self.seat])
            verdict = verdict_on_the_game(review, self.seat, title)
        else:
            verdict = verdict_on(review, index, self.seat, self._reason, of_best=self._showing_best)
        buttons = self._move_buttons(entry) if entry else []
        draw_foot(frame, bar, review, self.seat, index, verdict, buttons, arrows, self.go_to)

    def point_out(self, board: Board) -> None:
        """Mark the move that was played here, or the best, and the pieces that its reason speaks of."""
        index, entry, on_top = self.index, self._entry, board.frame.on_top
        if index is None or index == self.review.length:
            return
        if entry and self._showing_best:
            pointed, caption, colour = entry.best, trc("of a move", "Best"), ""
        else:
            pointed, caption = self.review.played(index), trc("of a move", "Played")
            colour = LOOKS[look_of(entry)].colour if entry else theme.MIST
        on_top.insert(0, partial(draw_spotlight, board, pointed, caption, colour))
        if self._reason:
            on_top.insert(0, partial(draw_highlights, board, self._reason, [pointed]))

    @property
    def _entry(self) -> MoveReview | None:
        return None if self.index is None else self.review.entry(self.index)

    def _next_slip(self) -> Button:
        here, name = -1 if self.index is None else self.index, self.review.names[self.seat]
        slips = (move.index for move in self.review.reviews[here + 1 :] if move.seat == self.seat and move.is_slip)
        following = next(slips, None)
        refusal = tr("No later move of {name}’s has been graded a slip.", name=name) if following is None else ""
        tip, go = tr("Go to {name}’s next slip", name=name), partial(self.go_to, following)
        return Button(Id.NEXT_SLIP, tr("Next slip"), go, False, refusal, "right", tip, keys=("n",))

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
        # Translators: show the move that was played, or the best one.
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

    def _offer_branch(self, index: int) -> None:
        review = self.review
        text = tr(
            "This leaves the review for a new game from round {round}, with {name} to move, and the same players and "
            "cards to come. It is saved as a branch, neither rated nor counted. The original stays whole.",
            round=review.round(index),
            name=review.names[review.view(index).to_move or 0],
        )
        self._go.ask(tr("Play from here?"), text, tr("Start the branch"), lambda: self._go.table(review.branch(index)))
