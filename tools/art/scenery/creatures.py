"""Creatures that appear in more than one window."""

from tools.art.colour import LAMP, PEARL, Ink, Tone, down, linear
from tools.art.glass import Glass
from tools.art.scenery.sky import Spot
from tools.art.shapes import oval, polygon, star


def eye(glass: Glass, x: float, y: float, radius: float) -> None:
    glass.paint(oval(x, y, radius))
    glass.paint(oval(x - radius * 0.3, y - radius * 0.3, radius * 0.32), "#fff")


def constellation(glass: Glass, *spots: Spot) -> None:
    glass.trace(polygon((spot[:2] for spot in spots), closed=False), 0.8, LAMP(0.85), 0.9)
    for x, y, radius in spots:
        glass.paint(star(x, y, radius, radius * 0.26), "#fffbe8")
        glass.lamp(x, y, 10, 0.55)


def fish(glass: Glass, x: float, y: float, size: float, turn: float, ink: Ink) -> None:
    with glass.at(x, y, size, turn):
        glass.pane("-7,0! -16,-7! -14,0 -16,7!", ink, lead=1, lit=0.3)
        glass.pane("-10,0! 2,-6 13,0! 2,6", ink, lead=1.1, lit=0.3)
        glass.paint(oval(7, -1, 1.1))


def whale(glass: Glass, hide: Tone, belly: Tone = PEARL) -> None:
    """The star whale, bound left, from x = -94 to 122."""
    glass.pane("-44,20! -34,44 -18,58! -22,38 -26,22!", hide(0.2), lead=1.4)
    glass.pane("80,-26! 68,-38 58,-60! 78,-55 89,-42! 102,-52 122,-48! 110,-33 90,-24!", hide(0.55), lead=1.9)
    glass.cut("89,-42 85,-24")
    back = "-94,0 -72,-17 -36,-27 0,-26 24,-20! 38,-27! 39,-15! 58,-11 74,-18 81,-32! 91,-30!"
    glass.pane(f"{back} 85,-8 62,12 28,26 -14,34 -56,28 -84,13", down(-28, 28, hide(0.75), hide(0.15)), lead=2.1)
    glass.cut("-50,-26 -42,-8 -46,12;-16,-30 -8,-4 -12,24;16,-24 24,0 20,26;48,-14 54,0 50,18;70,-16 82,-4")
    throat = "-94,1! -70,1 -52,6 -42,14! -10,22 28,26! -14,34 -56,28 -84,13"
    pleats = "-90,8 -60,14 -30,24 0,30;-80,15 -54,22 -26,33"
    glass.pane(throat, linear(-90, 0, 20, 30, belly(1), belly(0.6)), pleats, lead=1.3, lit=0.15)
    glass.pane("-32,12! -14,14 2,38 26,62! 0,54 -22,36", down(12, 60, hide(0.6), belly(0.8)), "-22,13 -8,38 26,62")
    glass.paint("-52,0! -47,-3 -41,1! -46,2.6")
    glass.paint(oval(-46.5, -0.3, 1), LAMP(0.9))
    constellation(glass, (-70, -8, 6), (-30, -15, 8), (-20, 0, 5), (6, -12, 9), (34, 6, 6), (66, -2, 5))
    for _ in range(40):
        glass.paint(oval(glass.between(-60, 44), glass.between(-16, 8), glass.between(0.3, 0.8)), "#fff", 0.8)
