"""What each seat is working towards, and when that changed. It is read from play-outs, not from anyone's mind."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from splendor.ai.coach.outlook import Piece, points_of, race_for
from splendor.ai.coach.playouts import Playout, playouts
from splendor.ai.stop import Stop
from splendor.engine.state import face_up
from splendor.engine.view import View

PLAYOUTS = {2: 48, 3: 32, 4: 24}  # For each earlier round.
# The share of the play-outs in which a seat must get a piece for it to be its aim, and for it to have been so before.
# The gap between them keeps the luck of a few games from reading as a change of plan.
AIMED, STILL_AIMED = 0.45, 0.3
_LEAST_POINTS = 2


@dataclass(frozen=True, slots=True)
class Plan:
    """A seat's aim from round `first` to round `last`, where it got the `piece` in that `share` of the play-outs."""

    piece: Piece
    share: float
    first: int
    last: int


def aim_of(view: View, games: Sequence[Playout], seat: int) -> Plan | None:
    """Of the pieces in sight that the seat is likely to get, the one that should bring it most points."""
    player = view.players[seat]
    pieces: tuple[Piece, ...] = (*view.nobles, *face_up(view.market), *player.hand)
    scoring = (piece for piece in pieces if points_of(player, piece) >= _LEAST_POINTS)
    plans = (Plan(piece, race_for(piece, games).shares[seat], view.round, view.round) for piece in scoring)
    likely = (plan for plan in plans if plan.share >= AIMED)
    return max(likely, key=lambda plan: plan.share * points_of(player, plan.piece), default=None)


def plans_so_far(
    view: View, games: Sequence[Playout], earlier: Sequence[View], stop: Stop | None = None
) -> Iterator[list[list[Plan]]]:
    """Each seat's plans, the latest first. Each answer looks one round further back than the one before.

    `games` are the play-outs of the view. `earlier` has one view for each round before it, in the order played.
    """
    plans = [[aim] if (aim := aim_of(view, games, seat)) else [] for seat in range(len(view.players))]
    yield plans
    for past in reversed(earlier):
        if stop and stop.is_set():
            return
        then = playouts(past, PLAYOUTS[len(past.players)], stop)
        plans = [_traced_back(own, past, then, seat) for seat, own in enumerate(plans)]
        yield plans


def _traced_back(plans: list[Plan], view: View, games: Sequence[Playout], seat: int) -> list[Plan]:
    if plans and (oldest := plans[-1]).first == view.round + 1:
        in_sight = oldest.piece in (*view.nobles, *face_up(view.market), *view.players[seat].hand)
        if in_sight and race_for(oldest.piece, games).shares[seat] >= STILL_AIMED:
            return [*plans[:-1], replace(oldest, first=view.round)]
    aim = aim_of(view, games, seat)
    return [*plans, aim] if aim else plans
