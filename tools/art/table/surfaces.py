"""The quiet grounds: the night sea, driftwood and the grain of a panel."""

import numpy as np
from PIL import Image
from scipy import ndimage

from tools.art.backgrounds import swell
from tools.art.colour import NIGHT, mix
from tools.art.glass import Glass
from tools.art.glass_renderer import fire
from tools.art.image_maths import Field, picture
from tools.art.shapes import EVERYWHERE

PLANK = 180


def night_sea() -> Image.Image:
    """The same leaded glass as the cards, with almost no light behind it."""
    glass = Glass(1920, 1080, 2, 4, 1.5, 2.4)
    glass.pane(EVERYWHERE, NIGHT(0.3))
    for row, y in enumerate(range(0, 1120, 46)):
        ink = mix(NIGHT(0.27 + row % 2 * 0.04), "#0a3050", 0.4 * y / 1080)
        swell(glass, y, ink, 11, 150, 190, -200, 1980, crest=True)
    colour = np.asarray(fire(glass, vary=0.45, bloom=0), "f")[..., :3] / 255
    y, x = np.indices(colour.shape[:2], "f", sparse=True)
    vignette = 1.2 - 0.6 * np.hypot(x / x.max() - 0.5, y / y.max() - 0.5)
    return picture((colour * 0.38 + np.array((0.024, 0.032, 0.084), "f")) * vignette[..., None]).reduce(2)


def _tiling_noise(random: np.random.Generator, height: int, width: int, along: float, across: float) -> Field:
    """Noise whose edges meet, with bumps about that many pixels tall and wide."""
    spectrum = np.fft.rfft2(random.standard_normal((height, width)))
    field = np.fft.irfft2(ndimage.fourier_gaussian(spectrum, (along, across), n=width), (height, width))
    return np.asarray(field / field.std())


def wood() -> Image.Image:
    """Upright planks, worn grey by the sea."""
    random, height, width = np.random.default_rng(2), 1080, PLANK * 4
    layers = ((160, 26, 0.4), (90, 6, 0.5), (34, 1.8, 0.5), (8, 0.8, 0.3))
    grain = sum(_tiling_noise(random, height, width, along, across) * weight for along, across, weight in layers)
    y, x = np.indices((height, width))
    plank, within = np.divmod((x + PLANK // 2) % width, PLANK)
    wander = _tiling_noise(random, height, width, 70, 50) * 7
    grain = ndimage.map_coordinates(grain, [y + plank * 311, x + wander], order=1, mode="grid-wrap")
    grain += random.normal(0, 0.5, 4)[plank] - 4 * (within < 4) + 1.1 * np.isin(within, (4, 5))
    return picture(np.array((0.118, 0.116, 0.15)) * (1 + grain * 0.14)[..., None])


def panel() -> Image.Image:
    """Rolled glass in the panels' own blue."""
    random, size = np.random.default_rng(3), 384
    layers = ((22, 60, 0.6), (5, 26, 0.5), (1.4, 5, 0.3))
    grain = sum(_tiling_noise(random, size, size, along, across) * weight for along, across, weight in layers)
    return picture(np.array((0.066, 0.082, 0.21)) * np.asarray(1 + grain * 0.08)[..., None])
