"""Choosing a move in a style: the network says which moves are reasonable, and a habit picks one."""

from math import inf, log
from random import Random

from splendor.ai.analysis import Analysis
from splendor.ai.kernel_bridge import WholeTurn
from splendor.ai.opponents.habits import liking_for
from splendor.ai.stop import Stop
from splendor.content.cast import Style
from splendor.engine.moves import Buy, Move, Take
from splendor.engine.state import Phase
from splendor.engine.view import View

# Moves are compared in log-odds of a win, where a lost turn costs about as much far behind as in a level game.
TOLERANCE = 1.2  # No habit or whim excuses a move that is worse, by more than this, than another that came to mind.


def choose_in_style(view: View, style: Style, rng: Random, stop: Stop | None) -> Move:
    """The game's end, the choice of a noble and the tokens given back get the best move, with no habit."""
    analysis = Analysis(view, rng.getrandbits(31), style.simulations)
    if not analysis.winning:
        analysis.deepen(style.simulations, stop)
    if view.phase is not Phase.ACTION or view.last_round or analysis.is_decided():
        return analysis.best_move()

    liking = liking_for(style.habit, view)
    appeals: dict[Move, float] = {}
    floor, is_full = -inf, view.mover.token_room <= 0
    for rank, line in enumerate(analysis.lines()):
        if (odds := log_odds(line.win_chance)) < floor or (move := analysis.moves(line)[0]) in appeals:
            continue
        # With a full purse a take is only a swap. Unless it is best, a fussy buyer could go on swapping for ever.
        if isinstance(move, Take) and is_full and (rank or not WholeTurn.of(view, line.number).change):
            continue
        liked, everyday = liking(move), _is_everyday(view, move)
        if everyday or liked > 0 or not style.naive or isinstance(move, Take):
            # Whim falls only on everyday moves. Most legal moves are odd ones, and chance would soon find them.
            appeals[move] = odds + style.pull * liked + (rng.gauss(0, style.whim) if everyday else 0)
            floor = max(floor, odds - TOLERANCE)
    return max(appeals, key=appeals.__getitem__) if appeals else analysis.best_move()


def log_odds(chance: float) -> float:
    return log((chance + 1e-6) / (1 - chance + 1e-6))


def _is_everyday(view: View, move: Move) -> bool:
    if isinstance(move, Take):
        return move.gems.total <= view.mover.token_room
    return isinstance(move, Buy) and not move.keep
