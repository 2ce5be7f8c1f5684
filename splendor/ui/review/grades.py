"""How a grade looks. Each has a mark as well as a colour."""

from typing import NamedTuple

from splendor.text.language import later
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, Canvas, Point, around
from splendor.ui.gfx.shapes import Plate


class Look(NamedTuple):
    title: str
    mark: str
    colour: str


LOOKS = {
    "best": Look(later("Best move"), "!", "#9BE8B0"),
    "good": Look(later("Good move"), "+", "#D6E4C0"),
    "inaccuracy": Look(later("Inaccuracy"), "?!", "#F4DC6A"),
    "mistake": Look(later("Mistake"), "?", "#FFB454"),
    "blunder": Look(later("Blunder"), "??", "#FF8A7A"),
}
FAULTS = ("inaccuracy", "mistake", "blunder")


def draw_mark(canvas: Canvas, grade: str, centre: Point, size: float) -> None:
    look = LOOKS[grade]
    canvas.plate(around(centre, size), Plate((look.colour,), ("#120E0C",), radius=99))
    canvas.text(look.mark, centre, theme.COUNT.at(size * 0.74).ink("#1A1208"), CENTRE)
