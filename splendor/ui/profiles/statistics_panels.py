"""The panels of the statistics screen: opponents beaten, results, head-to-head records and accuracy."""

from collections.abc import Sequence
from enum import Enum, auto

from pygame import FRect

from splendor.content.cast import CHARACTERS, Character
from splendor.storage.profiles.person import Person
from splendor.storage.profiles.statistics import Pair, Statistics, Tally
from splendor.text import language
from splendor.text.dates import local_date
from splendor.text.game_kinds import KIND_LABELS
from splendor.text.language import percent, tr, trc, trn
from splendor.text.players import name_of
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, RIGHT, Canvas, around
from splendor.ui.gfx.fitting import staggered
from splendor.ui.gfx.lettering import grown
from splendor.ui.profiles import theme as profile_theme
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role
from splendor.ui.shell.ids import Nth
from splendor.ui.widgets.button import split
from splendor.ui.widgets.portrait import draw_emblem, draw_medallion, draw_portrait
from splendor.ui.widgets.scroll import Scroll

_MOST_PLOTTED = 60
_FIRST_COLUMN, _COLUMN = 270, 96
_TALLY, _PAIR = 62, 92


class Id(Enum):
    RUNG = auto()


def draw_totals(canvas: Canvas, record: Statistics, rect: FRect) -> None:
    totals = [
        (tr("Games"), str(record.overall.games)),
        (trc("a count of games", "Won"), str(record.overall.wins)),
        (tr("Shared wins"), str(record.overall.shared_wins)),
        # Translators: wins with hints or other help.
        (tr("Assisted wins"), str(record.overall.assisted_wins)),
        # Translators: the average number.
        (tr("Rounds to win"), _figure(record.overall.rounds_to_win, ".1f")),
        (tr("Fastest win"), _figure(record.fastest_win, "d")),
    ]
    for (label, value), tile in zip(totals, split(rect, len(totals), 16), strict=True):
        canvas.plate(tile, theme.ROW)
        canvas.text(value, (tile.centerx, tile.y + 42), theme.POINTS, CENTRE, tile.w - 16)
        canvas.text(label, (tile.centerx, tile.bottom - 25), theme.LABEL, CENTRE, tile.w - 16)


def draw_ladder(frame: Frame, record: Statistics, rect: FRect) -> None:
    """Draw all opponents, weakest first. An outright, unassisted win lights up the strongest at its table."""
    canvas = frame.canvas
    canvas.plate(rect, theme.ROW)
    parts = split(rect.inflate(-16, 0), len(CHARACTERS), 0)
    names = staggered([name_of(each) for each in CHARACTERS], theme.NAME.medium, parts[0].w - 4)
    for character, part, (down, room) in zip(CHARACTERS, parts, names, strict=True):
        wins = sum(tally.wins for tally in record.tallies if tally.against is character)
        told = tr("{name}, rated {rating}, is still to beat.", name=name_of(character), rating=character.rating)
        if wins:
            told = trn(
                "{name}, rated {rating}: beaten once.",
                "{name}, rated {rating}: beaten {count} times.",
                wins,
                name=name_of(character),
                rating=character.rating,
            )
        frame.add(Hotspot(Nth(Id.RUNG, character.id), part, Role.INFO, name_of(character), tip=told, focusable=False))
        centre = part.centerx, part.y + 54
        if wins:
            canvas.halo(around(centre, 68), theme.WINDOW_GLOW, 99)
        draw_medallion(canvas, character, centre, 78, 1 if wins else 0.35)
        style = theme.NAME.medium.ink(theme.IVORY if wins else theme.FAINT)
        canvas.text(
            name_of(character),
            (part.centerx, part.y + 120 + down),
            style,
            CENTRE,
            min(room, 2 * min(part.centerx - rect.x, rect.right - part.centerx) - 2),
        )
        if wins:
            badge = around((part.centerx + 22, part.y + 86), 20 + 10 * len(str(wins)), 28)
            canvas.plate(badge, theme.LAMP_PILL)
            canvas.text(str(wins), badge.center, theme.COUNT.at(badge.h * 0.82).ink(theme.INK), CENTRE)


def draw_tallies(frame: Frame, tallies: Sequence[Tally], rect: FRect, scroll: Scroll) -> None:
    canvas = frame.canvas
    # Translators: “Rounds” is a column's heading; 15 is the goal in points.
    note = tr("Shared and assisted wins are counted apart. Rounds: the average to win at 15.")
    _draw_panel(canvas, rect, tr("Against"), note, title_room=160)
    wins = trc("a count of games", "Won"), trc("a count of wins", "Shared"), trc("a count of wins", "Assisted")
    # Translators: these head narrow columns of figures, so about eight letters each.
    headings = tr("Players"), tr("Games"), *wins, tr("Rounds")
    columns = [rect.x + _FIRST_COLUMN + _COLUMN * index for index in range(len(headings))]
    places = staggered(headings, theme.LABEL.medium, _COLUMN - 6)
    for label, x, (down, room) in zip(headings, columns, places, strict=True):
        canvas.text(label, (x, rect.y + 32 + down), theme.LABEL.medium, CENTRE, min(room, 2 * (rect.right - x) - 6))
    rows = FRect(rect.x, rect.y + 58, rect.w - 4, rect.h - 106)
    with scroll.area(frame, rows, _TALLY * len(tallies), tr("Results")) as top:
        for index, tally in enumerate(tallies):
            y = top + _TALLY * (index + 0.5)
            if not rows.top - _TALLY < y < rows.bottom + _TALLY:
                continue
            canvas.fill(FRect(rect.x + 20, y - _TALLY / 2, rect.w - 40, 1), theme.HAIRLINE)
            if isinstance(tally.against, Character):
                draw_medallion(canvas, tally.against, (rect.x + 44, y), 50)
                name = name_of(tally.against)
            elif tally.against:
                draw_emblem(canvas, KIND_LABELS[tally.against].emblem, (rect.x + 44, y), 50)
                name = tr(KIND_LABELS[tally.against].row)
            else:
                canvas.icon("icons/person", (rect.x + 44, y), 40)
                name = tr("People")
            canvas.text(name, (rect.x + 80, y), theme.NAME.large, room=150)
            counts = tally.players, tally.games, tally.wins, tally.shared_wins, tally.assisted_wins
            for value, x in zip((*counts, _figure(tally.rounds_to_win, ".1f")), columns, strict=True):
                canvas.text(str(value), (x, y), theme.STRONG.large, CENTRE)


def draw_pairs(frame: Frame, pairs: Sequence[Pair], people: Sequence[Person], rect: FRect, scroll: Scroll) -> None:
    canvas, rows = frame.canvas, FRect(rect.x, rect.y + 58, rect.w - 4, rect.h - 106)
    _draw_panel(canvas, rect, tr("Against other people"), tr("Who finished ahead of whom, at any table."))
    if not pairs:
        canvas.text(tr("No game with another person yet."), rect.center, theme.ASIDE.medium, CENTRE, rect.w - 40)
    today = {person.id: person.seat for person in people}
    with scroll.area(frame, rows, _PAIR * len(pairs), tr("Games with other people")) as top:
        for index, pair in enumerate(pairs):
            row = FRect(rect.x + 20, top + _PAIR * index, rect.w - 44, _PAIR)
            if row.colliderect(rows):
                other = today.get(pair.other.profile or "", pair.other)
                canvas.fill(FRect(row.topleft, (row.w, 1)), theme.HAIRLINE)
                draw_portrait(canvas, 0, other, (row.x + 32, row.y + 34), 56)
                score = f"{pair.ahead} – {pair.behind}"
                used = canvas.text(score, (row.right, row.y + 24), theme.POINTS.xx_large, RIGHT)
                canvas.text(other.shown_name, (row.x + 78, row.y + 24), theme.NAME.large, room=row.w - 92 - used)
                _draw_shares(canvas, pair, FRect(row.x + 78, row.y + 46, row.w - 78, 10))
                canvas.text(_pair_words(pair), (row.right, row.y + 77), theme.CAPTION, RIGHT, row.w)


def draw_accuracy(canvas: Canvas, record: Statistics, rect: FRect) -> None:
    _draw_panel(canvas, rect, tr("Accuracy, game by game"), tr("Only games played to the end without help."))
    games = record.accuracies[-_MOST_PLOTTED:]
    if not games:
        canvas.text(tr("None has been measured yet."), rect.center, theme.ASIDE.medium, CENTRE, rect.w - 40)
        return
    plot = FRect(rect.x + grown(84), rect.y + 74, rect.w - 40 - grown(84), rect.h - 156)
    floor = min(60, int(min(value for _, value in games) // 20) * 20)
    for mark in range(floor, 101, 20):
        y = plot.bottom - plot.h * (mark - floor) / (100 - floor)
        canvas.fill(FRect(plot.x, y, plot.w, 1), theme.HAIRLINE)
        canvas.text(percent(mark), (plot.x - 12, y), theme.CAPTION, RIGHT)
    points = tuple(
        (plot.x + plot.w * (index + 0.5) / len(games), plot.bottom - plot.h * (value - floor) / (100 - floor))
        for index, (_, value) in enumerate(games)
    )
    if len(points) > 1:
        canvas.line(points, theme.THINKING, 3)
    for point in points:
        canvas.plate(around(point, 13 if len(points) < 25 else 8), theme.LAMP_PILL)
    for (date, _), x, align in ((games[0], plot.left, 0), (games[-1], plot.right, 1)):
        canvas.text(local_date(date), (x, plot.bottom + 26), theme.CAPTION, align, plot.w / 2 - 8)


def _draw_panel(canvas: Canvas, rect: FRect, title: str, note: str, title_room: float = 0) -> None:
    canvas.plate(rect, theme.ROW)
    canvas.text(title, (rect.x + 24, rect.y + 32), theme.LABEL, room=title_room or rect.w - 48)
    canvas.text(note, (rect.centerx, rect.bottom - 24), theme.ASIDE, CENTRE, rect.w - 30)


def _draw_shares(canvas: Canvas, pair: Pair, rect: FRect) -> None:
    x, each = rect.x, rect.w / (pair.ahead + pair.level + pair.behind)
    bars = profile_theme.AHEAD_BAR, profile_theme.LEVEL_BAR, profile_theme.BEHIND_BAR
    for count, glass in zip((pair.ahead, pair.level, pair.behind), bars, strict=True):
        if count:
            canvas.plate(FRect(x, rect.y, max(2, count * each - 2), rect.h), glass)
        x += count * each


def _pair_words(pair: Pair) -> str:
    facts = {"ahead": pair.ahead, "level": pair.level, "behind": pair.behind}
    if pair.with_handicap:
        # Translators: all four are numbers of games; “level” means tied.
        return tr(
            "{ahead} ahead, {level} level, {behind} behind; {odds} with a head start", odds=pair.with_handicap, **facts
        )
    # Translators: in how many games one person finished ahead of another, tied, or behind.
    return tr("{ahead} ahead, {level} level, {behind} behind", **facts)


def _figure(value: float | None, style: str) -> str:
    return "–" if value is None else language.figure(value, style)
