"""Ways to cut the glass behind a subject: rings, rays and waves."""

from collections.abc import Sequence
from math import pi

import numpy as np

from tools.art.colour import Ink, Tone, radial
from tools.art.glass import Glass
from tools.art.shapes import EVERYWHERE, oval, polar, polygon, spokes


def halo(
    glass: Glass,
    x: float,
    y: float,
    tone: Tone,
    radii: Sequence[float],
    piece: float = 30,
    bend: float = 0,
    light: float = 0.9,
    dark: float = 0.25,
) -> None:
    """Fill the window with rings about a light, paler toward it, cut into pieces with staggered joints."""
    outermost = radii[-1]
    glass.pane(EVERYWHERE, tone(dark), spokes(x, y, outermost, outermost * 3, int(outermost * 6.3 / piece), 5, bend))
    for index, radius in reversed(list(enumerate(radii))):
        inner = radii[index - 1] if index else 0
        joints = spokes(x, y, inner, radius, max(5, int((radius + inner) * pi / piece)), glass.between(0, 90), bend)
        glass.pane(oval(x, y, radius), tone(light + (dark - light) * index / len(radii)), joints, lead=1.1)


def rays(
    glass: Glass,
    x: float,
    y: float,
    tone: Tone,
    count: int,
    reach: float,
    bend: float = 0,
    light: float = 0.9,
    dark: float = 0.25,
) -> None:
    """Light and dark rays by turns, each broken at its own lengths."""
    edges = [
        [polar(x, y, reach * out, index * 360 / count + bend * out) for out in np.linspace(0, 2, 30)]
        for index in range(count + 1)
    ]
    for index in range(count):
        dimmer = 0.15 * (index % 2)
        ink = radial(x, y, reach, *(tone(value - dimmer) for value in (light, (light + dark) / 2, dark)))
        breaks = (oval(x, y, reach * (out + dimmer)) for out in (0.36, 0.7, 1.1))
        glass.pane(polygon(edges[index] + edges[index + 1][::-1]), ink, *breaks, lead=1.1, flat=0.55)


def swell(
    glass: Glass,
    y: float,
    ink: Ink,
    rise: float = 4,
    length: float = 60,
    piece: float = 40,
    left: float = -20,
    right: float = 200,
    crest: bool = False,
    lead: float = 1.3,
    tilt: float = 0,
) -> None:
    """A band of sea, land or wind, from y down."""
    xs, phase = np.linspace(left, right, int((right - left) / length * 24) + 24), glass.between(0, 6)
    wave = np.abs(np.sin(xs * pi / length + phase)) * 2 - 1 if crest else np.sin(xs * 2 * pi / length + phase)
    top = zip(xs, y + rise * wave + tilt * (xs - left), strict=True)
    joints = []
    for start in np.arange(left + glass.between(0, piece), right, piece):
        x, run, level = start + glass.between(-0.2, 0.2) * piece, piece / 2, y + tilt * (start - left)
        joints.append(
            f"M{x} {level - rise - 1} C{x + run * 0.1} {level + run * 0.6} "
            f"{x + run} {level + run * 0.4} {x + run * 1.4} {level + run * 2.2}"
        )
    glass.pane(polygon([*top, (right, 2000), (left, 2000)]), ink, *joints, lead=lead)
