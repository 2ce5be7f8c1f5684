"""Choosing the one or two reasons to give for a move, out of all that are true of it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from splendor.ai.coach.advantages import advantages
from splendor.ai.coach.cons import cons
from splendor.ai.coach.move_effects import MoveEffects
from splendor.ai.coach.pros import pros
from splendor.ai.coach.reasons import MoveReason, ReasonKind, WeightedReason

_DECISIVE = 40  # A fact of this weight needs no second.
_WORTH_ADDING = 1.4
# Their sentences say "this card", so two of them can read alike and mean different cards.
_OF_THIS_CARD = {
    ReasonKind.DENIES,
    ReasonKind.DENIES_POINTS,
    ReasonKind.SECURES,
    ReasonKind.SECURES_BONUS,
    ReasonKind.KEEPS_FOR_LATER,
    ReasonKind.LINE_SAVES,
    ReasonKind.STOPS_A_WIN,
}
_AIMS = {
    ReasonKind.KEEPS_ENOUGH,
    ReasonKind.REACHES,
    ReasonKind.REACHES_WITH_GOLD,
    ReasonKind.SETS_UP_GOAL,
    ReasonKind.SETS_UP_NOBLE,
}


def reason_in_favour(move: MoveEffects, others: Sequence[MoveEffects] = ()) -> MoveReason:
    """What sets the move apart from the others. Its main point comes first, even if they share it."""
    apart = _distinguishing(move, others)
    (weight, main), *rest = _ranked(pros(move))
    if main.kind is ReasonKind.FORCES_WIN:
        return _joined(main, next((fact for _, fact in rest if fact.kind is ReasonKind.SETS_UP_GOAL), None))
    if not apart and len(others) > 1:
        # It may be best only by joining what each of the others has.
        apart = [(each, replace(fact, rank=1)) for each, fact in _distinguishing(move, others[:1])]
    if not apart:
        return main
    if weight > 1.5 * apart[0][0] and not _repeats(main, apart[0][1]):
        return _joined(main, apart[0][1])
    return _with_a_second(apart)


def reason_against(move: MoveEffects, best: MoveEffects) -> MoveReason:
    return _with_a_second(_ranked(cons(move, best)))


def reasons_for_hints(moves: Sequence[MoveEffects], worse: Sequence[bool]) -> list[MoveReason]:
    """For a list of hints, best first: why the first leads, what each other offers, and why any is clearly `worse`."""
    best, *rest = moves
    told = [reason_in_favour(best, rest)]
    for move, is_worse in zip(rest, worse[1:], strict=True):
        said = [replace(fact, also=None) for reason in told for fact in reason.facts]
        # What sets it apart from the best alone is still news, if no other hint has said it.
        beside_best = ((0.5 * weight, replace(fact, rank=0)) for weight, fact in _distinguishing(move, [best]))
        offers = _ranked([*_distinguishing(move, [other for other in moves if other is not move]), *beside_best])
        offer = next((fact for _, fact in offers if not _is_among(fact, said)), None)
        costs = [(weight, fact) for weight, fact in _ranked(cons(move, best)) if weight]
        costs = _ranked((weight * (0.4 if _is_among(fact, said) else 1), fact) for weight, fact in costs)
        weight, cost = next((each for each in costs if not (offer and _repeats(offer, each[1]))), (0, None))
        if offer:
            told.append(replace(offer, also=cost if is_worse or weight >= _DECISIVE else None))
        else:
            told.append(replace(_ranked(pros(move))[0][1], also=cost))
    return told


def _distinguishing(move: MoveEffects, others: Sequence[MoveEffects]) -> list[WeightedReason]:
    shared = {fact for other in others for _, fact in pros(other)}

    def is_own(fact: MoveReason) -> bool:
        if fact.kind in _AIMS and fact.card:
            return all(other.turns_to.get(fact.card.card, 0) > fact.turns for other in others)
        return fact not in shared

    own = [(weight, fact) for weight, fact in pros(move) if weight and is_own(fact)]
    return _ranked([*own, *(advantages(move, others) if others else ())])


def _with_a_second(facts: Sequence[WeightedReason]) -> MoveReason:
    """The first fact, and the next that is of another kind and matters too."""
    (weight, main), *rest = facts
    enough = max(_WORTH_ADDING, 0.35 * weight) if weight < _DECISIVE else weight + 1
    news = (fact for each, fact in rest if each >= enough and fact.kind.group is not main.kind.group)
    return _joined(main, next((fact for fact in news if not _repeats(main, fact)), None))


def _joined(first: MoveReason, second: MoveReason | None) -> MoveReason:
    """Once another card has been named, "this card" could be either. So the move's own comes first."""
    if second and second.kind in _OF_THIS_CARD and first.card not in (None, second.card):
        first, second = second, first
    return replace(first, also=second)


def _repeats(first: MoveReason, second: MoveReason) -> bool:
    """Whether both speak of one player's way to one piece."""
    same_card = first.card is not None and first.card in (second.card, second.then)
    return first.rival == second.rival and (same_card or (first.noble is not None and first.noble == second.noble))


def _is_among(fact: MoveReason, said: Iterable[MoveReason]) -> bool:
    def as_read(each: MoveReason) -> MoveReason:
        return replace(each, versus=(), rank=None, card=None if each.kind in _OF_THIS_CARD else each.card)

    return as_read(fact) in map(as_read, said)


def _ranked(facts: Iterable[WeightedReason]) -> list[WeightedReason]:
    return sorted(facts, key=lambda weighed: -weighed[0])
