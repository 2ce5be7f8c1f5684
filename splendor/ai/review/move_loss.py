"""How much win chance a move lost against the best, on what its player knew. A proved win overrules the search."""

from dataclasses import dataclass
from functools import cache

from splendor.ai.analysis import HOPELESS, Analysis, Line
from splendor.ai.review.grades import Chances
from splendor.ai.solver import BUDGET, ForcedLoss, Solver
from splendor.ai.stop import Stop
from splendor.engine.moves import Buy, Move
from splendor.engine.view import View

LONGEST_WIN = 3  # Turns.
LONGEST_THREAT = 2  # A rival's turns.
WIN_BUDGET = 4 * BUDGET  # A win in three with many ways to exchange gems takes more than the usual.


@dataclass(frozen=True, slots=True)
class MoveLoss:
    """The fields are as in `MoveReview`. `line` is the whole turn that the move is taken to begin."""

    best: Move
    before: Chances
    after: Chances
    analysis: Analysis
    line: Line
    missed_win: int = 0
    allowed_win: ForcedLoss | None = None

    @property
    def loss(self) -> float:
        return self.before[self.analysis.seat] - self.after[self.analysis.seat]


class LossMeter:
    """Measures the loss of one move in one view. The proofs are made once, however often it is measured."""

    def __init__(self, view: View, move: Move, stop: Stop | None = None) -> None:
        self._view = view
        self._move = move
        self._stop = stop
        # Each question has a budget of its own, so that a long one cannot leave the others unanswered.
        self._win = Solver(view, LONGEST_WIN, WIN_BUDGET, stop).quickest()
        self._defence = Solver(view, LONGEST_THREAT, stop=stop)
        self._seat = self._defence.seat
        self._wins_in, self._is_settled = self._prove_move() if self._win else (None, True)
        rivals = set(range(len(view.players))) - {self._seat}
        self._threatened = any(self._defence.is_in_reach(rival, LONGEST_THREAT) for rival in rivals)
        self._loss_after = cache(self._defence.loss_after)
        self._lines_in = cache(Analysis.lines)

    def measure(self, simulations: int, seed: int, rivals: int = 1, against: Move | None = None) -> MoveLoss:
        """The loss against the best of the `rivals` leading moves, or `against` the one given."""
        wins = self._win is not None and self._wins_in == self._win.turns
        analysis, lines = self._search(0 if wins else simulations, seed, rivals, against)
        best, line = against or next(iter(lines)), lines[self._move]
        if wins:
            return MoveLoss(self._move, self._sure(self._seat), self._sure(self._seat), analysis, line)

        line, after, allowed = self._best_of(self._move, analysis, line)
        if self._win and self._is_settled:
            best = min((move for move in (best, *lines) if move in self._win.moves), key=_gems_kept)
            return MoveLoss(best, self._sure(self._seat), after, analysis, line, missed_win=self._win.turns)

        for move in (best, *lines):
            _, before, lost = self._best_of(move, analysis, lines[move])
            if not lost:
                if allowed and self._defends(before):
                    return MoveLoss(move, before, after, analysis, line, allowed_win=allowed)
                if not allowed and before[self._seat] > after[self._seat]:
                    return MoveLoss(move, before, after, analysis, line)
                break
        return MoveLoss(self._move, after, after, analysis, line)

    def _prove_move(self) -> tuple[int | None, bool]:
        """How soon the move forces a win, and whether that says for sure if it is among the quickest."""
        solver, settled = Solver(self._view, LONGEST_WIN, WIN_BUDGET, self._stop), False
        for turns in range(1, LONGEST_WIN + 1):
            if any(solver.forces(number, self._seat, turns) for number in solver.numbers_of(self._move)):
                return turns, True
            settled |= self._win is not None and turns == self._win.turns and solver.is_complete
        return None, settled

    def _search(
        self, simulations: int, seed: int, rivals: int, against: Move | None
    ) -> tuple[Analysis, dict[Move, Line]]:
        """Search, then give the moves that are to be compared enough attention to be compared fairly."""
        analysis = Analysis(self._view, seed, nodes=3 * simulations)
        analysis.deepen(simulations, self._stop)
        lines = analysis.by_move()
        owed = dict.fromkeys(list(lines.values())[:rivals], simulations // 10)
        owed |= {lines[move]: simulations // 2 for move in (self._move, against) if move}
        for line, visits in owed.items():
            analysis.deepen(visits - line.visits, self._stop, focus=line)
        compared = {move: analysis.line(line.edge) for move, line in lines.items() if line in owed}
        ranked = dict(sorted(compared.items(), key=lambda each: -each[1].win_chance))
        return analysis, ranked | lines | compared

    def _best_of(self, move: Move, analysis: Analysis, likeliest: Line) -> tuple[Line, Chances, ForcedLoss | None]:
        """The best way to end the turn that a move begins, its chances, and the forced win that it leaves a rival."""
        if self._wins_in and move == self._move:
            return likeliest, self._sure(self._seat), None
        if not (self._threatened and (loss := self._loss_after(likeliest.number))):
            return likeliest, likeliest.chances, None
        numbers = set(self._defence.numbers_of(move))
        for line in (line for line in self._lines_in(analysis) if line.number in numbers):
            if not (other := self._loss_after(line.number)):
                return line, line.chances, None
            loss = max(loss, other, key=lambda each: each.turns)
        return likeliest, self._sure(loss.seat), loss

    def _defends(self, chances: Chances) -> bool:
        """Whether a move with no proved loss is a real defence. To stop one rival only for another to win is not."""
        others_may_win = self._view.last_round or len(chances) > 2
        return self._defence.is_complete and not (others_may_win and chances[self._seat] < HOPELESS)

    def _sure(self, winner: int) -> Chances:
        return tuple(float(seat == winner) for seat in range(len(self._view.players)))


def _gems_kept(move: Move) -> int:
    return move.keep.total if isinstance(move, Buy) else 0
