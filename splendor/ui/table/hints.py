"""The list of hints, which takes the chronicle's place so that it hides nothing on the table."""

from functools import partial

from pygame import FRect

from splendor.ai.hints import Hint
from splendor.engine.moves import Buy
from splendor.play.worker import Job
from splendor.ui import theme
from splendor.ui.controls import Hotspot
from splendor.ui.gfx.canvas import CENTRE, RIGHT
from splendor.ui.gfx.shapes import Plate
from splendor.ui.table import words
from splendor.ui.table.board import Board
from splendor.ui.table.spotlight import draw_spotlight
from splendor.ui.widgets.scroll import Scroll

_SHOWN = Plate(("#7CC8FF38", "#7CC8FF0A"), radius=0, direction="across")
_MOVE, _REASON = theme.STRONG, theme.ASIDE.at(19).ink(theme.PARCHMENT)


class HintList:
    def __init__(self, advice: Job[Hint]) -> None:
        self.advice = advice
        self._shown = 0
        self._scroll = Scroll("hints")
        self._heights: dict[int, float] = {}

    def draw(self, board: Board, room: FRect) -> None:
        frame, hints = board.frame, self.advice.answers if self.advice.done else []
        if not hints:
            frame.stirring |= not self.advice.done
            note = "The hint could not be worked out." if self.advice.done else "Weighing your moves…"
            frame.canvas.paragraph(
                note, (room.centerx, room.y + 24), theme.ASIDE.ink(theme.THINKING), room.w - 30, CENTRE
            )
            return
        with self._scroll.area(frame, room, sum(self._heights.values())) as y:
            for index, hint in enumerate(hints):
                y += self._draw_hint(board, hint, index, FRect(room.x, y, room.w, self._heights.get(index, 0)))
        frame.on_top.insert(0, partial(draw_spotlight, board, hints[self._shown].move))

    def _draw_hint(self, board: Board, hint: Hint, index: int, row: FRect) -> float:
        frame, canvas, x = board.frame, board.frame.canvas, row.x + 13
        if board.turn.draft and frame.add(Hotspot(f"hint {index}", row, partial(board.turn.take_advice, hint.move))):
            self._shown = index
        if index == self._shown and row.h:
            canvas.plate(row, _SHOWN)
        canvas.fill(FRect(x, row.y, row.w - 26, 1), theme.HAIRLINE)
        canvas.text("Or" if index else "Best", (x, row.y + 24), theme.LABEL.ink(theme.THINKING))
        canvas.text(f"{hint.win_chance:.0%} to win", (row.right - 14, row.y + 24), _MOVE.ink(theme.THINKING), RIGHT)
        secret = board.turn.draft and isinstance(hint.move, Buy) and hint.move.card in board.turn.draft.secrets
        name = "Buy your hidden card" if secret else words.sentence(words.move_name(hint.move))
        height = 42 + canvas.paragraph(name, (x, row.y + 42), _MOVE, row.w - 26, leading=1.15)
        reason = words.sentence(hint.reason)
        height += 4 + canvas.paragraph(reason, (x, row.y + height + 4), _REASON, row.w - 26, leading=1.15)
        # A row's height is known only once it is drawn, so the first frame needs a second.
        frame.moving |= self._heights.get(index) != height + 14
        self._heights[index] = height + 14
        return height + 14
