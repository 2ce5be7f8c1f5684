"""The reasons why a move is better than the moves that it is compared with."""

from collections.abc import Iterator, Sequence

from splendor.ai.coach.agreement import borne_out
from splendor.ai.coach.move_effects import NEAR, MoveEffects, card_value
from splendor.ai.coach.reasons import MoveReason, ReasonKind, WeightedReason
from splendor.ai.coach.turns_to_buy import NEVER
from splendor.engine.moves import Return, Take
from splendor.engine.pieces import Card, Gem


def advantages(move: MoveEffects, others: Sequence[MoveEffects]) -> Iterator[WeightedReason]:
    """Where it beats every one of the others."""
    versus = tuple(other.move for other in others)
    if all(each.turns_left for each in (move, *others)):
        yield from borne_out(_quicker(move, others), move, others)
        yield from _stocking(move, others)
        if move.card:
            yield from _saving(move, others, move.card)
        most = max(other.cards_affordable for other in others)
        if move.cards_affordable >= max(2, 2 * most):
            kind = ReasonKind.MORE_CHOICE if most else ReasonKind.ONLY_CHOICE
            reason = MoveReason(kind, move.cards_affordable, most, versus=versus)
            yield 0.6 + 0.4 * (move.cards_affordable - most), reason
    # While tokens must still go back, the supply is not settled.
    if (
        move.turns_left
        and isinstance(move.move, Take | Return)
        and not any(each.after.excess for each in (move, *others))
    ):
        yield from _starving(move, others)


def _quicker(move: MoveEffects, others: Sequence[MoveEffects]) -> Iterator[WeightedReason]:
    versus = tuple(other.move for other in others)
    for card, turns in move.turns_to.items():
        if turns > NEAR or any(card not in other.turns_to for other in others):
            continue
        theirs, weight = min(other.turns_to[card] for other in others), move.interest(card) / turns**0.5
        short, their_short = move.after.short_by(card), min(other.after.short_by(card) for other in others)
        name = move.name(card)
        if theirs == NEVER:
            yield 1.35 * weight, MoveReason(ReasonKind.ONLY_WAY, turns=turns, card=name, versus=versus)
        elif turns < theirs:
            kind, gem = _why_sooner(move, others, card)
            yield 1.4 * weight, MoveReason(kind, theirs - turns, turns=turns, card=name, gem=gem, versus=versus)
        elif turns == theirs and short < their_short:
            yield 0.8 * weight, MoveReason(ReasonKind.NEARER, short, their_short, card=name, versus=versus)


def _why_sooner(move: MoveEffects, others: Sequence[MoveEffects], card: Card) -> tuple[ReasonKind, Gem | None]:
    if (gem := move.bonus_towards(move.before.price(card))) is not None:
        return ReasonKind.SOONER_WITH_BONUS, gem
    if (gem := next(move.extra_gems(others, card), None)) is not None:
        return ReasonKind.SOONER_WITH_GEM, gem
    return ReasonKind.SOONER_WITH_GOLD if move.took_gold else ReasonKind.SOONER, None


def _stocking(move: MoveEffects, others: Sequence[MoveEffects]) -> Iterator[WeightedReason]:
    for gem in () if move.after.excess else move.extra_gems(others):
        if (wanted := move.cards_needing(gem)) > 1:
            reason = MoveReason(ReasonKind.STOCKS, wanted, gem=gem, versus=tuple(each.move for each in others))
            yield 0.15 * wanted, reason


def _saving(move: MoveEffects, others: Sequence[MoveEffects], card: Card) -> Iterator[WeightedReason]:
    """A rival takes the card in every other continuation."""
    takers = {other.lost_to(card) for other in others}
    if len(takers) == 1 and (rival := takers.pop()) is not None:
        weight = (0.5 if move.bought else 0.9) * card_value(move.after, card, move.nobles)
        reason = MoveReason(
            ReasonKind.LINE_SAVES, rival=rival, card=move.name(card), versus=tuple(each.move for each in others)
        )
        yield weight, reason


def _starving(move: MoveEffects, others: Sequence[MoveEffects]) -> Iterator[WeightedReason]:
    versus = tuple(other.move for other in others)
    for (seat, card), turns in move.rivals_turns_to.items():
        theirs = max(other.rivals_turns_to.get((seat, card), NEVER) for other in others)
        if theirs < min(turns, NEAR) and (gem := scarcer(move, others, seat, card)) is not None:
            weight = 1.3 * max(other.rivals_interest(seat, card) for other in others) / theirs**0.5
            kind, delay = (ReasonKind.SHUTS_OUT, 0) if turns == NEVER else (ReasonKind.STARVES, turns - theirs)
            yield weight, MoveReason(kind, delay, rival=seat, card=move.name(card), gem=gem, versus=versus)


def scarcer(move: MoveEffects, others: Sequence[MoveEffects], seat: int, card: Card) -> Gem | None:
    """The colour that a rival most lacks for a card, among those that this move leaves fewer of than the others do."""
    missing = move.view.players[seat].missing(card)
    taken = (gem for gem in missing.kinds() if not isinstance(move.move, Take) or move.move.gems[gem])
    fewer = (gem for gem in taken if all(move.supply[gem] < other.supply[gem] for other in others))
    return max(fewer, key=lambda gem: missing[gem] - move.supply[gem], default=None)
