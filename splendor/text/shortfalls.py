"""Why a move falls short, for one who is still looking for the best. So it names no card, colour, noble or move."""

from collections.abc import Sequence

from splendor.ai.coach.reasons import MoveReason, ReasonKind
from splendor.content.noble_identities import Court
from splendor.text.coach_reasons import fact_for, shortened
from splendor.text.language import tr, trn

# The coach's own words for these speak only of the move that was played, and of scores.
_TOLD_IN_FULL = {
    ReasonKind.MISSES_WIN,
    ReasonKind.MISSES_FORCED_WIN,
    ReasonKind.LESS_CHOICE,
    ReasonKind.NO_CHOICE,
    ReasonKind.FAR_RESERVE,
    ReasonKind.NO_GOLD,
    ReasonKind.OVERFLOWS,
    ReasonKind.DEAR,
    ReasonKind.SPENDS_GOLD,
    ReasonKind.LINE_BEHIND,
}


def shortfall(faults: Sequence[MoveReason], names: Sequence[str], court: Court) -> str:
    """The first of the faults that can be told without giving the answer away."""
    told = (fact_for(each, names, court) if each.kind in _TOLD_IN_FULL else _veiled(each, names) for each in faults)
    return next(filter(None, told), "") or tr("It gains you less than this turn could.")


def _veiled(fault: MoveReason, names: Sequence[str]) -> str:
    """Empty if the fault is only that the best move was not played."""
    rival = "" if fault.rival is None else shortened(names[fault.rival])
    match fault.kind:
        case ReasonKind.MISSES_WINNING_CARD | ReasonKind.MISSES_KEY_CARD:
            return tr("It passes up a forced win.")
        case ReasonKind.ALLOWS_WIN:
            return tr("It lets {rival} reach the goal next turn.", rival=rival)
        case ReasonKind.ALLOWS_NOBLE | ReasonKind.ALLOWS_BONUS:
            return tr("It leaves {rival} a quick step towards a noble.", rival=rival)
        case ReasonKind.ALLOWS_BUY | ReasonKind.FEEDS:
            return tr("It does not hinder {rival}, who can soon buy a card that they want.", rival=rival)
        case ReasonKind.LINE_SNATCHED:
            return tr("{rival} is then likely to take a card that could have been yours.", rival=rival)
        case ReasonKind.MISSES_NOBLE | ReasonKind.LAGS_FOR_NOBLE:
            return tr("It leaves you further from a noble than you could be.")
        case ReasonKind.SLOWER | ReasonKind.SLOWER_WITHOUT_GEM | ReasonKind.SLOWER_FOR_SPENDING:
            return trn(
                "It delays a card that you could be working towards by {count} turn.",
                "It delays a card that you could be working towards by {count} turns.",
                fault.count,
            )
        case ReasonKind.OUT_OF_REACH:
            return tr("It leaves out of reach a card that you could be working towards.")
        case ReasonKind.FURTHER:
            return tr("It leaves you further from a useful card than you could be.")
    return ""
