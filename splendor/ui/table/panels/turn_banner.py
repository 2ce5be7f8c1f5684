"""Whose turn it is, large enough to read from across a table. None of it takes a click."""

from pygame import FRect

from splendor.text.language import tr
from splendor.text.table_options import time_left
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, Canvas, Point, around
from splendor.ui.gfx.lettering import by_text_size
from splendor.ui.table.board import Board
from splendor.ui.table.clock_runner import SHORT_OF_TIME
from splendor.ui.table.panels import theme as panel_theme
from splendor.ui.widgets.portrait import draw_portrait

RIBBON = 1.9  # Seconds.
_FADE_IN, _FADE_OUT = 0.15, 0.25
_FACE, _NICHE = 150, 290
_PLAIN_GLASS = (0, 0, 0.6, 1)  # The part of a panel's band that has no leads.


def draw_ribbon(board: Board, seat: int, left: float) -> None:
    """Draw the banner that opens a turn. It lies over the nobles, so that the cards and gems stay in sight."""
    frame, canvas, market = board.frame, board.frame.canvas, board.layout.market
    alpha = 1 if frame.calm else min(1, left / _FADE_OUT, (RIBBON - left) / _FADE_IN)
    frame.wants_frame_soon = True
    frame.moving |= left < 2 * _FADE_OUT or alpha < 1
    rect = FRect(market.x - 8, market.y - 6, board.layout.tray.x - market.x - 2, 189)
    niche = FRect(rect.topleft, (_NICHE, rect.h))
    glass = FRect(niche.topright, (rect.w - _NICHE, rect.h))
    with canvas.faded(alpha):
        canvas.halo(rect, panel_theme.GLOWS[seat], 8, covered=True)
        canvas.cover(f"glazing/niche-{seat}", niche)
        canvas.cover(f"ornaments/band-{seat}", glass, _PLAIN_GLASS)
        canvas.plate(glass, panel_theme.BACKLIGHTS[seat])
        canvas.plate(rect.inflate(4, 4), panel_theme.RIM)
        draw_portrait(canvas, seat, board.seats[seat], niche.center, _FACE)
        _draw_name(canvas, board.seats[seat].shown_name, (glass.centerx, glass.y + 70), 128, glass.w - 50)
        canvas.text(tr("Your turn"), (glass.centerx, glass.bottom - 30), theme.NAME.xx_large, CENTRE)


def _draw_name(canvas: Canvas, name: str, centre: Point, largest: float, room: float) -> None:
    fitting = theme.POINTS.size * room / lettering.width(name, theme.POINTS)
    size = max(theme.POINTS.x_large.size, min(largest, int(fitting)))
    canvas.text(name, centre, theme.POINTS.at(size), CENTRE, room)


def draw_plaque(board: Board, seat: int, time: int | None) -> None:
    """Draw the player's name in the logo's place all through a turn, with the time on their clock."""
    shown, short = ("", False) if time is None else (time_left(time), time <= SHORT_OF_TIME)
    board.part("plaque", (), _draw_plaque, seat, shown, short)


def _draw_plaque(board: Board, seat: int, time: str, short: bool) -> None:
    canvas, box = board.frame.canvas, board.layout.rail_box
    rect = FRect(box.x - 4, 14, box.w + 8, 110)
    canvas.halo(rect, panel_theme.GLOWS[seat], covered=True)
    canvas.cover(f"ornaments/band-{seat}", rect, _PLAIN_GLASS, radius=8)
    canvas.plate(rect, panel_theme.BACKLIGHTS[seat]._replace(radius=8))
    centre = (rect.centerx, rect.y + (34 if time else by_text_size(43, 38)))
    _draw_name(canvas, board.seats[seat].shown_name, centre, 52 if time else 70, rect.w - 24)
    foot = rect.centerx, rect.bottom - (28 if time else by_text_size(20, 25))
    if short:
        canvas.plate(around(foot, 124, 42), theme.LAMP_PILL)
        canvas.text(time, foot, theme.COUNT.ink(theme.INK), CENTRE)
    else:
        # Translators: under a name: it is this player's turn.
        canvas.text(time or tr("to play"), foot, panel_theme.TIME if time else theme.STRONG.medium, CENTRE, rect.w - 20)
