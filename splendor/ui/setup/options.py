"""The options under the seats in set-up, and what they mean for the rating."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache, partial

from pygame import FRect

from splendor.ai.opponents.levels import is_compiled
from splendor.play.setup.table_setup import TableSetup
from splendor.storage.account.rules import Unrated
from splendor.text import language
from splendor.text.house_rules import abridged, sentences
from splendor.text.language import later, tr, trc
from splendor.text.table_options import options_summary
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Action
from splendor.ui.widgets.button import Button, split
from splendor.ui.widgets.choice import choice, on_off

# Translators: “Master” is the strongest AI level.
SLOW_AI = later("This copy was installed without a C compiler, so its AI is running slowly and Master plays weakly.")
_GOALS = (10, 15, 21)
_MORE = 336
_MOST_RULES = 3
_WHY_NOT = {
    # Translators: characters are the AI opponents.
    Unrated.COMPANY: later("Not rated: a rated game has one person against characters."),
    Unrated.GOAL: later("Not rated: a rated game is played to 15 points."),
    Unrated.HANDICAP: later("Not rated, because of the head start."),
    Unrated.RULES: later("Not rated, because of the house rules."),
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
    HOUSE_RULES = auto()
    PLAIN_GAME = auto()


def draw_options(
    frame: Frame,
    room: FRect,
    plan: TableSetup,
    change: Callable[[TableSetup], object],
    more: Action,
    house_rules: Action,
) -> None:
    canvas = frame.canvas
    first, second = split(room, 2, 16, down=True)

    def labelled(label: str, row: FRect, x: float, width: float, label_room: float = 130) -> FRect:
        canvas.text(label, (row.x + x - 18, row.centery), theme.LABEL, RIGHT, label_room)
        return FRect(row.x + x, row.y, width, row.h)

    starters: dict[int | None, str] = dict(enumerate(seat.shown_name for seat in plan.seats))
    starters[None] = tr("At random")
    place = labelled(label := tr("Who starts"), first, 194, 208 * len(starters), 176)
    choice(frame, Id.STARTER, place, starters, plan.starter, lambda seat: change(replace(plan, starter=seat)), label)

    place = labelled(label := tr("Points to win"), second, 194, 304, 176)
    goals = {goal: str(goal) for goal in sorted({*_GOALS, plan.goal})}
    choice(frame, Id.GOAL, place, goals, plan.goal, lambda goal: change(replace(plan, goal=goal)), label)
    place = labelled(label := tr("Hints"), second, 660, 200)
    choice(frame, Id.HINTS, place, on_off(), plan.allow_hints, lambda on: change(replace(plan, allow_hints=on)), label)
    place = labelled(label := trc("noun: an option of the game", "Undo"), second, 1034, 200)
    choice(frame, Id.UNDO, place, on_off(), plan.allow_undo, lambda on: change(replace(plan, allow_undo=on)), label)

    summary = _summary(plan)
    place = FRect(room.right - _MORE, first.y, _MORE, first.h)
    Button(Id.MORE_OPTIONS, tr("Head starts and clock"), more, tip=summary, chosen=bool(summary)).draw(frame, place)
    tip = "\n".join(sentences(plan.twists, len(plan.seats))) or tr(
        "Change the goal, the limits, the supply or the cards."
    )
    rules = Button(Id.HOUSE_RULES, tr("House rules"), house_rules, tip=tip, chosen=bool(plan.twists))
    place = FRect(place.x, second.y, _MORE, second.h)
    if plan.twists:
        plain, name = partial(change, replace(plan, twists=())), tr("Play without house rules")
        clear = Button(Id.PLAIN_GAME, "", plain, icon="close", tip=name, name=name)
        clear.draw(frame, FRect(place.right - place.h, place.y, place.h, place.h))
        place.w -= place.h + 8
    rules.draw(frame, place)


def draw_outlook(canvas: Canvas, rect: FRect, plan: TableSetup) -> None:
    """What is unusual about this game, and what it means for the rating."""
    text, is_warning = _outlook(plan)
    rules = abridged(sentences(plan.twists, len(plan.seats)), _MOST_RULES)
    unusual = "  ·  ".join(filter(None, (*rules, _summary(plan))))
    lines = [(unusual, theme.BODY.ink(theme.IVORY))] if unusual else []
    lines.append((text, theme.ASIDE.large.ink(theme.WARNING if is_warning else theme.MIST)))
    if not is_compiled():
        lines.append((tr(SLOW_AI), theme.ASIDE.ink(theme.WARNING)))
    for (line, style), row in zip(lines, split(rect, len(lines), 0, down=True), strict=True):
        sized = style if len(lines) == 1 else style.medium if len(lines) == 2 else style.small
        canvas.text(line, row.center, sized, CENTRE, rect.w)


def _summary(plan: TableSetup) -> str:
    clocks = [seat.clock for seat in plan.seats if seat.level is None]
    return options_summary([seat.handicap for seat in plan.seats], clocks)


def why_unplayable(plan: TableSetup) -> str:
    return _why_unplayable(plan, language.current())


@lru_cache(maxsize=1)
def _why_unplayable(plan: TableSetup, _language: str) -> str:
    return plan.why_unplayable


def _outlook(plan: TableSetup) -> tuple[str, bool]:
    """A sentence, and whether it is a warning."""
    if why := why_unplayable(plan):
        return why, True
    why_not, keeps_to_code = _rating(plan)
    if plan.code and keeps_to_code:
        return tr("Not rated: {code} is a known deal.", code=plan.code), True
    if plan.code:
        return tr("Not rated: these are the cards of {code}, though the options now differ.", code=plan.code), True
    return tr(_WHY_NOT[why_not] if why_not else _RATED[plan.allow_hints, plan.allow_undo]), bool(why_not)


@lru_cache(maxsize=1)
def _rating(plan: TableSetup) -> tuple[Unrated | None, bool]:
    """What the set-up means for the rating. It is cached, since working it out deals a game."""
    return plan.why_unrated, plan.keeps_to_code
