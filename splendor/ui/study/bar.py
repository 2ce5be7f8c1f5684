"""The study's bar under the market: whose turn it is or the move being made, the live lines, and the arrows."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.ai.study.evaluation import Evaluation
from splendor.ai.study.lines import LineStep
from splendor.engine.game_tree import Node
from splendor.engine.moves import Move
from splendor.engine.view import View
from splendor.play.study.live_analysis import Knowledge, LiveAnalysis
from splendor.play.study.session import StudySession
from splendor.text.language import tr, trn
from splendor.text.moves import move_name
from splendor.text.outcomes import verdict
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.gfx.lettering import by_text_size
from splendor.ui.gfx.transcript import Live
from splendor.ui.review.bar import ARROWS_WIDTH, draw_arrows
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Nth, SpotId
from splendor.ui.study import lines_panel
from splendor.ui.table.board import Board
from splendor.ui.table.layout import PROMPT_HEIGHT
from splendor.ui.table.panels.prompt import prompt_for
from splendor.ui.table.panels.prompt_bar import draw_bar, draw_prompt
from splendor.ui.widgets.button import Button

_GAP, _CHANCES = 6, 380


class Id(Enum):
    STEP = auto()
    LINES = auto()
    PAUSE = auto()


class AnalysisBar:
    """`evaluation` is what is on show. `play` follows the moves of a line that is clicked."""

    def __init__(self, session: StudySession, play: Callable[[list[Move]], None]) -> None:
        self.evaluation: Evaluation | None = None
        self.analysis = LiveAnalysis()
        self._session, self._play = session, play
        self._is_paused = False

    def follow(self, question: Knowledge | None, hovered: SpotId | None = None) -> None:
        """Analyse this, or nothing. The lines hold still while one is pointed at."""
        before = self.analysis.question
        self.analysis.follow(None if self._is_paused else question)
        if self.analysis.question is not before or not lines_panel.pointed_step(self.evaluation, hovered):
            self.evaluation = self.analysis.evaluation

    def pause_button(self) -> Button:
        # Translators: a line is a sequence of moves, as in chess.
        icon, tip = ("play", tr("Show the best lines")) if self._is_paused else ("pause", tr("Hide the best lines"))
        return Button(Id.PAUSE, "", self._toggle, icon=icon, tip=tip, keys=("l",))

    def draw(self, board: Board, pointed: LineStep | None, arrows: Sequence[Button]) -> None:
        frame, whole, draft = board.frame, board.layout.bar, board.composer.draft
        head = FRect(whole.topleft, (whole.w, by_text_size(PROMPT_HEIGHT, 104)))
        body = FRect(whole.x, head.bottom + _GAP, whole.w, whole.h - head.h - _GAP)
        draw_bar(frame.canvas, body)
        room = FRect(body.x + 12, body.y + 6, body.w - ARROWS_WIDTH - 44, body.h - 12)
        if evaluation := self.evaluation:
            draw = partial(lines_panel.draw_lines, frame, room, evaluation, self._session, self._play)
            frame.reuse(Id.LINES, (room, evaluation), draw)
        else:
            frame.canvas.text(self._why_no_lines(), room.center, theme.ASIDE.large, CENTRE, room.w - 40)
        self.pause_button().draw(frame, FRect(body.right - 20 - ARROWS_WIDTH, body.y + 11, ARROWS_WIDTH, 42))
        draw_arrows(frame, FRect(body.right - 20 - ARROWS_WIDTH, body.bottom - 11 - 104, ARROWS_WIDTH, 104), arrows)
        title = self._title(board.view, pointed)
        prompt = prompt_for(board, draft, title) if draft else None
        if prompt and (prompt.buttons or prompt.title != title):
            draw_prompt(frame, head, prompt)
        else:
            self._draw_head(frame, head, title, self._detail(board.view, pointed))
        if frame.canvas.transcript is not None:
            making = [prompt.title, prompt.detail] if prompt and prompt.buttons else []
            frame.canvas.transcript += map(Live, (*self._standing(), *making))

    def _standing(self) -> list[str]:
        """For a screen reader: who is to move, and the best move. Its chance changes too often to be spoken."""
        told = [self._title(self._session.view(), None)]
        if self.evaluation and self.evaluation.moves:
            step = self.evaluation.moves[0].line[0]
            told.append(tr("Best: {move}", move=move_name(step.view, step.move, self._session.court)))
        return told

    def _toggle(self) -> None:
        self._is_paused = not self._is_paused

    def _title(self, view: View, pointed: LineStep | None) -> str:
        names = self._session.names
        if view.outcome:
            return verdict(view.outcome, view, names)[0]
        name = names[view.to_move or 0]
        if pointed:
            return tr("{name}: {move}", name=name, move=move_name(view, pointed.move, self._session.court))
        # Translators: it is this player's turn.
        return tr("{name} to move", name=name)

    def _detail(self, view: View, pointed: LineStep | None) -> str:
        if pointed:
            return tr("Click to play the line as far as this move.")
        if view.outcome:
            return verdict(view.outcome, view, self._session.names)[1]
        return tr("Move the pieces, or point at a line to see it played.")

    def _draw_head(self, frame: Frame, rect: FRect, title: str, detail: str) -> None:
        canvas, evaluation = frame.canvas, self.evaluation
        draw_bar(canvas, rect)
        room = rect.w - 52 - (_CHANCES + 10) * bool(evaluation)
        canvas.text_box(title, FRect(rect.x + 26, rect.y + 4, room, rect.h * 0.525), theme.HEADING, leading=0.9)
        canvas.text(detail, (rect.x + 26, rect.y + rect.h * 0.74), theme.BODY.medium, room=room)
        if evaluation:
            bar = FRect(rect.right - 20 - _CHANCES, rect.y + 13, _CHANCES, rect.h * 0.375)
            lines_panel.draw_chances(frame, bar, evaluation.chances, self._session.node.state.seat, self._session.names)
            if self.analysis.is_thinking:
                depth = trn("Thinking: {count:,} position", "Thinking: {count:,} positions", evaluation.simulations)
            else:
                depth = trn("Searched {count:,} position", "Searched {count:,} positions", evaluation.simulations)
            canvas.text(depth, (bar.centerx, rect.y + rect.h * 0.76), theme.ASIDE.ink(theme.THINKING), CENTRE, bar.w)

    def _why_no_lines(self) -> str:
        if self._session.node.state.outcome:
            return tr("The game is over here.")
        if self._is_paused:
            return tr("The best lines are hidden.")
        return tr("The analysis met an error") if self.analysis.failed else tr("Thinking…")


def step_buttons(
    node: Node | None, onward: Node | None, ends: tuple[Node, Node], go_to: Callable[[Node], None]
) -> list[Button]:
    """One move back, one on, to the start and to the end. With no `node`, the review's summary is on show."""
    first, last = ends
    earlier, at_start, at_end = node and node.parent, tr("There is no earlier move."), tr("There is no later move.")

    def step(icon: str, key: str, to: Node | None, refusal: str, tip: str) -> Button:
        refusal = refusal if to in (None, node) else ""
        return Button(Nth(Id.STEP, icon), "", partial(go_to, to or first), False, refusal, icon, tip, keys=(key,))

    return [
        step("left", "left", earlier, at_start, tr("Back one move")),
        step("right", "right", onward, at_end, tr("On one move")),
        step("first", "home", first, at_start, tr("To the start")),
        step("last", "end", last, at_end, tr("To the end")),
    ]
