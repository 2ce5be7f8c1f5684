"""The network in floating point, as it is trained, and its rounding to the 16-bit form that plays."""

from functools import reduce

import numpy as np
from numpy.typing import NDArray

from splendor.ai.kernel.layout import CARD_ROWS, COMMON_ROWS, ROWS
from splendor.ai.kernel.sizes import CEILING, FEATURES, HIDDEN, SCALE, WIDTH
from tools.train.sparse import adam, spread, sum_rows

Floats = NDArray[np.float32]
TOP = CEILING / SCALE


class Layer:
    """Weights, with their gradient and Adam's two averages."""

    def __init__(self, weights: NDArray[np.floating]) -> None:
        room = np.zeros(4 * weights.size + 16, np.float32)
        start = -room.ctypes.data % 64 // 4  # Rows that start on a cache line are faster to add.
        self.state = room[start : start + 4 * weights.size].reshape(4, *weights.shape)
        self.weights: Floats = self.state[0]
        self.gradient: Floats = self.state[1]
        self.weights[:] = weights
        self.moved = np.ones(len(weights), np.uint8)  # Which rows have a gradient.

    def step(self, rate: float) -> None:
        weights, gradient, mean, square = self.state.reshape(4, len(self.moved), -1)
        adam(weights, gradient, mean, square, self.moved, rate, 0.02, 0.02)


class Model:
    def __init__(self, players: int, rng: np.random.Generator) -> None:
        rows = rng.normal(0.005, 0.05, (ROWS, WIDTH))
        rows[:CARD_ROWS] = rows[COMMON_ROWS:] = 0  # So that those seldom seen add no noise.
        self.players = players
        self.rows = Layer(rows)
        self.dense = Layer(rng.normal(0, (2 * WIDTH) ** -0.5, (2 * WIDTH, HIDDEN)))
        self.bias = Layer(np.full(HIDDEN, 0.1))
        self.output = Layer(rng.normal(0, 0.1, (HIDDEN, 1)))
        self.layers = {"rows": self.rows, "dense": self.dense, "bias": self.bias, "output": self.output}

    def forward(self, facts: NDArray[np.int16]) -> tuple[Floats, Floats, Floats]:
        """Each seat's inputs, hidden units and win chance, for facts shaped (positions, players, FEATURES)."""
        sums = np.empty((len(facts) * self.players, WIDTH), np.float32)
        sum_rows(self.rows.weights, facts.reshape(-1, FEATURES), sums)
        own = np.clip(sums, 0, TOP, out=sums).reshape(len(facts), self.players, WIDTH)
        rivals = reduce(np.maximum, (np.roll(own, step, axis=1) for step in range(1, self.players)))
        inputs = np.concatenate((own, rivals), axis=2)
        hidden = np.clip(inputs.reshape(-1, 2 * WIDTH) @ self.dense.weights + self.bias.weights, 0, TOP)
        odds = np.exp(np.clip(hidden @ self.output.weights, -40, 40)).reshape(-1, self.players)
        return inputs, hidden, odds / odds.sum(axis=1, keepdims=True)

    def learn(self, facts: NDArray[np.int16], targets: Floats, rate: float) -> float:
        """One step down the cross-entropy. Returns the mean squared error before it."""
        inputs, hidden, chances = self.forward(facts)
        error = (chances - targets).reshape(-1, 1)
        hidden_slopes = error * self.output.weights.T * ((hidden > 0) & (hidden < TOP))
        self.output.gradient[:] = hidden.T @ error
        self.bias.gradient[:] = hidden_slopes.sum(axis=0)
        self.dense.gradient[:] = inputs.reshape(-1, 2 * WIDTH).T @ hidden_slopes

        own, rivals = np.split(inputs, 2, axis=2)
        as_own, as_rival = np.split((hidden_slopes @ self.dense.weights.T).reshape(inputs.shape), 2, axis=2)
        slopes = as_own.copy()
        for step in range(1, self.players):  # A seat learns as a rival wherever it was the greatest.
            slopes += np.roll(as_rival, step, axis=1) * (np.roll(rivals, step, axis=1) == own)
        slopes *= (own > 0) & (own < TOP)
        self.rows.moved[:] = 0
        spread(slopes.reshape(-1, WIDTH), facts.reshape(-1, FEATURES), self.rows.gradient, self.rows.moved)
        for layer in self.layers.values():
            layer.step(rate)
        return float(np.square(error).mean())

    def adopt(self, rounded: memoryview) -> None:
        """Go on from a network that plays, for any number of players."""
        weights = np.array(rounded, np.float32) / SCALE
        rows, bias, pairs, output = np.split(weights, [ROWS * WIDTH, ROWS * WIDTH + HIDDEN, len(weights) - HIDDEN])
        self.rows.weights[:] = rows.reshape(ROWS, WIDTH)
        self.bias.weights[:] = bias
        self.dense.weights[:] = pairs.reshape(-1, HIDDEN, 2).transpose(0, 2, 1).reshape(-1, HIDDEN)
        self.output.weights[:, 0] = output

    def rounded(self) -> bytes:
        """The weights in the order that the kernel's `run_head` describes."""
        pairs = self.dense.weights.reshape(-1, 2, HIDDEN).transpose(0, 2, 1)
        parts = self.rows.weights, self.bias.weights, pairs, self.output.weights
        weights = np.concatenate([part.ravel() for part in parts])
        weights *= SCALE
        return bytes(np.clip(np.rint(weights, out=weights), -CEILING, CEILING, out=weights).astype(np.int16).data)
