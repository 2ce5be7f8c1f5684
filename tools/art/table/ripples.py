"""A wide sea in which every ripple is a pane."""

from collections.abc import Callable
from math import sin

import numpy as np

from tools.art.colour import LAMP, Rgba
from tools.art.glass import Glass

ROWS = 34
# Each takes a place on the picture. The first gives the water there, the second the chance of lamplight.
Water = Callable[[float, float], Rgba]
Shine = Callable[[float, float], float]


def _ripple(x: float, y: float, long: float, high: float) -> str:
    return (
        f"M{x - long * 0.75} {y + high} C{x - long * 0.3} {y + high * 0.8} {x - long * 0.15} {y - high * 0.5} "
        f"{x + long * 0.08} {y - high * 0.55} C{x + long * 0.25} {y} {x + long * 0.45} {y + high * 0.7} "
        f"{x + long * 0.75} {y + high} L{x} {y + high * 4} Z"
    )


def ripples(glass: Glass, horizon: float, rows: range, water: Water, shine: Shine, depth: float = 0) -> None:
    """Lay some of the rows, which grow toward the viewer. Amber with blue makes mud, so none is a blend.

    `depth` scales them. Without one, `ROWS` of them reach the foot of the picture.
    """
    depth = depth or (glass.height + 8 - horizon) / 140
    for row in rows:
        y = horizon + (row * 2.6 + row * row * 0.05) * depth
        long, high = (14 + row * 0.75) * depth, (2.4 + row * 0.11) * depth
        for x in np.arange(-30 + glass.between(0, long), glass.width + 40, long).tolist():
            light = shine(x, y)
            golden = light > glass.between(0.14, 1.05)
            ink = LAMP(0.32 + light * 0.44 + glass.between(-0.08, 0.1)) if golden else water(x, y)
            heave = row / 11 * sin(x / 37 + row * 0.3)
            glass.pane(_ripple(x, y + heave, long, high), ink, lead=1.1, lit=0.3 * golden)
