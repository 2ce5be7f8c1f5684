"""The reason that a review gives for each move that was played."""

from collections.abc import Callable, Sequence

from splendor.ai.coach.hints import explain_choice
from splendor.ai.coach.reasons import MoveReason
from splendor.ai.review.grades import MoveReview
from splendor.ai.stop import Stop
from splendor.engine.view import View

# A seat's moves are taken so many at a time, and within them a kind of fact is told once if there is any other.
# Looking further back would make a jump to a late move wait for the reasons of all the earlier ones.
PASSAGE = 5


class Commentary:
    """`view_at` gives the mover's view before a move. A move's reason is the same in whatever order they are asked."""

    def __init__(self, view_at: Callable[[int], View]) -> None:
        self._view_at = view_at
        self._told: dict[int, MoveReason] = {}

    def on(self, move: MoveReview, reviews: Sequence[MoveReview], stop: Stop | None = None) -> MoveReason:
        """`reviews` must reach as far as the move."""
        earlier = [each for each in reviews[: move.index] if each.seat == move.seat]
        told: list[MoveReason] = []
        for each in (*earlier[len(earlier) // PASSAGE * PASSAGE :], move):
            stale = {fact.kind for reason in told for fact in reason.facts}
            reason = self._told.get(each.index) or explain_choice(
                self._view_at(each.index), each.played, each.best, stop, is_slip=each.is_slip, stale=stale
            )
            if stop and stop.is_set():
                return reason
            told.append(self._told.setdefault(each.index, reason))
        return told[-1]
