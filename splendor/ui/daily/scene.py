"""The calendar of daily deals and puzzles."""

from datetime import date, timedelta
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.loader import BadContent
from splendor.content.puzzles import Puzzle, daily_puzzle
from splendor.play.daily import schedule, words
from splendor.play.daily.par import Par
from splendor.play.daily.progress import DailyProgress
from splendor.play.puzzles.mode import PuzzleMode
from splendor.storage.library import Library
from splendor.text import dates
from splendor.text.files import why_bad_content
from splendor.text.language import listed, tr, trn
from splendor.text.players import level_name, name_of
from splendor.text.puzzles import task_title
from splendor.ui import theme
from splendor.ui.daily.calendar import draw_key, draw_month
from splendor.ui.daily.par_table import draw_par
from splendor.ui.gfx.canvas import CENTRE, RIGHT, Canvas, around
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Scene
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.copying import copy
from splendor.ui.widgets.portrait import draw_medallion

_FIRST_MONTH = date(2020, 1, 1)
_WALL = 1000
_PICTURES_A_SECOND = 36
_REMARK = theme.ASIDE.medium.ink(theme.MIST)
_RESULT = theme.STRONG.large.ink(theme.LAMPLIGHT)


class Id(Enum):
    EARLIER = auto()
    LATER = auto()
    PLAY_THE_DEAL = auto()
    PLAY_THE_PUZZLE = auto()
    COPY_RESULT = auto()


class DailyScene(Scene):
    def __init__(self, go: Navigation, library: Library, day: date | None = None) -> None:
        self._go = go
        self._library = library
        self._person = library.people.current
        self._progress = DailyProgress(library, self._person.id)
        self._today = self.chosen = schedule.today()
        self._loaded = 0.0
        self.par: Par | None = None
        self._choose(day or self._today)

    def update(self, seconds: float) -> bool:
        self._loaded += min(1, seconds * _PICTURES_A_SECOND)
        if (today := schedule.today()) != self._today:
            follows, self._today = self.chosen == self._today, today
            self._choose(today if follows else self.chosen)
        return self.par is not None and self.par.poll()

    def on_exit(self) -> None:
        if self.par:
            self.par.cancel()

    def on_enter(self) -> None:
        (self._solve if self._puzzle_is_next else self._play)()

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        room = frames.screen(frame, tr("The daily deal"), 1760, 1040)
        side = FRect(room.x + _WALL + 40, room.y, room.w - _WALL - 40, room.h)
        canvas.text(dates.full_date(self.chosen), (side.centerx, side.y + 26), theme.HEADING.huge, CENTRE, side.w)
        self._draw_deal(frame, FRect(side.x, side.y + 68, side.w, 372))
        self._draw_puzzle(frame, FRect(side.x, side.y + 454, side.w, 170))
        self._draw_streak(canvas, FRect(side.x, side.y + 638, side.w, 136))
        day = self._progress[self.chosen]
        refusal = "" if day.result or day.puzzle else tr("Play this day’s deal or puzzle first.")
        buttons = [
            Button(Id.COPY_RESULT, tr("Copy result"), partial(self._copy, frame), refusal=refusal),
            self.back_button(),
        ]
        button_row(frame, frames.footer(side, side.w, 62), buttons)
        self._draw_heading(frame, FRect(room.x, room.y, _WALL, 54))
        wall = FRect(room.x, room.y + 68, _WALL, room.h - 122)
        draw_month(frame, wall, self._progress, self.chosen, self._today, self._loaded, self._choose)
        draw_key(canvas, FRect(room.x + 150, room.bottom - 36, _WALL - 260, 36))

    def _draw_heading(self, frame: Frame, rect: FRect) -> None:
        first = self.chosen.replace(day=1)
        before, after = first - timedelta(1), (first + timedelta(31)).replace(day=1)
        frame.canvas.text(dates.month(first), (rect.centerx, rect.centery), theme.HEADING.huge, CENTRE, 400)
        refusal = tr("The calendar begins here.") if first <= _FIRST_MONTH else ""
        go_back = partial(self._choose, before)
        earlier = Button(Id.EARLIER, "", go_back, refusal=refusal, icon="left", name=dates.month(before))
        earlier.draw(frame, around((rect.centerx - 250, rect.centery), 64, rect.h))
        refusal = tr("That month’s deals are not out yet.") if after > self._today else ""
        target = self._today if self._today.replace(day=1) == after else after
        go_on = partial(self._choose, target)
        later = Button(Id.LATER, "", go_on, refusal=refusal, icon="right", name=dates.month(after))
        later.draw(frame, around((rect.centerx + 250, rect.centery), 64, rect.h))

    def _draw_deal(self, frame: Frame, rect: FRect) -> None:
        canvas, day, room = frame.canvas, self._progress[self.chosen], rect.inflate(-48, -44)
        canvas.plate(rect, theme.ROW)
        space = 84 if self.par else 172  # For the portraits.
        size = space if len(self._rivals) == 1 else space * 0.65
        for index, rival in enumerate(self._rivals):
            shift = size / 2 + index * (space - size)
            draw_medallion(canvas, rival, (room.x + shift, room.y + shift), size)
        x, width = room.x + space + 22, room.w - space - 22
        # Translators: a list of the opponents' names.
        title = tr("Against {rivals}", rivals=listed(name_of(rival) for rival in self._rivals))
        canvas.text(title, (x, room.y + 22), theme.NAME.xx_large, room=width)
        levels = listed(dict.fromkeys(level_name(rival.level) for rival in self._rivals))
        canvas.text(levels, (x, room.y + 64), theme.LABEL, room=width)
        if self.par:
            canvas.text(words.result(self.par.own), (room.centerx, room.y + 100), _RESULT, CENTRE, room.w)
            draw_par(canvas, FRect(room.x, room.y + 120, room.w, 134), self.par)
        else:
            alone = len(self._rivals) == 1
            about = tr(self._rivals[0].description) if alone else tr("On Sundays the table seats three.")
            canvas.paragraph(about, (x, room.y + 88), _REMARK, width, leading=1.18, height=88)
            canvas.paragraph(self._rules(), (room.centerx, room.y + 190), theme.BODY.medium, room.w, CENTRE, 1.2, 60)
        label = tr("Continue") if self._unfinished else tr("Play again") if day.game else tr("Play the deal")
        tip = tr("For practice: your first try stands.") if day.game and not self._unfinished else ""
        button = Button(Id.PLAY_THE_DEAL, label, self._play, primary=self._deal_is_open, tip=tip)
        button.draw(frame, frames.footer(room, 420, 66), theme.LABEL.x_large)

    def _rules(self) -> str:
        if self._unfinished:
            return tr("Your first try is waiting, in round {round}.", round=self._unfinished.round)
        if self._progress[self.chosen].game:
            return tr("Your first try was never finished.")
        if self.chosen != self._today:
            return tr("Your first try counts and is rated, but a past day cannot mend a streak.")
        return tr("The same cards for everyone, with no hints or undo. Your first try counts, and is rated.")

    def _draw_puzzle(self, frame: Frame, rect: FRect) -> None:
        canvas, day, room = frame.canvas, self._progress[self.chosen], rect.inflate(-48, -40)
        canvas.plate(rect, theme.ROW)
        canvas.text(tr("The day’s puzzle"), (room.x, room.y + 18), theme.NAME.xx_large, room=room.w * 0.52)
        if isinstance(self._puzzle, Puzzle):
            canvas.text(task_title(self._puzzle), (room.right, room.y + 20), theme.LABEL, RIGHT, room.w * 0.45)
        state = words.solving(day.puzzle) if day.puzzle else tr("Find the one move that works.")
        style = _RESULT if day.solved else _REMARK
        canvas.paragraph(state, (room.x, room.y + 66), style, room.w - 260, leading=1.15, height=62)
        label = tr("Solve again") if day.solved else tr("Solve")
        button = Button(Id.PLAY_THE_PUZZLE, label, self._solve, primary=self._puzzle_is_next)
        button.draw(frame, FRect(room.right - 240, room.bottom - 62, 240, 62), theme.LABEL.x_large)

    def _draw_streak(self, canvas: Canvas, rect: FRect) -> None:
        days, longest = self._progress.streak(self._today), self._progress.longest_streak
        canvas.plate(rect, theme.WELL)
        lamp, x, width = (rect.x + 76, rect.centery), rect.x + 150, rect.w - 170
        if kept := self._progress[self._today].keeps_streak:
            canvas.icon("ornaments/flare", lamp, 134)
        canvas.icon("icons/hint", lamp, 72, 1 if days else 0.35)
        title = words.streak(days) if days else tr("No streak yet")
        canvas.text(title, (x, rect.y + 36), theme.HEADING.xx_large, room=width)
        # Translators: “it” is the streak of days.
        advice = tr("Come back tomorrow to keep it alight.") if kept else tr("Finish today’s deal or solve its puzzle.")
        canvas.text(advice, (x, rect.y + 77), _REMARK, room=width)
        # Translators: the longest streak of days played.
        best = trn(
            "{name}’s longest: {count} day", "{name}’s longest: {count} days", longest, name=self._person.shown_name
        )
        caption = best if longest else tr("{name}’s calendar", name=self._person.shown_name)
        canvas.text(caption, (x, rect.y + 108), theme.CAPTION.medium, room=width)

    @property
    def _deal_is_open(self) -> bool:
        return bool(self._unfinished or not self._progress[self.chosen].game)

    @property
    def _puzzle_is_next(self) -> bool:
        return not (self._deal_is_open or self._progress[self.chosen].solved)

    def _choose(self, day: date) -> None:
        before, self.chosen = self.chosen, min(day, self._today)
        if before.replace(day=1) != self.chosen.replace(day=1):
            self._loaded = 0
        self._rivals = schedule.rivals_of(self.chosen)
        try:
            self._puzzle: Puzzle | BadContent = daily_puzzle(self.chosen)
        except BadContent as error:
            self._puzzle = error  # The deal can still be played.
        self._unfinished = self._progress.waiting(self.chosen)
        if self.par:
            self.par.cancel()
        self.par = self._progress.par(self.chosen)

    def _play(self) -> None:
        if self._unfinished:
            self._go.open_file(self._unfinished.path)
        else:
            self._go.table(schedule.record_of(self.chosen, self._person.seat))

    def _solve(self) -> None:
        if isinstance(self._puzzle, Puzzle):
            note = partial(self._progress.note_puzzle, self.chosen, self.chosen != schedule.today())
            self._go.push_table(PuzzleMode(self._puzzle, self._library, note))
        else:
            self._go.tell(tr("The day’s puzzle"), why_bad_content(self._puzzle))

    def _copy(self, frame: Frame) -> None:
        names = [name_of(rival) for rival in self._rivals]
        copy(words.to_share(self._progress[self.chosen], names, self._progress.streak(self.chosen)), frame.notices)
