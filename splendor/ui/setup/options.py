"""The options under the seats in set-up, and what they mean for the rating."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache

from pygame import FRect

from splendor.ai.opponents.levels import is_compiled
from splendor.play.setup.table_setup import TableSetup
from splendor.storage.account.rules import Unrated
from splendor.text.language import later, tr
from splendor.text.table_options import options_summary
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from splendor.ui.shell.controls import Action
from splendor.ui.shell.frame import Frame
from splendor.ui.widgets.button import Button, split
from splendor.ui.widgets.choice import choice, on_off

SLOW_AI = later("This copy was installed without a C compiler, so its AI is running slowly and Master plays weakly.")
_GOALS = (10, 15, 21)
_MORE = 336
_WHY_NOT = {
    Unrated.COMPANY: later("Not rated: a rated game has one person against characters."),
    Unrated.GOAL: later("Not rated: a rated game is played to 15 points."),
    Unrated.HANDICAP: later("Not rated, because of the head start."),
}
_RATED = {  # By whether hints are allowed, and undo.
    (True, True): later("This game is rated, unless you take a hint or undo past a rival’s move."),
    (True, False): later("This game is rated, unless you take a hint."),
    (False, True): later("This game is rated, unless you undo past a rival’s move."),
    (False, False): later("This game is rated."),
}


class Id(Enum):
    STARTER = auto()
    GOAL = auto()
    HINTS = auto()
    UNDO = auto()
    MORE_OPTIONS = auto()


def draw_options(
    frame: Frame, room: FRect, plan: TableSetup, change: Callable[[TableSetup], object], more: Action
) -> None:
    canvas = frame.canvas
    first, second = split(room, 2, 16, down=True)

    def labelled(label: str, row: FRect, x: float, width: float, label_room: float = 130) -> FRect:
        canvas.text(label, (row.x + x - 18, row.centery), theme.LABEL, RIGHT, label_room)
        return FRect(row.x + x, row.y, width, row.h)

    starters: dict[int | None, str] = dict(enumerate(seat.name for seat in plan.seats))
    starters[None] = tr("At random")
    place = labelled(label := tr("Who starts"), first, 194, 208 * len(starters), 176)
    choice(frame, Id.STARTER, place, starters, plan.starter, lambda seat: change(replace(plan, starter=seat)), label)

    place = labelled(label := tr("Points to win"), second, 194, 304, 176)
    goals = {goal: str(goal) for goal in sorted({*_GOALS, plan.goal})}
    choice(frame, Id.GOAL, place, goals, plan.goal, lambda goal: change(replace(plan, goal=goal)), label)
    place = labelled(label := tr("Hints"), second, 660, 200)
    choice(frame, Id.HINTS, place, on_off(), plan.allow_hints, lambda on: change(replace(plan, allow_hints=on)), label)
    place = labelled(label := tr("Undo"), second, 1034, 200)
    choice(frame, Id.UNDO, place, on_off(), plan.allow_undo, lambda on: change(replace(plan, allow_undo=on)), label)

    summary = options_summary([seat.handicap for seat in plan.seats], plan.clock)
    place = FRect(room.right - _MORE, first.y, _MORE, first.h)
    Button(Id.MORE_OPTIONS, tr("Head starts and clock"), more, chosen=bool(summary)).draw(frame, place)
    style = theme.ASIDE.medium.ink(theme.MIST if summary else theme.MUTED)
    canvas.text(summary or tr("An even, untimed game"), (place.centerx, second.centery - 4), style, CENTRE, place.w)


def draw_outlook(canvas: Canvas, rect: FRect, plan: TableSetup) -> None:
    why_not, keeps_to_code = _outlook(plan)
    if plan.code and keeps_to_code:
        text = tr("Not rated: {code} is a known deal.", code=plan.code)
    elif plan.code:
        text = tr("Not rated: these are the cards of {code}, though the options now differ.", code=plan.code)
    else:
        text = tr(_WHY_NOT[why_not] if why_not else _RATED[plan.allow_hints, plan.allow_undo])
    style = theme.ASIDE.large.ink(theme.WARNING if why_not else theme.MIST)
    if is_compiled():
        canvas.text(text, rect.center, style, CENTRE, rect.w)
    else:
        canvas.text(text, (rect.centerx, rect.y + 8), style.medium, CENTRE, rect.w)
        canvas.text(tr(SLOW_AI), (rect.centerx, rect.y + 34), style.medium.ink(theme.WARNING), CENTRE, rect.w)


@lru_cache(maxsize=1)
def _outlook(plan: TableSetup) -> tuple[Unrated | None, bool]:
    """What the set-up means for the rating. It is cached, since working it out deals a game."""
    return plan.why_unrated, plan.keeps_to_code
