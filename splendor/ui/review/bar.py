"""The review's bar under the market: a move's verdict, the graph, the change in win chance, and the arrows."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.play.review.game_review import GameReview
from splendor.ui import theme
from splendor.ui.gfx.lettering import by_text_size
from splendor.ui.gfx.transcript import Live
from splendor.ui.review.graph import draw_graph
from splendor.ui.review.swing_sum import draw_sum, sum_width
from splendor.ui.review.verdict import Verdict, draw_verdict
from splendor.ui.shell.frame import Frame
from splendor.ui.table.panels.prompt_bar import draw_bar
from splendor.ui.widgets.button import Button, button_row

ARROWS_WIDTH = 124
_BUTTON, _GAP = 152, 10


class Id(Enum):
    CHART = auto()


def bar_height() -> float:
    return by_text_size(262, 330)


def draw_foot(
    frame: Frame,
    bar: FRect,
    review: GameReview,
    seat: int,
    index: int | None,
    verdict: Verdict,
    buttons: Sequence[Button],
    arrows: Sequence[Button],
    go_to: Callable[[int], None],
) -> None:
    draw_bar(frame.canvas, bar)
    words = FRect(bar.x + 20, bar.y + 9, bar.w - 40, by_text_size(82, 164) if index is None else by_text_size(116, 180))
    taken = len(buttons) * (by_text_size(_BUTTON, 176) + _GAP)
    draw_verdict(frame.canvas, words, verdict, taken)
    if frame.canvas.transcript is not None and index is not None:
        frame.canvas.transcript += [Live(verdict.title), Live(verdict.detail)]
    if buttons:
        row = FRect(words.right - taken + _GAP, words.y + 2, taken - _GAP, by_text_size(46, 62))
        button_row(frame, row, buttons, theme.LABEL.medium, _GAP)

    lower = FRect(words.x, words.bottom + 3, words.w, bar.bottom - 11 - words.bottom - 3)
    corner = FRect(lower.right - ARROWS_WIDTH, lower.y, ARROWS_WIDTH, lower.h)
    sums = FRect(corner.left - _GAP - sum_width(), lower.y, sum_width(), lower.h)
    graph = FRect(lower.topleft, (sums.left - _GAP - lower.x, lower.h))
    state = graph, seat, index, len(review.reviews), review.sketched, review.failed
    frame.reuse(Id.CHART, state, partial(draw_graph, frame, graph, review, seat, index, go_to))
    if index is None or index == review.length:
        total = review.findings.totals[seat] if review.findings else None
        draw_sum(frame, sums, review.names[seat], seat, total, whole=True)
    else:
        steps = review.swings(index)
        draw_sum(frame, sums, review.names[seat], seat, steps[seat] if steps else None, whole=False)
    draw_arrows(frame, corner, arrows)


def draw_arrows(frame: Frame, rect: FRect, arrows: Sequence[Button]) -> None:
    """One move back and one on, over the start and the end."""
    button_row(frame, FRect(rect.topleft, (rect.w, rect.h * 0.56)), arrows[:2], gap=8)
    button_row(frame, FRect(rect.x, rect.y + rect.h * 0.62, rect.w, rect.h * 0.38), arrows[2:], gap=8)
