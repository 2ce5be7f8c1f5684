"""Every position is searched twice: from where it stands, and as the outcome of the move before."""

from dataclasses import replace

from splendor.ai.coach.grades import Chances, MoveReview
from splendor.engine.state import State

_WEIGHT = 0.4  # Of the earlier search, which saw one move less far.


def reconciled(move: MoveReview, earlier: MoveReview, state: State) -> MoveReview:
    """Draw a move's chances towards what the search of the `earlier` move expected of that `state`.

    Each search flatters its own mover, having picked the best of several rough figures, so their mean is fairer than
    either. The loss and the grade stay as they are. A proof needs no second opinion, and one seat's blind card must
    not reach another's figures.
    """
    seats = {move.seat, earlier.seat}
    secrets = len(seats) > 1 and any(held.blind for seat in seats for held in state.players[seat].reserved)
    if secrets or 1 in (*move.before, *move.after):
        return move
    shift = [_WEIGHT * (expected - found) for expected, found in zip(earlier.dealt, move.before, strict=True)]
    # No further than leaves every seat half of its chance after the move.
    reach = min([1.0, *(chance / -by / 2 for chance, by in zip(move.after, shift, strict=True) if by < 0)])

    def shifted(chances: Chances) -> Chances:
        return tuple([min(chance + reach * by, 1.0) for chance, by in zip(chances, shift, strict=True)])

    after = dealt = shifted(move.after)
    if move.dealt != move.after:
        odds = [
            drawn * now / was if was else 0.0 for drawn, now, was in zip(move.dealt, after, move.after, strict=True)
        ]
        dealt = tuple([each / sum(odds) for each in odds])
    return replace(move, before=shifted(move.before), after=after, dealt=dealt)
