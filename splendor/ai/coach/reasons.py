"""Choosing, of all that is true of a move, the one or two facts that set it apart."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from splendor.ai.coach.faults import faults
from splendor.ai.coach.merits import deeds, edges
from splendor.ai.coach.motive import Motive, Weighed, Why
from splendor.ai.coach.outlook import Outlook

_DECISIVE = 40  # A fact of this weight needs no second.
_WORTH_ADDING = 2.0
_AIMS = {Why.REACHES, Why.REACHES_WITH_GOLD, Why.SETS_UP_GOAL, Why.SETS_UP_NOBLE}


def merit(move: Outlook, others: Sequence[Outlook] = ()) -> Motive:
    """What the move has that the others have not, after its main point if they share that."""
    apart = _apart(move, others)
    weight, main = _ranked(deeds(move))[0]
    if not apart or not apart[0][0]:
        return main
    if weight > 1.5 * apart[0][0] and not _repeats(main, apart[0][1]):
        return replace(main, also=apart[0][1])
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
        beside_best = ((0.5 * weight, replace(fact, versus_best=True)) for weight, fact in _apart(move, [best]))
        offers = _ranked([*_apart(move, [other for other in moves if other is not move]), *beside_best])
        offer = next((fact for weight, fact in offers if weight and not _is_among(fact, said)), None)
        costs = [(weight, fact) for weight, fact in _ranked(faults(move, best)) if weight]
        costs = _ranked((weight * (0.4 if _is_among(fact, said) else 1), fact) for weight, fact in costs)
        cost = next((fact for _, fact in costs if not (offer and _repeats(offer, fact))), None)
        if offer:
            told.append(replace(offer, also=cost if is_worse else None))
        else:
            told.append(replace(_ranked(deeds(move))[0][1], also=cost))
    return told


def _apart(move: Outlook, others: Sequence[Outlook]) -> list[Weighed]:
    shared = {fact for other in others for _, fact in deeds(other)}

    def is_own(fact: Motive) -> bool:
        if fact.why in _AIMS and fact.card:
            return all(other.reach.get(fact.card.card, 0) > fact.turns for other in others)
        return fact not in shared

    own = [(weight, fact) for weight, fact in deeds(move) if is_own(fact)]
    return _ranked([*own, *(edges(move, others) if others else ())])


def _with_a_second(facts: Sequence[Weighed]) -> Motive:
    """The first fact, and the next that is of another kind and matters too."""
    (weight, main), *rest = facts
    enough = max(_WORTH_ADDING, 0.35 * weight) if weight < _DECISIVE else weight + 1
    news = (fact for each, fact in rest if each >= enough and fact.why.theme is not main.why.theme)
    return replace(main, also=next((fact for fact in news if not _repeats(main, fact)), None))


def _repeats(first: Motive, second: Motive) -> bool:
    """Whether both speak of one player's way to one piece."""
    same_card = first.card is not None and first.card in (second.card, second.then)
    return first.rival == second.rival and (same_card or (first.noble is not None and first.noble == second.noble))


def _is_among(fact: Motive, said: Iterable[Motive]) -> bool:
    plain = replace(fact, versus=(), versus_best=False)
    return any(plain == replace(each, versus=(), versus_best=False) for each in said)


def _ranked(facts: Iterable[Weighed]) -> list[Weighed]:
    return sorted(facts, key=lambda weighed: -weighed[0])
