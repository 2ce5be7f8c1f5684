"""The exercises screen: a person's commonest kinds of error, and their own positions to try again."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.ai.review.error_kinds import ErrorKind
from splendor.ai.stop import Stop
from splendor.content.cast import TUTOR
from splendor.play.modes.commands import Builtin, Command
from splendor.play.review import exercises
from splendor.play.review.try_again import TryAgain
from splendor.play.worker import Job
from splendor.storage.library import Library
from splendor.text import labels, review
from splendor.text.language import tr, trn
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from splendor.ui.review import theme as review_theme
from splendor.ui.review.exercise_row import ROW_HEIGHT, draw_task
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role, State
from splendor.ui.shell.ids import Common, Nth
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Scene
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.portrait import draw_medallion
from splendor.ui.widgets.scroll import Scroll

_KINDS_WIDTH, _ADVICE_HEIGHT, _SUBHEADING, _GAP = 470, 196, 52, 16


class Id(Enum):
    KIND = auto()
    TASKS = auto()
    TRY = auto()
    PRACTISE = auto()
    CONTINUE = auto()


class ExercisesScene(Scene):
    def __init__(self, go: Navigation, library: Library, person: str | None = None) -> None:
        self._go = go
        self._library = library
        self._person = library.people.by_id(person) or library.people.current
        self._kind: ErrorKind | None = None  # None is the commonest, whichever that turns out to be.
        self._solved: set[tuple[str, int]] = set()  # Since the list was read.
        self._scroll = Scroll(Id.TASKS)
        self.reading: Job[exercises.ExerciseList] = Job(self._read)

    def update(self, seconds: float) -> bool:
        return not self.reading.done

    def on_exit(self) -> None:
        self.reading.cancel()

    def on_enter(self) -> None:
        if tasks := self._tasks():
            self._open(tasks[0])

    def draw(self, frame: Frame) -> None:
        canvas, work = frame.canvas, self._list
        room = frames.screen(frame, tr("Exercises for {name}", name=self._person.shown_name), 1620, 1000)
        buttons = [self.back_button()]
        body = FRect(room.topleft, (room.w, room.h - 84))
        if work and work.counts:
            self._draw_kinds(frame, FRect(body.topleft, (_KINDS_WIDTH, body.h)), work)
            right = FRect(body.x + _KINDS_WIDTH + _GAP, body.y, body.w - _KINDS_WIDTH - _GAP, _ADVICE_HEIGHT)
            self._draw_advice(canvas, right, work)
            self._draw_tasks(frame, FRect(right.x, right.bottom + _GAP, right.w, body.bottom - right.bottom - _GAP))
            none = "" if self._tasks() else tr("None of those positions could be read.")
            buttons.append(Button(Id.PRACTISE, tr("Practise"), self.on_enter, primary=True, refusal=none))
        elif work:
            draw_medallion(canvas, TUTOR, (room.centerx, room.centery - 160), 220)
            canvas.paragraph(self._why_empty(work), (room.centerx, room.centery - 20), theme.ASIDE.x_large, 900, CENTRE)
            buttons.append(Button(Common.NEW_GAME, tr("New game"), self._go.setup, primary=True))
        canvas.paragraph(self._aside(work), (room.x, room.bottom - 56), theme.ASIDE, 430, leading=1.2, height=56)
        button_row(frame, frames.footer(room, 290 * len(buttons)), buttons)

    def _read(self, stop: Stop) -> Iterator[exercises.ExerciseList]:
        yield exercises.exercise_list(self._library, self._person.id)
        for _ in exercises.catch_up(self._library, self._person.id, stop):
            yield exercises.exercise_list(self._library, self._person.id)

    @property
    def _list(self) -> exercises.ExerciseList | None:
        return self.reading.answers[-1] if self.reading.answers else None

    @property
    def _chosen(self) -> ErrorKind | None:
        work = self._list
        return self._kind or (work.counts[0][0] if work and work.counts else None)

    def _is_solved(self, task: exercises.ListedExercise) -> bool:
        return task.solved or (task.game, task.move) in self._solved

    def _tasks(self) -> list[exercises.ListedExercise]:
        """The exercises to list: those of the chosen kind first, and among them the unsolved."""
        tasks, kind = self._list.tasks if self._list else (), self._chosen
        return sorted(tasks, key=lambda task: (task.exercise.kind is not kind, self._is_solved(task)))

    def _why_empty(self, work: exercises.ExerciseList) -> str:
        if not work.games:
            return tr("Finish a game, and any position in which you went wrong comes back here as an exercise.")
        return trn(
            "No error was found in your last game.", "No error was found in your last {count} games.", work.games
        )

    def _aside(self, work: exercises.ExerciseList | None) -> str:
        if self.reading.failed:
            return tr("The analysis met an error")
        if not self.reading.done:
            return tr("Going over your latest games…")
        damaged = work.unreadable if work else 0
        told = trn("{count} damaged exercise is left out.", "{count} damaged exercises are left out.", damaged)
        return told if damaged else ""

    def _draw_kinds(self, frame: Frame, rect: FRect, work: exercises.ExerciseList) -> None:
        canvas = frame.canvas
        canvas.plate(rect, theme.ROW)
        title = trn("Errors in your last game", "Errors in your last {count} games", work.games)
        canvas.text(title, (rect.centerx, rect.y + 34), theme.LABEL, CENTRE, rect.w - 30)
        pitch, most = min(78, (rect.h - 76) / len(work.counts)), work.counts[0][1]
        for rank, (kind, count) in enumerate(work.counts):
            row, chosen = FRect(rect.x + 10, rect.y + 66 + rank * pitch, rect.w - 20, pitch - 2), kind is self._chosen
            label, choose = labels.within(review.kind_name(kind), str(count)), partial(self._choose, kind)
            if frame.add(Hotspot(Nth(Id.KIND, rank), row, Role.OPTION, label, choose, state=State(chosen))) or chosen:
                canvas.plate(row, review_theme.CHOSEN_ROW, 1 if chosen else 0.5)
            y, style = row.centery - 8, theme.STRONG.medium.ink(theme.IVORY if chosen else theme.MIST)
            canvas.text(review.kind_name(kind), (row.x + 16, y), style, room=row.w - 80)
            canvas.text(str(count), (row.right - 16, y), style, RIGHT)
            bar = FRect(row.x + 16, y + 18, (row.w - 32) * count / most, 7)
            canvas.plate(bar, review_theme.TALLY if chosen else review_theme.FAINT_TALLY)

    def _draw_advice(self, canvas: Canvas, rect: FRect, work: exercises.ExerciseList) -> None:
        counts = Counter(dict(work.counts))
        kind = self._chosen or work.counts[0][0]
        facts = {"some": counts[kind], "all": sum(counts.values())}
        if all(count < counts[kind] for other, count in work.counts if other is not kind):
            share = tr("Your commonest error: {some} of {all}", **facts)
        else:
            share = tr("Errors of this kind: {some} of {all}", **facts)
        canvas.plate(rect, theme.ROW)
        draw_medallion(canvas, TUTOR, (rect.x + 100, rect.centery), 160)
        x, room = rect.x + 202, rect.w - 226
        canvas.text(share, (x, rect.y + 34), theme.STRONG.medium.ink(theme.THINKING), room=room)
        canvas.text(review.kind_name(kind), (x, rect.y + 74), theme.HEADING.huge, room=room)
        canvas.paragraph(review.advice(kind), (x, rect.y + 108), theme.BODY.ink(theme.IVORY), room, height=72)

    def _draw_tasks(self, frame: Frame, rect: FRect) -> None:
        tasks, pitch, kind = self._tasks(), ROW_HEIGHT + 10, self._chosen
        alike = sum(task.exercise.kind is kind for task in tasks)
        height = pitch * len(tasks) - 10 + _SUBHEADING * (alike < len(tasks))
        with self._scroll.area(frame, rect, height, tr("Exercises")) as top:
            if alike < len(tasks):
                place = rect.x + 8, top + pitch * alike + _SUBHEADING / 2
                frame.canvas.text(tr("Your positions of other kinds"), place, theme.LABEL)
            for index, task in enumerate(tasks):
                y = top + pitch * index + _SUBHEADING * (index >= alike)
                row = FRect(rect.x, y, rect.w - (18 if height > rect.h else 0), ROW_HEIGHT)
                if row.colliderect(rect):
                    button = Button(Nth(Id.TRY, index), tr("Try again"), partial(self._open, task))
                    draw_task(frame, row, task, self._is_solved(task), button)

    def _choose(self, kind: ErrorKind) -> None:
        self._kind, self._scroll.offset = kind, 0

    def _open(self, task: exercises.ListedExercise) -> None:
        self._kind = self._chosen  # A game that is still being read must not change the subject.
        finish = Command(Id.CONTINUE, tr("Back to the exercises"), Builtin.BACK, primary=True)
        if following := next((each for each in self._tasks() if each is not task and not self._is_solved(each)), None):
            finish = Command(Id.CONTINUE, tr("Next exercise"), partial(self._go_on, following), primary=True)
        self._go.push_table(TryAgain(task.exercise, self._go.push_table, finish, partial(self._note_solved, task)))

    def _go_on(self, task: exercises.ListedExercise) -> None:
        self.stack.top.close()
        self._open(task)

    def _note_solved(self, task: exercises.ListedExercise) -> None:
        self._solved.add((task.game, task.move))
        exercises.note_solved(self._library, self._person.id, task)
