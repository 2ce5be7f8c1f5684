"""The star that marks one of an island's goals."""

from splendor.ui.gfx.canvas import Canvas, Point


def draw_star(canvas: Canvas, centre: Point, size: float, earned: bool | None) -> None:
    """Draw a star as earned, as missed or, with None, as still possible."""
    canvas.icon("voyage/star" if earned else "voyage/star-dark", centre, size, 0.4 if earned is False else 1)
