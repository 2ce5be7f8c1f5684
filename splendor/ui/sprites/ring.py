"""A score: a lamp with a pane for every point of the goal, which light one by one."""

from pygame import Vector2

from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, Canvas, Point, around
from splendor.ui.gfx.panes import Ring
from splendor.ui.theme import table as skin


def draw_score(canvas: Canvas, centre: Point, size: float, points: int, goal: int, unlit: int = 0) -> None:
    """While the ring fills, the last few points are still `unlit`."""
    panes = tuple(skin.LIT_PANE if pane < points - unlit else skin.UNLIT_PANE for pane in range(goal))
    canvas.pane(around(centre, size), Ring(panes, theme.NIGHT, skin.RING_LEAD))
    canvas.text(str(points), centre, theme.POINTS.at(size * (0.68 if points < 10 else 0.55)), CENTRE)


def place_on_ring(centre: Point, size: float, points: float, goal: int) -> Point:
    """Where the light has got to."""
    x, y = Vector2(0, -size * 0.4).rotate(360 * min(1, points / goal)) + centre
    return x, y
