"""The network in floating point, as it is trained, and its rounding to the 16-bit form that plays."""

import numpy as np
from numpy.typing import NDArray

from splendor.ai.kernel.sizes import CEILING, FEATURES, HIDDEN, ROWS, SCALE, SEATS, WIDTH
from tools.train.sparse import adam, spread, sum_rows

Floats = NDArray[np.float32]
TOP = CEILING / SCALE
# Rows about cards start at zero, so that those seldom seen add no noise. The rest start at random.
FIRST_RANDOM_ROW = 14552


class Layer:
    """Weights, with their gradient and Adam's two averages."""

    def __init__(self, weights: NDArray[np.floating]) -> None:
        room = np.zeros(4 * weights.size + 16, np.float32)
        start = -room.ctypes.data % 64 // 4  # Rows that start on a cache line are faster to add.
        self.state = room[start : start + 4 * weights.size].reshape(4, *weights.shape)
        self.weights: Floats = self.state[0]
        self.gradient: Floats = self.state[1]
        self.weights[:] = weights

    def step(self, rate: float) -> None:
        weights, gradient, mean, square = self.state.reshape(4, -1)
        adam(weights, gradient, mean, square, rate, 0.02, 0.02)


class Model:
    def __init__(self, players: int, rng: np.random.Generator) -> None:
        rows = rng.normal(0.005, 0.05, (ROWS, WIDTH))
        rows[:FIRST_RANDOM_ROW] = 0
        self.players = players
        self.rows = Layer(rows)
        self.dense = Layer(rng.normal(0, (players * WIDTH) ** -0.5, (players * WIDTH, HIDDEN)))
        self.bias = Layer(np.full(HIDDEN, 0.1))
        self.output = Layer(rng.normal(0, 0.1, (HIDDEN, players)))
        self.layers = {"rows": self.rows, "dense": self.dense, "bias": self.bias, "output": self.output}

    def forward(self, facts: NDArray[np.int16]) -> tuple[Floats, Floats, Floats]:
        """The two layers' activations and the win chances, for facts shaped (positions, players, FEATURES)."""
        sums = np.empty((len(facts) * self.players, WIDTH), np.float32)
        sum_rows(self.rows.weights, facts.reshape(-1, FEATURES), sums)
        inputs = np.clip(sums, 0, TOP, out=sums).reshape(len(facts), -1)
        hidden = np.clip(inputs @ self.dense.weights + self.bias.weights, 0, TOP)
        odds = np.exp(np.clip(self.output.weights.T @ hidden.T, -40, 40))
        return inputs, hidden, (odds / odds.sum(axis=0)).T

    def learn(self, facts: NDArray[np.int16], targets: Floats, rate: float, *, head_only: bool = False) -> float:
        """One step down the cross-entropy. Returns the mean squared error before it."""
        inputs, hidden, chances = self.forward(facts)
        error = chances - targets
        hidden_slopes = (error @ self.output.weights.T) * ((hidden > 0) & (hidden < TOP))
        self.output.gradient[:] = hidden.T @ error
        self.bias.gradient[:] = hidden_slopes.sum(axis=0)
        self.dense.gradient[:] = inputs.T @ hidden_slopes
        if not head_only:
            slopes = hidden_slopes @ self.dense.weights.T
            slopes *= (inputs > 0) & (inputs < TOP)
            spread(slopes.reshape(-1, WIDTH), facts.reshape(-1, FEATURES), self.rows.gradient)
            self.rows.step(rate)
        for layer in (self.dense, self.bias, self.output):
            layer.step(rate)
        return float(np.square(error).mean())

    def rounded(self) -> bytes:
        """The weights in the order that the kernel's `run_head` describes."""
        pairs = self.dense.weights.reshape(-1, 2, HIDDEN).transpose(0, 2, 1)
        output = np.zeros((SEATS, HIDDEN), np.float32)
        output[: self.players] = self.output.weights.T
        weights = np.concatenate([part.ravel() for part in (self.rows.weights, self.bias.weights, pairs, output)])
        weights *= SCALE
        return bytes(np.clip(np.rint(weights, out=weights), -CEILING, CEILING, out=weights).astype(np.int16).data)
