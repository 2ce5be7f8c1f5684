"""The puzzles screen: a person's progress, the tasks and themes to choose from, the next puzzle and timed runs."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.cast import TUTOR
from splendor.content.loader import BadContent
from splendor.content.puzzles import Puzzle, PuzzleTheme, puzzles
from splendor.play.puzzles.ids import UnknownId, puzzle_named
from splendor.play.puzzles.mode import PuzzleMode, seats_for
from splendor.play.puzzles.progress import Topic, is_about, next_puzzle
from splendor.play.puzzles.timed_run import TimedRun, TimedRunMode
from splendor.storage.library import Library
from splendor.storage.profiles.people import BadName
from splendor.storage.profiles.puzzles import PUZZLES, SavedPuzzles
from splendor.text.files import why_bad_content
from splendor.text.language import tr, trc
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from splendor.ui.profiles.name_dialog import NamingScene
from splendor.ui.puzzles.preview import draw_preview
from splendor.ui.puzzles.run_panel import draw_run_panel
from splendor.ui.puzzles.theme import WINDOWS
from splendor.ui.puzzles.topics import TopicTile, draw_tile, name_of
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Scene
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.portrait import draw_medallion

_PREVIEW, _TOTALS, _HEADING, _GAP, _ACROSS = 520, 92, 46, 12, 5
_CARDS = 12
_LONGEST_ID = 60  # With any words that are pasted around it.


class Id(Enum):
    SOLVE = auto()
    ANOTHER = auto()
    BY_ID = auto()
    TIMED_RUN = auto()


class PuzzlesScene(Scene):
    def __init__(self, go: Navigation, library: Library) -> None:
        self.topic: Topic | None = None
        self.offered: Puzzle | None = None
        self._go = go
        self._library = library
        self._person = library.people.current
        self._named: Puzzle | None = None  # By its id, in the dialog that is closing.
        self._passed: set[str] = set()
        self._page = SavedPuzzles()
        self._tiles: list[TopicTile] = []
        self._fault = ""
        # Pictures come in one a frame, since decoding them all at once would hold up the window.
        self._dealt = self._loaded = 0
        try:
            self._all = puzzles()
        except BadContent as error:
            self._all, self._fault = (), why_bad_content(error)
        self._topics = {topic: {each.id for each in self._all if is_about(each, topic)} for topic in WINDOWS}
        self.on_resume()

    def on_resume(self) -> None:
        self._page = self._library.people.fetch(self._person.id, PUZZLES)
        solved = {mark.id for mark in self._page.marks if mark.solved}
        self._tiles = [TopicTile(topic, len(ids & solved), len(ids)) for topic, ids in self._topics.items() if ids]
        self._offer()
        if self._named:
            self.offered, self._named = self._named, None
            self._solve()

    def update(self, seconds: float) -> bool:
        if self._dealt < _CARDS:
            self._dealt += 1
        elif self._loaded < len(self._tiles):
            self._loaded += 1
        return False

    def on_enter(self) -> None:
        self._solve()

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        frames.sea(canvas)
        back = self.back_button()
        if self.offered is None:
            room = frames.page(frame, tr("Puzzles"), 1100, 640)
            draw_medallion(canvas, TUTOR, (room.centerx, room.y + 90), 170)
            canvas.paragraph(self._fault, (room.centerx, room.y + 200), theme.BODY, room.w - 40, CENTRE, height=170)
            button_row(frame, frames.footer(room, 290), [back])
            return
        room = frames.page(frame, tr("Puzzles"), 1800, 1040)
        left = FRect(room.topleft, (_PREVIEW, room.h))
        right = FRect(left.right + 28, room.y, room.w - _PREVIEW - 28, room.h)
        frame.moving |= frame.live and (self._dealt < _CARDS or self._loaded < len(self._tiles))
        frame.reuse("preview", (self.offered, self.topic, self._dealt), partial(self._draw_preview, canvas, left))
        Button(Id.SOLVE, tr("Solve it"), self._solve, primary=True).draw(
            frame, FRect(left.x + 24, left.bottom - 176, left.w - 48, 76), theme.LABEL.xx_large
        )
        another = Button(
            Id.ANOTHER, trc("a puzzle", "Another"), self._pass_over, tip=tr("Pass over this puzzle for now.")
        )
        ask = partial(self._ask_for_id, frame.controls)
        by_id = Button(
            Id.BY_ID,
            trc("open a puzzle by its code", "By id"),
            ask,
            tip=tr("Open the puzzle whose id you have been given."),
        )
        button_row(frame, FRect(left.x + 24, left.bottom - 84, left.w - 48, 60), [back, another, by_id])
        totals = FRect(right.topleft, (right.w, _TOTALS))
        frame.reuse("totals", self._page.tries, partial(self._draw_totals, canvas, totals))
        self._draw_tiles(frame, FRect(right.x, right.y + _TOTALS, right.w, right.h - _TOTALS))

    def _draw_preview(self, canvas: Canvas, rect: FRect) -> None:
        if puzzle := self.offered:
            mark = self._page.mark(puzzle.id)
            label = name_of(self.topic) if isinstance(self.topic, PuzzleTheme) else tr("Chosen for you")
            if mark:
                label = tr("Solved before") if mark.due is None else tr("Back for another try")
            canvas.plate(rect, theme.ROW)
            draw_preview(canvas, rect, label, puzzle, seats_for(puzzle, self._person.seat), self._dealt)

    def _draw_totals(self, canvas: Canvas, rect: FRect) -> None:
        page = self._page
        totals = [
            # Translators: under the number solved; {count} is all the puzzles.
            (tr("Solved, of {count}", count=len(self._all)), page.solved),
            (tr("Clean solves"), sum(mark.solved and not mark.stumbled for mark in page.marks)),
            # Translators: the most puzzles solved in a row with no wrong move or hint.
            (tr("Best clean run"), page.best_run),
            # Translators: under the number of puzzles that will be set again.
            (tr("To come back"), sum(mark.due is not None for mark in page.marks)),
            (tr("Puzzle rating"), page.rating),
        ]
        for (label, value), tile in zip(totals, split(rect, len(totals), _GAP), strict=True):
            canvas.plate(tile, theme.ROW)
            canvas.text(str(value), (tile.centerx, tile.y + 34), theme.POINTS, CENTRE, tile.w - 16)
            canvas.text(label, (tile.centerx, tile.bottom - 19), theme.LABEL.medium, CENTRE, tile.w - 16)

    def _draw_tiles(self, frame: Frame, rect: FRect) -> None:
        height = (rect.h - 3 * _HEADING - _GAP) / 4
        shown = [replace(tile, is_loaded=index < self._loaded) for index, tile in enumerate(self._tiles)]
        tasks = [(tile.topic[0].is_judged, tile) for tile in shown if not isinstance(tile.topic, PuzzleTheme)]
        groups = [
            # Translators: heads the endgame puzzles, whose answers are proved.
            (tr("Endings, proved"), [tile for is_judged, tile in tasks if not is_judged]),
            # Translators: heads the puzzles whose answers are the AI's judgement.
            (tr("Best moves, judged"), [tile for is_judged, tile in tasks if is_judged]),
            (tr("Themes"), [tile for tile in shown if isinstance(tile.topic, PuzzleTheme)]),
        ]
        advice = tr("Click it again for all puzzles.") if self.topic else tr("Click a window to practise only that.")
        frame.canvas.text(advice, (rect.right, rect.y + 26), theme.ASIDE.medium, RIGHT, 700)
        top = rect.y
        for heading, shelves in groups:
            frame.canvas.text(heading, (rect.x + 2, top + 25), theme.HEADING, room=440)
            top += _HEADING
            for index, tile in enumerate(shelves):
                row = FRect(rect.x, top + index // _ACROSS * (height + _GAP), rect.w, height)
                place = split(row, _ACROSS, _GAP)[index % _ACROSS]
                choose = partial(self._choose, frame, tile.topic)
                frame.reuse(tile.topic, (tile, self.topic), partial(draw_tile, frame, place, tile, self.topic, choose))
            top += height
        # The timed run fills what the judged tasks leave of their row.
        places = split(FRect(rect.x, rect.y + 2 * _HEADING + height, rect.w, height), _ACROSS, _GAP)
        panel = places[2].union(places[-1])
        frame.canvas.text(tr("Timed run"), (panel.x + 2, panel.y - _HEADING + 25), theme.HEADING, room=panel.w)
        start = Button(Id.TIMED_RUN, tr("Start a run"), lambda: self._run(TimedRun(self._all, self._library)))
        draw_run_panel(frame, panel, self._page.timed_runs, start)

    def _choose(self, frame: Frame, topic: Topic) -> None:
        frame.notices.sounds.play("click")
        self.topic = None if topic == self.topic else topic
        self._offer()

    def _offer(self) -> None:
        if pool := [each for each in self._all if is_about(each, self.topic)]:
            if self._passed >= {each.id for each in pool}:
                self._passed.clear()
            pool = [each for each in pool if each.id not in self._passed]
            self.offered, self._dealt = next_puzzle(self._page, pool, self._person.id), 0

    def _pass_over(self) -> None:
        if self.offered:
            self._passed.add(self.offered.id)
        self._offer()

    def _solve(self) -> None:
        if self.offered:
            self._go.push_table(PuzzleMode(self.offered, self._library, on_next=self._solve_the_next))

    def _ask_for_id(self, controls: Controls) -> None:
        note, label = tr("A puzzle’s id stands at its table, under the round."), tr("The puzzle’s id")
        self._go.show(NamingScene(tr("Open a puzzle"), note, "", controls, self._name, label, _LONGEST_ID))

    def _name(self, text: str) -> None:
        try:
            self._named = puzzle_named(text)
        except UnknownId as error:
            raise BadName(str(error)) from None

    def _run(self, run: TimedRun) -> None:
        self._go.push_table(TimedRunMode(run, self._library, partial(self._run_on, run)))

    def _run_on(self, run: TimedRun) -> None:
        self.stack.top.close()
        self._run(run)

    def _solve_the_next(self) -> None:
        self.stack.top.close()
        self._solve()
