"""Whoever sits in a seat: an animal's medallion, or a person's lantern."""

from splendor.content.cast import Animal
from splendor.storage.record import Seat
from splendor.ui import theme
from splendor.ui.gfx.canvas import Canvas, Point, around


def draw_medallion(canvas: Canvas, animal: Animal, centre: Point, size: float, alpha: float = 1) -> None:
    _draw_round(canvas, f"portraits/{animal.id}", centre, size, alpha)


def draw_portrait(canvas: Canvas, seat: int, sitter: Seat, centre: Point, size: float) -> None:
    if opponent := sitter.opponent:
        draw_medallion(canvas, opponent, centre, size)
    else:
        _draw_round(canvas, f"ornaments/emblem-{seat}", centre, size, 1)


def _draw_round(canvas: Canvas, picture: str, centre: Point, size: float, alpha: float) -> None:
    rect = around(centre, size)
    canvas.halo(rect.inflate(-4, -4), theme.CONTACT, size)
    canvas.picture(picture, rect, alpha)
