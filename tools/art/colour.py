"""Colours as arrays of 0..255 floats, so that they can be mixed and scaled with plain arithmetic."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating[Any]]
Colour = str | Array


def rgb(colour: Colour) -> Array:
    """Read "#rrggbb" or "#rrggbbaa"; an array passes through."""
    if isinstance(colour, str):
        return np.array(list(bytes.fromhex(colour.removeprefix("#"))), float)
    return colour


def mix(first: Colour, second: Colour, share: float) -> Array:
    """The colour `share` of the way from the first to the second."""
    return rgb(first) * (1 - share) + rgb(second) * share


def faded(colour: Colour, opacity: float) -> Array:
    """The colour with an opacity of its own, for a gradient's stop."""
    return np.append(rgb(colour)[:3], 255 * opacity)


class Ramp:
    """Evenly spaced colours that turn a tone, from 0 (darkest) to 1 (lightest), into a colour."""

    def __init__(self, stops: str) -> None:
        self._stops = np.array([rgb(stop) for stop in stops.split()])
        self._tones = np.linspace(0, 1, len(self._stops))

    def __call__(self, tone: float | Array) -> Array:
        channels = [np.interp(tone, self._tones, channel) for channel in self._stops.T]
        return np.stack(channels, -1).astype(np.float32)
