"""The star of a feat."""

from splendor.ui.gfx.canvas import Canvas, Point


def draw_star(canvas: Canvas, centre: Point, size: float, earned: bool | None) -> None:
    """With None it can still be earned."""
    canvas.icon("ornaments/first", centre, size, {True: 1, None: 0.5, False: 0.18}[earned])
