"""The dialogs of exporting a person to a file, and of importing one."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

import pygame
from pygame import FRect

from splendor.ai.stop import Stop
from splendor.content.emblems import EMBLEMS
from splendor.play.worker import Job
from splendor.storage.data_folder import other_folders
from splendor.storage.errors import SaveError
from splendor.storage.library import Library
from splendor.storage.profiles.person import Person
from splendor.storage.transfer import person_file
from splendor.storage.transfer.exporting import Exported, export_person
from splendor.storage.transfer.importing import Imported, import_person, namesake
from splendor.storage.transfer.person_file import PersonFile
from splendor.text.language import tr, trn
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.shell.desktop import open_folder
from splendor.ui.shell.dialog import DialogScene
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Action
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.portrait import draw_emblem

T = TypeVar("T")


class Id(Enum):
    SOMEBODY_ELSE = auto()
    THE_SAME_PERSON = auto()


class WorkingScene(Overlay, Generic[T]):
    """A dialog that waits for slow work on files. It gives way to `done`, or to `failed` with the cause."""

    def __init__(
        self,
        title: str,
        work: Callable[[Stop], T],
        done: Callable[[T], object],
        failed: Callable[[str], object],
        *,
        can_cancel: bool = True,
    ) -> None:
        self._title = title
        self._done = done
        self._failed = failed
        self._can_cancel = can_cancel
        self._cause = tr("The game met an unexpected error. The details are in its log.")
        self._job = Job(partial(self._attempt, work))

    def _attempt(self, work: Callable[[Stop], T], stop: Stop) -> list[T]:
        try:
            return [work(stop)]
        except SaveError as error:
            self._cause = str(error)
            return []

    def update(self, seconds: float) -> bool:
        if self._job.done:
            self.close()
            if self._job.answers:
                self._done(self._job.answers[0])
            else:
                self._failed(self._cause)
        return True

    def draw(self, frame: Frame) -> None:
        room = frames.dialog(frame, self._title, 900, 340)
        note = FRect(room.topleft, (room.w, 80))
        frame.canvas.text_box(tr("With many games this takes a while."), note, theme.ASIDE.large, CENTRE)
        refusal = "" if self._can_cancel else tr("This cannot be stopped half way.")
        replace(self.cancel_button(), refusal=refusal).draw(frame, frames.footer(room, 270))

    def on_event(self, event: pygame.Event) -> bool:
        return event.type == pygame.DROPFILE  # One file at a time.

    def on_escape(self) -> None:
        if self._can_cancel:
            self.close()

    def on_exit(self) -> None:
        if self._can_cancel:
            self._job.cancel()
        else:
            self._job.wait()


class NamesakeScene(Overlay):
    """Asks whether a file's person is the one here who has their name. `answer` is given that one, or None."""

    def __init__(self, here: Person, emblem: str, answer: Callable[[Person | None], object]) -> None:
        self._here = here
        self._emblem = emblem if emblem in EMBLEMS else EMBLEMS[0]
        self._answer = answer

    def draw(self, frame: Frame) -> None:
        canvas, name = frame.canvas, self._here.shown_name
        room = frames.dialog(frame, tr("The same person?"), 1100, 620)
        for side, emblem, place in (
            (-1, self._here.emblem, tr("On this computer")),
            (1, self._emblem, tr("In the file")),
        ):
            x = room.centerx + 200 * side
            draw_emblem(canvas, emblem, (x, room.y + 70), 132)
            canvas.text(name, (x, room.y + 166), theme.NAME, CENTRE, 380)
            canvas.text(place, (x, room.y + 202), theme.ASIDE.medium, CENTRE, 380)
        text = tr("If they are one person, their games, rating and progress are joined for good.")
        canvas.text_box(text, FRect(room.x, room.y + 240, room.w, 100), theme.BODY, CENTRE)
        buttons = [
            self.cancel_button(),
            Button(Id.SOMEBODY_ELSE, tr("Somebody else"), partial(self._choose, None)),
            Button(Id.THE_SAME_PERSON, tr("The same person"), partial(self._choose, self._here), primary=True),
        ]
        button_row(frame, frames.footer(room, room.w), buttons)

    def _choose(self, person: Person | None) -> None:
        self.close()
        self._answer(person)


def begin_export(go: Navigation, library: Library, person: Person) -> None:
    def done(exported: Exported) -> None:
        text = tr("Take this file to the other computer, and drop it on the game’s window:\n{path}", path=exported.path)
        if exported.left_out:
            text += "\n" + trn(
                "{count} damaged save was left out.", "{count} damaged saves were left out.", exported.left_out
            )
        if count := exported.studies_left_out:
            text += "\n" + trn("{count} damaged study was left out.", "{count} damaged studies were left out.", count)
        title = tr("{name} is exported", name=person.shown_name)
        go.show(DialogScene(title, text, (tr("Open the folder"), partial(show, exported.path)), no=tr("OK")))

    def show(path: Path) -> None:
        if not open_folder(path.parent):
            go.tell(tr("Exported"), tr("No file manager could be started. The file is\n{path}", path=path))

    work = partial(export_person, library, person, [*other_folders(), library.path])
    go.show(WorkingScene(tr("Exporting"), work, done, partial(go.tell, tr("Not exported"))))


def begin_import(go: Navigation, library: Library, path: Path, from_the_menu: Callable[[Action], object]) -> None:
    """The open game is left, by `from_the_menu`, only once the whole file has been found good."""

    def refuse(cause: str) -> None:
        go.tell(tr("Not imported"), f"{path.name}\n{cause}")

    def checked(file: PersonFile) -> None:
        if here := namesake(library, file):
            go.show(NamesakeScene(here, file.who.emblem, partial(merge, file)))
        else:
            merge(file, None)

    def merge(file: PersonFile, same_as: Person | None) -> None:
        def work(_: Stop) -> Imported:
            return import_person(library, file, same_as)

        from_the_menu(lambda: go.show(WorkingScene(tr("Importing"), work, done, refuse, can_cancel=False)))

    def done(imported: Imported) -> None:
        games = trn(
            "{count} game was added or brought up to date.",
            "{count} games were added or brought up to date.",
            imported.games,
        )
        text = tr(
            "{name} is playing now, with the rating and progress of both computers.", name=imported.person.shown_name
        )
        studies = trn(
            "{count} study was added or brought up to date.",
            "{count} studies were added or brought up to date.",
            imported.studies,
        )
        lines = text, games if imported.games else tr("The file held no new games."), studies * bool(imported.studies)
        go.tell(tr("Imported"), "\n".join(filter(None, lines)))

    go.show(WorkingScene(tr("Checking the file"), partial(person_file.read, path), checked, refuse))
