"""A stone as a small cut gem, and as a flat pip that holds a number."""

import numpy as np
from PIL import Image

from tools.art.canvas import Canvas
from tools.art.colour import down, linear, mix, radial
from tools.art.pieces.stones import DIAMOND, EMERALD, GOLD, ONYX, Stone, fitted, rim
from tools.art.shapes import Points, oval, polygon, star

GEM_PIXELS, PIP_PIXELS = 256, 160
GEM_RIM, PIP_RIM = 0.105, 0.095
# The colours into which a diamond breaks the light.
FIRE = ("#8fdcff", "#ffd0e8", "#fff0b0", "#c8b8ff")


def _facet(canvas: Canvas, stone: Stone, corners: Points, light: float, index: int = 0) -> None:
    bright = mix(stone.tone(light + 0.1), FIRE[index % 4], 0.22 if stone is DIAMOND else 0)
    (left, top), (right, bottom) = corners.min(0), corners.max(0)
    canvas.fill(polygon(corners), linear(left, top, right, bottom, bright, stone.tone(light - 0.1)))
    canvas.line(polygon(corners), stone.tone(0.05 if stone is DIAMOND else light + 0.3), 0.022, 0.7)


def _bevel(canvas: Canvas, stone: Stone, outer: float, inner: float, light: float, contrast: float) -> None:
    """A ring of facets, lit from the upper left; or from the lower right, if the contrast is negative."""
    outside, inside, step = stone.shrunk(outer), stone.shrunk(inner), stone.corners_to_a_facet
    for index, first in enumerate(range(0, len(outside), step)):
        side = np.arange(first, first + step + 1) % len(outside)
        run = outside[side[-1]] - outside[first]
        facing = (run[0] * 0.8 - run[1] * 0.6) / np.hypot(*run)
        corners = np.vstack([outside[side], inside[side[::-1]]])
        _facet(canvas, stone, corners, light + contrast * facing + 0.05 * (-1) ** index, index)


def _brilliant(canvas: Canvas) -> None:
    """A diamond from the side: a crown of triangles over a pavilion that runs to the point."""
    top_left, top_right, right, point, left = DIAMOND.corners
    table, girdle = np.linspace(top_left, top_right, 3), np.linspace(left, right, 4)
    for index, (crown, pavilion) in enumerate(((0.95, 0.42), (0.8, 0.85), (0.36, 0.18))):
        _facet(canvas, DIAMOND, np.array([girdle[index], table[index], girdle[index + 1]]), crown, index)
        _facet(canvas, DIAMOND, np.array([girdle[index], girdle[index + 1], point]), pavilion, index + 3)
    for index, light in enumerate((0.4, 0.62)):
        _facet(canvas, DIAMOND, np.array([table[index], table[index + 1], girdle[index + 1]]), light, index + 2)


def _table(canvas: Canvas, stone: Stone, share: float) -> None:
    """The flat top, with the light pooled low in it."""
    table = oval(0, 0, share) if stone is GOLD else polygon(stone.shrunk(share))
    lights = (0.62, 0.4, 0.2, 0) if stone is ONYX else (0.9, 0.64, 0.44, 0.24)
    canvas.fill(table, radial(0.14, stone.heart + 0.26, 0.9, *map(stone.tone, lights)))
    with canvas.at(clip=table):
        canvas.fill(oval(-0.3, stone.heart - 0.5, 0.66, 0.5), linear(-0.3, -0.6, 0, 0.1, "#ffffff90", "#ffffff10"))
    canvas.line(table, stone.tone(0.85), 0.024, 0.8)


def glint(canvas: Canvas, x: float, y: float) -> None:
    canvas.glow(x, y, 0.36, "#fff", 0.6)
    canvas.fill(star(x, y, 0.24, 0.04), "#fff")


def gem(stone: Stone) -> Image.Image:
    canvas = Canvas(1, 1, GEM_PIXELS * 2)
    with fitted(canvas, stone.corners, GEM_RIM):
        canvas.fill(stone.outline, stone.tone(0.4))
        if stone is DIAMOND:
            _brilliant(canvas)
        elif stone is EMERALD:
            _bevel(canvas, stone, 1, 0.72, 0.54, 0.26)
            _bevel(canvas, stone, 0.72, 0.52, 0.5, -0.24)
            _table(canvas, stone, 0.52)
        else:
            _bevel(canvas, stone, 1, 0.5, 0.6 if stone is GOLD else 0.5, 0.27)
            _table(canvas, stone, 0.52)
        rim(canvas, stone.outline, GEM_RIM)
        glint(canvas, -0.3, stone.heart - 0.36)
    return canvas.picture().reduce(2)


def pip(stone: Stone) -> Image.Image:
    """Pale under a dark number for diamond and gold, and deep under a white one for the rest."""
    canvas = Canvas(1, 1, PIP_PIXELS * 2)
    lights = {DIAMOND.word: (1, 0.6), GOLD.word: (0.92, 0.6), ONYX.word: (0.1, 0.42)}.get(stone.word, (0.26, 0.42))
    with fitted(canvas, stone.corners, PIP_RIM):
        canvas.fill(stone.outline, stone.tone(0.5))
        _bevel(canvas, stone, 1, 0.78, 0.55, 0.14)
        middle = oval(0, 0, 0.68) if stone is GOLD else polygon(stone.shrunk(0.78))
        canvas.fill(middle, down(-0.8, 0.9, *map(stone.tone, lights)))
        rim(canvas, stone.outline, PIP_RIM)
    return canvas.picture().reduce(2)
