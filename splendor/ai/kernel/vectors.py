"""The plain Python twin of vectors.h. It is never compiled: it runs where there is no compiler, and checks the C."""

from collections.abc import Sequence
from operator import add, mul, sub

from splendor.ai.kernel.sizes import CEILING, HIDDEN, SCALE, WIDTH

least, most = min, max


def has_avx2() -> bool:
    return False


def swap_rows(wide: bool, weights: Sequence[int], total: list[int], held: list[int], wanted: Sequence[int]) -> None:
    """Turn `total`, the sum of the rows numbered in `held`, into the sum of those in `wanted`."""
    for old, new in zip(held, wanted, strict=True):
        if old != new:
            change = map(sub, weights[new * WIDTH : (new + 1) * WIDTH], weights[old * WIDTH : (old + 1) * WIDTH])
            total[:] = map(add, total, change)
    total[:] = [(value + 0x8000) % 0x10000 - 0x8000 for value in total]
    held[:] = wanted


def run_head(wide: bool, head: Sequence[int], sums: Sequence[Sequence[int]], players: int, seat: int) -> int:
    """Score a seat from its own sum and, unit by unit, the greatest of its rivals'.

    `head` holds the hidden units' biases; then, for each pair of inputs, each unit's two weights; then the score's.
    """
    hidden = [bias * SCALE for bias in head[:HIDDEN]]
    rivals = [sums[other] for other in range(players) if other != seat]
    inputs = [*sums[seat], *map(max, zip(*rivals, strict=True))]
    for index, value in enumerate(inputs):
        if value > 0:
            start = HIDDEN + (index // 2) * 2 * HIDDEN + index % 2
            active = min(value, CEILING)
            hidden = [
                unit + active * weight
                for unit, weight in zip(hidden, head[start : start + 2 * HIDDEN : 2], strict=True)
            ]
    hidden = [min(max(unit // SCALE, 0), CEILING) for unit in hidden]
    return sum(map(mul, hidden, head[HIDDEN * (1 + len(inputs)) :]))
