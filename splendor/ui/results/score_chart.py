"""Everyone's points, round by round, with the nobles where they came."""

import math
from collections import Counter
from collections.abc import Sequence

from pygame import FRect

from splendor.content.noble_identities import Court
from splendor.play.match.score_history import ScoreHistory
from splendor.storage.saves.record import Seat
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, RIGHT, Canvas, Point
from splendor.ui.widgets.portrait import draw_medallion, draw_portrait

_FACE = 38
_MOST_MARKS = 8


def draw_chart(
    canvas: Canvas, rect: FRect, history: ScoreHistory, seats: Sequence[Seat], court: Court, goal: int, drawn: float
) -> None:
    """The lines have got this share of the way across when `drawn` is below 1."""
    canvas.plate(rect, theme.PANEL)
    canvas.text(tr("Points by round"), (rect.x + 24, rect.y + 30), theme.LABEL)
    plot = FRect(rect.x + 58, rect.y + 66, rect.w - 136, rect.h - 110)
    first, last = min(history.points), max(history.points)
    final = history.points[last]
    most = max(goal, *final)

    def point(number: float, points: float) -> Point:
        return plot.x + plot.w * (number - first) / max(1, last - first), plot.bottom - plot.h * points / most

    for points in (*range(0, goal - 2, 5), goal):
        y = point(first, points)[1]
        canvas.fill(FRect(plot.x, y, plot.w, 1.5), theme.LAMP if points == goal else theme.HAIRLINE)
        canvas.text(str(points), (plot.x - 12, y), theme.STRONG if points == goal else theme.CAPTION, RIGHT)
    every = 1 if last - first <= _MOST_MARKS else 5 * math.ceil((last - first) / 5 / _MOST_MARKS)
    for number in range((first // every + 1) * every, last + 1, every):
        canvas.text(str(number), (point(number, 0)[0], plot.bottom + 22), theme.CAPTION, CENTRE)

    with canvas.clipped(FRect(rect.topleft, (rect.w * drawn, rect.h))):
        for seat in range(len(seats)) if last > first else ():
            line = tuple(point(number, scores[seat]) for number, scores in history.points.items())
            canvas.line(line, theme.SEAT_INKS[seat], 3.6, theme.DASHES[seat])
        crowd: Counter[tuple[int, int]] = Counter()
        for number, visit in history.visits:
            place = number, history.points[number][visit.seat]
            x, y = point(*place)
            draw_medallion(canvas, court[visit.noble.id], (x - crowd[place] * _FACE * 0.7, y), _FACE)
            crowd[place] += 1
        for seat, y in _spread([point(last, points)[1] for points in final], plot.bottom).items():
            draw_portrait(canvas, seat, seats[seat], (plot.right + 44, y), _FACE)


def _spread(heights: Sequence[float], floor: float) -> dict[int, float]:
    """Move the faces at the lines' ends apart where they would hide each other."""
    spread, y = {}, -math.inf
    for place, seat in enumerate(sorted(range(len(heights)), key=heights.__getitem__), 1):
        y = min(max(heights[seat], y + _FACE), floor - (len(heights) - place) * _FACE)
        spread[seat] = y
    return spread
