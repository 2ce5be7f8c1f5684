"""Grading each move of a game against the best one, from what its player knew, with luck counted apart."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from math import exp
from statistics import fmean

from splendor.ai.analysis import Analysis, Line
from splendor.ai.coach.luck import luck_of
from splendor.ai.stop import Stop
from splendor.engine.game import Game, Step
from splendor.engine.moves import Move
from splendor.engine.view import View


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The win chance lost that earns each grade, and that still counts as nearly as good, between two players.
THRESHOLDS = {Grade.BLUNDER: 0.15, Grade.MISTAKE: 0.10, Grade.INACCURACY: 0.05, Grade.GOOD: 0.005}
NEARLY_AS_GOOD = 0.03
FIRST_LOOK = 400  # Simulations for every move.
SECOND_LOOK = 2000  # Simulations, with other draws, before any move is blamed.
RIVAL_LINES = 6


@dataclass(frozen=True, slots=True)
class MoveReview:
    index: int  # Into the game's history.
    seat: int
    played: Move
    best: Move
    win_chance: float  # The mover's, after the move and before any card is turned up.
    loss: float  # What the best move would have added.
    grade: Grade
    chances: tuple[float, ...]  # Every seat's, at the same moment.
    luck: float  # What the card turned up gave the mover, beside an average one.
    acceptable: frozenset[Move]
    forced: bool = False

    @property
    def blamed(self) -> bool:
        return self.grade not in (Grade.BEST, Grade.GOOD)

    @property
    def chances_before(self) -> tuple[float, ...]:
        """Every seat's with the best move: what was lost goes back to the mover, from the rivals in proportion."""
        best = min(self.win_chance + self.loss, 1.0)
        shrink = (1 - best) / max(1 - self.win_chance, 1e-9)
        return tuple(best if seat == self.seat else chance * shrink for seat, chance in enumerate(self.chances))


def review(game: Game, stop: Stop | None = None) -> Iterator[MoveReview]:
    """One for each move of the history, in order, until stopped. The same game always gets the same review."""
    game = game.branch(game.cursor)  # The caller's game may move on meanwhile.
    for index, step in enumerate(game.history):
        verdict = review_move(View.of(game.state_at(index), step.seat), step, index, stop)
        if stop and stop.is_set():
            return
        yield verdict


def review_move(view: View, step: Step, index: int, stop: Stop | None = None, *, effort: int = 1) -> MoveReview:
    """Only `luck`, and `chances` at the very end, use what the mover could not yet see."""
    players = len(view.players)
    analysis, lines = _compare(view, step.move, FIRST_LOOK * effort, 2 * index, stop)
    loss = _loss(lines, step.move)
    if loss >= THRESHOLDS[Grade.INACCURACY] * stakes(players):
        # Blame only what two searches with different draws agree on.
        analysis, lines = _compare(view, step.move, SECOND_LOOK * effort, 2 * index + 1, stop, rivals=RIVAL_LINES)
        loss = min(loss, _loss(lines, step.move))

    best, played = next(iter(lines)), lines[step.move]
    grade = grade_for(loss, players)
    enough = lines[best].win_chance - NEARLY_AS_GOOD * stakes(players)
    chances = played.chances
    if outcome := step.after.outcome:
        chances = tuple((seat in outcome.winners) / len(outcome.winners) for seat in range(players))
    return MoveReview(
        index=index,
        seat=step.seat,
        played=step.move,
        best=step.move if grade is Grade.BEST else best,
        win_chance=chances[step.seat],
        loss=0.0 if grade is Grade.BEST else loss,
        grade=grade,
        chances=chances,
        luck=luck_of(analysis, played, View.of(step.after, step.seat, with_moves=False)),
        acceptable=frozenset(move for move, line in lines.items() if line.win_chance >= enough),
        forced=len(view.legal) == 1,
    )


def stakes(players: int) -> float:
    """How far the same error moves an even share p of the win, beside two players: in proportion to p(1 - p)."""
    return 4 * (players - 1) / players**2


def grade_for(loss: float, players: int) -> Grade:
    return next((grade for grade, least in THRESHOLDS.items() if loss >= least * stakes(players)), Grade.BEST)


def accuracy(reviews: Iterable[MoveReview], seat: int) -> float:
    """From 0 to 100: the average over the seat's choices, where an inaccuracy is worth 61 and a blunder 22."""
    choices = [review for review in reviews if review.seat == seat and not review.forced]
    return fmean([100 * exp(-10 * review.loss / stakes(len(review.chances))) for review in choices] or [100.0])


def turning_points(reviews: Iterable[MoveReview], seat: int) -> tuple[MoveReview, ...]:
    """The seat's three costliest errors, or as many as it made, in the order played."""
    errors = sorted((review for review in reviews if review.seat == seat and review.blamed), key=lambda r: -r.loss)
    return tuple(sorted(errors[:3], key=lambda review: review.index))


def _compare(
    view: View, played: Move, simulations: int, seed: int, stop: Stop | None, rivals: int = 1
) -> tuple[Analysis, dict[Move, Line]]:
    """Search, then give the move played and the leading moves enough attention to be compared fairly."""
    analysis = Analysis(view, seed, nodes=3 * simulations)
    analysis.deepen(simulations, stop)
    lines = analysis.by_move()
    owed = dict.fromkeys(list(lines.values())[:rivals], simulations // 10) | {lines[played]: simulations // 2}
    for line, visits in owed.items():
        analysis.deepen(visits - line.visits, stop, focus=line)
    return analysis, analysis.by_move()


def _loss(lines: dict[Move, Line], played: Move) -> float:
    return max(next(iter(lines.values())).win_chance - lines[played].win_chance, 0.0)
