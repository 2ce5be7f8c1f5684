"""How the animals of the Night Court choose: the network says which moves are reasonable, and habit picks one."""

from math import log
from random import Random

from splendor.ai.analysis import Analysis
from splendor.ai.opponents.habits import LIKINGS
from splendor.ai.stop import Stop
from splendor.content.cast import Level, Style
from splendor.engine.moves import Buy, Move, Take
from splendor.engine.pieces import TOKEN_LIMIT
from splendor.engine.state import Phase
from splendor.engine.view import View

TOLERANCE = 1.0


def choose_in_style(view: View, style: Style, level: Level, rng: Random, stop: Stop | None) -> Move:
    analysis = Analysis(view, rng.getrandbits(31), style.simulations)
    if not analysis.winning:
        analysis.deepen(style.simulations, stop)
    if view.phase is not Phase.ACTION or view.last_round or analysis.winning or analysis.is_beaten():
        return analysis.best_move()
    lines, liking = analysis.lines(), LIKINGS[style.habit]
    floor = _odds(lines[0].win_chance) - TOLERANCE
    appeals: dict[Move, float] = {}
    for line in lines:
        if (odds := _odds(line.win_chance)) >= floor and (move := analysis.moves(line)[0]) not in appeals:
            whim = rng.gauss(0, style.whim) if _is_plain(view, move) else 0
            appeals[move] = odds + style.pull * liking(view, move) + whim
    return max(appeals, key=appeals.__getitem__)


def _is_plain(view: View, move: Move) -> bool:
    if isinstance(move, Take):
        return view.mover.tokens.total + move.gems.total <= TOKEN_LIMIT
    return isinstance(move, Buy) and not move.keep


def _odds(chance: float) -> float:
    return log((chance + 1e-6) / (1 - chance + 1e-6))
