"""How play is likely to go on after a move, using only the cards that a view shows."""

from collections.abc import Set
from dataclasses import dataclass, replace
from functools import lru_cache

from splendor.ai.analysis import Analysis
from splendor.ai.coach.continuation import guess
from splendor.ai.kernel import COMPILED
from splendor.ai.kernel_bridge import Decks
from splendor.ai.solver import BUDGET, Solver
from splendor.ai.stop import Stop
from splendor.engine.apply import fold
from splendor.engine.decide import decide
from splendor.engine.moves import Buy, Move, Pass, Reserve
from splendor.engine.pieces import Card
from splendor.engine.state import Phase, State
from splendor.engine.view import View

PROVED_TURNS = 3  # The longest win that is looked for, in the winner's turns.
MOST_TURNS = 8  # In a line that is not a proved win.
MOST_FACE_DOWN = 2  # With more new cards than this in the market, the best move would mostly depend on them.


@dataclass(frozen=True, slots=True)
class LineStep:
    """A move of a line and the table before it. `face_down` are the levels and slots of the cards dealt since."""

    view: View
    move: Move
    face_down: tuple[tuple[int, int], ...] = ()


def line_after(
    view: View, decks: Decks, move: Move, wins_in: int | None, foresight: int | None, stop: Stop | None = None
) -> tuple[LineStep, ...]:
    """The move and those that follow, each legal whatever is drawn. It stops where an unseen card would decide.

    Where the order of the `decks` is known, no card is unseen. With no `foresight` there is only the move.
    """
    if foresight is None:
        return (LineStep(view, move),)
    state, unseen = guess(view)
    if decks:
        state, unseen = replace(state, decks=decks), frozenset()
    steps, winner, turns = [LineStep(view, move)], state.seat, 0
    if move not in view_without(state, unseen).legal:
        return tuple(steps)
    while not (stop and stop.is_set()):
        mover, state = state.seat, fold(state, decide(state, steps[-1].move))
        turns += state.seat != mover
        face_down = tuple(
            (card.level, slot) for row in state.market for slot, card in enumerate(row) if card and card in unseen
        )
        is_long_enough = not wins_in and (turns >= MOST_TURNS or len(face_down) > MOST_FACE_DOWN)
        if state.phase is Phase.OVER or (state.phase is Phase.ACTION and is_long_enough):
            break
        seen = view_without(state, unseen)
        if state.phase is Phase.ACTION and unseen.intersection(state.mover.hand):
            break
        turns_left = wins_in - turns // len(state.players) if wins_in and state.seat == winner else 0
        following = _next_move(_searchable(seen), decks and state.decks, turns_left, foresight) if seen.legal else None
        if following is None or following not in seen.legal or (face_down and following == Pass()):
            break
        steps.append(LineStep(seen, following, face_down))
    return tuple(steps)


def view_without(state: State, unseen: Set[Card]) -> View:
    """The mover's view with every card face up but the `unseen`. Those leave gaps, and no legal move names them."""
    view, numbers = View.of(state, state.seat), {card.id for card in unseen}
    hands = ((replace(held, card=None) if held.card in unseen else held for held in p.reserved) for p in state.players)
    return replace(
        view,
        market=tuple(tuple(None if card in unseen else card for card in row) for row in state.market),
        players=tuple(replace(player, reserved=tuple(hand)) for player, hand in zip(state.players, hands, strict=True)),
        legal=tuple(move for move in view.legal if not (isinstance(move, Buy | Reserve) and move.card in numbers)),
    )


def _searchable(view: View) -> View:
    """A search needs to know the mover's whole hand, so a card just reserved blind is left out of it."""
    mover = replace(view.mover, reserved=tuple(held for held in view.mover.reserved if held.card))
    return replace(view, players=tuple(mover if at == view.to_move else each for at, each in enumerate(view.players)))


@lru_cache(maxsize=1024)  # Each deeper answer walks much the same lines.
def _next_move(view: View, decks: Decks, wins_in: int, foresight: int) -> Move | None:
    """The best move or, for a seat that `wins_in` so many turns, one that keeps the quickest win."""
    if wins_in > 0:
        solver = Solver(view, wins_in, BUDGET // 4)
        quickest_first = ((number, turns) for turns in range(1, wins_in + 1) for number in solver.numbers)
        winning = (number for number, turns in quickest_first if solver.forces(number, solver.seat, turns))
        return next((solver.moves(number)[0] for number in winning), None)
    simulations = foresight if COMPILED else 0
    analysis = Analysis(view, seed=0, nodes=simulations, decks=decks)
    analysis.deepen(simulations)
    return analysis.best_move()
