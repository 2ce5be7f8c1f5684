"""Colours, ramps of colour, gradients, and the palette that every picture shares."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np
import skia
from numpy.typing import NDArray

# Red, green, blue and alpha, each from 0 to 255.
Rgba: TypeAlias = NDArray[np.float64]
Colour: TypeAlias = str | Sequence[float] | Rgba
# A colour or a gradient.
Ink: TypeAlias = Any
# A glass from its deepest shadow, at 0, to its brightest light, at 1.
Tone: TypeAlias = Callable[[float], Rgba]


def rgba(colour: Colour) -> Rgba:
    """Read '#rgb', '#rrggbb', '#rrggbbaa', or three or four numbers."""
    if isinstance(colour, str):
        digits = colour[1:] if len(colour) > 4 else "".join(digit * 2 for digit in colour[1:])
        return rgba(list(bytes.fromhex(digits)))
    return np.array([*colour, 255][:4], float)


def mix(first: Colour, second: Colour, share: float) -> Rgba:
    return rgba(first) * (1 - share) + rgba(second) * share


def fade(colour: Colour, alpha: float) -> Rgba:
    return np.array([*rgba(colour)[:3], 255 * alpha])


def packed(colour: Colour) -> int:
    return int(skia.Color(*(int(part) for part in rgba(colour).clip(0, 255))))


def ramp(colours: str) -> Tone:
    """The tone that runs evenly through some colours, darkest first."""
    stops = np.array([rgba(colour) for colour in colours.split()])

    def tone(light: float) -> Rgba:
        place = min(max(light, 0), 1) * (len(stops) - 1)
        below = min(int(place), len(stops) - 2)
        return mix(stops[below], stops[below + 1], place - below)

    return tone


def part(tone: Tone, darkest: float, lightest: float) -> Tone:
    """A stretch of a tone, as a tone of its own."""
    return lambda light: tone(darkest + (lightest - darkest) * light)


def linear(x0: float, y0: float, x1: float, y1: float, *colours: Colour) -> Ink:
    return skia.GradientShader.MakeLinear([skia.Point(x0, y0), skia.Point(x1, y1)], list(map(packed, colours)))


def down(top: float, bottom: float, *colours: Colour) -> Ink:
    return linear(0, top, 0, bottom, *colours)


def radial(x: float, y: float, radius: float, *colours: Colour, stops: Sequence[float] | None = None) -> Ink:
    return skia.GradientShader.MakeRadial(skia.Point(x, y), radius, list(map(packed, colours)), stops)


LAMP = ramp("#5a2204 #c4620c #ffa928 #ffdc78 #fffbe2")
PEARL = ramp("#3a3c58 #7f84a4 #bfc3d6 #ece9e6 #fffdf6")
NIGHT = ramp("#04051a #0c1140 #1c2778 #4054b4 #a6b8f4")
WOOD = ramp("#160c0c #40231a #7a4628 #b87c48 #ecc48c")
PEWTER = ("#dde2ea", "#8e97a9", "#565d70", "#aab2c1", "#6a7285", "#3d4253")
IVORY, INK, GLOW = "#fbf3df", "#12121f", "#ffb640"
