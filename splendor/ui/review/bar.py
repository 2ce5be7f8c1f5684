"""The review's bar under the market: a move's verdict, the graph, its step as a sum, and the arrows."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.play.review.game_review import GameReview
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.review.graph import draw_graph
from splendor.ui.review.swing_sum import draw_sum
from splendor.ui.review.verdict import Verdict, draw_verdict
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Nth
from splendor.ui.table.panels.prompt_bar import draw_bar
from splendor.ui.widgets.button import Button, button_row

HEIGHT = 262
_BUTTON, _SUM, _ARROWS, _GAP = 152, 196, 124, 10


class Id(Enum):
    STEP = auto()
    CHART = auto()


def draw_foot(
    frame: Frame,
    bar: FRect,
    review: GameReview,
    seat: int,
    index: int | None,
    verdict: Verdict,
    buttons: Sequence[Button],
    go_to: Callable[[int], None],
) -> None:
    draw_bar(frame.canvas, bar)
    words = FRect(bar.x + 20, bar.y + 9, bar.w - 40, 82 if index is None else 116)
    taken = len(buttons) * (_BUTTON + _GAP)
    draw_verdict(frame.canvas, words, verdict, taken)
    if buttons:
        button_row(
            frame, FRect(words.right - taken + _GAP, words.y + 2, taken - _GAP, 46), buttons, theme.LABEL.medium, _GAP
        )

    lower = FRect(words.x, words.bottom + 3, words.w, bar.bottom - 11 - words.bottom - 3)
    arrows = FRect(lower.right - _ARROWS, lower.y, _ARROWS, lower.h)
    sums = FRect(arrows.left - _GAP - _SUM, lower.y, _SUM, lower.h)
    graph = FRect(lower.topleft, (sums.left - _GAP - lower.x, lower.h))
    state = graph, seat, index, len(review.reviews), review.sketched, review.failed
    frame.reuse(Id.CHART, state, partial(draw_graph, frame, graph, review, seat, index, go_to))
    if index is None or index == review.length:
        total = review.findings.totals[seat] if review.findings else None
        draw_sum(frame, sums, review.names[seat], seat, total, whole=True)
    else:
        steps = review.swings(index)
        draw_sum(frame, sums, review.names[seat], seat, steps[seat] if steps else None, whole=False)
    _draw_arrows(frame, arrows, review.length, -1 if index is None else index, go_to)


def _draw_arrows(frame: Frame, rect: FRect, length: int, index: int, go_to: Callable[[int], None]) -> None:
    at_start = tr("There is no earlier move.") if index <= 0 else ""
    at_end = tr("This is the end of the game.") if index == length else ""

    def step(icon: str, to: int, refusal: str, tip: str) -> Button:
        return Button(Nth(Id.STEP, icon), "", partial(go_to, to), refusal=refusal, icon=icon, tip=tip)

    near = [
        step("left", index - 1, at_start, tr("Back (left arrow)")),
        step("right", index + 1, at_end, tr("On (right arrow)")),
    ]
    far = [
        step("first", 0, at_start if index == 0 else "", tr("To the start")),
        step("last", length, at_end, tr("To the end")),
    ]
    button_row(frame, FRect(rect.topleft, (rect.w, rect.h * 0.56)), near, gap=8)
    button_row(frame, FRect(rect.x, rect.y + rect.h * 0.62, rect.w, rect.h * 0.38), far, gap=8)
