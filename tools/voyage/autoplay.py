"""Playing an island with an AI in the person's seat."""

from collections.abc import Callable
from functools import partial

from splendor.ai.analysis import Analysis
from splendor.ai.bots.arena import ROUND_LIMIT
from splendor.ai.opponents.levels import choose_move
from splendor.content.cast import Character, Level
from splendor.content.feats import Feat, Measure
from splendor.content.shuffle import lot
from splendor.content.voyage import Island
from splendor.engine.game import Game
from splendor.engine.moves import Buy, Move, Reserve, ReserveBlind, Take
from splendor.engine.pieces import Gem
from splendor.engine.view import View

# In the window Ommer thinks by the clock, and is stronger than this. A fixed budget makes his games repeatable.
MASTER_SIMULATIONS = 600
SEEKER_SIMULATIONS = 300
_LEAN = 0.04  # The win chance that a seeker gives up for a step toward its feat.

Chooser = Callable[[View, int], Move]  # From a view and a seed.


def as_level(level: Level | Character, view: View, seed: int) -> Move:
    if isinstance(level, Character) and level.level is Level.MASTER and not level.style:
        return _searched(view, seed, MASTER_SIMULATIONS).best_move()
    return choose_move(view, level, seed=seed)


def seeking(feat: Feat, view: View, seed: int) -> Move:
    """A search that leans toward a feat."""
    lines = _searched(view, seed, SEEKER_SIMULATIONS).by_move()
    return max(lines, key=lambda move: lines[move].win_chance + _lean(feat.kind, view, move))


def play(island: Island, key: str, person: Chooser) -> Game:
    choosers = [person if rival is None else partial(as_level, rival) for rival in island.company]
    game = island.new_game(key)
    while not game.state.outcome and game.state.round <= ROUND_LIMIT:
        seat = game.state.seat
        game.play(choosers[seat](game.view(seat), lot(f"{key}/{game.cursor}") % 2**31))
    return game


def _searched(view: View, seed: int, simulations: int) -> Analysis:
    analysis = Analysis(view, seed, simulations)
    analysis.deepen(simulations)
    return analysis


def _lean(measure: Measure, view: View, move: Move) -> float:
    you = view.mover
    if isinstance(move, Take):
        return -1.0 * (measure is Measure.NO_RETURN and you.tokens.total + move.gems.total > you.rules.token_limit)
    if isinstance(move, Reserve | ReserveBlind):
        overfull = measure is Measure.NO_RETURN and you.tokens.total == you.rules.token_limit
        return -1.0 * (overfull or measure in (Measure.NO_RESERVE, Measure.NO_GOLD))
    if not isinstance(move, Buy):
        return 0
    card, owned = view.card(move.card), you.bonuses
    return {
        Measure.NO_GOLD: -1.0 * you.payment(card, move.keep)[Gem.GOLD],
        Measure.NO_GREAT_CARD: -1.0 * (card.level == 3),
        Measure.CARDS: -_LEAN * (not card.points),
        Measure.NOBLES: _LEAN * any(noble.demand[card.bonus] > owned[card.bonus] for noble in view.nobles),
        Measure.GREAT_CARDS: _LEAN * (card.level == 3),
        Measure.ONE_COLOUR: _LEAN * (owned[card.bonus] == max(owned.counts)),
        Measure.EVERY_COLOUR: _LEAN * (owned[card.bonus] == min(owned.counts[: Gem.GOLD])),
        Measure.FREE_CARDS: _LEAN * (not you.price(card)),
        Measure.FROM_HAND: _LEAN * (card in you.hand),
    }.get(measure, 0)
