"""What a player should learn from a game: the cause that cost them most while it was still open."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from splendor.ai.review.error_kinds import ErrorKind, kind_of
from splendor.ai.review.grades import Grade, MoveReview, least_error
from splendor.engine.view import View


@dataclass(frozen=True, slots=True)
class Lesson:
    """Slips that share a cause. The `moves` come worst first."""

    kind: ErrorKind
    moves: tuple[MoveReview, ...]

    @property
    def severity(self) -> float:
        return sum(move.severity for move in self.moves)

    @property
    def is_slow_loss(self) -> bool:
        """Whether the harm was done a little at a time."""
        worst = self.moves[0]
        is_small = worst.grade in (Grade.GOOD, Grade.INACCURACY) and not (worst.missed_win or worst.allowed_win)
        return len(self.moves) > 1 and is_small


def open_slips(reviews: Iterable[MoveReview], seat: int) -> list[MoveReview]:
    """In the order played."""
    return [each for each in reviews if each.seat == seat and each.is_slip and each.mattered]


def lesson_for(reviews: Iterable[MoveReview], seat: int, view_at: Callable[[int], View]) -> Lesson | None:
    """None unless the slips of some kind add up to an error."""
    by_kind: dict[ErrorKind, list[MoveReview]] = {}
    for slip in sorted(open_slips(reviews, seat), key=lambda each: -each.severity):
        by_kind.setdefault(kind_of(slip, view_at(slip.index)), []).append(slip)
    lessons = (Lesson(kind, tuple(moves)) for kind, moves in by_kind.items())
    grave = (lesson for lesson in lessons if lesson.severity >= least_error(len(lesson.moves[0].after)))
    return max(grave, key=lambda lesson: lesson.severity, default=None)
