"""The box above the log: a mode's conditions, head starts, the clock, the tally of wins and who is away."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from splendor.play.modes.mode import Mode
from splendor.play.modes.table_extras import Condition
from splendor.storage.saves.record import common_clock
from splendor.text import labels
from splendor.text import table_options as options_text
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.shell.ids import Nth
from splendor.ui.table.board import Board
from splendor.ui.table.ids import TableId
from splendor.ui.widgets.button import Button
from splendor.ui.widgets.star import draw_star

_TEXT: lettering.Type = theme.BODY.small
_LEADING, _GAP, _MARGIN, _STAR, _BUTTON = 1.08, 8, 12, 30, 46
_LEAST_LOG = 210


@dataclass(frozen=True, slots=True)
class ConditionList:
    lines: tuple[Condition, ...] = ()
    away: tuple[int, ...] = ()


def conditions_of(mode: Mode) -> ConditionList:
    match, lines = mode.match, []
    if match.is_practice:
        lines.append(tr("Practice: a copy, which changes no result"))
    if match.tally.games > bool(match.winners):
        lines.append(tr("Wins this evening:\n{tally}", tally=options_text.scoreline(match.names, match.tally.wins)))
    for seat in match.seats:
        if seat.handicap:
            start = options_text.head_start(seat.handicap)
            lines.append(tr("{name}’s head start: {start}", name=seat.shown_name, start=start))
    if clock := common_clock(match.seats):
        lines.append(tr("Clock: {clock}", clock=options_text.clock_name(clock)))
    else:
        timed = (seat for seat in match.seats if seat.clock)
        lines += [labels.within(seat.shown_name, options_text.clock_name(seat.clock)) for seat in timed]
    away = tuple(seat for seat in match.human_seats if match.stand_ins.away(seat) and not match.finished)
    return ConditionList((*mode.table_extras().conditions, *map(Condition, lines)), away)


def draw_conditions(board: Board, conditions: ConditionList, come_back: Callable[[int], object]) -> float:
    """Draw the conditions at the top of the left rail's box. Returns the height that they take from it."""
    if conditions == ConditionList():
        return 0
    box = board.layout.rail_box
    for style in lettering.tighter(_TEXT):
        if (height := _height(conditions, style, box.w)) <= box.h - _LEAST_LOG:
            break
    rect = FRect(box.topleft, (box.w, height))
    board.part("conditions", (), _draw_conditions, rect, conditions.lines, style)
    for index, seat in enumerate(reversed(conditions.away), start=1):
        place = FRect(rect.x + 10, rect.bottom - 2 - (_BUTTON + _GAP) * index, rect.w - 20, _BUTTON)
        # Translators: a button: the AI gives the seat back to this person.
        label = tr("Hand back to {name}", name=board.seats[seat].shown_name)
        Button(Nth(TableId.RAIL, seat), label, partial(come_back, seat)).draw(board.frame, place, theme.LABEL.medium)
    return height + 10


def _room(condition: Condition, width: float) -> float:
    return width - 2 * _MARGIN - _STAR * condition.star


def _height(conditions: ConditionList, style: lettering.Type, width: float) -> float:
    lines = sum(len(lettering.wrap(each.text, style, _room(each, width))) for each in conditions.lines)
    gaps = _GAP * (len(conditions.lines) - 1)
    return lines * style.size * _LEADING + gaps + 2 * _MARGIN - 2 + (_BUTTON + _GAP) * len(conditions.away)


def _draw_conditions(board: Board, rect: FRect, conditions: tuple[Condition, ...], style: lettering.Type) -> None:
    canvas, y = board.frame.canvas, rect.y + _MARGIN - 1
    canvas.plate(rect, theme.PANEL)
    for index, condition in enumerate(conditions):
        x = rect.x + _MARGIN
        if index:
            canvas.fill(FRect(x, y - _GAP / 2, rect.w - 2 * _MARGIN, 1), theme.HAIRLINE)
        if condition.star:
            draw_star(canvas, (x + 11, y + 11), 26, condition.met)
        ink = {None: theme.MIST, True: theme.LAMPLIGHT, False: theme.FAINT}[condition.met]
        at = x + _STAR * condition.star, y
        y += _GAP + canvas.paragraph(condition.text, at, style.ink(ink), _room(condition, rect.w), leading=_LEADING)
