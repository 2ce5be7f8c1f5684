"""One try at an exercise: whether it is good enough and, if not, what it costs and how a rival answers it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from splendor.ai.coach.card_naming import Qualifier
from splendor.ai.coach.continuation import continuation
from splendor.ai.coach.hints import explain, explain_choice, explain_mistake
from splendor.ai.coach.reasons import MoveReason, ReasonKind
from splendor.ai.review.grades import NEARLY_AS_GOOD, loss_scale
from splendor.ai.review.grading import try_out
from splendor.ai.solver import ForcedLoss
from splendor.ai.stop import Stop
from splendor.engine.game import Step
from splendor.engine.moves import Buy, Move, Reserve
from splendor.engine.state import Phase
from splendor.play.review.exercise import Exercise

# These name the best move's own card. What a rival would do with that card is the refutation, and is told.
_SPOILERS = {
    ReasonKind.MISSES_WINNING_CARD,
    ReasonKind.MISSES_CARD,
    ReasonKind.MISSES_FREE_CARD,
    ReasonKind.UNSECURED,
    ReasonKind.LINE_SNATCHED,
}


@dataclass(frozen=True, slots=True)
class SecondTry:
    """`chance` is a whole percentage, on the exercise's own scale. `reply` is the rival's move that refutes it."""

    move: Move
    right: bool
    chance: int
    reason: MoveReason
    missed_win: int = 0
    allowed_win: ForcedLoss | None = None
    reply: Step | None = None


def second_try(exercise: Exercise, move: Move, stop: Stop | None = None, wrong: Sequence[Move] = ()) -> SecondTry:
    """A right move is told from the `wrong` tries before it, the latest above all, as well as from the move played."""
    view, best, others = exercise.view, exercise.best, [*reversed(wrong), exercise.played]
    if move in exercise.answers:
        return SecondTry(move, True, exercise.best_chance, explain(view, move, against=others, stop=stop))
    found = try_out(view, move, best, stop)
    chance = max(exercise.best_chance - round(100 * found.loss), 0)
    if move == exercise.played:
        chance = exercise.played_chance  # It must agree with the review, whatever this search makes of it.
    elif found.loss <= NEARLY_AS_GOOD * loss_scale(len(view.players)) and not (found.missed_win or found.allowed_win):
        costs = chance < exercise.best_chance
        reason = explain_choice(view, move, best, stop) if costs else explain(view, move, against=others, stop=stop)
        return SecondTry(move, True, chance, reason)
    elif found.allowed_win:
        chance = 0
    reason = _without_the_answer(explain_mistake(view, move, best, stop))
    reply = _refutation(exercise, move, reason, found.allowed_win, stop)
    return SecondTry(move, False, chance, reason, found.missed_win, found.allowed_win, reply)


def _without_the_answer(reason: MoveReason) -> MoveReason:
    if reason.kind is ReasonKind.MISSES_KEY_CARD:
        reason = replace(reason, kind=ReasonKind.MISSES_FORCED_WIN, card=None)
    elif reason.kind in _SPOILERS and reason.card:
        reason = replace(reason, card=replace(reason.card, qualifier=Qualifier.UNTOLD))
    return replace(reason, also=reason.also and _without_the_answer(reason.also))


def _refutation(
    exercise: Exercise, move: Move, reason: MoveReason, allowed: ForcedLoss | None, stop: Stop | None
) -> Step | None:
    """A rival's next move in the line. If the reason speaks of a rival, only a move that bears it out will do."""
    view = exercise.view
    line = continuation(view, move, stop)
    replies: dict[int, Step] = {}
    for earlier, step in zip(line.steps, line.steps[1:], strict=False):
        if step.seat != view.to_move and earlier.after.phase is Phase.ACTION:
            replies.setdefault(step.seat, step)

    def card_of(move: Move) -> int | None:
        return move.card if isinstance(move, Buy | Reserve) else None

    if warned := {(fact.rival, fact.card.card.id) for fact in reason.facts if fact.rival is not None and fact.card}:
        return next((reply for reply in replies.values() if (reply.seat, card_of(reply.move)) in warned), None)
    # A card that the line only guessed at refutes nothing.
    guessed = {card.id for card in line.guessed}
    known = (reply for reply in replies.values() if card_of(reply.move) not in guessed)
    return max(known, key=lambda reply: bool(allowed and allowed.seat == reply.seat), default=None)
