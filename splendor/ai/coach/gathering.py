"""The reasons in favour of taking gems, beyond the one card that they bring nearer."""

from collections.abc import Iterator

from splendor.ai.coach.move_effects import NEAR, NEAR_A_NOBLE, MoveEffects
from splendor.ai.coach.reasons import MoveReason, ReasonKind, WeightedReason
from splendor.engine.pieces import Tokens

_WORTH_SAVING_FOR = 2  # Points.
_IN_DEMAND = 3  # Cards.


def gathering(move: MoveEffects, gems: Tokens) -> Iterator[WeightedReason]:
    yield from _for_cards(move)
    if move.after.excess:  # Which gems stay is not settled.
        return
    could_afford = sum(not move.before.short_by(card) for card in move.turns_to)
    if move.cards_affordable >= could_afford + 2:
        reason = MoveReason(ReasonKind.WIDENS_CHOICE, move.cards_affordable, could_afford)
        yield 0.55 * (move.cards_affordable - could_afford), reason
    for gem in gems.kinds():
        if (wanted := sum(move.before.missing(card)[gem] > 0 for card in move.turns_to)) >= _IN_DEMAND:
            yield 0.12 * wanted, MoveReason(ReasonKind.IN_DEMAND, wanted, gem=gem)
        for seat, card in () if move.supply[gem] else move.rivals_turns_to:
            rival = move.view.players[seat]
            if rival.missing(card)[gem] and 0 < rival.short_by(card) <= 3 and move.lost_to(card) != seat:
                reason = MoveReason(ReasonKind.DRAINS, rival=seat, card=move.name(card), gem=gem)
                yield 1.5 * move.rivals_interest(seat, card) / rival.short_by(card) ** 0.5, reason


def _for_cards(move: MoveEffects) -> Iterator[WeightedReason]:
    helped = [card for card, turns in move.turns_to.items() if turns <= NEAR and move.helps_towards(card)]
    helped = sorted(filter(move.interest, helped), key=lambda card: -move.interest(card) / move.turns_to[card] ** 0.5)
    for card in helped:
        turns, name = move.turns_to[card], move.name(card)
        weight, short = move.interest(card) / turns**0.5, move.after.short_by(card)
        if short and move.after.points_from(card) >= _WORTH_SAVING_FOR:
            yield 0.9 * weight, MoveReason(ReasonKind.SAVES_UP, short, turns=turns, card=name)
        for noble in move.nobles:
            lack = move.after.bonuses_lacking(noble)
            if lack[card.bonus] and 1 < lack.total <= min(NEAR_A_NOBLE + 1, move.turns_left - turns):
                reason = MoveReason(ReasonKind.GATHERS_FOR_NOBLE, turns=turns, card=name, noble=noble)
                yield (0.9 + 0.6 / lack.total) * weight, reason
    if len(helped) > 1 and not move.after.excess:
        first, second = helped[:2]
        turns = move.turns_to[first]
        reason = MoveReason(ReasonKind.SERVES_TWO, turns=turns, card=move.name(first), then=move.name(second))
        yield 0.7 * move.interest(first) / turns**0.5, reason
