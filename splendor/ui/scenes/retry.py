"""Trying a move again: the position before a mistake, as a puzzle."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from splendor.ai.hints import explain
from splendor.ai.review import MoveReview
from splendor.engine.moves import Move
from splendor.play.analysis import Analysis
from splendor.play.match import Match
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.scenes.play import PlayScene
from splendor.ui.table import rail, words
from splendor.ui.table.board import Board
from splendor.ui.table.panel import Status
from splendor.ui.table.prompt import Prompt
from splendor.ui.table.spotlight import draw_spotlight
from splendor.ui.widgets.button import Button

if TYPE_CHECKING:
    from splendor.ui.app import App


class RetryScene(PlayScene):
    def __init__(self, app: App, analysis: Analysis, entry: MoveReview) -> None:
        super().__init__(app, Match(analysis.puzzle(entry.index), library=None))
        self.table.seats = analysis.seats  # Anyone's move can be tried, but each keeps their own portrait.
        self.solved: Move | None = None
        self._entry = entry
        self._view = self.match.own_view()
        self._reason = ""  # Set once the answer is found or asked for.
        self.begin_decision()

    def play(self, move: Move) -> None:
        if move in self._view.legal and move != self._entry.best and move not in self._entry.acceptable:
            self.turn.cancel()
            same = move == self._entry.played
            self.app.notices.refuse(
                "That is the move that was played. Try another." if same else "There is a better move. Try another."
            )
            return
        super().play(move)
        self.solved = move
        self._reason = explain(self._view, move, self.table.names)
        self.turn.why_not = "You have found it. Go back to the review for more."

    def advance(self) -> bool:
        return False

    def on_enter(self) -> None:
        if self.solved:
            self.close()

    def status(self, seat: int) -> Status:
        if seat == self._entry.seat and not self.solved:
            return "To play", theme.STRONG.at(20).ink("#FFE08A")
        return words.role(self.table.seats[seat]), theme.SMALL.at(20)

    def heading(self) -> tuple[str, str, bool]:
        return f"Round {self._view.round}", "Only for practice", False

    def prompt(self, board: Board) -> Prompt:
        if self.solved:
            title = "That is the best move" if self.solved == self._entry.best else "That is about as good as the best"
            return Prompt(
                title, words.sentence(self._reason), buttons=[Button("Back to the review", self.close, primary=True)]
            )
        prompt = super().prompt(board)
        return prompt if prompt.buttons else replace(prompt, title=f"Find a better move for {self.mover_name}")

    def draw_rail(self, board: Board) -> None:
        frame, entry = board.frame, self._entry
        room = rail.draw_box(frame.canvas, board.layout, "Try again")
        notes = [("Played", entry.played, f"{entry.win_chance:.0%} to win")]
        if self._reason:
            notes.append(("Best", entry.best, f"{entry.win_chance + entry.loss:.0%} to win"))
        y = room.y + 20
        for label, move, chance in notes:
            frame.canvas.text(label, (room.centerx, y), theme.LABEL.ink(theme.THINKING), CENTRE)
            y += 20 + frame.canvas.paragraph(
                words.sentence(words.move_name(move)), (room.centerx, y + 20), theme.STRONG.at(23), room.w - 26, CENTRE
            )
            y += 44 + frame.canvas.paragraph(chance, (room.centerx, y + 4), theme.ASIDE, room.w - 26, CENTRE)
        if self._reason and not self.solved:
            frame.canvas.paragraph(
                words.sentence(self._reason),
                (room.centerx, y - 24),
                theme.ASIDE.ink(theme.PARCHMENT),
                room.w - 26,
                CENTRE,
            )
            frame.on_top.insert(0, partial(draw_spotlight, board, entry.best, "Best"))
        answer = Button(
            "Show the answer",
            self._show_answer,
            icon="hint",
            name="rail answer",
            refusal="The answer is shown above." if self._reason else "",
        )
        rail.draw_buttons(
            frame,
            board.layout,
            [
                Button("Back", self.close, icon="left", name="rail back"),
                Button("Rules", self.app.go.rules, icon="book", name="rail rules"),
                answer,
            ],
        )

    def _show_answer(self) -> None:
        self._reason = explain(self._view, self._entry.best, self.table.names)
