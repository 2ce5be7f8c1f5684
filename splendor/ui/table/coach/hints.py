"""The list of hints, which takes the log's place so that it hides nothing on the table."""

from functools import partial

from pygame import FRect

from splendor.ai.coach.hints import Hint
from splendor.play.coach.hints import HintSearch
from splendor.text import labels
from splendor.text.coach_reasons import fact_for
from splendor.text.language import percent, tr, trc
from splendor.text.moves import move_name
from splendor.ui import theme
from splendor.ui.gfx import fitting
from splendor.ui.gfx.canvas import CENTRE, RIGHT
from splendor.ui.gfx.lettering import grown
from splendor.ui.gfx.transcript import Live
from splendor.ui.shell.hotspot import Hotspot, Role
from splendor.ui.shell.ids import Nth
from splendor.ui.table.board import Board
from splendor.ui.table.coach import theme as coach_theme
from splendor.ui.table.coach.highlights import draw_highlights
from splendor.ui.table.coach.spotlight import draw_spotlight
from splendor.ui.table.ids import TableId
from splendor.ui.theme import table as table_theme
from splendor.ui.widgets.scroll import Scroll

_PEEK = 30


class HintList:
    def __init__(self, advice: HintSearch) -> None:
        self.advice = advice
        self._shown = 0
        self._scroll = Scroll(TableId.HINTS)
        self._heights: dict[int, float] = {}

    def draw(self, board: Board, room: FRect) -> None:
        frame, hints = board.frame, self.advice.hints
        if not hints:
            note = tr("Weighing your moves…") if hints is None else tr("The hint could not be worked out.")
            style = theme.ASIDE.ink(theme.THINKING)
            frame.canvas.paragraph(note, (room.centerx, room.y + 24), style, room.w - 30, CENTRE)
            return
        before = self._shown
        with self._scroll.area(frame, room, sum(self._heights.values()), tr("Hints")) as y:
            for index, hint in enumerate(hints):
                y += self._draw_hint(board, hint, index, FRect(room.x, y, room.w, self._heights.get(index, 0)))
        if self._shown != before:
            self._bring_into_view(room.h)
            frame.moving = True
        shown = hints[self._shown]
        if frame.canvas.transcript is not None:
            frame.canvas.transcript.append(Live(labels.within(tr("Hint"), _name(board, hints[0]))))
        frame.on_top.insert(0, partial(draw_spotlight, board, shown.move))
        frame.on_top.insert(0, partial(draw_highlights, board, shown.reason, [shown.move]))

    def _bring_into_view(self, height: float) -> None:
        """Scroll to the chosen hint, showing the edges of its neighbours so that the keyboard can reach them."""
        top = sum(self._heights[index] for index in range(self._shown))
        least = top + self._heights[self._shown] + _PEEK - height
        self._scroll.offset = min(max(self._scroll.offset, least), top - _PEEK)

    def _draw_hint(self, board: Board, hint: Hint, index: int, row: FRect) -> float:
        frame, canvas, x = board.frame, board.frame.canvas, row.x + 13
        draft, take = board.composer.draft, partial(board.composer.take_advice, hint.move)
        name = _name(board, hint)
        if draft and frame.add(Hotspot(Nth(TableId.HINT, index), row, Role.BUTTON, name, take)):
            self._shown = index
        if index == self._shown and row.h:
            canvas.plate(row, table_theme.ADVICE_ROW)
        canvas.fill(FRect(x, row.y, row.w - 26, 1), theme.HAIRLINE)
        heading = trc("heads another hint", "Or") if index else trc("of a move", "Best")
        used = canvas.text(heading, (x, row.y + grown(20)), theme.LABEL.ink(theme.THINKING))
        points, style, room = round(100 * hint.win_chance), theme.STRONG.ink(theme.THINKING), row.w - 34 - used
        chance = tr("{chance}% to win", chance=points)
        chance = chance if fitting.fits(chance, style, room) else percent(points)
        canvas.text(chance, (row.right - 14, row.y + grown(20)), style, RIGHT, room)
        height = grown(35) + canvas.paragraph(name, (x, row.y + grown(35)), theme.STRONG, row.w - 29, leading=1.08)
        for fact in hint.reason.facts:
            text = fact_for(fact, [seat.shown_name for seat in board.seats], board.court)
            style = theme.BODY.small.ink(coach_theme.COST) if fact.kind.is_con else theme.BODY.small
            height += 5 + canvas.paragraph(text, (x, row.y + height + 5), style, row.w - 29, leading=1.06)
        # A row's height is known only once it is drawn, so the first frame needs a second.
        frame.moving |= self._heights.get(index) != height + 10
        self._heights[index] = height + 10
        return height + 10


def _name(board: Board, hint: Hint) -> str:
    secret = board.composer.draft and board.composer.draft.is_secret(hint.move)
    return tr("Buy your hidden card") if secret else move_name(board.view, hint.move, board.court)
