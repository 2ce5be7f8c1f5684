"""Whoever sits in a seat: an AI's cameo, or a person's shield."""

from splendor.content.cast import Character
from splendor.storage.record import Seat
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, Canvas, Point, around
from splendor.ui.sprites.faces import CAMEO_SHAPE


def draw_shield(canvas: Canvas, seat: int, name: str, centre: Point, size: float = 50) -> None:
    canvas.icon(f"ornaments/shield-{seat}", centre, size)
    initial = theme.NAME.at(size * 0.52).ink("#FBE9B4")
    canvas.text(name[:1].upper(), (centre[0], centre[1] - size * 0.05), initial, CENTRE, size * 0.7)


def draw_cameo(canvas: Canvas, character: Character, centre: Point, height: float, alpha: float = 1) -> None:
    rect = around(centre, height / CAMEO_SHAPE, height)
    canvas.halo(rect.inflate(-6, -6), theme.SHADOW, 99)
    canvas.picture(f"portraits/{character.level}", rect, alpha)


def draw_portrait(canvas: Canvas, seat: int, sitter: Seat, centre: Point, height: float) -> None:
    if opponent := sitter.opponent:
        draw_cameo(canvas, opponent, centre, height)
    else:
        draw_shield(canvas, seat, sitter.name, centre, height * 0.88)
