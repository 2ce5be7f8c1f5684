"""Smooth randomness, and the filters that turn it into cloud, rock and cloth."""

import numpy as np
from PIL import Image
from scipy import ndimage

from tools.art.colour import Array


def noise(random: np.random.Generator, shape: tuple[int, ...], down: float, across: float) -> Array:
    """Values of about -1..1 that swell `down` times from top to bottom and `across` times from side to side."""
    knots = random.standard_normal((int(down) + 2, int(across) + 2), np.float32)
    return np.asarray(Image.fromarray(knots).resize((shape[1], shape[0]), Image.Resampling.BICUBIC))


def fractal(
    random: np.random.Generator,
    shape: tuple[int, ...],
    down: float,
    across: float,
    octaves: int = 5,
    ridged: bool = False,
) -> Array:
    """Noise with ever finer detail. Ridged noise has creases, as eroded rock does."""
    total = np.zeros(shape[:2], np.float32)
    for octave in range(octaves):
        layer = noise(random, shape, down * 2**octave, across * 2**octave)
        total += (0.7 - np.abs(layer)) * 0.48**octave if ridged else layer * 0.54**octave
    return total


def smoothstep(low: float, high: float, values: Array) -> Array:
    """0 at `low`, 1 at `high`, eased between."""
    share = np.clip((values - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def blurred(values: Array, pixels: float) -> Array:
    """A Gaussian blur over rows and columns only."""
    return np.asarray(ndimage.gaussian_filter(values, (pixels, pixels, 0)[: values.ndim], truncate=3))


def depth_inside(mask: Array) -> Array:
    """Each pixel's distance, in pixels, from the outside of the mask."""
    return np.asarray(ndimage.distance_transform_edt(mask > 0.5), np.float32)
