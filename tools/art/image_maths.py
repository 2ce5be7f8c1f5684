"""Arithmetic over whole pictures, in single precision: noise, blurs and steps."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

# One number for each pixel, or with a last axis for red, green and blue.
Field: TypeAlias = NDArray[Any]


def smooth(start: float, end: float, value: Field | float) -> Field:
    """0 at `start`, 1 at `end`, and an S-curve between."""
    share: Field = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def resized(field: Field, width: int, height: int) -> Field:
    return np.asarray(Image.fromarray(field.astype("f")).resize((width, height), Image.Resampling.BICUBIC))


def noise(random: np.random.Generator, height: int, width: int, rows: float, columns: float) -> Field:
    """Smooth noise with about that many rows and columns of bumps."""
    return resized(random.standard_normal((int(rows) + 2, int(columns) + 2)), width, height)


def blur(field: Field, pixels: float) -> Field:
    if field.ndim == 3:
        return np.dstack([blur(plane, pixels) for plane in np.moveaxis(field, 2, 0)])
    if pixels < 3:
        return np.asarray(ndimage.gaussian_filter(field, pixels, truncate=2.6))
    # A wide blur has no fine detail, so it is done small.
    (height, width), shrink = field.shape, int(pixels / 1.5)
    small = np.asarray(Image.fromarray(field.astype("f", copy=False)).reduce(shrink))
    return resized(ndimage.gaussian_filter(small, pixels / shrink), width, height)


def picture(colour: Field, alpha: Field | float = 1) -> Image.Image:
    """A picture from colours and alpha that run from 0 to 1."""
    pixels = np.empty((*colour.shape[:2], 4), "B")
    pixels[..., :3] = colour.clip(0, 1) * 255 + 0.5
    pixels[..., 3] = np.clip(alpha, 0, 1) * 255 + 0.5
    return Image.fromarray(pixels)
