"""How a grade looks. Each has a mark as well as a colour."""

from collections.abc import Sequence
from typing import NamedTuple

from splendor.ai.review.grades import MoveReview
from splendor.text import review
from splendor.text.language import later
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, Canvas, Point, around
from splendor.ui.gfx.shapes import Plate


class Look(NamedTuple):
    title: str
    mark: str
    colour: str


SMALL_SLIP = "slip"
LOOKS = {
    grade: Look(title, mark, theme.GRADES[grade])
    for grade, title, mark in (
        ("best", later("Best move"), "!"),
        ("good", later("Good move"), "+"),
        ("inaccuracy", later("Inaccuracy"), "?!"),
        ("mistake", later("Mistake"), "?"),
        ("blunder", later("Blunder"), "??"),
    )
} | {SMALL_SLIP: Look(later("Small slip"), "−", theme.MIST)}


def look_of(move: MoveReview) -> str:
    """Its key in `LOOKS`: the grade, except that a slip is not called a good move."""
    return SMALL_SLIP if move.is_slip and not move.is_error else move.grade


def named_win(move: MoveReview, names: Sequence[str]) -> str:
    """The forced win that the move missed or allowed, if there was one."""
    if move.missed_win:
        return review.missed_win(move.missed_win)
    return review.allowed_win(move.allowed_win, names) if move.allowed_win else ""


def draw_mark(canvas: Canvas, grade: str, centre: Point, size: float) -> None:
    look = LOOKS[grade]
    canvas.plate(around(centre, size), Plate((look.colour,), (theme.NIGHT,), radius=99))
    canvas.text(look.mark, centre, theme.COUNT.at(size * 0.74).ink(theme.NIGHT), CENTRE)
