"""The review of one move, its grade, and a player's accuracy and errors over a game."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from math import exp
from statistics import fmean

from splendor.ai.solver import ForcedLoss
from splendor.engine.moves import Move

Chances = tuple[float, ...]  # Of winning, by seat. They add up to 1.


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The win chance lost that earns each grade, and that still counts as nearly as good, between two players.
THRESHOLDS = {Grade.BLUNDER: 0.15, Grade.MISTAKE: 0.10, Grade.INACCURACY: 0.05, Grade.GOOD: 0.005}
NEARLY_AS_GOOD = 0.03
LEAST_SLIP = 0.025  # Too little to be an error, but a few of these lose a game.
# A game is open for a seat while it has this much of an even share of the chances, and its rivals have the second.
OPEN = 0.4, 0.1


@dataclass(frozen=True, slots=True)
class MoveReview:
    """One graded move. `best`, the loss and the grade rest only on what the mover could see."""

    index: int  # Into the game's history.
    seat: int
    played: Move
    best: Move
    before: Chances  # With the best move.
    after: Chances  # With the move played, and any card that it turns up still face down.
    dealt: Chances  # With that card face up.
    missed_win: int = 0  # The turns that the quickest forced win would have taken, if the move passed it up.
    allowed_win: ForcedLoss | None = None  # A rival's forced win, which the best move would have stopped.
    forced: bool = False  # No other move was legal.
    hinted: bool = False  # A hint put it first, or did so for an earlier part of its turn.

    @property
    def win_chance(self) -> float:
        return self.after[self.seat]

    @property
    def loss(self) -> float:
        return self.before[self.seat] - self.after[self.seat]

    @property
    def luck(self) -> float:
        return self.dealt[self.seat] - self.after[self.seat]

    @property
    def severity(self) -> float:
        """The loss, except that to miss or allow a forced win is an inaccuracy even where it costs nothing."""
        return max(self.loss, least_error(len(self.after))) if self.missed_win or self.allowed_win else self.loss

    @property
    def grade(self) -> Grade:
        return grade_for(self.severity, len(self.after))

    @property
    def is_error(self) -> bool:
        return self.severity >= least_error(len(self.after))

    @property
    def is_slip(self) -> bool:
        """Whether it is an error, or a smaller loss that is still worth a look."""
        return self.severity >= LEAST_SLIP * loss_scale(len(self.after))

    @property
    def was_open(self) -> bool:
        """Whether the mover still had a fair chance before the move, and was not all but sure to win after it."""
        own, rivals = OPEN
        return self.before[self.seat] >= own / len(self.before) and self.win_chance <= 1 - rivals

    @property
    def mattered(self) -> bool:
        """Whether the game could still turn on it. A missed win counts however the game stood."""
        return self.was_open or bool(self.missed_win)

    @property
    def decided(self) -> bool:
        """Whether the game was so nearly lost that no move could be an error, or as nearly won even after this one."""
        margin = least_error(len(self.after))
        return not self.is_error and (self.before[self.seat] < margin or self.win_chance > 1 - margin)


def loss_scale(players: int) -> float:
    """What an error costs at this table size, as a share of its cost with two: it goes as p(1 - p), p = 1/players."""
    return 4 * (players - 1) / players**2


def least_error(players: int) -> float:
    return THRESHOLDS[Grade.INACCURACY] * loss_scale(players)


def grade_for(loss: float, players: int) -> Grade:
    return next((grade for grade, least in THRESHOLDS.items() if loss >= least * loss_scale(players)), Grade.BEST)


def accuracy(reviews: Iterable[MoveReview], seat: int) -> float | None:
    """From 0 to 100, where an inaccuracy is worth 61 and a blunder 22, over the seat's own choices that mattered."""
    choices = [each for each in reviews if each.seat == seat and not (each.forced or each.hinted or each.decided)]
    return fmean(100 * exp(-10 * each.severity / loss_scale(len(each.after))) for each in choices) if choices else None


def errors(reviews: Iterable[MoveReview], seat: int) -> list[MoveReview]:
    """The seat's errors, the worst first."""
    return sorted((each for each in reviews if each.seat == seat and each.is_error), key=lambda each: -each.severity)


def turning_points(reviews: Iterable[MoveReview], seat: int) -> tuple[MoveReview, ...]:
    """The seat's three worst errors that mattered, or as many as it made, in the order played."""
    worst = [error for error in errors(reviews, seat) if error.mattered][:3]
    return tuple(sorted(worst, key=lambda each: each.index))
