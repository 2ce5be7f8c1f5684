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


def spread(slopes: Floats, facts: NDArray[np.int16], gradient: Floats, moved: NDArray[np.uint8]) -> None:
    """Add each sum's gradient to the rows it was made of. Row 0 means "no fact", and stays at zero."""
    if not cython.compiled:
        slope = [0.0] * WIDTH
    for player in range(facts.shape[0]):
        for unit in range(WIDTH):
            slope[unit] = slopes[player, unit]
        for fact in range(FEATURES):
            row = facts[player, fact]
            if row:
                moved[row] = 1
                for unit in range(WIDTH):
                    gradient[row, unit] += slope[unit]


def adam(
    weights: Floats,
    gradient: Floats,
    mean: Floats,
    square: Floats,
    moved: NDArray[np.uint8],
    rate: float,
    floor: float,
    decay: float,
) -> None:
    """One step for the rows that moved, which clears their gradient. The floor keeps a rare row from leaping."""
    fast = 0.1
    slow = 0.005
    tiny = 1e-15  # Keeps the averages of unused rows clear of slow denormal numbers.
    keep = 1 - rate * decay
    for row in range(weights.shape[0]):
        if moved[row]:
            for unit in range(weights.shape[1]):
                slope = gradient[row, unit] + tiny
                gradient[row, unit] = 0
                mean[row, unit] += fast * (slope - mean[row, unit])
                square[row, unit] += slow * (slope * slope - square[row, unit])
                stride = rate * mean[row, unit] / (sqrt(square[row, unit]) + floor)
                weights[row, unit] = keep * weights[row, unit] - stride
