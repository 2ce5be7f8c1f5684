"""A daily result in words, for the screen and for sharing."""

from collections.abc import Sequence

from splendor.storage.profiles.daily import DailyResult, Day, Finish, Solving
from splendor.text.dates import short_date
from splendor.text.language import later, listed, tr, trn

_FINISHES = {
    # Translators: the player's own result. {score} is everyone's points, such as 15–12, here and below.
    Finish.WON: later("Won {score} in round {round}"),
    Finish.SHARED: later("Shared the win, {score} in round {round}"),
    Finish.LOST: later("Lost {score} in round {round}"),
    Finish.GIVEN_UP: later("Given up at {score} in round {round}"),
}
_SOLVINGS = {
    Solving.MISSED: later("Not solved yet"),
    Solving.SOLVED: later("Solved, after a slip or a hint"),
    Solving.CLEAN: later("Solved at the first try"),
}


def result(result: DailyResult) -> str:
    score = "–".join(map(str, (result.points, *result.rivals)))
    told = tr(_FINISHES[result.finish], score=score, round=result.rounds)
    return tr("{result} (with help)", result=told) if result.helped else told


def solving(how: Solving) -> str:
    return tr(_SOLVINGS[how])


def streak(days: int) -> str:
    return trn("A streak of {count} day", "A streak of {count} days", days)


def to_share(day: Day, rivals: Sequence[str], days: int) -> str:
    """It gives away no card, no move and no par, so a friend can read it before their own try."""
    lines = [tr("Skerryglass, {date}", date=short_date(day.date))]
    if day.result:
        lines.append(tr("Against {rivals}: {result}", rivals=listed(rivals), result=result(day.result)))
    if day.puzzle:
        lines.append(tr("Puzzle: {result}", result=solving(day.puzzle)))
    if day.keeps_streak:
        lines.append(streak(days))
    return "\n".join(lines)
