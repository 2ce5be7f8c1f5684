"""Drawing one month of the daily calendar, with a picture for each day."""

import calendar
from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from functools import cache, partial

from pygame import FRect

from splendor.content.decks import OUR_DECK, deck_named
from splendor.content.shuffle import shuffled_numbers
from splendor.engine.pieces import Gem
from splendor.play.daily.progress import DailyProgress
from splendor.storage.profiles.daily import Day, Finish
from splendor.text import dates
from splendor.text.language import tr, trc
from splendor.ui import theme
from splendor.ui.daily import theme as daily_theme
from splendor.ui.gfx.canvas import CENTRE, Canvas, Point, around
from splendor.ui.gfx.lettering import grown
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role, State
from splendor.ui.shell.ids import Nth
from splendor.ui.widgets.button import split

_GAP = 10
_SUBJECT = (0.06, 0.27, 0.88, 0.66)  # The part of a card's picture under its shoulders.
_HUES = (Gem.SAPPHIRE, Gem.EMERALD, Gem.RUBY, Gem.DIAMOND)  # Not onyx, which would never look lit.
_WON, _PLAYED, _SOLVED = "ornaments/winner", "ornaments/tick", "ornaments/first"


class Id(Enum):
    DAY = auto()


def draw_month(
    frame: Frame,
    rect: FRect,
    progress: DailyProgress,
    chosen: date,
    today: date,
    loaded: float,
    choose: Callable[[date], object],
) -> None:
    """Draw the month's grid. Only the first `loaded` days show their pictures, while the rest are decoded."""
    canvas = frame.canvas
    for number, head in enumerate(split(FRect(rect.topleft, (rect.w, 30)), 7, _GAP)):
        canvas.text(dates.weekday(number), head.center, theme.ASIDE.medium, CENTRE, head.w + _GAP - 4)
    with canvas.block(FRect(rect.x, rect.y + 38, rect.w, rect.h - 38)) as grid:
        _draw_days(frame, grid, progress, chosen, today, loaded, choose)


def _draw_days(
    frame: Frame,
    grid: FRect,
    progress: DailyProgress,
    chosen: date,
    today: date,
    loaded: float,
    choose: Callable[[date], object],
) -> None:
    canvas, weeks = frame.canvas, calendar.Calendar().monthdayscalendar(chosen.year, chosen.month)
    rows = split(grid, len(weeks), _GAP, down=True)
    for week, row in zip(weeks, rows, strict=True):
        for number, pane in zip(week, split(row, 7, _GAP), strict=True):
            if not number:
                canvas.plate(pane, daily_theme.NO_PANE)
                continue
            day = chosen.replace(day=number)
            picture = _pictures(day.year, day.month)[number - 1]
            if number > loaded:
                canvas.prefetch(picture, (pane.w / _SUBJECT[2], pane.h / _SUBJECT[3]))
                picture, frame.moving = "", True
            draw = partial(_draw_day, frame, pane, progress[day], picture, chosen, today, choose)
            frame.reuse(day, (pane, progress[day], picture, day == chosen, today), draw)


def draw_key(canvas: Canvas, rect: FRect) -> None:
    marks = {_WON: trc("of a day", "Won"), _PLAYED: trc("of a day", "Played"), _SOLVED: tr("Puzzle solved")}
    for (mark, meaning), part in zip(marks.items(), split(rect, len(marks), 0), strict=True):
        canvas.icon(mark, (part.x + 20, part.centery), 34)
        canvas.text(meaning, (part.x + 46, part.centery), theme.CAPTION.medium, room=part.w - 50)


def _draw_day(
    frame: Frame, rect: FRect, day: Day, picture: str, chosen: date, today: date, choose: Callable[[date], object]
) -> None:
    canvas, to_come = frame.canvas, day.date > today and day == Day(day.date)
    refuse = partial(frame.notices.refuse, tr("That day’s deal is not out yet."))
    click = refuse if day.date > today else partial(choose, day.date)
    spot = Hotspot(Nth(Id.DAY, day.date.day), rect, Role.OPTION, partial(dates.full_date, day.date), click)
    spot.focusable, spot.state = day.date <= today, State(day.date == chosen, disabled=day.date > today)
    pointed = frame.add(spot) and not to_come
    light = daily_theme.FUTURE if to_come else _light(day, today)
    if day.date == today and not day.result:
        canvas.halo(rect, theme.GLOW, 8)
    elif light == daily_theme.WON:
        canvas.halo(rect, daily_theme.WON_GLOW, 8)
    canvas.plate(rect, daily_theme.DARK_PANE)
    if picture:
        canvas.cover(picture, rect, _SUBJECT, 8, min(1, light + 0.14 * pointed))
    canvas.plate(FRect(rect.topleft, (rect.w * 0.8, rect.h * 0.8)), daily_theme.SHOULDER)
    canvas.plate(rect, daily_theme.LIT_LEAD if day.played or pointed else daily_theme.LEAD)
    ink = theme.LAMPLIGHT if day.date == today else theme.FAINT if to_come else theme.IVORY
    canvas.text(str(day.date.day), (rect.x + 11, rect.y + grown(21)), theme.POINTS.x_large.ink(ink))
    if light == daily_theme.WON:
        _draw_mark(canvas, _WON, (rect.right - 28, rect.bottom - 27), 48)
    elif day.played:
        _draw_mark(canvas, _PLAYED, (rect.right - 21, rect.bottom - 21), 30)
    if day.solved:
        _draw_mark(canvas, _SOLVED, (rect.x + 23, rect.bottom - 23), 36)
    if day.date == chosen:
        canvas.plate(rect.inflate(8, 8), daily_theme.CHOSEN)


def _draw_mark(canvas: Canvas, ornament: str, centre: Point, size: float) -> None:
    canvas.plate(around(centre, size), theme.PILL)
    canvas.icon(ornament, centre, size * 0.82)


def _light(day: Day, today: date) -> float:
    if day.result and day.result.finish in (Finish.WON, Finish.SHARED):
        return daily_theme.WON
    if day.played:
        return daily_theme.PLAYED
    return daily_theme.BEGUN if day.game or day.puzzle or day.date == today else daily_theme.UNPLAYED


@cache
def _pictures(year: int, month: int) -> list[str]:
    """A card picture for each day, alternating in colour. They tell nothing of the deals."""
    cards = deck_named(OUR_DECK).cards
    piles = [shuffled_numbers((card.id for card in cards if card.bonus is hue), f"{year}-{month}") for hue in _HUES]
    return [f"cards/{number}" for numbers in zip(*piles, strict=False) for number in numbers]
