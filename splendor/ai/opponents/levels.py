"""The five levels, and how each chooses a move."""

import time
from dataclasses import dataclass
from itertools import islice
from random import Random

from splendor.ai.analysis import MOST_NODES, Analysis
from splendor.ai.kernel import COMPILED
from splendor.ai.opponents.baseline import POINTLESS, Planner
from splendor.ai.opponents.styles import choose_in_style
from splendor.ai.stop import Stop
from splendor.content.cast import Character, Level
from splendor.engine.charms import SeatRules
from splendor.engine.moves import Move
from splendor.engine.state import Phase
from splendor.engine.view import View


@dataclass(frozen=True, slots=True)
class Weakness:
    """A weaker player thinks of a few moves that serve a short plan, and judges only those."""

    greed: float  # What a point is worth beside a bonus: beginners collect cheap cards.
    noise: float  # How much randomness is added to the planner's ratings.
    ideas: int  # How many of the top-rated moves the network then chooses among.


# Each on an off day, and on a good one. Like people, all but Master vary from game to game. Steady players could not
# span the gap from a gentle Novice to Master in four steps, and still upset the next level now and then.
WEAKNESSES = {
    Level.NOVICE: (Weakness(greed=0.2, noise=0.16, ideas=1), Weakness(greed=0.4, noise=0.1, ideas=1)),
    Level.CASUAL: (Weakness(greed=1.0, noise=0.1, ideas=1), Weakness(greed=1.0, noise=0.1, ideas=6)),
    Level.SKILLED: (Weakness(greed=1.0, noise=0.1, ideas=14), Weakness(greed=1.0, noise=0.1, ideas=40)),
}
EXPERT_SIMULATIONS = (1, 400)


def is_compiled() -> bool:
    """False where the game was installed without a C compiler, and the AI runs slowly."""
    return COMPILED


def choose_move(
    view: View,
    level: Level | Character,
    *,
    seconds: float = 1.0,
    threads: int = 1,
    simulations: int | None = None,
    seed: int | None = None,
    stop: Stop | None = None,
) -> Move:
    """A legal move, even when stopped early. Only Master uses `seconds` and `threads`; the rest follow the seed.

    Given a number of `simulations`, Master ignores the clock, and on one thread follows the seed too.
    """
    deadline = time.monotonic() + seconds
    if len(view.legal) == 1:
        return view.legal[0]
    rng = Random(seed)
    if isinstance(level, Character):
        if level.style:
            return choose_in_style(view, level.style, rng, stop)
        level = level.level
    good_day = _has_good_day(view)
    if level in WEAKNESSES:
        return _by_plan(view, WEAKNESSES[level][good_day], rng)

    budget = EXPERT_SIMULATIONS[good_day] if level is Level.EXPERT else simulations
    nodes = budget or MOST_NODES
    analysis = Analysis(view, rng.getrandbits(31), nodes, threads=threads if level is Level.MASTER else 1)
    if not analysis.winning:
        if budget:
            analysis.deepen(budget, stop)
        else:
            analysis.deepen_until(deadline, stop)
    return analysis.best_move()


def _has_good_day(view: View) -> bool:
    """An even chance that holds for a whole game, since it is drawn from the seat and the nobles dealt."""
    won = (noble for player in view.players for noble in player.nobles)
    nobles = sorted(noble.id for noble in (*view.nobles, *won))
    return Random(f"{view.to_move} {nobles}").random() < 0.5


def _by_plan(view: View, weakness: Weakness, rng: Random) -> Move:
    planner = Planner(view, weakness.greed)
    rated = [(move, planner.rate(move)) for move in view.legal]
    sensible = [(move, rating) for move, rating in rated if rating > POINTLESS] or rated
    # The tokens given back are those that the plan needs least: no noise comes into it.
    returning = view.phase is Phase.RETURN
    spread = 0.0 if returning else weakness.noise * max(0.1, *[rating for _, rating in rated])
    in_mind = [move for move, _ in sorted(sensible, key=lambda idea: -idea[1] - rng.gauss(0, spread))]
    useful = (move for move in in_mind if not planner.would_hand_back(move))
    ideas = list(islice(useful, 1 if returning else weakness.ideas)) or in_mind[:1]
    if len(ideas) == 1 and not _may_end_soon(view):
        return ideas[0]
    analysis = Analysis(view, 0, nodes=0)
    if analysis.is_decided():
        return analysis.best_move()
    return _best_of(ideas, analysis)


def _may_end_soon(view: View) -> bool:
    return view.last_round or any(
        each.points + _most_in_a_turn(view, each.rules) >= view.rules.goal for each in view.players
    )


def _most_in_a_turn(view: View, rules: SeatRules) -> int:
    noble = max(map(rules.noble_points, view.nobles), default=0)
    return max(map(rules.card_points, view.rules.deck.cards)) + rules.row_points + noble


def _best_of(ideas: list[Move], analysis: Analysis) -> Move:
    """The idea that the network likes best, or the first of equals. Reading a line as moves is slow, so few are."""
    chances, top = dict.fromkeys(ideas, -1.0), 0.0
    for line in analysis.lines():
        if line.win_chance >= top:
            for move in analysis.moves(line):
                if chances.get(move) == -1:
                    chances[move] = top = line.win_chance
    return max(ideas, key=chances.__getitem__)
