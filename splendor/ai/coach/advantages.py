"""What a move does better than the moves that it is compared with."""

from collections.abc import Iterator, Sequence

from splendor.ai.coach.motive import Motive, Weighed, Why
from splendor.ai.coach.outlook import NEAR, Outlook, worth
from splendor.ai.coach.turns_to_buy import NEVER
from splendor.engine.moves import Return, Take
from splendor.engine.pieces import Card, Gem


def edges(move: Outlook, others: Sequence[Outlook]) -> Iterator[Weighed]:
    """Where it beats every one of the others."""
    versus = tuple(other.move for other in others)
    if all(each.turns_left for each in (move, *others)):
        yield from _quicker(move, others)
        yield from _stocking(move, others)
        if move.card:
            yield from _saving(move, others, move.card)
        most = max(other.choice for other in others)
        if move.choice >= max(2, 2 * most):
            why = Why.MORE_CHOICE if most else Why.ONLY_CHOICE
            yield 0.6 + 0.4 * (move.choice - most), Motive(why, move.choice, most, versus=versus)
    # While tokens must still go back, the supply is not settled.
    if move.turns_left and isinstance(move.move, Take | Return) and not any(each.me.excess for each in (move, *others)):
        yield from _starving(move, others)


def _quicker(move: Outlook, others: Sequence[Outlook]) -> Iterator[Weighed]:
    versus = tuple(other.move for other in others)
    for card, turns in move.reach.items():
        if turns > NEAR or any(card not in other.reach for other in others):
            continue
        theirs, weight = min(other.reach[card] for other in others), move.interest(card) / turns**0.5
        short, their_short = move.me.short_by(card), min(other.me.short_by(card) for other in others)
        name = move.name(card)
        if theirs == NEVER:
            yield 1.35 * weight, Motive(Why.ONLY_WAY, turns=turns, card=name, versus=versus)
        elif turns < theirs:
            why, gem = _means(move, others, card)
            yield 1.4 * weight, Motive(why, theirs - turns, turns=turns, card=name, gem=gem, versus=versus)
        elif turns == theirs and short < their_short:
            yield 0.8 * weight, Motive(Why.NEARER, short, their_short, card=name, versus=versus)


def _means(move: Outlook, others: Sequence[Outlook], card: Card) -> tuple[Why, Gem | None]:
    if move.bought and move.before.price(card)[move.bought.bonus]:
        return Why.SOONER_WITH_BONUS, move.bought.bonus
    if (gem := next(move.extra_gems(others, card), None)) is not None:
        return Why.SOONER_WITH_GEM, gem
    return Why.SOONER_WITH_GOLD if move.with_gold else Why.SOONER, None


def _stocking(move: Outlook, others: Sequence[Outlook]) -> Iterator[Weighed]:
    for gem in () if move.me.excess else move.extra_gems(others):
        if (wanted := move.wanting(gem)) > 1:
            yield 0.15 * wanted, Motive(Why.STOCKS, wanted, gem=gem, versus=tuple(each.move for each in others))


def _saving(move: Outlook, others: Sequence[Outlook], card: Card) -> Iterator[Weighed]:
    """A rival takes the card in every other continuation."""
    takers = {other.lost_to(card) for other in others}
    if len(takers) == 1 and (rival := takers.pop()) is not None:
        weight = (0.5 if move.bought else 0.9) * worth(move.me, card, move.nobles)
        yield (
            weight,
            Motive(Why.LINE_SAVES, rival=rival, card=move.name(card), versus=tuple(each.move for each in others)),
        )


def _starving(move: Outlook, others: Sequence[Outlook]) -> Iterator[Weighed]:
    versus = tuple(other.move for other in others)
    for (seat, card), turns in move.rivals_reach.items():
        theirs = max(other.rivals_reach.get((seat, card), NEVER) for other in others)
        if theirs < min(turns, NEAR) and (gem := scarcer(move, others, seat, card)) is not None:
            weight = 1.3 * max(other.rivals_interest(seat, card) for other in others) / theirs**0.5
            why, delay = (Why.SHUTS_OUT, 0) if turns == NEVER else (Why.STARVES, turns - theirs)
            yield weight, Motive(why, delay, rival=seat, card=move.name(card), gem=gem, versus=versus)


def scarcer(move: Outlook, others: Sequence[Outlook], seat: int, card: Card) -> Gem | None:
    """The colour that a rival most lacks for a card, among those that this move leaves fewer of than the others do."""
    missing = move.view.players[seat].missing(card)
    taken = (gem for gem in missing.kinds() if not isinstance(move.move, Take) or move.move.gems[gem])
    fewer = (gem for gem in taken if all(move.supply[gem] < other.supply[gem] for other in others))
    return max(fewer, key=lambda gem: missing[gem] - move.supply[gem], default=None)
