"""Whether the lines that Show me plays bear a reason out. One that they belie may be true, but it is not told."""

from collections.abc import Iterable, Iterator, Sequence

from splendor.ai.coach.continuation import TURNS
from splendor.ai.coach.move_effects import MoveEffects
from splendor.ai.coach.reasons import MoveReason, ReasonKind, WeightedReason
from splendor.ai.coach.turns_to_buy import NEVER
from splendor.engine.pieces import Card

_A_RIVAL_BUYS = {ReasonKind.ALLOWS_NOBLE, ReasonKind.ALLOWS_BONUS, ReasonKind.ALLOWS_BUY, ReasonKind.FEEDS}
_THE_BEST_BUYS_SOONER = {
    ReasonKind.SLOWER,
    ReasonKind.SLOWER_WITHOUT_GEM,
    ReasonKind.SLOWER_FOR_SPENDING,
    ReasonKind.OUT_OF_REACH,
}


def borne_out(
    facts: Iterable[WeightedReason], move: MoveEffects, others: Sequence[MoveEffects] = ()
) -> Iterator[WeightedReason]:
    """The rest get no weight, so they are never told, but still show what two moves have in common."""
    return ((weight * _agrees(fact, move, others), fact) for weight, fact in facts)


def _agrees(fact: MoveReason, move: MoveEffects, others: Sequence[MoveEffects]) -> bool:
    if fact.card is None:
        return True
    card = fact.card.card
    if fact.kind in _A_RIVAL_BUYS:
        return move.lost_to(card) == fact.rival
    if fact.kind in _THE_BEST_BUYS_SOONER:
        return _buys_first(card, fact.turns, others[0], [move])
    is_an_aim = fact.turns > 0 and fact.rival is None and not fact.kind.is_con
    return not is_an_aim or bool(move.wins_in) or _buys_first(card, fact.turns, move, others)


def _buys_first(card: Card, turns: int, move: MoveEffects, others: Sequence[MoveEffects]) -> bool:
    """Whether the move's line buys the card before any other's does, unless it ends too soon to show that."""
    theirs = min((_bought_in(card, other) for other in others), default=NEVER)
    return _bought_in(card, move) < theirs or (turns >= TURNS and theirs == NEVER and move.lost_to(card) is None)


def _bought_in(card: Card, move: MoveEffects) -> int:
    return next((turns for turns, bought in move.plan if bought == card), NEVER)
