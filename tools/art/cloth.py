"""The table's materials: damask velvet, leather and the cloth of the panels."""

import numpy as np
from PIL import Image

from tools.art.canvas import Canvas, radial
from tools.art.colour import Array, faded, rgb
from tools.art.noise import blurred, fractal, noise
from tools.art.shapes import oval

# Half of a pomegranate motif and of the ogee trellis round it.
TRELLIS = "M0 -84 C4 -44 58 -46 60 0 M0 84 C4 44 58 46 60 0"
MOTIF = (
    "M0 -40 C13 -24 12 -8 0 8Z M3 8 C6 -14 30 -22 32 -4 C32 4 24 7 20 3 C26 -8 10 -8 3 8Z "
    "M0 15 C9 20 7 31 0 42Z M4 15 C14 13 24 16 20 27 C17 20 12 18 4 15Z M0 9.5 L10 9.5 L10 13 L0 13Z "
    "M12 -22 C14 -31 20 -33 26 -31 C24 -25 19 -22 12 -22Z M34 6 C40 4 44 0 45 -6 C48 4 42 12 30 18Z"
)


def _nap(canvas: Canvas, seed: int, mottling: float) -> Array:
    """Broad mottling and fine grain, as a share of the cloth's brightness."""
    random, shape = np.random.default_rng(seed), canvas.pixels.shape[:2]
    grain = blurred(random.standard_normal(shape, np.float32), 0.8)
    return fractal(random, shape, canvas.height / 260, canvas.width / 260, 6) * mottling + grain * 0.09


def _dye(canvas: Canvas, colour: str, shading: Array) -> None:
    canvas.paste(rgb(colour).astype(np.float32) * (1 + shading[..., None]))


def damask(width: float, height: float, scale: float) -> Array:
    """Where the woven pattern lies, on cloth of up to 1920 by 1080 units."""
    canvas = Canvas(width, height, scale)
    for row, y in enumerate(range(-20, 1170, 84)):
        for x in range(row % 2 * 60 - 60, 2010, 120):
            canvas.fill(oval(x, y - 48, 2.5), "#ffffff")
            for side in (1, -1):
                with canvas.at(x, y, flip=side):
                    canvas.stroke(TRELLIS, "#ffffff", 1.5)
                    canvas.fill(MOTIF, "#ffffff")
    return canvas.coverage()


def velvet() -> Image.Image:
    canvas = Canvas(1920, 1080, 2)
    pile = blurred(damask(1920, 1080, 2), 1.2)
    emboss = pile - np.roll(pile, (2, 1), (0, 1))
    _dye(canvas, "#16434a", _nap(canvas, 1, 0.05) + pile * 0.12 + emboss * 0.1)
    canvas.cover(radial((880, 520), 1200, [faded("#010508", dark) for dark in (0, 0.3, 0.8)], (0.1, 0.5, 1)))
    return canvas.picture()


def leather() -> Image.Image:
    canvas = Canvas(520, 1080, 2)
    pebbles = np.sqrt(np.abs(noise(np.random.default_rng(3), canvas.pixels.shape, 230, 110)))
    _dye(canvas, "#241817", _nap(canvas, 3, 0.045) + (pebbles - np.roll(pebbles, (2, 1), (0, 1))) * 0.16)
    return canvas.picture()


def panel() -> Image.Image:
    canvas = Canvas(512, 512, 2)
    random, shape = np.random.default_rng(5), canvas.pixels.shape
    weave = noise(random, shape, 420, 30) + noise(random, shape, 30, 420)
    _dye(canvas, "#1b292d", _nap(canvas, 5, 0.04) + weave * 0.022)
    return canvas.picture()
