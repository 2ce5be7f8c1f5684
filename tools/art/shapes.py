"""Outlines: a short notation for curves, simple figures, and ways to combine them."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import reduce
from math import cos, pi, radians, sin
from typing import Any, TypeAlias

import numpy as np
import skia
from numpy.typing import NDArray

# A skia path, or text that `path` reads.
Shape: TypeAlias = Any
Points: TypeAlias = NDArray[np.float64]


def path(shape: Shape, closed: bool = True) -> Shape:
    """Read SVG's M, L, Q, C and Z, or 'x,y x,y! ...', a smooth curve through points.

    In the second form ! marks a corner, a leading | mirrors the curve about x = 0, and ; starts another curve.
    """
    if not isinstance(shape, str):
        return shape
    result = skia.Path()
    if shape.startswith("M"):
        steps = {"M": result.moveTo, "L": result.lineTo, "Q": result.quadTo, "C": result.cubicTo, "Z": result.close}
        for letter, numbers in re.findall("([MLQCZ])([^MLQCZ]*)", shape):
            steps[letter](*map(float, numbers.split()))
        return result
    for curve in shape.split(";"):
        knots = [(*map(float, word.strip("!").split(",")), "!" in word) for word in curve.strip("| ").split()]
        if "|" in curve:
            knots += [(-x, y, corner) for x, y, corner in reversed(knots) if x]
        corners = [index for index, knot in enumerate(knots) if knot[2]]
        result.addPath(spline([knot[:2] for knot in knots], closed, corners))
    return result


def angular(points: str) -> Shape:
    """As `path`, with a corner at every point."""
    return path(re.sub(r"(,[-.\d]+)", r"\1!", points))


def _unit(vector: complex) -> complex:
    return vector / (abs(vector) + 1e-9)


def spline(points: Iterable[Iterable[float]], closed: bool = True, corners: Collection[int] = ()) -> Shape:
    """A smooth curve through the points, which turns sharply only at the indices in `corners`."""
    knots = [complex(*point) for point in points]
    count = len(knots)
    sharp = {*corners} if closed else {*corners, 0, count - 1}
    headings = [
        0 if index in sharp else _unit(_unit(knots[(index + 1) % count] - knot) + _unit(knot - knots[index - 1]))
        for index, knot in enumerate(knots)
    ]
    result = skia.Path().moveTo(knots[0].real, knots[0].imag)
    for start in range(count if closed else count - 1):
        end = (start + 1) % count
        reach = abs(knots[end] - knots[start]) * 0.36
        leaving, arriving = knots[start] + headings[start] * reach, knots[end] - headings[end] * reach
        if start in sharp:
            leaving += (arriving - leaving) * 0.45
        if end in sharp:
            arriving += (leaving - arriving) * 0.45
        result.cubicTo(leaving.real, leaving.imag, arriving.real, arriving.imag, knots[end].real, knots[end].imag)
    return result.close() if closed else result


def polar(x: float, y: float, radius: float, degrees: float) -> tuple[float, float]:
    return x + radius * cos(radians(degrees)), y + radius * sin(radians(degrees))


def oval(x: float, y: float, across: float, up: float | None = None) -> Shape:
    up = up or across
    return skia.Path().addOval(skia.Rect(x - across, y - up, x + across, y + up))


def box(x: float, y: float, width: float, height: float, rounding: float = 0) -> Shape:
    return skia.Path().addRoundRect(skia.Rect.MakeXYWH(x, y, width, height), rounding, rounding)


def polygon(points: Iterable[Iterable[float]], closed: bool = True) -> Shape:
    return skia.Path().addPoly([skia.Point(float(x), float(y)) for x, y in points], closed)


def star(x: float, y: float, outer: float, inner: float, points: int = 4) -> Shape:
    return polygon(polar(x, y, (outer, inner)[i % 2], i * 180 / points - 90) for i in range(2 * points))


def arch(x: float, y: float, width: float, height: float, rise: float) -> Shape:
    """A window with a pointed top, `rise` high."""
    right, foot, bend = x + width, y + height, y + rise * 0.35
    return path(
        f"M{x} {foot} L{x} {y + rise} Q{x} {bend} {x + width / 2} {y} "
        f"Q{right} {bend} {right} {y + rise} L{right} {foot} Z"
    )


def spokes(x: float, y: float, inner: float, outer: float, count: int, start: float = 0, bend: float = 0) -> Shape:
    result = skia.Path()
    for index in range(count):
        angle = start + index * 360 / count
        result.moveTo(*polar(x, y, inner, angle))
        result.quadTo(*polar(x, y, (inner + outer) / 2, angle + bend * 0.2), *polar(x, y, outer, angle + bend))
    return result


def along(line: Shape, count: int) -> Iterator[tuple[Points, Points]]:
    """For each curve of a line, evenly spaced points and their normals."""
    measure = skia.PathMeasure(path(line, False), False, 8)
    while length := measure.getLength():
        places = map(measure.getPosTan, np.linspace(0, length, count))
        rows = np.array([(point.fX, point.fY, heading.fY, -heading.fX) for point, heading in places])
        yield rows[:, :2], rows[:, 2:]
        if not measure.nextContour():
            break


def points_on(line: Shape, count: int) -> Points:
    return next(along(line, count))[0]


def taper(line: Shape, *widths: float) -> Shape:
    """A stroke as a shape. One width swells in the middle like a brush; several run from start to end."""
    steps = 28 + min(int(path(line, False).countPoints()) * 4, 132)
    share = np.linspace(0, 1, steps)
    if len(widths) == 1:
        width = widths[0] * np.sin(share * pi).clip(0) ** 0.7
    else:
        width = np.interp(share, np.linspace(0, 1, len(widths)), widths)
    result = skia.Path()
    for points, normals in along(line, steps):
        aside = normals * width[:, None] / 2
        result.addPath(polygon([*(points + aside).tolist(), *(points - aside)[::-1].tolist()]))
    return result


def union(*shapes: Shape) -> Shape:
    return reduce(lambda whole, shape: skia.Op(whole, shape, skia.kUnion_PathOp), map(path, shapes))


def minus(shape: Shape, hole: Shape) -> Shape:
    return skia.Op(path(shape), path(hole), skia.kDifference_PathOp)


def common(first: Shape, second: Shape) -> Shape:
    return skia.Op(path(first), path(second), skia.kIntersect_PathOp)


def hoop(x: float, y: float, outer: float, inner: float) -> Shape:
    return minus(oval(x, y, outer), oval(x, y, inner))


def coil(x: float, y: float, start: float, end: float, first: float, last: float) -> Shape:
    """A spiral line from one radius to another, between two angles."""
    steps = np.linspace(0, 1, int(abs(last - first) / 20) + 3)
    return spline([polar(x, y, start * (end / start) ** t, first + (last - first) * t) for t in steps], closed=False)


EVERYWHERE = box(-2000, -2000, 5000, 5000)
