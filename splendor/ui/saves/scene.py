"""The list of saved games."""

from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.cast import TUTOR
from splendor.content.game_kinds import GameKind
from splendor.content.loader import BadContent
from splendor.content.voyage import island_by_id
from splendor.play.worker import Job
from splendor.storage.errors import SaveError
from splendor.storage.library import Library
from splendor.storage.saves.summary import SaveSummary
from splendor.storage.saves.titles import shown_title
from splendor.text import labels
from splendor.text import voyage as voyage_text
from splendor.text.counting import RULE
from splendor.text.dates import local_date_and_time
from splendor.text.game_kinds import KIND_LABELS
from splendor.text.language import later, listed, tr, trc
from splendor.text.punctuation import joined
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, RIGHT
from splendor.ui.saves.open_dialog import open_file_button
from splendor.ui.shell.desktop import open_folder
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Nth
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.notices import Notices
from splendor.ui.shell.scene import Scene
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.choice import choice
from splendor.ui.widgets.portrait import draw_emblem, draw_medallion, draw_portrait
from splendor.ui.widgets.scroll import Scroll

_ROW = 128
_FILTERS = {
    # Translators: this and the next three filter the saved games.
    "all": later("All"),
    "unfinished": later("Unfinished"),
    "finished": later("Finished"),
    # Translators: saved under a name.
    "named": later("Named"),
}


class Id(Enum):
    SAVES = auto()
    FILTER = auto()
    REVIEW = auto()
    STUDY = auto()
    OPEN = auto()
    DELETE = auto()
    OPEN_THE_FOLDER = auto()


class SavesScene(Scene):
    def __init__(self, go: Navigation, library: Library, notices: Notices) -> None:
        self._go = go
        self._library = library
        self._notices = notices
        self._scroll = Scroll(Id.SAVES)
        self._filter = "all"
        self._entries: list[SaveSummary] | None = None
        self._person = library.people.current
        # A slow disk or a thousand files must not stall the window.
        self.listing: Job[SaveSummary] = Job(lambda _: library.saves_of(self._person))

    def update(self, seconds: float) -> bool:
        if self._entries is None and self.listing.done:
            self._entries = self.listing.answers
        return self._entries is None

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        room = frames.screen(frame, tr("Saved games"), 1600, 1020)
        filters = {key: tr(label) for key, label in _FILTERS.items()}
        choice(frame, Id.FILTER, FRect(room.centerx - 400, room.y, 800, 48), filters, self._filter, self._choose_filter)
        draw_emblem(canvas, self._person.emblem, (room.x + 26, room.y + 24), 52)
        canvas.text(self._person.shown_name, (room.x + 64, room.y + 24), theme.NAME, room=room.w / 2 - 480)
        key, entries = FRect(room.x, room.y + 66, room.w, room.h - 200), self._filtered()
        if not entries:
            draw_medallion(canvas, TUTOR, (key.centerx, key.y + 200), 220)
            note = tr("Nothing here yet. Games save themselves.\nYou can also drop a .skerry file on this window.")
            text = tr("Looking…") if self._entries is None else note
            canvas.paragraph(text, (key.centerx, key.y + 340), theme.ASIDE.large, 900, CENTRE)
        with self._scroll.area(frame, key, len(entries) * _ROW, tr("Saved games")) as top:
            first = int((key.y - top) // _ROW)
            for index, entry in enumerate(entries[first : first + int(key.h // _ROW) + 2], first):
                self._draw_entry(frame, entry, index, FRect(key.x, top + index * _ROW, key.w - 22, _ROW - 12))
        canvas.paragraph(tr(RULE), (room.centerx, key.bottom + 10), theme.ASIDE.medium, room.w, CENTRE, 1.1, 52)
        buttons = [
            self.back_button(),
            open_file_button(self._go),
            Button(Id.OPEN_THE_FOLDER, tr("Open the folder"), self._open_folder, icon="folder"),
        ]
        button_row(frame, frames.footer(room, 1020), buttons)

    def _filtered(self) -> list[SaveSummary]:
        def belongs(entry: SaveSummary) -> bool:
            state = "damaged" if entry.problem else "finished" if entry.finished else "unfinished"
            return self._filter in ("all", state) or (self._filter == "named" and entry.named)

        return list(filter(belongs, self._entries or ()))

    def _choose_filter(self, key: str) -> None:
        self._filter, self._scroll.offset = key, 0

    def _draw_entry(self, frame: Frame, entry: SaveSummary, index: int, row: FRect) -> None:
        canvas, x = frame.canvas, row.x + 24
        canvas.plate(row, theme.ROW)
        title = shown_title(entry.title, entry.seats) or _untitled(entry)
        used = canvas.text(title, (x, row.y + 30), theme.HEADING if entry.named else theme.NAME, room=520)
        # Playing on from a named save makes an autosave with the same title.
        # Translators: {state} is such as “round 4” or “cannot be opened”.
        aside = tr("autosave · {state}", state=_state(entry)) if entry.title and not entry.named else _state(entry)
        canvas.text(aside, (x + used + 20, row.y + 32), theme.ASIDE.medium, room=760 - used)
        when = local_date_and_time(entry.saved_at)
        canvas.text(when, (row.right - 410, row.y + 32), theme.CAPTION.medium, RIGHT, row.w - 1230)
        if entry.problem:
            canvas.text(entry.problem, (x, row.y + 80), theme.STRONG.ink(theme.WARNING), room=row.w - 440)
        for seat, (occupant, score) in enumerate(zip(entry.seats, entry.scores, strict=False)):
            pitch = min(360, 1080 / len(entry.seats))
            left = x + pitch * seat
            draw_portrait(canvas, seat, occupant, (left + 24, row.y + 81), 50)
            style = theme.STRONG.large.ink(theme.SEAT_INKS[seat])
            used = canvas.text(occupant.shown_name, (left + 58, row.y + 80), style, room=pitch - 156)
            used += canvas.text(str(score), (left + 70 + used, row.y + 79), theme.POINTS.xx_large)
            if seat in entry.winners:
                canvas.icon("ornaments/winner", (left + 96 + used, row.y + 78), 36)
        self._draw_buttons(frame, entry, index, row, title)

    def _draw_buttons(self, frame: Frame, entry: SaveSummary, index: int, row: FRect, title: str) -> None:
        def draw(button: Button, left: float, width: float) -> None:
            named = replace(button, name=labels.within(title, button.label or button.tip))
            named.draw(frame, FRect(row.right - left, row.centery - 27, width, 54))

        go, goes_on = self._go, not (entry.finished or entry.problem)
        if entry.finished:
            draw(Button(Nth(Id.REVIEW, index), trc("verb", "Review"), partial(go.review_file, entry.path)), 384, 148)
        elif goes_on:
            draw(Button(Nth(Id.STUDY, index), trc("verb", "Study"), partial(go.study_file, entry.path)), 384, 148)
        label = tr("Continue") if goes_on else trc("verb", "Open")
        draw(Button(Nth(Id.OPEN, index), label, partial(go.open_file, entry.path), primary=goes_on), 226, 148)
        delete = partial(self._ask_to_delete, entry)
        draw(Button(Nth(Id.DELETE, index), "", delete, icon="trash", tip=tr("Delete")), 68, 54)

    def _ask_to_delete(self, entry: SaveSummary) -> None:
        date = local_date_and_time(entry.saved_at)
        if entry.title and entry.named:
            # Translators: a saved game's title, and its date and time.
            text = tr(
                "“{title}”, from {date}, will be gone for good.", title=shown_title(entry.title, entry.seats), date=date
            )
        else:
            text = tr("This autosave, from {date}, will be gone for good.", date=date)
        if entry.rated and not entry.named:
            text = joined(text, tr("It is a rated game, so deleting it counts as a loss."))
        elif not (entry.named or entry.finished or entry.branched) and (
            cost := KIND_LABELS[entry.origin.kind].loss_cost
        ):
            text = joined(text, tr(cost))
        owners = self._library.people.roster().owners(entry.seats, entry.saved_at)
        if others := [owner.shown_name for owner in owners if owner.id != self._person.id]:
            text = joined(text, tr("It will be gone for {names} too.", names=listed(others)))
        self._go.ask(tr("Delete this save?"), text, tr("Delete"), partial(self._delete, entry))

    def _delete(self, entry: SaveSummary) -> None:
        try:
            self._library.delete(entry)
        except SaveError as error:
            self._go.tell(tr("Not deleted"), str(error))
        else:
            self._entries = [other for other in self._entries or () if other is not entry]

    def _open_folder(self) -> None:
        folder = self._library.folder
        if open_folder(folder):
            self._notices.say(tr("Opening {folder}", folder=folder))
        else:
            text = tr("No file manager could be started. Your saves are in\n{folder}", folder=folder)
            self._go.tell(tr("The saves folder"), text)


def _state(entry: SaveSummary) -> str:
    return tr("practice · {state}", state=_progress(entry)) if entry.branched else _progress(entry)


def _progress(entry: SaveSummary) -> str:
    if entry.problem:
        # Translators: this and those below describe a saved game in the list.
        return tr("from a newer version") if entry.newer else tr("cannot be opened")
    if entry.winners:
        names = listed(entry.seats[seat].shown_name for seat in entry.winners)
        return tr("won by {names} in round {round}", names=names, round=entry.round)
    if entry.given_up:
        return tr("given up in round {round}", round=entry.round)
    return tr("rated, round {round}", round=entry.round) if entry.rated else tr("round {round}", round=entry.round)


def _untitled(entry: SaveSummary) -> str:
    if entry.problem:
        return entry.path.stem
    if entry.origin.kind is GameKind.ISLAND:
        with suppress(BadContent):
            if island := island_by_id(entry.origin.id):
                return voyage_text.title(island)
    return tr(KIND_LABELS[entry.origin.kind].title)
