"""How each move changed the win chances, split into the move itself, the draw and the search's correction."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import starmap, zip_longest
from math import floor

from splendor.ai.review.grades import Chances, MoveReview

WORTH_EXPLAINING = 5  # Per cent of correction. Anything more is explained on the screen.


@dataclass(frozen=True, slots=True)
class Swing:
    """One seat's step over one move, in whole per cent. Its parts are differences of rounded chances, and add up."""

    start: int
    move: int
    draw: int
    correction: int
    end: int


def swings_by_seat(move: MoveReview, following: MoveReview | None) -> list[Swing]:
    """Each seat's swing over the move. `following` is None for the game's last."""
    before, after, dealt = (percentages(chances, move.seat) for chances in (move.before, move.after, move.dealt))
    then = percentages(following.before, following.seat) if following else dealt
    levels = zip(before, after, dealt, then, strict=True)
    return [Swing(start, moved - start, drawn - moved, end - drawn, end) for start, moved, drawn, end in levels]


def all_swings(reviews: Sequence[MoveReview]) -> list[list[Swing]]:
    return list(starmap(swings_by_seat, zip_longest(reviews, reviews[1:])))


def totals(reviews: Sequence[MoveReview]) -> list[Swing]:
    """Each seat's swing from the first position to the last."""
    return [
        Swing(
            steps[0].start,
            sum(step.move for step in steps),
            sum(step.draw for step in steps),
            sum(step.correction for step in steps),
            steps[-1].end,
        )
        for steps in zip(*all_swings(reviews), strict=True)
    ]


def percent_lost(move: MoveReview) -> int:
    return _whole(move.before[move.seat]) - _whole(move.win_chance)


def percentages(chances: Chances, mover: int) -> list[int]:
    """Whole numbers that make 100. The mover's is the nearest, so that a loss never shows as a gain."""
    whole = [floor(100 * chance) for chance in chances]
    whole[mover] = _whole(chances[mover])
    rivals = sorted(set(range(len(chances))) - {mover}, key=lambda seat: (whole[seat] - 100 * chances[seat], seat))
    for seat in rivals[: max(100 - sum(whole), 0)]:
        whole[seat] += 1
    return whole


def _whole(chance: float) -> int:
    return round(100 * chance)
