"""The review's bar under the market: a move's verdict, the graph, the change in win chance, and the arrows."""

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
        row = FRect(words.right - taken + _GAP, words.y + 2, taken - _GAP, 46)
        button_row(frame, row, buttons, theme.LABEL.medium, _GAP)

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
    stepping = step_buttons(review.length, index, go_to)
    button_row(frame, FRect(arrows.topleft, (arrows.w, arrows.h * 0.56)), stepping[:2], gap=8)
    button_row(frame, FRect(arrows.x, arrows.y + arrows.h * 0.62, arrows.w, arrows.h * 0.38), stepping[2:], gap=8)


def step_buttons(length: int, index: int | None, go_to: Callable[[int], None]) -> list[Button]:
    """One move back, one on, to the start and to the end. An `index` of None is the summary."""
    here = -1 if index is None else index
    at_start = tr("There is no earlier move.") if here <= 0 else ""
    at_end = tr("This is the end of the game.") if here == length else ""

    def step(icon: str, key: str, to: int, refusal: str, tip: str) -> Button:
        return Button(Nth(Id.STEP, icon), "", partial(go_to, to), refusal=refusal, icon=icon, tip=tip, keys=(key,))

    return [
        step("left", "left", here - 1, at_start, tr("Back one move")),
        step("right", "right", here + 1, at_end, tr("On one move")),
        step("first", "home", 0, at_start if here == 0 else "", tr("To the start")),
        step("last", "end", length, at_end, tr("To the end")),
    ]
