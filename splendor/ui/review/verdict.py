"""What the review says of one move."""

from dataclasses import dataclass

from pygame import FRect

from splendor.ai.coach.reasons import MoveReason
from splendor.ai.review.grades import MoveReview
from splendor.ai.review.swings import WORTH_EXPLAINING, percentages
from splendor.play.review.game_review import GameReview
from splendor.text.coach_reasons import reason_for
from splendor.text.language import tr
from splendor.text.moves import move_name
from splendor.text.punctuation import joined
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import Canvas
from splendor.ui.gfx.lettering import by_text_size, grown
from splendor.ui.review.grades import LOOKS, draw_mark, look_of, named_win
from splendor.ui.review.swing_sum import signed

_TITLE = theme.STRONG.large.ink(theme.LAMPLIGHT)
_ASIDE, _ASIDE_HEIGHT = theme.ASIDE.ink(theme.THINKING), 22


@dataclass(frozen=True, slots=True)
class Verdict:
    """A title and a detail, marked by a `grade` or else an `icon`. `aside` explains a large correction."""

    title: str
    detail: str
    grade: str = ""
    icon: str = ""
    aside: str = ""


def verdict_on_the_game(review: GameReview, chosen: int, title: str, icon: str = "") -> Verdict:
    """The verdict on the whole game, for the summary and the last position."""
    total = review.findings.totals[chosen].correction if review.findings else 0
    if abs(total) > WORTH_EXPLAINING:
        detail = tr(
            "The corrections, {change}% in all, are the search changing its mind as it saw further.",
            change=signed(total),
        )
    else:
        detail = tr("Click the graph to go to a move, or a name on the left to follow another player.")
    return Verdict(title, detail, icon=icon)


def verdict_on(review: GameReview, index: int, chosen: int, why: MoveReason | None, *, of_best: bool) -> Verdict:
    view, move = review.view(index), review.entry(index)
    if index == review.length:
        return verdict_on_the_game(review, chosen, tr("The end of the game"), "ornaments/winner")
    facts = {"name": review.names[view.to_move or 0], "move": move_name(view, review.played(index), review.court)}
    title = tr("{name}’s stand-in: {move}", **facts) if review.stood_in(index) else tr("{name}: {move}", **facts)
    if move is None:
        return Verdict(title, tr("This move is not graded yet."))
    best, played = (percentages(chances, move.seat)[move.seat] for chances in (move.before, move.after))
    if of_best:
        title = tr("Best: {move}", move=move_name(view, move.best, review.court))
        judged = tr("{best}% to win, against {played}% for the move played.", best=best, played=played)
    else:
        judged = _judged(review, move, best, played)
    reason = reason_for(why, review.names, review.court) if why else ""
    grade = "best" if of_best else look_of(move)
    return Verdict(title, joined(judged, reason), grade, aside=_correction(review, move, chosen))


def draw_verdict(canvas: Canvas, rect: FRect, verdict: Verdict, taken: float) -> None:
    """Draw a verdict. `taken` is the width that buttons take from the title's row."""
    x, middle = rect.x + (60 if verdict.grade or verdict.icon else 0), rect.y + by_text_size(24, 34)
    if verdict.grade:
        draw_mark(canvas, verdict.grade, (rect.x + 24, middle), 46)
    elif verdict.icon:
        canvas.icon(verdict.icon, (rect.x + 24, middle), 48)
    room = rect.right - taken - x
    if lettering.width(verdict.title, _TITLE) * 0.85 <= room:
        canvas.text(verdict.title, (x, middle), _TITLE, room=room)
    else:
        canvas.paragraph(
            verdict.title,
            (x, rect.y),
            _TITLE.medium,
            room,
            leading=by_text_size(1.1, 0.95),
            height=by_text_size(49, 72),
        )
    top = rect.y + by_text_size(52, 74)
    if verdict.aside:
        canvas.text(verdict.aside, (rect.x, rect.bottom - grown(_ASIDE_HEIGHT) / 2), _ASIDE, room=rect.w)
    height = rect.bottom - top - grown(_ASIDE_HEIGHT) * bool(verdict.aside)
    style = theme.BODY.medium.ink(LOOKS[verdict.grade].colour if verdict.grade else theme.MUTED)
    canvas.paragraph(verdict.detail, (rect.x, top), style, rect.w, leading=1.08, height=height)


def _judged(review: GameReview, move: MoveReview, best: int, played: int) -> str:
    facts = {"grade": named_win(move, review.names) or tr(LOOKS[look_of(move)].title), "best": best, "played": played}
    if move.hinted:
        return tr("It follows the hint: {played}% to win.", **facts)
    if move.forced:
        return tr("The only move: {played}% to win.", **facts)
    if played < best:
        # Translators: {grade} is such as “Mistake”, here and below.
        return tr("{grade}: {played}% to win, down from {best}%.", **facts)
    if move.missed_win:
        return tr("{grade}. The chance stays at {played}%, but the quickest sure win is gone.", **facts)
    if move.allowed_win:
        return tr("{grade}. The chance was {played}% anyway, but that win could have been stopped.", **facts)
    if move.decided and played in (0, 100):
        return tr("The game was decided: {played}% to win.", **facts)
    return tr("{grade}: {played}% to win.", **facts)


def _correction(review: GameReview, move: MoveReview, chosen: int) -> str:
    steps, following = review.swings(move.index), review.entry(move.index + 1)
    large = [seat for seat, step in enumerate(steps or ()) if abs(step.correction) > WORTH_EXPLAINING]
    if not (steps and following and large):
        return ""
    seat = chosen if chosen in large else max(large, key=lambda seat: abs(steps[seat].correction))
    facts = {"name": review.names[seat], "change": signed(steps[seat].correction)}
    if max(following.before) == 1:
        # Translators: the AI revised its estimate of this player's chance. {change} has a sign.
        return tr("{name}’s correction of {change}%: only from the next position could the result be proved.", **facts)
    if move.dealt != move.after:
        return tr("{name}’s correction of {change}%: with the new card in view, the search saw further.", **facts)
    return tr("{name}’s correction of {change}%: one move on, the search saw further and changed its mind.", **facts)
