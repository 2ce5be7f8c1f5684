"""Choosing, of all that is true of a move, the one or two facts that set it apart."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from splendor.ai.coach.advantages import edges
from splendor.ai.coach.faults import faults
from splendor.ai.coach.merits import deeds
from splendor.ai.coach.motive import Motive, Weighed, Why
from splendor.ai.coach.outlook import Outlook

_DECISIVE = 40  # A fact of this weight needs no second.
_WORTH_ADDING = 1.4
# Their sentences say "this card", so two of them can read alike and mean different cards.
_OF_THIS_CARD = {
    Why.DENIES,
    Why.DENIES_POINTS,
    Why.SECURES,
    Why.SECURES_BONUS,
    Why.KEEPS_FOR_LATER,
    Why.LINE_SAVES,
    Why.STOPS_A_WIN,
}
_AIMS = {Why.KEEPS_ENOUGH, Why.REACHES, Why.REACHES_WITH_GOLD, Why.SETS_UP_GOAL, Why.SETS_UP_NOBLE}


def merit(move: Outlook, others: Sequence[Outlook] = ()) -> Motive:
    """What the move has that the others have not, after its main point if they share that."""
    apart = _apart(move, others)
    (weight, main), *rest = _ranked(deeds(move))
    if main.why is Why.FORCES_WIN:
        return _joined(main, next((fact for _, fact in rest if fact.why is Why.SETS_UP_GOAL), None))
    if not apart and len(others) > 1:
        # It may be best only by joining what each of the others has.
        apart = [(each, replace(fact, rank=1)) for each, fact in _apart(move, others[:1])]
    if not apart:
        return main
    if weight > 1.5 * apart[0][0] and not _repeats(main, apart[0][1]):
        return _joined(main, apart[0][1])
    return _with_a_second(apart)


def drawback(move: Outlook, best: Outlook) -> Motive:
    return _with_a_second(_ranked(faults(move, best)))


def compared(moves: Sequence[Outlook], worse: Sequence[bool]) -> list[Motive]:
    """For a list of hints, best first: why the first leads, what each other offers, and why any is clearly `worse`."""
    best, *rest = moves
    told = [merit(best, rest)]
    for move, is_worse in zip(rest, worse[1:], strict=True):
        said = [replace(fact, also=None) for motive in told for fact in motive.facts]
        # What sets it apart from the best alone is still news, if no other hint has said it.
        beside_best = ((0.5 * weight, replace(fact, rank=0)) for weight, fact in _apart(move, [best]))
        offers = _ranked([*_apart(move, [other for other in moves if other is not move]), *beside_best])
        offer = next((fact for _, fact in offers if not _is_among(fact, said)), None)
        costs = [(weight, fact) for weight, fact in _ranked(faults(move, best)) if weight]
        costs = _ranked((weight * (0.4 if _is_among(fact, said) else 1), fact) for weight, fact in costs)
        weight, cost = next((each for each in costs if not (offer and _repeats(offer, each[1]))), (0, None))
        if offer:
            told.append(replace(offer, also=cost if is_worse or weight >= _DECISIVE else None))
        else:
            told.append(replace(_ranked(deeds(move))[0][1], also=cost))
    return told


def _apart(move: Outlook, others: Sequence[Outlook]) -> list[Weighed]:
    shared = {fact for other in others for _, fact in deeds(other)}

    def is_own(fact: Motive) -> bool:
        if fact.why in _AIMS and fact.card:
            return all(other.reach.get(fact.card.card, 0) > fact.turns for other in others)
        return fact not in shared

    own = [(weight, fact) for weight, fact in deeds(move) if weight and is_own(fact)]
    return _ranked([*own, *(edges(move, others) if others else ())])


def _with_a_second(facts: Sequence[Weighed]) -> Motive:
    """The first fact, and the next that is of another kind and matters too."""
    (weight, main), *rest = facts
    enough = max(_WORTH_ADDING, 0.35 * weight) if weight < _DECISIVE else weight + 1
    news = (fact for each, fact in rest if each >= enough and fact.why.theme is not main.why.theme)
    return _joined(main, next((fact for fact in news if not _repeats(main, fact)), None))


def _joined(first: Motive, second: Motive | None) -> Motive:
    """Once another card has been named, "this card" could be either. So the move's own comes first."""
    if second and second.why in _OF_THIS_CARD and first.card not in (None, second.card):
        first, second = second, first
    return replace(first, also=second)


def _repeats(first: Motive, second: Motive) -> bool:
    """Whether both speak of one player's way to one piece."""
    same_card = first.card is not None and first.card in (second.card, second.then)
    return first.rival == second.rival and (same_card or (first.noble is not None and first.noble == second.noble))


def _is_among(fact: Motive, said: Iterable[Motive]) -> bool:
    def as_read(each: Motive) -> Motive:
        return replace(each, versus=(), rank=None, card=None if each.why in _OF_THIS_CARD else each.card)

    return as_read(fact) in map(as_read, said)


def _ranked(facts: Iterable[Weighed]) -> list[Weighed]:
    return sorted(facts, key=lambda weighed: -weighed[0])
