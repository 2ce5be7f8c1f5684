"""How a game is likely to go on after a move, with every card that the view does not show guessed."""

from dataclasses import dataclass, replace
from functools import lru_cache

from splendor.ai.analysis import Analysis
from splendor.ai.kernel import COMPILED
from splendor.ai.stop import Stop
from splendor.content.shuffle import shuffled_numbers
from splendor.engine.apply import fold
from splendor.engine.decide import decide
from splendor.engine.game import Step
from splendor.engine.moves import Move
from splendor.engine.pieces import LEVELS, Card
from splendor.engine.player import Reserved
from splendor.engine.state import Phase, State, face_up
from splendor.engine.view import View

TURNS = 4  # Of the mover's, the first included. A last round that has begun by then is played out.
SIMULATIONS = 32  # For each move.


@dataclass(frozen=True, slots=True)
class Continuation:
    """The first of the `steps` is the move asked about. `guessed` are the cards whose places in `start` are made up."""

    start: State
    steps: tuple[Step, ...]
    guessed: frozenset[Card]


def continuation(view: View, move: Move, stop: Stop | None = None) -> Continuation:
    """Play on from the move. All moves from one view get the same guessed cards, so luck favours none of them."""
    start, guessed = guess(view)
    state, steps, turns = start, [], 0
    while True:
        events = decide(state, move)
        steps.append(Step(state.seat, move, events, fold(state, events)))
        state = steps[-1].after
        turns += steps[-1].seat == start.seat != state.seat
        if state.phase is Phase.OVER or (stop and stop.is_set()):
            break
        seen = View.of(state, state.seat)
        if turns >= TURNS and not seen.last_round:
            break
        move = _likely_move(seen)
    return Continuation(start, tuple(steps), guessed)


@lru_cache(maxsize=128)  # A reason, its opposite and "Show me" all walk the same lines.
def _likely_move(view: View) -> Move:
    analysis = Analysis(view, seed=0, nodes=SIMULATIONS if COMPILED else 0)
    analysis.deepen(SIMULATIONS if COMPILED else 0)
    return analysis.best_move()


def guess(view: View, variant: int = 0) -> tuple[State, frozenset[Card]]:
    """A position that fits the view, and the cards whose places in it are guessed from the market alone.

    Each `variant` is another guess.
    """
    market = face_up(view.market)
    seen = {*market, *(card for player in view.players for card in (*player.cards, *player.hand))}
    unseen = frozenset(view.rules.deck.cards) - seen
    key = " ".join(["guess" + "'" * variant, *(str(card.id) for card in market)])
    order = [view.card(number) for number in shuffled_numbers(sorted(card.id for card in unseen), key)]
    piles = {level: [card for card in order if card.level == level] for level in LEVELS}

    def filled(held: Reserved) -> Reserved:
        return held if held.card else replace(held, card=piles[held.level].pop())

    players = tuple(replace(player, reserved=tuple(map(filled, player.reserved))) for player in view.players)
    decks = tuple(tuple(piles[level][:size]) for level, size in zip(LEVELS, view.decks, strict=True))
    seat = view.to_move or 0
    return State(
        view.rules, view.supply, view.market, decks, view.nobles, players, seat, view.phase, view.round
    ), unseen
