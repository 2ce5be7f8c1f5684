"""The star of a feat."""

from splendor.ui.gfx.canvas import Canvas, Point


def draw_star(canvas: Canvas, centre: Point, size: float, earned: bool | None) -> None:
    """With None it can still be earned."""
    canvas.icon("voyage/star" if earned else "voyage/star-dark", centre, size, 0.4 if earned is False else 1)
