"""Choosing a file to open, for a player who cannot drop one on the window."""

from enum import Enum, auto
from functools import partial
from pathlib import Path

from pygame import FRect

from splendor.play.worker import Job
from splendor.storage.file_kinds import FoundFile, files_lying_about
from splendor.text import labels
from splendor.text.dates import local_date_and_time
from splendor.text.language import tr, trc
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, RIGHT
from splendor.ui.gfx.lettering import grown
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Nth
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button
from splendor.ui.widgets.scroll import Scroll

_ROW = 92


class Id(Enum):
    OPEN_A_FILE = auto()
    FILES = auto()
    FILE = auto()


def open_file_button(go: Navigation) -> Button:
    tip = tr("A saved game, a challenge, a study or an exported person")
    return Button(Id.OPEN_A_FILE, tr("Open a file"), lambda: go.show(OpenFileScene(go)), tip=tip)


class OpenFileScene(Overlay):
    def __init__(self, go: Navigation) -> None:
        self._go = go
        self._scroll = Scroll(Id.FILES)
        self._files: list[FoundFile] | None = None
        self._listing = Job(lambda _: files_lying_about())  # A folder may be on a slow network.

    def update(self, seconds: float) -> bool:
        if self._listing.done:
            self._files = self._listing.answers
        return self._files is None

    def draw(self, frame: Frame) -> None:
        canvas, files, pitch = frame.canvas, self._files or [], grown(_ROW)
        room = frames.dialog(frame, tr("Open a file"), 1400, 900)
        where = tr("The game’s files in your Downloads, Documents, Desktop and home folders are listed here.")
        canvas.text_box(where, FRect(room.topleft, (room.w, 76)), theme.ASIDE.large, CENTRE, 1.1)
        rows = FRect(room.x, room.y + 88, room.w, room.h - 168)
        if not files:
            note = tr("Looking…") if self._files is None else tr("None was found.")
            canvas.text_box(note, rows, theme.BODY.x_large, CENTRE)
        with self._scroll.area(frame, rows, len(files) * pitch, tr("Open a file")) as top:
            first = int((rows.y - top) // pitch)
            for index, file in enumerate(files[first : first + int(rows.h // pitch) + 2], first):
                self._draw_file(frame, file, index, FRect(rows.x, top + index * pitch, rows.w - 22, pitch - 10))
        self.cancel_button().draw(frame, frames.footer(room, 300))

    def _draw_file(self, frame: Frame, file: FoundFile, index: int, row: FRect) -> None:
        canvas, path, verb = frame.canvas, file.path, trc("verb", "Open")
        canvas.plate(row, theme.ROW)
        canvas.text(path.name, (row.x + 24, row.y + row.h * 0.32), theme.STRONG.large, room=row.w - 270)
        y, half = row.y + row.h * 0.72, (row.w - 280) / 2
        canvas.text(path.parent.name, (row.x + 24, y), theme.CAPTION.medium, room=half)
        canvas.text(local_date_and_time(file.changed_at), (row.right - 246, y), theme.CAPTION.medium, RIGHT, half)
        button = Button(Nth(Id.FILE, index), verb, partial(self._open, path), name=labels.within(path.name, verb))
        button.draw(frame, FRect(row.right - 220, row.centery - 30, 204, 60))

    def _open(self, path: Path) -> None:
        self.close()
        self._go.open_file(path)
