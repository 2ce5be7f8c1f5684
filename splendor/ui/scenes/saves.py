"""The list of saved games."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from splendor.play.worker import Job
from splendor.storage.entry import Entry
from splendor.storage.errors import SaveError
from splendor.ui import theme
from splendor.ui.desktop import open_folder
from splendor.ui.frame import Frame
from splendor.ui.gfx.canvas import CENTRE, RIGHT
from splendor.ui.stack import Scene
from splendor.ui.table import words
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.choice import choice
from splendor.ui.widgets.portrait import draw_portrait
from splendor.ui.widgets.scroll import Scroll

if TYPE_CHECKING:
    from splendor.ui.app import App

_ROW = 128
_SHELVES = {"all": "All", "unfinished": "Unfinished", "finished": "Finished", "named": "Named"}


class SavesScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scroll = Scroll("saves")
        self._shelf = "all"
        self._entries: list[Entry] | None = None
        # A slow disk or a thousand files must not stall the window.
        self.listing: Job[Entry] = Job(lambda _: app.library.entries())

    def update(self, seconds: float) -> bool:
        if self._entries is None and self.listing.done:
            self._entries = self.listing.answers
        return self._entries is None

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        frames.velvet(canvas)
        room = frames.page(canvas, "Saved games", 1600, 1020)
        choice(frame, "shelf", FRect(room.centerx - 400, room.y, 800, 48), _SHELVES, self._shelf, self._choose_shelf)
        shelf, entries = FRect(room.x, room.y + 66, room.w, room.h - 150), self._shelved()
        if not entries:
            note = "Nothing here yet. Games save themselves.\nYou can also drop a .splendor file on this window."
            canvas.paragraph(
                "Looking…" if self._entries is None else note,
                (shelf.centerx, shelf.y + 260),
                theme.ASIDE.at(27),
                900,
                CENTRE,
            )
        with self._scroll.area(frame, shelf, len(entries) * _ROW) as top:
            first = int((shelf.y - top) // _ROW)
            for index, entry in enumerate(entries[first : first + int(shelf.h // _ROW) + 2], first):
                self._draw_entry(frame, entry, index, FRect(shelf.x, top + index * _ROW, shelf.w - 22, _ROW - 12))
        buttons = [Button("Back", self.close), Button("Open the folder", self._open_folder, icon="folder")]
        button_row(frame, frames.footer(room, 680), buttons)

    def _shelved(self) -> list[Entry]:
        def belongs(entry: Entry) -> bool:
            state = "damaged" if entry.problem else "finished" if entry.finished else "unfinished"
            return self._shelf in ("all", state) or (self._shelf == "named" and entry.named)

        return list(filter(belongs, self._entries or ()))

    def _choose_shelf(self, shelf: str) -> None:
        self._shelf, self._scroll.offset = shelf, 0

    def _draw_entry(self, frame: Frame, entry: Entry, index: int, row: FRect) -> None:
        canvas, go, x = frame.canvas, self.app.go, row.x + 24
        canvas.plate(row, theme.CLOTH)
        title = entry.title or (entry.path.stem if entry.problem else "Autosave")
        used = canvas.text(title, (x, row.y + 30), theme.HEADING if entry.named else theme.NAME, room=520)
        # Playing on from a named save makes an autosave with the same title.
        aside = f"autosave, {_state(entry)}" if entry.title and not entry.named else _state(entry)
        canvas.text(aside, (x + used + 20, row.y + 32), theme.ASIDE.at(22), room=790 - used)
        canvas.text(_date(entry), (row.right - 410, row.y + 32), theme.SMALL.at(22), RIGHT)
        if entry.problem:
            canvas.text(entry.problem, (x, row.y + 80), theme.STRONG.ink(theme.WARNING), room=row.w - 440)
        for seat, (sitter, score) in enumerate(zip(entry.seats, entry.scores, strict=False)):
            left = x + 262 * seat
            draw_portrait(canvas, seat, sitter, (left + 20, row.y + 80), 48)
            used = canvas.text(
                sitter.name, (left + 50, row.y + 80), theme.STRONG.at(23).ink(theme.SEAT_INKS[seat]), room=150
            )
            canvas.text(str(score), (left + 62 + used, row.y + 79), theme.POINTS.at(33))
        buttons = FRect(row.right - 384, row.centery - 27, 148, 54)
        if entry.finished:
            Button("Review", partial(go.review_file, entry.path), name=f"review {index}").draw(frame, buttons)
        label = "Continue" if not (entry.finished or entry.problem) else "Open"
        Button(label, partial(go.open_file, entry.path), primary=label != "Open", name=f"open {index}").draw(
            frame, buttons.move(158, 0), 21
        )
        delete = Button("", partial(self._ask_to_delete, entry), icon="trash", tip="Delete", name=f"delete {index}")
        delete.draw(frame, FRect(row.right - 68, buttons.y, 54, 54))

    def _ask_to_delete(self, entry: Entry) -> None:
        what = f"“{entry.title}”" if entry.title and entry.named else "This autosave"
        text = f"{what}, from {_date(entry)}, will be gone for good."
        self.app.go.ask("Delete this save?", text, Button("Delete", partial(self._delete, entry)))

    def _delete(self, entry: Entry) -> None:
        try:
            self.app.library.delete(entry)
        except SaveError as error:
            self.app.go.tell("Not deleted", str(error))
        else:
            self._entries = [other for other in self._entries or () if other is not entry]

    def _open_folder(self) -> None:
        folder = self.app.library.folder
        if open_folder(folder):
            self.app.notices.say(f"Opening {folder}")
        else:
            self.app.go.tell("The saves folder", f"No file manager could be started. Your saves are in\n{folder}")


def _state(entry: Entry) -> str:
    if entry.problem:
        return "cannot be opened"
    if entry.winners:
        return f"won by {words.listed(entry.seats[seat].name for seat in entry.winners)} in round {entry.round}"
    return f"given up in round {entry.round}" if entry.given_up else f"round {entry.round}"


def _date(entry: Entry) -> str:
    local = entry.saved_at.astimezone()
    return f"{local.day} {local:%b %Y, %H:%M}"
