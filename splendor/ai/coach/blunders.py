"""Whether a move that is about to be played is a blunder, by the review's measure, and why."""

from dataclasses import dataclass

from splendor.ai.analysis import Analysis
from splendor.ai.coach.hints import explain_mistake, forced_wins
from splendor.ai.coach.reasons import MoveReason
from splendor.ai.review.grades import Grade, grade_for
from splendor.ai.stop import Stop
from splendor.engine.moves import Move
from splendor.engine.view import View

FIRST_LOOK = 2000  # Simulations, while the person is still deciding.
SECOND_LOOK = 500  # For the move that they choose, and again for the best, before it is questioned.


@dataclass(frozen=True, slots=True)
class Blunder:
    """`chance` is the mover's to win after the move, and `best_chance` after the best one."""

    move: Move
    chance: float
    best_chance: float
    reason: MoveReason


class BlunderCheck:
    """Searches a position when it is made, so that any move there can then be checked quickly."""

    def __init__(self, view: View, stop: Stop | None = None, *, shared: bool = False) -> None:
        self._view = view
        self._shared = shared
        self._wins = forced_wins(view, stop)
        self._analysis = Analysis(view, seed=0, nodes=FIRST_LOOK + 12 * SECOND_LOOK)
        self._analysis.deepen(FIRST_LOOK if len(view.legal) > 1 else 0, stop)

    def blunder(self, move: Move, stop: Stop | None = None) -> Blunder | None:
        """Passing up a win on the spot, or handing a rival one, is a blunder however the game stands."""
        if move in self._wins:
            return None
        for looked_twice in (False, True):
            lines = self._analysis.by_move()
            best = next((each for each in lines if each in self._wins), next(iter(lines)))
            chance, best_chance = lines[move].win_chance, 1.0 if self._wins else lines[best].win_chance
            grade = grade_for(best_chance - chance, len(self._view.players))
            loses, best_loses = (lines[each].number in self._analysis.losing for each in (move, best))
            if not (grade is Grade.BLUNDER or self._wins.get(best) == 1 or (loses and not best_loses)):
                return None
            for line in () if looked_twice else (lines[move], lines[best]):
                self._analysis.deepen(SECOND_LOOK - line.visits, stop, focus=line)
        return Blunder(move, chance, best_chance, explain_mistake(self._view, move, best, stop, shared=self._shared))
