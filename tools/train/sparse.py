"""The three loops of a training step that NumPy is slow at. Compiled."""

import cython
import numpy as np
from numpy.typing import NDArray

if not cython.compiled:
    from math import sqrt

    from splendor.ai.kernel.sizes import FEATURES, WIDTH

Floats = NDArray[np.float32]


def sum_rows(rows: Floats, facts: NDArray[np.int16], sums: Floats) -> None:
    if not cython.compiled:
        total = [0.0] * WIDTH
    for player in range(facts.shape[0]):
        for unit in range(WIDTH):
            total[unit] = 0
        for fact in range(FEATURES):
            row = facts[player, fact]
            if row:
                for unit in range(WIDTH):
                    total[unit] += rows[row, unit]
        for unit in range(WIDTH):
            sums[player, unit] = total[unit]


def spread(slopes: Floats, facts: NDArray[np.int16], gradient: Floats) -> None:
    """Add each sum's gradient to the rows it was made of. Row 0 means "no fact", and stays at zero."""
    if not cython.compiled:
        slope = [0.0] * WIDTH
    for player in range(facts.shape[0]):
        for unit in range(WIDTH):
            slope[unit] = slopes[player, unit]
        for fact in range(FEATURES):
            row = facts[player, fact]
            if row:
                for unit in range(WIDTH):
                    gradient[row, unit] += slope[unit]


def adam(
    weights: Floats, gradient: Floats, mean: Floats, square: Floats, rate: float, floor: float, decay: float
) -> None:
    """One step, which also clears the gradient. The floor keeps a rare row from leaping at its first few sightings."""
    fast = 0.1
    slow = 0.005
    tiny = 1e-15  # Keeps the averages of unused rows clear of slow denormal numbers.
    keep = 1 - rate * decay
    for index in range(weights.shape[0]):
        slope = gradient[index] + tiny
        gradient[index] = 0
        mean[index] += fast * (slope - mean[index])
        square[index] += slow * (slope * slope - square[index])
        weights[index] = keep * weights[index] - rate * mean[index] / (sqrt(square[index]) + floor)
