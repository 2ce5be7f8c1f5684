"""The list of studies, and the ways to begin one."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.cast import TUTOR
from splendor.play.study.opening import study_of_new_deal
from splendor.play.worker import Job
from splendor.storage.errors import SaveError
from splendor.storage.library import Library
from splendor.storage.saves.titles import shown_title
from splendor.storage.studies.study_files import StudySummary
from splendor.text import labels
from splendor.text.dates import local_date_and_time
from splendor.text.language import listed, tr, trc, trn
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, RIGHT
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Nth
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Scene
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.portrait import draw_medallion, draw_portrait
from splendor.ui.widgets.scroll import Scroll

_ROW, _SIDE = 112, 400


class Id(Enum):
    STUDIES = auto()
    OPEN = auto()
    DELETE = auto()
    NEW_DEAL = auto()
    SAVED_GAMES = auto()
    SET_UP = auto()


class StudiesScene(Scene):
    def __init__(self, go: Navigation, library: Library) -> None:
        self._go, self._files = go, library.studies
        self._scroll = Scroll(Id.STUDIES)
        self._entries: list[StudySummary] | None = None
        self.on_resume()

    def on_resume(self) -> None:
        self.listing: Job[StudySummary] = Job(lambda _: self._files.summaries())

    def update(self, seconds: float) -> bool:
        if done := self.listing.done:
            self._entries = self.listing.answers
        return not done

    def draw(self, frame: Frame) -> None:
        canvas, entries = frame.canvas, self._entries or []
        room = frames.screen(frame, tr("The study table"), 1620, 1000)
        self._draw_beginnings(frame, FRect(room.topleft, (_SIDE, room.h - 84)))
        shelf = FRect(room.x + _SIDE + 24, room.y, room.w - _SIDE - 24, room.h - 84)
        if not entries:
            note = tr("A study saves itself as soon as you add a move or a comment. Yours will be listed here.")
            text = tr("Looking…") if self._entries is None else note
            canvas.icon("icons/book", (shelf.centerx, shelf.centery - 70), 110, 0.6)
            canvas.paragraph(text, (shelf.centerx, shelf.centery + 10), theme.ASIDE.large, 700, CENTRE)
        with self._scroll.area(frame, shelf, len(entries) * _ROW, tr("Studies")) as top:
            first = int((shelf.y - top) // _ROW)
            for index, entry in enumerate(entries[first : first + int(shelf.h // _ROW) + 2], first):
                self._draw_entry(frame, entry, index, FRect(shelf.x, top + index * _ROW, shelf.w - 22, _ROW - 12))
        button_row(frame, frames.footer(room, 290), [self.back_button()])

    def _beginnings(self) -> list[Button]:
        deals = (
            Button(
                Nth(Id.NEW_DEAL, n),
                # Translators: {count} is the number of players.
                trn("New deal for {count}", "New deal for {count}", n),
                partial(self._deal, n),
                n == 2,
            )
            for n in (2, 3, 4)
        )
        set_up = Button(Id.SET_UP, tr("Set up a position"), self._go.editor)
        return [*deals, set_up, Button(Id.SAVED_GAMES, tr("A saved game"), self._go.saves)]

    def _draw_beginnings(self, frame: Frame, rect: FRect) -> None:
        canvas, buttons = frame.canvas, self._beginnings()
        canvas.plate(rect, theme.ROW)
        niche = FRect(rect.topleft, (rect.w, 230))
        canvas.cover("glazing/niche-1", niche, radius=8)
        canvas.plate(niche, theme.STAGE)
        draw_medallion(canvas, TUTOR, (niche.centerx, niche.centery + 4), 190)
        top = rect.bottom - 8 - 72 * len(buttons)
        words = FRect(rect.x + 22, niche.bottom + 10, rect.w - 44, top - niche.bottom - 20)
        note = tr("Move for any seat, see the best lines, and follow a what-if as far as you like.")
        canvas.text_box(note, words, theme.BODY, CENTRE, 1.2)
        for place, button in enumerate(buttons):
            button.draw(frame, FRect(rect.x + 20, top + 72 * place, rect.w - 40, 60))

    def _draw_entry(self, frame: Frame, entry: StudySummary, index: int, row: FRect) -> None:
        canvas, x, right = frame.canvas, row.x + 24, row.right - 250
        title = shown_title(entry.title, entry.seats) or listed(seat.shown_name for seat in entry.seats)
        canvas.plate(row, theme.ROW)
        canvas.text(title, (x, row.y + 30), theme.HEADING, room=right - x - 250)
        if entry.problem:
            canvas.text(entry.problem, (x, row.y + 72), theme.STRONG.ink(theme.WARNING), room=right - x)
        else:
            canvas.text(local_date_and_time(entry.saved_at), (right, row.y + 32), theme.CAPTION, RIGHT, 240)
            for seat, occupant in enumerate(entry.seats):
                draw_portrait(canvas, seat, occupant, (x + 18 + 42 * seat, row.y + 72), 38)
            counts = [trn("{count} move", "{count} moves", entry.moves)]
            counts += [trn("{count} comment", "{count} comments", entry.comments)] * bool(entry.comments)
            canvas.text(" · ".join(counts), (x + 10 + 42 * len(entry.seats), row.y + 72), theme.CAPTION.medium)
        opens = Button(Nth(Id.OPEN, index), trc("verb", "Open"), partial(self._go.study_file, entry.path))
        deletes = Button(Nth(Id.DELETE, index), "", partial(self._ask, entry, title), icon="trash", tip=tr("Delete"))
        for button, left, width in ((opens, 226, 148), (deletes, 68, 54)):
            named = replace(button, name=labels.within(title, button.label or button.tip))
            named.draw(frame, FRect(row.right - left, row.centery - 27, width, 54))

    def _deal(self, players: int) -> None:
        self._go.study(study_of_new_deal(players))

    def _ask(self, entry: StudySummary, title: str) -> None:
        text = tr("“{title}” will be gone for good. Any game that it came from stays.", title=title)
        self._go.ask(tr("Delete this study?"), text, tr("Delete"), partial(self._delete, entry))

    def _delete(self, entry: StudySummary) -> None:
        self.listing.wait()  # Or it might still list the file.
        try:
            self._files.delete(entry.path)
        except SaveError as error:
            self._go.tell(tr("Not deleted"), str(error))
        self.on_resume()
