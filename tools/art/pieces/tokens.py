"""A stone as a token: a thick lens in a metal rim, ground in rings like a lighthouse's."""

import numpy as np
import skia
from PIL import Image
from scipy import ndimage

from tools.art.canvas import Canvas
from tools.art.colour import PEWTER, linear
from tools.art.image_maths import blur, noise, picture, smooth
from tools.art.pieces.gems import glint
from tools.art.pieces.stones import DIAMOND, GOLD, ONYX, RIM_SHADOW, Stone, fitted, rim
from tools.art.shapes import Shape, polygon

TOKEN_PIXELS = 320
RIM, THICKNESS, FORESHORTENING = 0.075, 0.22, 0.9
# The lens is worked out on a square that reaches this far from the origin.
REACH, LENS_PIXELS = 1.25, 480


def _worn_outline(stone: Stone) -> Shape:
    # Skia rounds corners well only on a large path.
    outline = skia.Path()
    skia.Paint(PathEffect=skia.CornerPathEffect.Make(9)).getFillPath(polygon(stone.corners * 100), outline)
    outline.transform(skia.Matrix.Scale(0.01, 0.01))
    return outline


def _lens(stone: Stone) -> Image.Image:
    """The distance from the outline is the height of a dome, whose outer part is ground in three rings."""
    canvas = Canvas(2 * REACH, 2 * REACH, LENS_PIXELS / 2 / REACH)
    with canvas.at(REACH, REACH):
        canvas.fill(_worn_outline(stone), "#fff")
    cover = canvas.pixels[..., 3] / np.float32(255)
    depth = ndimage.distance_transform_edt(cover > 0.5).astype("f")
    depth /= depth.max()
    height = blur(depth, 2.5) * (1 - depth) + blur(depth, 20) * depth
    height /= height.max()
    rise_y, rise_x = np.gradient(height)
    facing = (rise_x * 0.6 + rise_y * 0.8) / (np.hypot(rise_x, rise_y) + 1e-3)
    y, x = np.indices(cover.shape, "f") * 2 * REACH / LENS_PIXELS - REACH
    y -= stone.heart

    across_ring = height.clip(0, 0.599) / 0.2 % 1
    rings = (across_ring - 0.55) * 0.28 + smooth(0.8, 0.97, across_ring) * (0.12 + 0.28 * facing**2)
    pool = np.exp(-((x - 0.12) ** 2 + (y - 0.2) ** 2) / 0.2)
    light = 0.38 + pool * 0.46 - facing * 0.2 * (1 - height) + rings * smooth(0.6, 0.585, height)
    light += noise(np.random.default_rng(3), LENS_PIXELS, LENS_PIXELS, 22, 5) * 0.018 + (0.07 if stone is GOLD else 0)
    shades = np.array([stone.tone(step / 255)[:3] / 255 for step in range(256)])
    colour = shades[(light.clip(0, 1) * 255).astype(int)]
    # Diamond breaks the light into colours, and onyx has an oily sheen.
    sheen = {DIAMOND.word: 0.034, ONYX.word: 0.016}.get(stone.word, 0)
    colour += np.cos((np.arctan2(y, x) * 2 + height * 9)[..., None] + (0, 2.1, 4.2)) * sheen
    gleam = smooth(0.55, 0.95, facing) * smooth(0.14, 0.18, height) * smooth(0.56, 0.2, height) * 0.66
    return picture(colour + (1 - colour) * gleam[..., None], cover)


def _side(canvas: Canvas, stone: Stone) -> None:
    """The glass edge, brighter toward the bottom where the light leaves it, on a foot of pewter."""
    outline = _worn_outline(stone)
    with canvas.at(0, THICKNESS):
        canvas.line(outline, RIM_SHADOW, RIM * 2)
    for drop in np.arange(THICKNESS - 0.02, 0, -0.005):
        glass = (stone.tone(light + drop * 1.2 - 0.14) for light in (0.3, 0.8, 0.45, 0.5, 0.72, 0.2))
        with canvas.at(0, drop):
            canvas.line(outline, PEWTER[3] if drop > THICKNESS - 0.05 else linear(-1, 0, 1, 0, *glass), RIM * 1.8)


def token(stone: Stone, on_top: bool) -> Image.Image:
    """A token under others lies in their shadow, and does not glint."""
    canvas = Canvas(1, 1, TOKEN_PIXELS * 2)
    extent = np.vstack([stone.corners, stone.corners + np.array((0, THICKNESS))]) * (1, FORESHORTENING)
    # The corners are worn, so the rim reaches little beyond where they were.
    with fitted(canvas, extent, RIM * 0.6), canvas.at(squash=FORESHORTENING):
        _side(canvas, stone)
        canvas.put(_lens(stone), -REACH, -REACH, 2 * REACH, 2 * REACH)
        if on_top:
            glint(canvas, -0.3, stone.heart - 0.38)
        else:
            canvas.fill(_worn_outline(stone), stone.tone(0.1), 0.3)
        rim(canvas, _worn_outline(stone), RIM)
    return canvas.picture().reduce(2)
