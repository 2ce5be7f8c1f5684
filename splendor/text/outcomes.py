"""Who won, and why."""

from collections.abc import Sequence

from splendor.engine.outcome import Ending, Outcome
from splendor.engine.view import View
from splendor.text import words
from splendor.text.language import tr, trn


def verdict(outcome: Outcome, view: View, names: Sequence[str]) -> tuple[str, str]:
    """A headline, and the sentences that explain it."""
    if outcome.ending is Ending.GIVEN_UP:
        return tr("Game given up"), tr("It ended in round {round}, with no winner.", round=view.round)
    winners = words.listed(names[seat] for seat in outcome.winners)
    headline = tr("A shared victory") if len(outcome.winners) > 1 else tr("{name} wins", name=winners)
    return headline, " ".join(filter(None, (_early_end(outcome, view), _margin(outcome, view, winners))))


def _early_end(outcome: Outcome, view: View) -> str:
    if outcome.ending is Ending.ALL_PASSED:
        return tr("Nobody could move, so the game was scored.")
    if outcome.ending is Ending.ROUND_LIMIT:
        # A table that stops a game does so as the next round begins.
        return tr("Scored as it stood after round {round}.", round=view.round - (view.to_move is not None))
    return ""


def _margin(outcome: Outcome, view: View, winners: str) -> str:
    best = view.players[outcome.winners[0]]
    points, bought = words.points(best.points), len(best.cards)
    if len(outcome.winners) > 1:
        return tr(
            "{names} are tied on {points} and on {cards} bought.",
            names=winners,
            points=points,
            cards=words.cards(bought),
        )
    if outcome.outdone:
        return tr(
            "Tied on {points}, but with fewer cards bought: {fewer} against {more}.",
            points=points,
            fewer=bought,
            more=min(len(view.players[seat].cards) for seat in outcome.outdone),
        )
    if outcome.ending is Ending.GOAL:
        return trn("{points} in {count} round.", "{points} in {count} rounds.", view.round, points=points)
    return trn("{count} point.", "{count} points.", best.points)
