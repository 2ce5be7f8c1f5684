"""The geometry of hitting a control with a finger, and of finding the next one in a direction."""

import math

from pygame import FRect

from splendor.ui.gfx.canvas import Point

FINGERTIP = 66  # Design units: 44 pixels at 1280x800.
_REACH = FINGERTIP + 18  # So that a neighbour on one side still leaves room for a fingertip.
_OUT_OF_LINE = 150  # Enough to keep the focus in a column of cards, past the nearer piles beside it.


def for_a_finger(rect: FRect) -> FRect:
    return rect.inflate(max(0, _REACH - rect.w), max(0, _REACH - rect.h))


def gap_to(rect: FRect, point: Point) -> float:
    x, y = point
    return math.hypot(max(rect.left - x, x - rect.right, 0), max(rect.top - y, y - rect.bottom, 0))


def detour(here: FRect, there: FRect, dx: int, dy: int) -> float:
    """How far `there` is in that direction, counting sideways gaps heavily. Zero if it is not that way."""
    along = (there.centerx - here.centerx) * dx + (there.centery - here.centery) * dy
    if along < (here.w if dx else here.h) / 4:
        return 0
    if dx:
        gap, drift = max(there.top - here.bottom, here.top - there.bottom, 0), there.centery - here.centery
    else:
        gap, drift = max(there.left - here.right, here.left - there.right, 0), there.centerx - here.centerx
    if gap > 3 * along:
        return 0
    return along + 4 * gap + _OUT_OF_LINE * (gap > 0) + 0.2 * abs(drift)
