"""How the animals of the Night Court choose: the network says which moves are reasonable, and habit picks one."""

from collections.abc import Iterator
from math import log
from random import Random

from splendor.ai.analysis import Analysis
from splendor.ai.opponents.habits import LIKINGS
from splendor.ai.stop import Stop
from splendor.ai.translate import Turn
from splendor.content.cast import Style
from splendor.engine.moves import Buy, Move, Take
from splendor.engine.pieces import TOKEN_LIMIT
from splendor.engine.state import Phase
from splendor.engine.view import View

# Moves are compared in log-odds of a win, where a wasted turn costs about as much far behind as in a level game.
TOLERANCE = 1.0  # No habit or whim excuses a move that is worse than the best by more.


def choose_in_style(view: View, style: Style, rng: Random, stop: Stop | None) -> Move:
    """The game's end, a noble's choice and the tokens given back are played straight."""
    analysis = Analysis(view, rng.getrandbits(31), style.simulations)
    if not analysis.winning:
        analysis.deepen(style.simulations, stop)
    if view.phase is not Phase.ACTION or view.last_round or analysis.winning or analysis.is_beaten():
        return analysis.best_move()
    liking = LIKINGS[style.habit]
    appeals: dict[Move, float] = {}
    for move, odds in _reasonable(analysis, min(TOLERANCE, 2 * style.pull + 3 * style.whim)):
        # Whim falls only on everyday moves. Most legal moves are odd ones, and chance would soon find them.
        if move not in appeals:
            whim = rng.gauss(0, style.whim) if _is_everyday(view, move) else 0
            appeals[move] = odds + style.pull * liking(view, move) + whim
    return max(appeals, key=appeals.__getitem__) if appeals else analysis.best_move()


def log_odds(chance: float) -> float:
    return log((chance + 1e-6) / (1 - chance + 1e-6))


def _reasonable(analysis: Analysis, tolerance: float) -> Iterator[tuple[Move, float]]:
    """Best first. Taking gems only to hand the same ones back is left out."""
    view, lines = analysis.view, analysis.lines()
    floor = log_odds(lines[0].win_chance) - tolerance
    for line in lines:
        if (odds := log_odds(line.win_chance)) >= floor:
            move = analysis.moves(line)[0]
            if not isinstance(move, Take) or Turn.of(view, line.number).change:
                yield move, odds


def _is_everyday(view: View, move: Move) -> bool:
    if isinstance(move, Take):
        return view.mover.tokens.total + move.gems.total <= TOKEN_LIMIT
    return isinstance(move, Buy) and not move.keep
