"""The five levels, and how each chooses a move."""

import time
from dataclasses import dataclass
from random import Random

from splendor.ai.analysis import MOST_NODES, Analysis
from splendor.ai.kernel import COMPILED
from splendor.ai.opponents.baseline import POINTLESS, Planner
from splendor.ai.opponents.styles import choose_in_style
from splendor.ai.stop import Stop
from splendor.content.cast import Character, Habit, Level, Style
from splendor.engine.charms import SeatRules
from splendor.engine.moves import Move
from splendor.engine.state import Phase
from splendor.engine.view import View


@dataclass(frozen=True, slots=True)
class Weakness:
    """A weak player makes the first move that comes to mind for a short plan, and never looks at its rivals."""

    greed: float  # What a point is worth beside a bonus: beginners collect cheap cards.
    noise: float  # How much randomness is added to the planner's ratings.


# Each on an off day, and on a good one. Like people, all but Master vary from game to game. Steady players could not
# span the gap from a gentle Novice to Master in four steps, and still upset the next level now and then.
# The middle levels err as middling people do: less by chance than by building their engine for too long.
DAYS: dict[Level, tuple[Weakness | Style, Weakness | Style]] = {
    Level.NOVICE: (Weakness(greed=0.2, noise=0.16), Weakness(greed=0.4, noise=0.1)),
    Level.CASUAL: (Weakness(greed=0.15, noise=0.09), Style(Habit.ENGINE, pull=1.2, whim=0.05)),
    Level.SKILLED: (Style(Habit.ENGINE, pull=0.9, whim=0), Style(Habit.ENGINE, pull=0.45, whim=0)),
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
    if level in DAYS:
        day = DAYS[level][good_day]
        return choose_in_style(view, day, rng, stop) if isinstance(day, Style) else _by_plan(view, day, rng)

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
    spread = 0.0 if view.phase is Phase.RETURN else weakness.noise * max(0.1, *[rating for _, rating in rated])
    in_mind = [move for move, _ in sorted(sensible, key=lambda idea: -idea[1] - rng.gauss(0, spread))]
    if _may_end_soon(view) and (analysis := Analysis(view, 0, nodes=0)).is_decided():
        return analysis.best_move()
    return next((move for move in in_mind if not planner.would_hand_back(move)), in_mind[0])


def _may_end_soon(view: View) -> bool:
    return view.last_round or any(
        each.points + _most_in_a_turn(view, each.rules) >= view.rules.goal for each in view.players
    )


def _most_in_a_turn(view: View, rules: SeatRules) -> int:
    noble = max(map(rules.noble_points, view.nobles), default=0)
    return max(map(rules.card_points, view.rules.deck.cards)) + rules.row_points + noble
