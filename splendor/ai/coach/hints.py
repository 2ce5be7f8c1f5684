"""The best few moves in a view, each with its win chance and a reason."""

from dataclasses import dataclass

from splendor.ai.analysis import Analysis, Line
from splendor.ai.coach.motive import Motive, Why
from splendor.ai.coach.reasons import reasons
from splendor.ai.stop import Stop
from splendor.engine.moves import Move
from splendor.engine.view import View

MOST_HINTS = 3
# Simulations for each number of players: about a second. A fixed budget means that asking twice gets one answer.
BUDGETS = {2: 30_000, 3: 20_000, 4: 12_000}


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    win_chance: float
    reason: Motive


def suggest(view: View, stop: Stop | None = None, *, simulations: int | None = None) -> tuple[Hint, ...]:
    """Up to three moves, best first, or none if it is not this seat's turn."""
    if not view.legal:
        return ()
    budget = simulations or BUDGETS[len(view.players)]
    analysis = Analysis(view, seed=0, nodes=budget + MOST_HINTS)
    if len(view.legal) == 1:
        budget //= 20
    analysis.deepen(budget * 7 // 10, stop)
    # The runners-up have had little of that search, and their figures are about to be shown.
    for line in _leading(analysis).values():
        analysis.deepen(budget // 10, stop, focus=line)
    hints = [Hint(move, line.win_chance, _reason(analysis, move, line)) for move, line in _leading(analysis).items()]
    return tuple(sorted(hints, key=lambda hint: -hint.win_chance))


def explain(view: View, move: Move) -> Motive:
    """A short reason for any legal move."""
    analysis = Analysis(view, seed=0, nodes=0)
    return _reason(analysis, move, analysis.by_move()[move])


def _reason(analysis: Analysis, move: Move, line: Line) -> Motive:
    return Motive(Why.WINS) if line.number in analysis.winning else next(reasons(analysis.view, move))


def _leading(analysis: Analysis) -> dict[Move, Line]:
    """The best moves that really differ: not one card paid for in two ways, nor two takes with one outcome."""
    leading: dict[Move, Line] = {}
    ideas = set()
    for move, line in analysis.by_move().items():
        idea = str(move).partition(" keep ")[0]
        if len(leading) < MOST_HINTS and idea not in ideas and line not in leading.values():
            leading[move] = line
            ideas.add(idea)
    return leading
