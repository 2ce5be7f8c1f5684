"""Round portraits: a character's medallion, or a person's emblem."""

from splendor.content.cast import Animal
from splendor.content.emblems import CARD_EMBLEMS, EMBLEMS, LANTERN_EMBLEMS
from splendor.storage.saves.record import Seat
from splendor.ui import theme
from splendor.ui.gfx.canvas import Canvas, Point, around
from splendor.ui.profiles import theme as profile_theme

_SUBJECT = (0.2, 0.325, 0.76, 0.567)  # The square of a card's window that holds its subject.


def draw_medallion(canvas: Canvas, animal: Animal, centre: Point, size: float, alpha: float = 1) -> None:
    _draw_round(canvas, f"portraits/{animal.id}", centre, size, alpha)


def draw_emblem(canvas: Canvas, emblem: str, centre: Point, size: float) -> None:
    if emblem not in CARD_EMBLEMS:
        _draw_round(canvas, f"ornaments/{emblem}", centre, size, 1)
        return
    rect, rim = around(centre, size), max(2, size * 0.03)
    canvas.halo(rect.inflate(-4, -4), theme.CONTACT, size)
    canvas.cover(f"cards/{CARD_EMBLEMS[emblem]}", rect.inflate(-rim, -rim), _SUBJECT, radius=(size - rim) / 2)
    canvas.plate(rect, profile_theme.EMBLEM_LEAD._replace(width=rim * 1.5))
    canvas.plate(rect, profile_theme.EMBLEM_RIM._replace(width=rim))


def draw_portrait(canvas: Canvas, seat: int, occupant: Seat, centre: Point, size: float) -> None:
    if opponent := occupant.opponent:
        draw_medallion(canvas, opponent, centre, size)
    else:
        draw_emblem(canvas, occupant.emblem if occupant.emblem in EMBLEMS else LANTERN_EMBLEMS[seat], centre, size)


def _draw_round(canvas: Canvas, picture: str, centre: Point, size: float, alpha: float) -> None:
    rect = around(centre, size)
    canvas.halo(rect.inflate(-4, -4), theme.CONTACT, size)
    canvas.picture(picture, rect, alpha)
