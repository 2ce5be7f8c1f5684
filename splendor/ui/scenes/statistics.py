"""Each person's record."""

from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.cast import OPPONENTS, TUTOR, Character, character_for
from splendor.play.worker import Job
from splendor.storage.progress import Progress, progress
from splendor.storage.statistics import Statistics
from splendor.text import words
from splendor.text.language import later, tr, trn
from splendor.ui import theme
from splendor.ui.frame import Frame
from splendor.ui.gfx.canvas import CENTRE, RIGHT, Canvas, around
from splendor.ui.ids import Common, Nth
from splendor.ui.stack import Scene
from splendor.ui.theme import scenes as skin
from splendor.ui.ways import Ways
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.portrait import draw_medallion
from splendor.ui.widgets.scroll import Scroll

_MOST_PLOTTED = 60
_COLUMNS = (later("Players"), later("Games"), later("Won"), later("Shared"), later("Assisted"), later("Rounds"))
_FIRST_COLUMN, _COLUMN = 256, 96


class Id(Enum):
    NAMES = auto()
    TALLIES = auto()
    PERSON = auto()
    CHALLENGE = auto()


class StatisticsScene(Scene):
    def __init__(self, go: Ways, statistics: Statistics) -> None:
        self._go = go
        self.reading: Job[Progress] = Job(lambda _: progress(statistics.results()))
        self._chosen = 0
        self._names, self._tallies = Scroll(Id.NAMES), Scroll(Id.TALLIES)

    def update(self, seconds: float) -> bool:
        return not self.reading.done

    def draw(self, frame: Frame) -> None:
        canvas, people = frame.canvas, self.reading.answers
        frames.sea(canvas)
        room = frames.page(canvas, tr("Statistics"), 1780, 1020)
        buttons = [Button(Common.BACK, tr("Back"), self.close)]
        if not self.reading.done:
            frame.stirring = True
        elif not people:
            draw_medallion(canvas, TUTOR, (room.centerx, room.centery - 160), 220)
            canvas.text(tr("Finish a game, and your record begins here."), room.center, theme.ASIDE.at(30), CENTRE)
            buttons.append(Button(Common.NEW_GAME, tr("New game"), self._go.setup, primary=True))
        else:
            person = people[self._chosen]
            self._draw_tallies(frame, person, FRect(room.x + 290, room.y + 366, 800, room.h - 456))
            _draw_ladder(canvas, person, FRect(room.x + 290, room.y + 156, 800, 194))
            self._draw_names(frame, FRect(room.x, room.y, 270, room.h - 90))
            _draw_totals(canvas, person, FRect(room.x + 290, room.y, room.w - 290, 140))
            plot = FRect(room.x + 1106, room.y + 156, room.w - 1106, room.h - 246)
            if person.next_level:
                plot.h -= 170
                self._draw_suggestion(
                    frame, character_for(person.next_level), FRect(plot.x, plot.bottom + 16, plot.w, 154)
                )
            _draw_accuracy(canvas, person, plot)
        button_row(frame, frames.footer(room, 290 * len(buttons)), buttons)

    def _draw_names(self, frame: Frame, rect: FRect) -> None:
        people = self.reading.answers
        with self._names.area(frame, rect, 68 * len(people)) as top:
            for index, person in enumerate(people):
                place = FRect(rect.x, top + 68 * index, rect.w - 16, 58)
                if place.colliderect(rect):
                    choose = partial(setattr, self, "_chosen", index)
                    Button(Nth(Id.PERSON, index), person.name, choose, chosen=index == self._chosen).draw(frame, place)

    def _draw_tallies(self, frame: Frame, person: Progress, rect: FRect) -> None:
        canvas = frame.canvas
        canvas.plate(rect, skin.ROW)
        canvas.text(tr("Against"), (rect.x + 24, rect.y + 32), theme.LABEL.at(23))
        columns = [rect.x + _FIRST_COLUMN + _COLUMN * index for index in range(len(_COLUMNS))]
        for label, x in zip(_COLUMNS, columns, strict=True):
            canvas.text(tr(label), (x, rect.y + 32), theme.LABEL.at(23), CENTRE, _COLUMN - 6)
        note = tr("Shared and assisted wins are counted apart. Rounds: the average to win at 15.")
        canvas.text(note, (rect.centerx, rect.bottom - 24), theme.ASIDE, CENTRE, rect.w - 30)
        with self._tallies.area(
            frame, FRect(rect.x, rect.y + 58, rect.w - 4, rect.h - 106), 62 * len(person.tallies)
        ) as top:
            for index, tally in enumerate(person.tallies):
                y = top + 62 * index + 31
                canvas.fill(FRect(rect.x + 20, y - 31, rect.w - 40, 1), theme.HAIRLINE)
                if tally.level:
                    draw_medallion(canvas, character_for(tally.level), (rect.x + 44, y), 50)
                else:
                    canvas.icon("icons/person", (rect.x + 44, y), 40)
                against = words.level_name(tally.level) if tally.level else tr("People")
                canvas.text(against, (rect.x + 80, y), theme.NAME.at(28), room=140)
                values = (
                    tally.players,
                    tally.games,
                    tally.wins,
                    tally.shared_wins,
                    tally.assisted_wins,
                    _figure(tally.rounds_to_win, ".1f"),
                )
                for value, x in zip(values, columns, strict=True):
                    canvas.text(str(value), (x, y), theme.STRONG.at(26), CENTRE)

    def _draw_suggestion(self, frame: Frame, opponent: Character, rect: FRect) -> None:
        frame.canvas.plate(rect, skin.ROW)
        draw_medallion(frame.canvas, opponent, (rect.x + 70, rect.centery), 116)
        text = tr("You are ready for {level}.", level=words.level_name(opponent.level))
        frame.canvas.text(text, (rect.x + 140, rect.y + 42), theme.HEADING, room=rect.w - 160)
        challenge = Button(
            Id.CHALLENGE, tr("Play {name}", name=opponent.name), partial(self._go.setup, opponent), primary=True
        )
        challenge.draw(frame, FRect(rect.x + 140, rect.y + 74, 280, 54))


def _figure(value: float | None, style: str) -> str:
    return "–" if value is None else format(value, style)


def _draw_totals(canvas: Canvas, person: Progress, rect: FRect) -> None:
    totals = {
        tr("Games"): str(person.games),
        tr("Won"): str(person.wins),
        tr("Shared wins"): str(person.shared_wins),
        tr("Assisted wins"): str(person.assisted_wins),
        tr("Rounds to win"): _figure(person.rounds_to_win, ".1f"),
        tr("Fastest win"): _figure(person.fastest_win, "d"),
    }
    for (label, value), tile in zip(totals.items(), split(rect, len(totals), 16), strict=True):
        canvas.plate(tile, skin.ROW)
        canvas.text(value, (tile.centerx, tile.y + 54), theme.POINTS.at(78), CENTRE)
        canvas.text(label, (tile.centerx, tile.bottom - 28), theme.LABEL, CENTRE, tile.w - 16)


def _draw_ladder(canvas: Canvas, person: Progress, rect: FRect) -> None:
    """The opponents, weakest first. A win that was outright and unassisted lights up the strongest at its table."""
    canvas.plate(rect, skin.ROW)
    for opponent, part in zip(OPPONENTS, split(rect.inflate(-20, 0), len(OPPONENTS), 0), strict=True):
        wins = sum(tally.wins for tally in person.tallies if tally.level == opponent.level)
        centre = part.centerx, part.y + 70
        if wins:
            canvas.halo(around(centre, 100), skin.WINDOW_GLOW, 99)
        draw_medallion(canvas, opponent, centre, 110, 1 if wins else 0.35)
        canvas.text(opponent.name, (part.centerx, part.y + 145), theme.NAME.at(28), CENTRE, part.w - 8)
        told = trn("beaten once", "beaten {count} times", wins) if wins else tr("still to beat")
        canvas.text(told, (part.centerx, part.y + 173), theme.STRONG if wins else theme.ASIDE, CENTRE, part.w - 8)


def _draw_accuracy(canvas: Canvas, person: Progress, rect: FRect) -> None:
    canvas.plate(rect, skin.ROW)
    canvas.text(tr("Accuracy, game by game"), (rect.x + 24, rect.y + 32), theme.LABEL)
    note = tr("Only games played to the end without help.")
    canvas.text(note, (rect.centerx, rect.bottom - 24), theme.ASIDE, CENTRE, rect.w - 30)
    games = person.accuracies[-_MOST_PLOTTED:]
    if not games:
        canvas.text(tr("None has been measured yet."), rect.center, theme.ASIDE.at(24), CENTRE, rect.w - 40)
        return
    plot = FRect(rect.x + 84, rect.y + 80, rect.w - 124, rect.h - 168)
    floor = min(60, int(min(value for _, value in games) // 20) * 20)
    for mark in range(floor, 101, 10 if floor >= 40 else 20):
        y = plot.bottom - plot.h * (mark - floor) / (100 - floor)
        canvas.fill(FRect(plot.x, y, plot.w, 1), theme.HAIRLINE)
        canvas.text(f"{mark}%", (plot.x - 12, y), theme.SMALL, RIGHT)
    points = tuple(
        (plot.x + plot.w * (index + 0.5) / len(games), plot.bottom - plot.h * (value - floor) / (100 - floor))
        for index, (_, value) in enumerate(games)
    )
    if len(points) > 1:
        canvas.line(points, theme.THINKING, 3)
    for point in points:
        canvas.plate(around(point, 13), theme.LAMP_PILL)
    for (date, _), x, align in ((games[0], plot.left, 0), (games[-1], plot.right, 1)):
        canvas.text(words.day(date), (x, plot.bottom + 30), theme.SMALL, align)
