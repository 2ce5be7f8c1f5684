"""Outlines. Anything that takes a shape takes a path, a list of points, or SVG path text (M, L, Q, C and Z)."""

import math
import re
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
import skia

from tools.art.colour import Array

Point = tuple[float, float]
Points = Sequence[Point] | Sequence[Array] | Array
Shape: TypeAlias = skia.Path | str | Points

_NUMBER = re.compile(r"-?[\d.]+(?:e-?\d+)?")
_COMMANDS = {"M": ("moveTo", 2), "L": ("lineTo", 2), "Q": ("quadTo", 4), "C": ("cubicTo", 6)}


def numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


def path(shape: Shape) -> skia.Path:
    """The shape as a path. A list of points is left open; see `polygon`."""
    if isinstance(shape, skia.Path):
        return shape
    result = skia.Path()
    if not isinstance(shape, str):
        result.addPoly([skia.Point(float(x), float(y)) for x, y in shape], False)
        return result
    for command, arguments in re.findall(r"([MLQCZ])([^MLQCZ]*)", shape):
        if command == "Z":
            result.close()
            continue
        method, count = _COMMANDS[command]
        values = numbers(arguments)
        for start in range(0, len(values), count):
            getattr(result, method)(*values[start : start + count])
    return result


def polygon(points: Points) -> skia.Path:
    result = path(points)
    result.close()
    return result


def rect(x: float, y: float, width: float, height: float, radius: float = 0) -> skia.Path:
    result = skia.Path()
    result.addRRect(skia.RRect.MakeRectXY(skia.Rect.MakeXYWH(x, y, width, height), radius, radius))
    return result


def oval(x: float, y: float, across: float, down: float | None = None) -> skia.Path:
    """An ellipse by its centre and radii; a circle if only one is given."""
    down = across if down is None else down
    result = skia.Path()
    result.addOval(skia.Rect(x - across, y - down, x + across, y + down))
    return result


def arch(x: float, foot: float, width: float, height: float, pointed: bool = False) -> str:
    """A doorway centred on x."""
    left, right, top = x - width / 2, x + width / 2, foot - height
    if pointed:
        spring, shoulder = top + width * 0.8, top + width * 0.3
        head = f"Q{left} {shoulder} {x} {top} Q{right} {shoulder} {right} {spring}"
    else:
        spring, pull = top + width / 2, top - width / 6
        head = f"C{left} {pull} {right} {pull} {right} {spring}"
    return f"M{left} {foot} L{left} {spring} {head} L{right} {foot}Z"


def lozenge(x: float, y: float, across: float, down: float) -> skia.Path:
    return polygon([(x - across, y), (x, y - down), (x + across, y), (x, y + down)])


def ring(count: int, across: float, down: float | None = None) -> Array:
    """Points spaced round an ellipse about the origin, clockwise from the top."""
    angles = np.arange(count) * math.tau / count
    return np.stack([across * np.sin(angles), -(across if down is None else down) * np.cos(angles)], 1)


def star(tips: int, outer: float, inner: float) -> Array:
    points = ring(2 * tips, outer)
    points[1::2] *= inner / outer
    return points


def curve(controls: str | Array, count: int) -> Array:
    """Points along one cubic Bezier curve, given as its eight numbers."""
    a, b, c, d = np.reshape(numbers(controls) if isinstance(controls, str) else controls, (4, 2))
    t = np.linspace(0, 1, count)[:, None]
    return np.asarray((1 - t) ** 3 * a + 3 * t * (1 - t) ** 2 * b + 3 * t * t * (1 - t) * c + t**3 * d)


def union(first: Shape, *others: Shape) -> skia.Path:
    result = path(first)
    for other in others:
        result = skia.Op(result, path(other), skia.kUnion_PathOp)
    return result


def without(whole: Shape, *holes: Shape) -> skia.Path:
    return skia.Op(path(whole), union(*holes), skia.kDifference_PathOp)
