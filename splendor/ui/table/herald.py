"""Whose turn it is, large enough to read from across a table. None of it takes a click."""

from pygame import FRect

from splendor.text.language import tr
from splendor.text.table_options import time_left
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, around
from splendor.ui.table.board import Board
from splendor.ui.table.timekeeper import SHORT_OF_TIME
from splendor.ui.theme import company as skin
from splendor.ui.widgets.portrait import draw_portrait

RIBBON = 1.9  # Seconds.
_FADE_IN, _FADE_OUT = 0.15, 0.25
_FACE = 136


def draw_ribbon(board: Board, seat: int, left: float) -> None:
    """For the first moments of a turn. It lies over the Court, so that the cards and gems stay in sight."""
    frame, canvas, market = board.frame, board.frame.canvas, board.layout.market
    alpha = 1 if frame.calm else min(1, left / _FADE_OUT, (RIBBON - left) / _FADE_IN)
    frame.stirring = True
    frame.moving |= left < 2 * _FADE_OUT or alpha < 1
    rect = FRect(market.x - 8, market.y - 6, board.layout.tray.x - market.x - 2, 186)
    text, style = lettering.fit(tr("Over to {name}", name=board.seats[seat].name), skin.BIG_NAME.at(112), rect.w - 250)
    x = rect.centerx - (_FACE + 30 + lettering.width(text, style)) / 2
    with canvas.faded(alpha):
        canvas.halo(rect, skin.GLOWS[seat], 12, covered=True)
        canvas.plate(rect, skin.RIBBONS[seat])
        draw_portrait(canvas, seat, board.seats[seat], (x + _FACE / 2, rect.centery), _FACE)
        canvas.text(text, (x + _FACE + 30, rect.centery), style)


def draw_plaque(board: Board, seat: int, time: int | None) -> None:
    """In the logo's place all through a turn, with the milliseconds on that seat's clock."""
    shown, short = ("", False) if time is None else (time_left(time), time <= SHORT_OF_TIME)
    board.part("plaque", (), _draw_plaque, seat, shown, short)


def _draw_plaque(board: Board, seat: int, time: str, short: bool) -> None:
    canvas, box = board.frame.canvas, board.layout.rail_box
    rect = FRect(box.x - 4, 14, box.w + 8, 110)
    canvas.halo(rect, skin.GLOWS[seat], covered=True)
    canvas.plate(rect, skin.PLAQUES[seat])
    name = board.seats[seat].name
    size = min(52 if time else 70, max(34, (rect.w - 24) / lettering.width(name, skin.BIG_NAME.at(1))))
    canvas.text(name, (rect.centerx, rect.y + (34 if time else 43)), skin.BIG_NAME.at(size), CENTRE, rect.w - 20)
    foot = rect.centerx, rect.bottom - (28 if time else 20)
    if short:
        canvas.plate(around(foot, 124, 42), skin.SHORT_OF_TIME)
        canvas.text(time, foot, theme.COUNT.at(34).ink(theme.INK), CENTRE)
    else:
        canvas.text(time or tr("to play"), foot, skin.TIME if time else theme.STRONG.at(22), CENTRE, rect.w - 20)
