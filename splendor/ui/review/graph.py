"""Every player's chance of winning, move by move. Click or drag to go to a move."""

from collections.abc import Callable
from enum import Enum, auto

from pygame import FRect

from splendor.ai.coach.review import turning_points
from splendor.play.review import GameReview
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.controls import Hotspot
from splendor.ui.frame import Frame
from splendor.ui.gfx.canvas import RIGHT, Point
from splendor.ui.review.grades import draw_mark
from splendor.ui.theme import scenes as skin


class Id(Enum):
    GRAPH = auto()


def draw_graph(frame: Frame, rect: FRect, review: GameReview, index: int, go_to: Callable[[int], None]) -> None:
    canvas, reviews = frame.canvas, review.reviews[:]
    canvas.plate(rect, theme.WELL)
    plot = FRect(rect.x + 58, rect.y + 13, rect.w - 74, rect.h - 26)

    def point(move: int, chance: float) -> Point:
        return plot.x + plot.w * move / review.length, plot.bottom - plot.h * chance

    def drag(pointer: Point) -> None:
        go_to(round((pointer[0] - plot.x) / plot.w * review.length))

    frame.add(
        Hotspot(Id.GRAPH, rect, on_drag=drag, on_wheel=lambda notches: go_to(index + round(notches)), focusable=False)
    )
    for chance in (0, 0.5, 1):
        y = point(0, chance)[1]
        canvas.fill(FRect(plot.x, y, plot.w, 1), theme.HAIRLINE)
        canvas.text(f"{chance:.0%}", (plot.x - 8, y), theme.SMALL.at(18), RIGHT)
    if len(reviews) > 1:
        for seat in range(len(review.seats)):
            points = tuple(point(entry.index, entry.chances[seat]) for entry in reviews)
            canvas.line(points, theme.SEAT_INKS[seat], 2.6, skin.DASHES[seat])
    canvas.fill(FRect(point(index, 0)[0] - 1, rect.y + 2, 2.5, rect.h - 4), theme.LAMPLIGHT)
    # Only the turning points: a beginner's every slip would hide the lines.
    for seat in range(len(review.seats)):
        for entry in turning_points(reviews, seat):
            draw_mark(canvas, entry.grade, point(entry.index, entry.chances[seat]), 21)
    if len(reviews) < review.length:
        note = (
            tr("The analysis met an error")
            if review.failed
            else tr("Analysing: {done} of {count} moves", done=len(reviews), count=review.length)
        )
        canvas.text(note, (plot.right - 4, plot.y + 20), theme.STRONG.ink(theme.THINKING), RIGHT)
