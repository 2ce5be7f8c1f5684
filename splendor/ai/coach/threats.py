"""What each rival could do with their next turn, as far as a view shows it."""

from dataclasses import dataclass

from splendor.ai.coach.turns_to_buy import turns_left, with_best_noble
from splendor.engine.pieces import Card, Noble, Tokens
from splendor.engine.state import Phase, face_up
from splendor.engine.view import View

NEAR_A_NOBLE = 3  # Cards.


@dataclass(frozen=True, slots=True)
class Purchase:
    """A card that a rival could buy. `points` are all that they would then have, with any `noble` who came."""

    card: Card
    points: int
    noble: Noble | None
    ends: bool


@dataclass(frozen=True, slots=True)
class Threat:
    """What one rival could do with their next turn.

    `buys` has the most points first, and `nobles` the nearest, each with the bonuses that are lacking.
    `due` is a noble who will come whatever the rival does, and `hidden` counts the blind cards that might do more.
    """

    seat: int
    buys: tuple[Purchase, ...]
    nobles: tuple[tuple[Noble, Tokens], ...]
    due: Noble | None
    ends_anyway: bool
    hidden: int

    @property
    def could_end(self) -> bool:
        return self.ends_anyway or any(buy.ends for buy in self.buys)


def threats(view: View, seat: int | None) -> tuple[Threat, ...]:
    """One for each rival of the seat who still has a turn, in order of play."""
    if view.to_move is None:
        return ()
    seats, first = len(view.players), view.to_move + (not _is_yet_to_act(view))
    order = [(first + step) % seats for step in range(seats)]
    return tuple(_threat(view, rival) for rival in order if rival != seat and _turns(view, rival))


def _is_yet_to_act(view: View) -> bool:
    return view.phase is Phase.ACTION and not view.rules.is_at_goal(view.mover)


def _turns(view: View, seat: int) -> int:
    return turns_left(view, seat) + (seat == view.to_move and _is_yet_to_act(view))


def _threat(view: View, seat: int) -> Threat:
    rival, is_at_goal = view.players[seat], view.rules.is_at_goal
    buys = []
    for card in (*face_up(view.market), *rival.hand):
        if not rival.short_by(card):
            after, noble = with_best_noble(rival.with_card(card), view.nobles)
            buys.append(Purchase(card, after.points, noble, is_at_goal(after)))
    lacks = sorted(((noble, rival.bonuses_lacking(noble)) for noble in view.nobles), key=lambda each: each[1].total)
    visited, due = with_best_noble(rival, view.nobles)
    return Threat(
        seat,
        tuple(sorted(buys, key=lambda buy: -buy.points)),
        tuple((noble, lack) for noble, lack in lacks if 0 < lack.total <= min(NEAR_A_NOBLE, _turns(view, seat))),
        due,
        due is not None and is_at_goal(visited),
        len(rival.reserved) - len(rival.hand),
    )
