"""Who won, and why."""

from collections.abc import Sequence

from splendor.engine.outcome import Ending, Outcome
from splendor.engine.view import View
from splendor.text.language import listed, tr, trn
from splendor.text.punctuation import joined


def verdict(outcome: Outcome, view: View, names: Sequence[str]) -> tuple[str, str]:
    """A headline, and the sentences that explain it."""
    if outcome.ending is Ending.GIVEN_UP:
        # Translators: "It" is the game.
        return tr("Game given up"), tr("It ended in round {round}, with no winner.", round=view.round)
    winners = listed(names[seat] for seat in outcome.winners)
    headline = tr("A shared victory") if len(outcome.winners) > 1 else tr("{name} wins", name=winners)
    return headline, joined(_early_end(outcome, view), _margin(outcome, view, winners))


def _early_end(outcome: Outcome, view: View) -> str:
    if outcome.ending is Ending.ALL_PASSED:
        return tr("Nobody could move, so the game was scored.")
    if outcome.ending is Ending.STALEMATE:
        return tr("Nobody could buy another card, so the game was scored.")
    if outcome.ending is Ending.STOPPED:
        # Translators: said of the game.
        return tr("Stopped in round {round}, and scored as it stood.", round=view.round)
    if outcome.ending is Ending.ROUND_LIMIT:
        # A table that stops a game does so as the next round begins.
        # Translators: said of the game.
        return tr("Scored as it stood after round {round}.", round=view.round - (view.to_move is not None))
    return ""


def _margin(outcome: Outcome, view: View, winners: str) -> str:
    best = view.players[outcome.winners[0]]
    points, bought = best.points, len(best.cards)
    if len(outcome.winners) > 1:
        tied = trn("{names} are tied on {count} point.", "{names} are tied on {count} points.", points, names=winners)
        return joined(tied, trn("Each bought {count} card.", "Each bought {count} cards.", bought))
    if outcome.outdone:
        return trn(
            "Tied on {count} point, but with fewer cards bought: {fewer} against {more}.",
            "Tied on {count} points, but with fewer cards bought: {fewer} against {more}.",
            points,
            fewer=bought,
            more=min(len(view.players[seat].cards) for seat in outcome.outdone),
        )
    if outcome.ending is Ending.GOAL:
        return trn("{count} point by round {round}.", "{count} points by round {round}.", points, round=view.round)
    return trn("{count} point.", "{count} points.", points)
