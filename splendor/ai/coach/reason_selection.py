"""Choosing the one or two reasons to give for a move, out of all that are true of it."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import replace

from splendor.ai.coach.advantages import advantages
from splendor.ai.coach.cons import cons
from splendor.ai.coach.move_effects import MoveEffects
from splendor.ai.coach.pros import pros
from splendor.ai.coach.reasons import MoveReason, ReasonKind, WeightedReason
from splendor.ai.coach.turns_to_buy import NEVER

_DECISIVE = 40  # A fact of this weight needs no second.
_WORTH_ADDING = 1.4
# Their sentences say "this card", so two of them can read alike and mean different cards.
_OF_THIS_CARD = {
    ReasonKind.DENIES,
    ReasonKind.DENIES_POINTS,
    ReasonKind.DENIES_BONUS,
    ReasonKind.SECURES,
    ReasonKind.SECURES_BONUS,
    ReasonKind.KEEPS_FOR_LATER,
    ReasonKind.LINE_SAVES,
    ReasonKind.STOPS_A_WIN,
}
_OF_A_NOBLE = {ReasonKind.NEARS_NOBLE, ReasonKind.RACES_FOR_NOBLE}
_NEVER_STALE = 10  # A fact of this weight is told however often its kind has been.


def reason_in_favour(move: MoveEffects, stale: Set[ReasonKind] = frozenset()) -> MoveReason:
    """The move's main point, taken by itself. Kinds that are `stale` have just been told, and give way to any other."""
    return _with_a_second(_fresh_first(pros(move), stale))


def reason_to_prefer(move: MoveEffects, others: Sequence[MoveEffects]) -> MoveReason:
    """What is true of the move and of none of the others or, failing that, not of the first of them."""
    apart = _distinguishing(move, others) or _distinguishing(move, others[:1])
    if not apart:
        return MoveReason(ReasonKind.STRONGER, versus=tuple(other.move for other in others))
    return _with_a_second(apart)


def reason_against(move: MoveEffects, best: MoveEffects, stale: Set[ReasonKind] = frozenset()) -> MoveReason:
    return _with_a_second(_fresh_first(cons(move, best), stale))


def reasons_against(move: MoveEffects, best: MoveEffects) -> list[MoveReason]:
    return [fact for _, fact in _fresh_first(cons(move, best), frozenset())]


def reason_for_and_against(move: MoveEffects, best: MoveEffects, stale: Set[ReasonKind] = frozenset()) -> MoveReason:
    """For a move that costs only a little: its point, and what the best has over it."""
    point = _fresh_first(pros(move), stale)[0][1]
    costs = [fact for _, fact in _fresh_first(cons(move, best), stale)]
    return replace(point, also=next((fact for fact in costs if not _repeats(point, fact)), costs[0]))


def _reason_to_lead(move: MoveEffects, others: Sequence[MoveEffects]) -> MoveReason:
    """For the first hint. A point that decides the game comes first, even if the others share it."""
    (weight, main), *_ = _ranked(pros(move))
    apart = _distinguishing(move, others)
    if not apart and len(others) > 1:
        # It may be best only by joining what each of the others has.
        apart = [(each, replace(fact, rank=1)) for each, fact in _distinguishing(move, others[:1])]
    if not apart or main.kind is ReasonKind.FORCES_WIN:
        return reason_in_favour(move)
    if weight >= _DECISIVE and main != apart[0][1] and not _repeats(main, apart[0][1]):
        return _joined(main, apart[0][1])
    return _with_a_second(apart)


def reasons_for_hints(moves: Sequence[MoveEffects], worse: Sequence[bool]) -> list[MoveReason]:
    """For a list of hints, best first: why the first leads, what each other offers, and why any is clearly `worse`."""
    best, *rest = moves
    told = [_reason_to_lead(best, rest)]
    for move, is_worse in zip(rest, worse[1:], strict=True):
        said = [replace(fact, also=None) for reason in told for fact in reason.facts]
        # What sets it apart from the best alone is still news, if no other hint has said it.
        beside_best = ((0.5 * weight, replace(fact, rank=0)) for weight, fact in _distinguishing(move, [best]))
        offers = _ranked([*_distinguishing(move, [other for other in moves if other is not move]), *beside_best])
        offer = next((fact for _, fact in offers if not _is_among(fact, said)), None)
        costs = [(weight, fact) for weight, fact in _ranked(cons(move, best)) if weight]
        costs = _ranked((weight * (0.4 if _is_among(fact, said) else 1), fact) for weight, fact in costs)
        weight, cost = next((each for each in costs if not (offer and _repeats(offer, each[1]))), (0, None))
        if is_worse and not cost:
            cost = replace(reason_against(move, best), also=None)
        if offer:
            told.append(replace(offer, also=cost if is_worse or weight >= _DECISIVE else None))
        else:
            told.append(replace(_ranked(pros(move))[0][1], also=cost))
    return told


def _distinguishing(move: MoveEffects, others: Sequence[MoveEffects]) -> list[WeightedReason]:
    theirs = [(other, [fact for _, fact in pros(other)]) for other in others]
    own = [(weight, fact) for weight, fact in pros(move) if not any(_is_matched(fact, *each) for each in theirs)]
    return _ranked(each for each in (*own, *(advantages(move, others) if others else ())) if each[0])


def _is_matched(fact: MoveReason, other: MoveEffects, its_facts: Sequence[MoveReason]) -> bool:
    """Whether the other move does as much, even if in another way."""
    if fact.kind in (ReasonKind.DRAINS, ReasonKind.IN_DEMAND):
        return fact.gem is not None and other.supply[fact.gem] < other.view.supply[fact.gem]
    if fact.card and fact.rival is not None:
        return other.card == fact.card.card
    if fact.card:
        card = fact.card.card
        if fact.kind in _OF_THIS_CARD:
            return other.card == card
        return other.bought == card or other.turns_to.get(card, NEVER) <= fact.turns
    if fact.noble and fact.kind in _OF_A_NOBLE:
        return other.after.bonuses_lacking(fact.noble).total <= fact.count
    if fact.noble:
        visits = (gain.turns for gain in other.gains if (gain.seat, gain.piece) == (other.seat, fact.noble))
        return any(turns <= fact.turns for turns in visits)
    match fact.kind:
        case ReasonKind.SCORES | ReasonKind.SCORES_FREE:
            return other.scored >= fact.count
        case ReasonKind.CHEAP | ReasonKind.FREE:
            return other.bought is not None and other.paid.total <= fact.count
        case ReasonKind.WIDENS_CHOICE:
            return other.cards_affordable >= fact.count
        case ReasonKind.LAST_TURN | ReasonKind.REACHES_GOAL:
            return other.after.points >= fact.total
        case ReasonKind.FORCES_WIN:
            return 0 < other.wins_in <= fact.turns
    return any(each.kind is fact.kind and each.count >= fact.count for each in its_facts)


def _fresh_first(facts: Iterable[WeightedReason], stale: Set[ReasonKind]) -> list[WeightedReason]:
    """Ranked, without the stale ones if anything else is worth telling. Empty words come last of all."""
    ranked = _ranked(facts)
    telling = [(weight, fact) for weight, fact in ranked if weight]
    fresh = [(weight, fact) for weight, fact in telling if fact.kind not in stale or _bears_repeating(weight, fact)]
    return fresh or telling or [each for each in ranked if each[1].kind in (ReasonKind.HOLDS, ReasonKind.WEAKER)]


def _bears_repeating(weight: float, fact: MoveReason) -> bool:
    is_an_aim = fact.card is not None and fact.rival is None and fact.turns > 0
    return weight >= _DECISIVE or (weight >= _NEVER_STALE and not is_an_aim)


def _with_a_second(facts: Sequence[WeightedReason]) -> MoveReason:
    """The first fact, and the next that is of another kind and matters too."""
    (weight, main), *rest = facts
    if main.kind is ReasonKind.FORCES_WIN:
        return _joined(main, next((fact for _, fact in rest if fact.kind is ReasonKind.SETS_UP_GOAL), None))
    enough = max(_WORTH_ADDING, 0.35 * weight) if weight < _DECISIVE else weight + 1
    news = (fact for each, fact in rest if each >= enough and fact.kind.group is not main.kind.group)
    return _joined(main, next((fact for fact in news if not _repeats(main, fact)), None))


def _joined(first: MoveReason, second: MoveReason | None) -> MoveReason:
    """Once another card has been named, "this card" could be either. So the move's own comes first."""
    if second and second.kind in _OF_THIS_CARD and first.card not in (None, second.card):
        first, second = second, first
    return replace(first, also=second)


def _repeats(first: MoveReason, second: MoveReason) -> bool:
    """Whether both speak of one card, of one bonus, or of one player's way to one noble."""
    if ReasonKind.CHEAPENS in (first.kind, second.kind) and first.gem is second.gem:
        return True
    same_card = bool({first.card, first.then} & {second.card, second.then} - {None})
    return same_card or (first.rival == second.rival and first.noble is not None and first.noble == second.noble)


def _is_among(fact: MoveReason, said: Iterable[MoveReason]) -> bool:
    def as_read(each: MoveReason) -> MoveReason:
        return replace(each, versus=(), rank=None, card=None if each.kind in _OF_THIS_CARD else each.card)

    return as_read(fact) in map(as_read, said)


def _ranked(facts: Iterable[WeightedReason]) -> list[WeightedReason]:
    return sorted(facts, key=lambda weighed: -weighed[0])
