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
from splendor.ui.gfx import fitting, lettering
from splendor.ui.gfx.canvas import Canvas
from splendor.ui.shell.ids import Nth
from splendor.ui.table.board import Board
from splendor.ui.table.ids import TableId
from splendor.ui.widgets.button import Button
from splendor.ui.widgets.scroll import Scroll
from splendor.ui.widgets.star import draw_star

_TEXT: lettering.Type = theme.BODY.small
_LEADING, _GAP, _MARGIN, _STAR, _BUTTON = 1.08, 8, 12, 30, 46
_LEAST_LOG = 210, 280  # At the usual text size and the largest.
_LEAST_SHARE = 0.85  # Of the player's text size. Conditions that need more room than that scroll.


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


def draw_conditions(
    board: Board, conditions: ConditionList, scroll: Scroll, come_back: Callable[[int], object]
) -> float:
    """Draw the conditions at the top of the left rail's box. Returns the height that they take from it."""
    if conditions == ConditionList():
        return 0
    box = board.layout.rail_box
    buttons = (_BUTTON + _GAP) * len(conditions.away)
    most = max(box.h - lettering.by_text_size(*_LEAST_LOG) - buttons, 2 * _BUTTON)
    style = _style(conditions.lines, box.w, most)
    words = FRect(box.topleft, (box.w, min(most, _height(conditions.lines, style, box.w))))
    rect = FRect(box.topleft, (box.w, words.h + buttons))
    board.part("conditions", scroll.offset, _draw_conditions, rect, words, scroll, conditions.lines, style)
    for index, seat in enumerate(reversed(conditions.away), start=1):
        place = FRect(rect.x + 10, rect.bottom - 2 - (_BUTTON + _GAP) * index, rect.w - 20, _BUTTON)
        # Translators: a button: the AI gives the seat back to this person.
        label = tr("Hand back to {name}", name=board.seats[seat].shown_name)
        Button(Nth(TableId.RAIL, seat), label, partial(come_back, seat)).draw(board.frame, place, theme.LABEL.medium)
    return rect.h + 10


def _room(condition: Condition, width: float) -> float:
    return width - 2 * _MARGIN - _STAR * condition.star


def _style(conditions: tuple[Condition, ...], width: float, height: float) -> lettering.Type:
    styles = [
        style
        for style in lettering.tighter(_TEXT)
        if style.size >= _TEXT.size * _LEAST_SHARE and style.narrowing >= fitting.CONDENSED
    ]
    return next((style for style in styles if _height(conditions, style, width) <= height), _TEXT)


def _height(conditions: tuple[Condition, ...], style: lettering.Type, width: float) -> float:
    lines = sum(len(lettering.wrap(each.text, style, _room(each, width))) for each in conditions)
    gaps = _GAP * (len(conditions) - 1)
    return lines * style.size * _LEADING + gaps + 2 * _MARGIN - 2


def _draw_conditions(
    board: Board, box: FRect, words: FRect, scroll: Scroll, conditions: tuple[Condition, ...], style: lettering.Type
) -> None:
    board.frame.canvas.plate(box, theme.PANEL)
    view, height = words.inflate(0, -8), _height(conditions, style, box.w) - 8
    with scroll.area_if_needed(board.frame, view, height - 1, tr("Rules")) as top:
        _draw_lines(board.frame.canvas, FRect(box.x, top - 4, box.w, height), conditions, style)


def _draw_lines(canvas: Canvas, rect: FRect, conditions: tuple[Condition, ...], style: lettering.Type) -> None:
    y = rect.y + _MARGIN - 1
    for index, condition in enumerate(conditions):
        x = rect.x + _MARGIN
        if index:
            canvas.fill(FRect(x, y - _GAP / 2, rect.w - 2 * _MARGIN, 1), theme.HAIRLINE)
        if condition.star:
            draw_star(canvas, (x + 11, y + style.size / 2), 26, condition.met)
        ink = {None: theme.MIST, True: theme.LAMPLIGHT, False: theme.FAINT}[condition.met]
        at = x + _STAR * condition.star, y
        y += _GAP + canvas.paragraph(condition.text, at, style.ink(ink), _room(condition, rect.w), leading=_LEADING)
