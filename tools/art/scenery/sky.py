"""Skies, and what hangs in them."""

from collections.abc import Callable
from itertools import pairwise
from math import sin

import numpy as np

from tools.art.backgrounds import swell
from tools.art.colour import INK, LAMP, Ink, Tone, down, linear, radial
from tools.art.glass import Glass
from tools.art.lights import spark
from tools.art.shapes import EVERYWHERE, minus, oval, points_on, polygon, spokes, star, taper, union

# A place and a radius.
Spot = tuple[float, float, float]


def bands(glass: Glass, tone: Tone, top: float, bottom: float, tilt: float = 0, rise: float = 6) -> None:
    """Wind or deep water, whose light runs from `top` to `bottom`."""
    glass.pane(EVERYWHERE, tone(top))
    for row in range(11):
        ink = tone(top + (bottom - top) * row / 10 + row % 2 * 0.07)
        swell(glass, 14 + row * 21 - tilt * 110, ink, rise, 120, 54, lead=1.1, tilt=tilt)


def quarries(glass: Glass, x: float, y: float, tone: Tone, light: float = 0.85, dark: float = 0.25) -> None:
    """A lattice of lozenges, paler toward a light."""
    lines = (
        f"{x + step * 26 - run},{y - 240} {x + step * 26 + run},{y + 240}"
        for step in range(-9, 10)
        for run in (-150, 150)
    )
    glass.pane(EVERYWHERE, radial(x, y, 112, tone(light), tone((light + dark) / 2), tone(dark)), *lines, flat=0.85)


def scales(glass: Glass, x: float, y: float, tone: Tone, light: float = 0.85, dark: float = 0.25) -> None:
    """Overlapping fans, paler toward a light."""
    glass.pane(EVERYWHERE, tone(dark))
    for row in range(15):
        for across in range(-18 * (row % 2), 190, 36):
            away = min(float(np.hypot(across - x, row * 17 - 10 - y)) / 115, 1)
            glass.pane(oval(across, row * 17, 20), tone(light + (dark - light) * away), lead=1.05)


def disc(glass: Glass, x: float, y: float, radius: float, ink: Ink) -> None:
    """A round of paler glass, to set a figure against."""
    glass.pane(oval(x, y, radius), ink, spokes(x, y, 0, radius, int(radius / 4.5), radius, 12), lead=1.1)


def stars(glass: Glass, *spots: Spot, ink: Ink = "#fff0c0") -> None:
    for spot in spots:
        spark(glass, *spot, ink)


def beads(glass: Glass, ink: Ink, *spots: Spot) -> None:
    """Bubbles, snow, berries or sparks."""
    for spot in spots:
        glass.pane(oval(*spot), ink, lead=0.9, lit=0.4)


def crescent(glass: Glass, x: float, y: float, radius: float, turn: float = 0) -> None:
    with glass.at(x, y, radius, turn):
        glass.pane(minus(oval(0, 0, 1), oval(0.44, -0.34, 0.86)), LAMP(0.8), lit=0.6, lead=1.2)


def moon(glass: Glass, x: float, y: float, radius: float) -> None:
    with glass.at(x, y, radius / 30):
        glass.pane(oval(0, 0, 30), radial(-8, -8, 44, LAMP(1), LAMP(0.78)), lit=0.55, flat=0.3, lead=1.3)
        for crater in (8, -10, 7), (-6, -18, 4), (15, 7, 4.5), (-2, 3, 5), (-18, 10, 3):
            glass.shade(oval(*crater), LAMP(0.3), 0.28, 0.8)
        glass.lamp(0, 0, 44, 0.22)


def sunburst(glass: Glass, x: float, y: float, radius: float, points: int = 8) -> None:
    """A great star."""
    glass.pane(star(x, y, radius, radius * 0.52, points), LAMP(0.6), lit=0.6, lead=1.3)
    glass.cut(spokes(x, y, 0, radius, points, 180 / points - 90))
    glass.pane(oval(x, y, radius * 0.42), LAMP(1), lit=1, lead=1.1)
    glass.lamp(x, y, radius * 1.7, 0.4)


def sun(glass: Glass, x: float, y: float, size: float) -> None:
    """Straight and flaming rays by turns: at size 1, a disc of 36 and rays of 86."""
    straight, flaming = "-8,-30! -4,-52 0,-86! 4,-52 8,-30!", "-6,-30! -7,-44 -1,-54 0,-68! 6,-52 3,-42 6,-30!"
    with glass.at(x, y, size):
        for ray in range(24):
            with glass.at(turn=ray * 15):
                glass.pane(flaming if ray % 2 else straight, LAMP(0.72 - ray % 2 * 0.25), lead=1.2, lit=0.35)
        glass.pane(oval(0, 0, 36), LAMP(0.66), spokes(0, 0, 0, 40, 12), lit=0.7, lead=2)
        glass.pane(oval(0, 0, 25), LAMP(0.97), lit=1, lead=1.2)
        glass.lamp(0, 0, 60, 0.35)


def cloud(glass: Glass, x: float, y: float, size: float, tone: Tone) -> None:
    with glass.at(x, y, size):
        puffs = union(oval(-14, -3, 11), oval(2, -8, 14), oval(18, -2, 9), taper("-40,4 0,3 42,4", 11))
        glass.pane(puffs, down(-20, 8, tone(0.95), tone(0.45)), "-12,-10 -6,-2 -10,10;15,-8 10,0 14,10", lead=1.3)


def birds(glass: Glass, *spots: Spot, ink: Ink = INK) -> None:
    for x, y, span in spots:
        with glass.at(x, y, span / 10, -10):
            glass.pane("|0,0! 4,-5 12,-3! 5,-1 0,4!", ink, lead=0.6)


def curtain(
    glass: Glass,
    hem: str,
    height: float,
    tone: Tone,
    strips: int,
    centre: float = 84,
    weight: float = 1,
    power: Callable[[float], float] = lambda x: 1,
) -> None:
    """An aurora: strips fan out from a bright hem, and are lost in the sky before they end."""
    points = points_on(hem, strips + 1)
    for index, ((x0, y0), (x1, y1)) in enumerate(pairwise(points)):
        tall = height * (1 + 0.25 * sin(index * 0.7) + glass.between(-0.2, 0.2))
        tops = [(x + (x - centre) * 0.44, y - 400) for x, y in ((x1, y1), (x0, y0))]
        ink = down(y0, y0 - tall, *(tone(light * power(x0)) for light in (0.95, 0.7, 0.48, 0.3, 0.14, 0)))
        levels = (y0 - tall * share for share in (glass.between(0.25, 0.6), glass.between(0.9, 1.4)))
        breaks = (f"{x0 - 20},{level + 14} {x0 + 30},{level - 20}" for level in levels)
        glass.pane(polygon([(x0, y0), (x1, y1), *tops]), ink, *breaks, lead=0.8, flat=0.2, lit=0.1)
    left, right = points[0][0], points[-1][0]
    ink = linear(left, 0, right, 0, *(tone(power(x)) for x in np.linspace(left, right, 20)))
    joints = (f"{x},{y - 9} {x + 4},{y + 9}" for x, y in points[::4])
    glass.pane(taper(hem, 3.4 * weight, 4.4 * weight, 3.4 * weight), ink, *joints, lead=1.1, lit=0.45)


def beam(glass: Glass, x: float, y: float, turn: float, spread: float = 26) -> None:
    """A lighthouse's beam."""
    with glass.at(x, y, 1, turn):
        ink = radial(0, 0, 130, LAMP(1), LAMP(0.68), LAMP(0.5))
        wedge = polygon([(0, 0), (150, -spread), (150, spread)])
        glass.pane(wedge, ink, oval(0, 0, 36), oval(0, 0, 66), "0,0 150,0", lit=0.35, lead=1.3)
