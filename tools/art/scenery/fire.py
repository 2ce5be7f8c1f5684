"""Candles, fires and hanging lights."""

from tools.art.colour import LAMP, Tone, down, radial
from tools.art.glass import Glass
from tools.art.lights import flame, globe
from tools.art.shapes import Shape, box, oval


def orb(glass: Glass, x: float, y: float, radius: float) -> None:
    glass.pane(oval(x, y, radius), radial(x, y, radius, LAMP(1), LAMP(0.92), LAMP(0.6)), lit=1, flat=0, lead=1.2)
    glass.lamp(x, y, radius * 3, 0.35)


def glowing(glass: Glass, shape: Shape, *cuts: Shape, lead: float = 1.7) -> None:
    """A pane with a lamp behind its middle."""
    glass.pane(shape, LAMP(0.5), lead=0)
    bounds = glass.last.getBounds()
    x, y, reach = bounds.centerX(), bounds.centerY(), max(bounds.width(), bounds.height()) * 0.62
    glass.pane(shape, radial(x, y, reach, LAMP(1), LAMP(0.74), LAMP(0.4)), *cuts, lead=lead, lit=0.6, flat=0.4)
    glass.lamp(x, y, reach * 1.5, 0.28)


def candle(glass: Glass, x: float, top: float, foot: float, width: float, wax: Tone) -> None:
    glass.pane(box(x - width / 2, top, width, foot - top, 2), down(top, foot, wax(1), wax(0.45)), flat=0.1, lead=1.8)
    with glass.at(x, top, width / 20):
        drips = "-10,0! 0,2 10,0! 11,10 7,13 4,8 1,20 -3,19 -4,9 -10,12"
        glass.pane(drips, LAMP(0.93), lead=1, lit=0.3)
    glass.lead(f"{x},{top} {x},{top - 5}", 1.4)
    flame(glass, x, top - 3 - width * 0.58, width * 0.58, 1.3)
    glass.lamp(x, top - width * 0.7, width * 2.2, 0.4)


def blaze(glass: Glass, x: float, foot: float, size: float) -> None:
    """A fire: at size 1, 60 wide and 90 high."""
    tongues = "0,0 -24,-10 -30,-32 -25,-54! -16,-42! -13,-66 4,-92! 8,-68 16,-54! 24,-68! 31,-34 24,-10"
    with glass.at(x, foot, size):
        glass.pane(tongues, down(-90, 0, LAMP(0.3), LAMP(0.5)), "-16,-42 -12,-20;16,-54 12,-24", lit=0.5)
        with glass.at(size=0.66, flip=-1):
            glass.pane(tongues, LAMP(0.68), lit=0.9, lead=1.1)
        glass.pane("0,0 -9,-9 -6,-22 1,-36! 5,-22 9,-9", LAMP(1), lit=1, lead=0.9)
        glass.lamp(0, -28, 60, 0.35)


def hung(glass: Glass, x: float, top: float, y: float, radius: float) -> None:
    """A paper lantern on a string."""
    glass.lead(f"{x},{top} {x},{y}", 1)
    globe(glass, x, y, radius)
