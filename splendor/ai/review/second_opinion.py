"""Other estimates of a move's position, which shift its chances but leave its loss and its grade as they are."""

from dataclasses import replace

from splendor.ai.analysis import Analysis
from splendor.ai.review.grades import Chances, MoveReview
from splendor.ai.stop import Stop
from splendor.engine.state import State
from splendor.engine.view import View

_EARLIER_WEIGHT = 0.4  # That search saw one move less far.
_LEAST_LEFT = 0.1  # Of a seat's chance after the move, however far it is shifted.


def view_with_blind_cards(state: State) -> View:
    """The mover's view, with everyone's blind cards."""
    return replace(View.of(state, state.seat), players=state.players)


def with_hindsight(move: MoveReview, state: State, simulations: int, stop: Stop) -> MoveReview:
    """The review with chances that know all blind cards. Otherwise the graph jumps whenever an owner moves."""
    if not _holds_a_secret(state, set(range(len(state.players))) - {move.seat}):
        return move
    analysis = Analysis(view_with_blind_cards(state), move.index, nodes=simulations)
    analysis.deepen(simulations, stop)
    return _shifted(move, analysis.lines()[0].chances, 1)


def reconciled(move: MoveReview, earlier: MoveReview, state: State, *, hindsight: bool) -> MoveReview:
    """Every position is searched twice: from where it stands, and as the outcome of the `earlier` move.

    Each search flatters its own mover, having picked the best of several rough figures, so a mean is fairer than
    either. Without `hindsight`, one seat's blind card must not reach another's figures.
    """
    if not hindsight and move.seat != earlier.seat and _holds_a_secret(state, {move.seat, earlier.seat}):
        return move
    return _shifted(move, earlier.dealt, _EARLIER_WEIGHT)


def _holds_a_secret(state: State, seats: set[int]) -> bool:
    return any(held.blind for seat in seats for held in state.players[seat].reserved)


def _shifted(move: MoveReview, towards: Chances, weight: float) -> MoveReview:
    if 1 in (*move.before, *move.after):  # A proof needs no second opinion.
        return move
    shift = [other - own for other, own in zip(towards, move.before, strict=True)]
    limits = ((1 - _LEAST_LEFT) * chance / -by for chance, by in zip(move.after, shift, strict=True) if by < 0)
    weight = min([weight, *limits])

    def shifted(chances: Chances) -> Chances:
        return tuple([min(chance + weight * by, 1.0) for chance, by in zip(chances, shift, strict=True)])

    after = dealt = shifted(move.after)
    if move.dealt != move.after:  # The card multiplies each seat's odds as it did before.
        levels = zip(move.dealt, after, move.after, strict=True)
        odds = [drawn * now / was if was else now for drawn, now, was in levels]
        dealt = tuple([each / sum(odds) for each in odds])
    return replace(move, before=shifted(move.before), after=after, dealt=dealt)
