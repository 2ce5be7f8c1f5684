"""The review's words for errors: each kind, what to do instead, and forced wins."""

from collections.abc import Callable, Sequence

from splendor.ai.review.error_kinds import ErrorKind
from splendor.ai.review.lessons import Lesson
from splendor.ai.review.swings import percent_lost
from splendor.ai.solver import ForcedLoss
from splendor.content.noble_identities import Court
from splendor.engine.moves import Buy, ChooseNoble, Move, Reserve, ReserveBlind, Return
from splendor.engine.view import View
from splendor.text.language import later, listed, tr, trn
from splendor.text.moves import move_name
from splendor.text.punctuation import joined

_KINDS = {
    ErrorKind.MISSED_WIN: (
        later("Missing a win"),
        later("Near the goal, first add up each card that you can buy and any noble it brings. Take the quickest win."),
    ),
    ErrorKind.ALLOWED_WIN: (
        later("Allowing a win"),
        later("When a rival nears the goal, see what they can buy next. Take that card, or the gems for it, first."),
    ),
    ErrorKind.LEFT_TO_A_RIVAL: (
        later("Leaving a card to a rival"),
        later("Before you move, see which scoring cards your rivals can afford. Buy or reserve the one that matters."),
    ),
    ErrorKind.NOBLE: (
        later("Overlooking a noble"),
        later("A noble’s points cost no turn. When you are a card or two from one, buy the colours that it asks for."),
    ),
    ErrorKind.SLOW_TO_BUY: (
        later("Waiting to buy"),
        later("When a card that suits your plan is within reach, buy it now: its bonus works from the next turn on."),
    ),
    ErrorKind.HASTY_BUY: (
        later("Buying what can wait"),
        later("A card that you can afford is not always worth the turn. Ask what its gems and the turn could bring."),
    ),
    ErrorKind.WRONG_CARD: (
        later("Buying the wrong card"),
        later("Between two cards, look one purchase ahead: choose the one that leaves you nearer to your next points."),
    ),
    ErrorKind.PAYMENT: (
        later("Paying with the wrong tokens"),
        later("Gold stands for any gem, but a gem that you keep is one that rivals cannot take. Think before paying."),
    ),
    ErrorKind.SLOW_TO_RESERVE: (
        later("Not reserving in time"),
        later("When your plan rests on one card, reserve it. Nobody else can take it, and any gold helps to pay."),
    ),
    ErrorKind.POOR_RESERVE: (
        later("Reserving without a plan"),
        later("A reserve costs a turn and a place in hand. Keep it for a card you will buy or a rival needs."),
    ),
    ErrorKind.FULL_HANDS: (
        later("Wasting tokens at the limit"),
        later("Near your limit, spend before you take more. If some must go back, keep those for your next card."),
    ),
    ErrorKind.WRONG_GEMS: (
        later("Taking the wrong gems"),
        later("Choose the card that you want next, then take the gems it lacks, beginning with the scarcest."),
    ),
}


def kind_name(kind: ErrorKind) -> str:
    return tr(_KINDS[kind][0])


def advice(kind: ErrorKind) -> str:
    return tr(_KINDS[kind][1])


def lesson_example(lesson: Lesson, view_at: Callable[[int], View], court: Court) -> str:
    """When it happened and what it cost, and the move that would have been better."""
    worst = lesson.moves[0]
    view, rounds = view_at(worst.index), sorted({view_at(move.index).round for move in lesson.moves})
    facts = {"rounds": listed(map(str, rounds)), "lost": sum(map(percent_lost, lesson.moves))}
    if not facts["lost"]:
        # Translators: "It" is a kind of error. {rounds} lists round numbers, such as "4, 9 and 12".
        cost = trn("It happened in round {rounds}.", "It happened in rounds {rounds}.", len(rounds), **facts)
    elif lesson.is_slow_loss and len(rounds) > 1:
        cost = tr("Small slips in rounds {rounds} added up to {lost}% of win chance.", **facts)
    else:
        # Translators: "it" is a kind of error. {rounds} lists round numbers, such as "4, 9 and 12".
        cost = trn(
            "In round {rounds} it cost {lost}% of win chance.",
            "In rounds {rounds} it cost {lost}% of win chance in all.",
            len(rounds),
            **facts,
        )
    move = move_name(view, worst.best, court)
    better = (
        later("The better move in round {round}: {move}.") if len(rounds) > 1 else later("The better move: {move}.")
    )
    return joined(cost, tr(better, round=view.round, move=move))


def missed_win(turns: int) -> str:
    # Translators: a caption on a move. A noun will do: "A missed win in 2 turns".
    return trn("Missed a win in {count} turn", "Missed a forced win in {count} turns", turns)


def allowed_win(loss: ForcedLoss, names: Sequence[str]) -> str:
    name = names[loss.seat]
    if not loss.turns:
        # Translators: a caption on a move that let this player win.
        return tr("Left the win to {name}", name=name)
    return trn(
        "Allowed {name} a win in {count} turn", "Allowed {name} a forced win in {count} turns", loss.turns, name=name
    )


def nudge(best: Move) -> str:
    """Where to look for a move, without naming it."""
    match best:
        case Buy():
            return tr("Look for a card to buy.")
        case Reserve() | ReserveBlind():
            return tr("Look for a card to reserve.")
        case Return():
            return tr("Keep what your next card needs.")
        case ChooseNoble():
            return tr("See which noble a rival is nearest to.")
    return tr("Look for the gems to take.")
