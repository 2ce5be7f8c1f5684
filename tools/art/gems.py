"""The cut stones and the gold star. Each is drawn about the origin with a radius of one unit."""

import random
from collections.abc import Iterator

import numpy as np
from PIL import Image

from tools.art.canvas import Canvas, downward, gilt, linear
from tools.art.colour import Array
from tools.art.palette import BLACK, FACETS, GEMS, WHITE
from tools.art.shapes import polygon, ring, star

# A facet's corners, and its tone on the gem's ramp.
Facet = tuple[Array, float]


def _trillion() -> Array:
    corners = np.array([(0, -1.04), (1.04, 0.74), (-1.04, 0.74)])
    points = []
    for start, end in zip(corners, np.roll(corners, -1, 0), strict=True):
        bulge = (start + end) / 2 * 1.68 - (0, 0.1)
        points += [(1 - t) ** 2 * start + 2 * t * (1 - t) * bulge + t * t * end for t in (0, 0.25, 0.5, 0.75)]
    return np.array(points)


def _step_cut() -> Array:
    right = np.array([(0.5, -0.95), (0.74, -0.7), (0.74, 0.7), (0.5, 0.95)])
    return np.vstack([right, -right])


OUTLINES: dict[str, Array] = {
    "diamond": np.array([(-0.58, -0.78), (0.58, -0.78), (1.06, -0.2), (0, 1.0), (-1.06, -0.2)]),
    "sapphire": ring(16, 0.84, 1),
    "emerald": _step_cut(),
    "ruby": _trillion(),
    "onyx": ring(4, 1, 1.08),
}
# How far below the origin the eye finds the middle of a stone.
MIDDLES = {"diamond": -0.12, "sapphire": 0.0, "emerald": 0.0, "ruby": 0.14, "onyx": 0.0}
GLINTS = {
    "diamond": (-0.5, -0.62),
    "sapphire": (-0.42, -0.52),
    "emerald": (-0.44, -0.68),
    "ruby": (-0.3, -0.36),
    "onyx": (-0.3, -0.46),
}
SPARKLE = "M0 -1 C.06 -.06 .06 -.06 1 0 C.06 .06 .06 .06 0 1 C-.06 .06 -.06 .06 -1 0 C-.06 -.06 -.06 -.06 0 -1Z"


def facing(corners: Array, middle: float = 0) -> float:
    """1 for a facet that slopes toward the light, -1 for one that slopes away."""
    x, y = corners.mean(0) - (0, middle)
    return float((-0.55 * x - 0.83 * y) / (np.hypot(x, y) + 1e-6))


def _step(outer: Array, inner: Array) -> Iterator[Array]:
    """The four-sided facets between two outlines."""
    for index in range(len(outer)):
        yield np.array([outer[index - 1], outer[index], inner[index], inner[index - 1]])


def _side_view_facets() -> Iterator[Facet]:
    table = [(x, -0.78) for x in (-0.58, -0.2, 0.2, 0.58)]
    girdle = [(x, -0.2) for x in (-1.06, -0.5, 0, 0.5, 1.06)]
    for index, tone in enumerate((0.8, 0.98, 0.62, 0.35)):
        yield np.array([girdle[index], girdle[index + 1], table[index]]), tone
    for index, tone in enumerate((0.5, 0.4, 0.9)):
        yield np.array([table[index], table[index + 1], girdle[index + 1]]), tone
    for index, (lower, upper) in enumerate(((0.4, 0.75), (0.92, 0.5), (0.55, 0.95), (0.12, 0.45))):
        left, right = girdle[index : index + 2]
        meeting = ((left[0] + right[0]) * 0.28, 0.33)
        yield np.array([left, right, meeting]), upper
        yield np.array([left, meeting, (0, 1)]), lower
        yield np.array([right, meeting, (0, 1)]), lower - 0.15


def _stepped_facets(gem: str) -> Iterator[Facet]:
    # Each step: its inner edge, its tone, and how it takes the light. The inner ones are lit from the far side.
    steps = {
        "emerald": [
            ((0.8, 0.84), 0.46, 0.33),
            ((0.58, 0.68), 0.46, 0.2),
            ((0.34, 0.5), 0.46, -0.2),
            ((0.02, 0.3), 0.46, -0.27),
        ],
        "onyx": [((0.78, 0.78), 0.52, 0.33), ((0.52, 0.52), 0.4, 0.25), ((0.001, 0.001), 0.3, -0.18)],
    }
    outer = OUTLINES[gem]
    for size, tone, contrast in steps[gem]:
        inner = OUTLINES[gem] * size
        for corners in _step(outer, inner):
            yield corners, tone + contrast * facing(corners)
        outer = inner


def _brilliant_facets(gem: str) -> Iterator[Facet]:
    middle = np.array((0, MIDDLES[gem]))
    tips, sides = OUTLINES[gem][::2], OUTLINES[gem][1::2]
    table, stars = middle + (tips - middle) * 0.54, middle + (sides - middle) * 0.8
    for here in range(len(tips)):
        last = here - 1
        edge = (table[last] + table[here]) / 2
        heart = (edge + middle) / 2
        for points, tone, contrast in (
            ([table[here], stars[last], tips[here], stars[here]], 0.46, 0.26),
            ([table[last], table[here], stars[last]], 0.6, 0.26),
            ([tips[here], sides[here], stars[here]], 0.3, 0.26),
            ([sides[last], tips[here], stars[last]], 0.48, 0.26),
            ([middle, table[last], heart], 0.6, -0.22),
            ([middle, heart, table[here]], 0.28, -0.2),
            ([heart, table[last], edge], 0.36, -0.2),
            ([heart, edge, table[here]], 0.54, -0.2),
        ):
            yield np.array(points), tone + contrast * facing(np.array(points), MIDDLES[gem])


def _facets(gem: str) -> Iterator[Facet]:
    if gem == "diamond":
        return _side_view_facets()
    return _stepped_facets(gem) if gem in ("emerald", "onyx") else _brilliant_facets(gem)


def sparkle(canvas: Canvas, x: float, y: float, radius: float) -> None:
    canvas.glow(x, y, radius * 0.8, WHITE, 0.6)
    with canvas.at(x, y, radius):
        canvas.fill(SPARKLE, WHITE)
    with canvas.at(x, y, radius * 0.52, turn=45):
        canvas.fill(SPARKLE, WHITE, 0.7)


def _gold_star(canvas: Canvas) -> None:
    points = star(8, 1.06, 0.5)
    points[2::4] *= 0.82
    with canvas.at(0.02, 0.05):
        canvas.fill(points, "#2a1600", 0.7, 0.04)
    canvas.stroke(polygon(points), FACETS["gold"](0.05), 0.08)
    for index in range(len(points)):
        corners = np.array([(0, 0), points[index - 1], points[index]])
        tone = (0.33 if index % 2 else 0.82) + 0.14 * facing(corners)
        canvas.fill(corners, linear((-1, -1), (1, 1), [FACETS["gold"](tone + 0.15), FACETS["gold"](tone - 0.15)]))


def _stone(canvas: Canvas, gem: str, bezel: bool) -> None:
    ramp, outline = FACETS[gem], polygon(OUTLINES[gem])
    chance = random.Random(GEMS.index(gem) + 4)
    with canvas.at(0.03, 0.08):
        canvas.fill(outline, BLACK, 0.6, 0.055)
    if bezel:
        canvas.stroke(outline, "#1a1005", 0.2, 0.7)
        canvas.stroke(outline, gilt(-1, -1, 1, 1.4), 0.14)
    canvas.fill(outline, ramp(0.3))
    for corners, tone in _facets(gem):
        tone += chance.uniform(-0.06, 0.06)
        sheen = chance.choice((0.14, 0.14, -0.14))
        canvas.fill(corners, linear(corners.min(0), corners.max(0), [ramp(tone + sheen), ramp(tone - sheen)]))
        canvas.stroke(polygon(corners), ramp(0.3 if gem == "diamond" else tone + 0.35), 0.014, 0.6)
    with canvas.inside(outline):
        if gem == "diamond":
            # Fire: the faint colours into which a diamond splits the light.
            canvas.fill("M.5 -.2 L.42 .33 L0 1Z", "#8fd8ff", 0.3)
            canvas.fill("M-.2 -.78 L0 -.2 L-.5 -.2Z", "#ffe9b8", 0.3)
            canvas.fill("M-.5 -.2 L-.14 .33 L0 1Z", "#d8b8ff", 0.22)
        elif gem != "onyx":
            canvas.glow(0.25, 0.45, 0.7, ramp(0.62), 0.5)
    if gem != "diamond":
        with canvas.inside(OUTLINES[gem] * 0.55 + (0, MIDDLES[gem] * 0.45)):
            canvas.fill("M-1 -1 L.8 -1 L-1 .7Z", WHITE, 0.15)
    canvas.stroke(outline, ramp(0.05), 0.03, 0.7)


def draw_gem(
    canvas: Canvas, gem: str, x: float, y: float, radius: float, glint: bool = True, bezel: bool = True
) -> None:
    with canvas.at(x, y, radius):
        if gem == "gold":
            _gold_star(canvas)
            return
        _stone(canvas, gem, bezel)
        if glint:
            sparkle(canvas, *GLINTS[gem], 0.42)


def draw_pip(canvas: Canvas, gem: str, x: float, y: float, radius: float) -> None:
    """A cost marker: the gem's cut with a wide plain table for a number."""
    widening = {"diamond": (1.04, 1.02), "sapphire": (1.06, 1), "emerald": (1.08, 0.98), "ruby": (1.04, 1.02)}
    table_tones = {"diamond": (1, 0.6), "onyx": (0.36, 0.08)}
    ramp, middle = FACETS[gem], np.array((0, MIDDLES[gem]))
    outer = OUTLINES[gem] * widening.get(gem, (1.1, 1))
    table = middle + (outer - middle) * 0.76
    with canvas.at(x, y, radius):
        canvas.stroke(polygon(outer), "#140c04", 0.26, 0.85)
        canvas.stroke(polygon(outer), linear((-1, -1), (1, 1), ["#fff3c8", "#dcb868", "#a67c34"]), 0.15)
        canvas.fill(outer, ramp(0.3))
        for index, corners in enumerate(_step(outer, table)):
            canvas.fill(corners, ramp(0.41 + 0.3 * facing(corners, MIDDLES[gem]) + 0.1 * (index % 2)))
        canvas.fill(table, downward(-1, 1, *map(ramp, table_tones.get(gem, (0.44, 0.22)))))


def gem_picture(gem: str) -> Image.Image:
    canvas = Canvas.centred(256, 256, 3)
    draw_gem(canvas, gem, 0, 0, 104)
    return canvas.picture(3)


def pip_picture(gem: str) -> Image.Image:
    canvas = Canvas.centred(160, 160, 3)
    draw_pip(canvas, gem, 0, 0, 62)
    return canvas.picture(3)
