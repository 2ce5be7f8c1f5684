"""The value network: every seat's chance of winning, from a position whose refill is still face down."""

from collections.abc import Sequence

import cython

from splendor.ai.kernel.layout import ROWS

if not cython.compiled:
    from math import exp

    from splendor.ai.kernel.features import Features
    from splendor.ai.kernel.position import Position
    from splendor.ai.kernel.rulebook import Rulebook
    from splendor.ai.kernel.sizes import FEATURES, HIDDEN, SCALE, SEATS, WIDTH
    from splendor.ai.kernel.vectors import has_avx2, run_head, swap_rows

WEIGHTS = ROWS * WIDTH + HIDDEN * (2 + 2 * WIDTH)


class Network:
    """One thread's use of shared weights. Each player's sum of rows is kept, and only rows that differ are swapped."""

    def __init__(self, weights: Sequence[int], book: Rulebook, allow_avx2: bool = True) -> None:
        if len(weights) != WEIGHTS:
            raise ValueError("these are not the weights of a network")
        self.weights = weights
        if cython.compiled:
            self.rows = cython.address(self.weights[0])
            self.head = cython.address(self.weights[ROWS * WIDTH])
        else:
            self.rows = weights
            self.head = weights[ROWS * WIDTH :]
        self.players = book.players
        self.wide = allow_avx2 and has_avx2()
        self.evaluations = 0
        self.features = Features(book)
        self.book = book
        if not cython.compiled:
            self.held = [[0] * FEATURES for _ in range(SEATS)]
            self.sums = [[0] * WIDTH for _ in range(SEATS)]  # Row 0, "no fact", is all zeros.
            self.scores = [0] * SEATS
            self.chances = [0.0] * SEATS

    def evaluate(self, position: Position) -> None:
        """Fill `chances`, by seat."""
        self.evaluations += 1
        if position.is_over():
            for seat in range(self.players):
                self.chances[seat] = position.share(seat)
            return
        self.features.read(position)
        for seat in range(self.players):
            swap_rows(self.wide, self.rows, self.sums[seat], self.held[seat], self.features.rows[seat])
        total = 0.0
        for seat in range(self.players):
            self.scores[seat] = run_head(self.wide, self.head, self.sums, self.players, seat)
            lead = (self.scores[seat] - self.scores[0]) * (1.0 / (SCALE * SCALE))
            self.chances[seat] = odds = exp(min(lead, 60.0)) if seat else 1.0
            total += odds
        total = 1.0 / total
        for seat in range(self.players):
            self.chances[seat] *= total
