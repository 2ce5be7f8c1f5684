"""Who sent a challenge, and the result to beat."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

_Count = Annotated[int, Meta(ge=0, le=1_000_000)]


@dataclass(frozen=True, slots=True)
class Score:
    """How a game went for one seat. For an expedition, `points` and `losses` are the crossings won and lost."""

    won: bool
    points: _Count
    rounds: _Count
    losses: _Count = 0
    assisted: bool = False

    def rank(self, *, run: bool = False) -> tuple[int, ...]:
        """Greater is better. In a game that is a win, then a quicker win, then more points."""
        if run:
            return self.won, self.points, -self.losses, -self.rounds
        return self.won, -self.rounds * self.won, self.points


@dataclass(frozen=True, slots=True)
class Challenger:
    """`score` is None if they sent the challenge before playing."""

    name: Annotated[str, Meta(max_length=200)]
    score: Score | None = None
