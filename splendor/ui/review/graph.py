"""The chosen player's chance of winning, move by move, over the others'. Click or drag to go to a move."""

from collections.abc import Callable
from enum import Enum, auto

from pygame import FRect

from splendor.play.review.game_review import GameReview
from splendor.text.language import figure, tr
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import RIGHT, Point, around
from splendor.ui.gfx.shapes import Plate
from splendor.ui.review.grades import draw_mark
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role, State


class Id(Enum):
    GRAPH = auto()


def draw_graph(
    frame: Frame, rect: FRect, review: GameReview, chosen: int, index: int | None, go_to: Callable[[int], None]
) -> None:
    canvas, chances, done = frame.canvas, review.chances(), len(review.reviews)
    canvas.plate(rect, theme.WELL)
    margin = max(58, lettering.width(figure(1, ".0%"), theme.CAPTION) + 14)
    plot = FRect(rect.x + margin, rect.y + 13, rect.w - margin - 16, rect.h - 26)

    def point(position: int, chance: float) -> Point:
        return plot.x + plot.w * position / review.length, plot.bottom - plot.h * chance

    def line(seat: int) -> tuple[Point, ...]:
        return tuple(point(position, each[seat]) for position, each in enumerate(chances))

    def drag(pointer: Point) -> None:
        go_to(round((pointer[0] - plot.x) / plot.w * review.length))

    def roll(notches: float) -> None:
        go_to((index or 0) + round(notches))

    label, state = tr("Win chances, move by move"), State(value=(index or 0) / max(1, review.length))
    frame.add(Hotspot(Id.GRAPH, rect, Role.SLIDER, label, on_drag=drag, on_wheel=roll, focusable=False, state=state))
    for chance in (0, 0.5, 1):
        y = point(0, chance)[1]
        canvas.fill(FRect(plot.x, y, plot.w, 1), theme.HAIRLINE)
        canvas.text(figure(chance, ".0%"), (plot.x - 8, y), theme.CAPTION, RIGHT, plot.x - rect.x - 9)
    if index is not None:
        canvas.fill(FRect(point(index, 0)[0] - 1, rect.y + 2, 2.5, rect.h - 4), theme.LAMPLIGHT)
    if len(chances) > 1:
        # Between two, the other line would only mirror this one.
        for seat in set(range(len(review.seats))) - {chosen} if len(review.seats) > 2 else ():
            with canvas.faded(0.4):
                canvas.line(line(seat), theme.SEAT_INKS[seat], 1.8, theme.DASHES[seat])
        canvas.line(line(chosen), theme.SEAT_INKS[chosen], 4.2)
    if index is not None and index < len(chances):
        dot = Plate((theme.SEAT_INKS[chosen],), (theme.NIGHT,), radius=99)
        canvas.plate(around(point(index, chances[index][chosen]), 14), dot)
    # Only the turning points: a beginner's every slip would hide the line.
    for error in review.turning_points(chosen):
        draw_mark(canvas, error.grade, point(error.index, error.before[chosen]), 30)
    if done < review.length:
        progress = tr("Analysing moves: {done} of {count}", done=done, count=review.length)
        note = tr("The analysis met an error") if review.failed else progress
        canvas.text(note, (plot.x + 12, plot.y + 18), theme.STRONG.ink(theme.THINKING))
