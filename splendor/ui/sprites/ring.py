"""The score ring: a player's points, inside a ring with one segment for each point of the goal."""

from pygame import Vector2

from splendor.text import pieces
from splendor.ui import theme
from splendor.ui.gfx.canvas import Canvas, Point, around
from splendor.ui.gfx.lettering import by_text_size
from splendor.ui.gfx.panes import Ring
from splendor.ui.theme import table as table_theme


def draw_score(canvas: Canvas, centre: Point, size: float, points: int, goal: int, unlit: int = 0) -> None:
    """Draw the ring. While it is filling, the last few points are still `unlit`."""
    panes = tuple(table_theme.LIT_PANE if pane < points - unlit else table_theme.UNLIT_PANE for pane in range(goal))
    canvas.pane(around(centre, size), Ring(panes, theme.NIGHT, table_theme.RING_LEAD))
    canvas.figure(
        points, centre, theme.POINTS.at(size * (by_text_size(0.68, 0.76) if points < 10 else 0.55)), pieces.points
    )


def place_on_ring(centre: Point, size: float, points: float, goal: int) -> Point:
    """The point on the ring that stands for so many points."""
    x, y = Vector2(0, -size * 0.4).rotate(360 * min(1, points / goal)) + centre
    return x, y
