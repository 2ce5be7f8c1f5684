"""All that the window reads from the disk or writes to it: saved games, settings, people and results."""

import re
import sys
import unicodedata
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from splendor.storage import json_format
from splendor.storage.account.account import Account
from splendor.storage.account.live_games import LiveGames
from splendor.storage.data_folder import DataFolder, files_in
from splendor.storage.errors import SaveError
from splendor.storage.profiles.people import People
from splendor.storage.profiles.person import Person
from splendor.storage.saves import save_format
from splendor.storage.saves.autosave_index import SUFFIX, SUFFIXES
from splendor.storage.saves.autosaves import Autosaves
from splendor.storage.saves.record import Record, fresh_id, now
from splendor.storage.saves.summary import SaveSummary, read_summary
from splendor.storage.saves.titles import retitled
from splendor.storage.settings import Settings
from splendor.storage.settings_file import SettingsFile
from splendor.storage.sketch import SketchFile
from splendor.storage.studies.study_files import StudyFiles
from splendor.text.files import FileFault, FileNotice

_RECENT_GAMES = 10  # These are looked at more closely than the rest.


class Library:
    """Make one for each running copy. `path` defaults to SPLENDOR_HOME, or else the system's per-user data folder.

    Only `save_named`, `open` and `delete` raise, and only SaveError. All other trouble comes through `take_notices`.
    """

    def __init__(self, path: Path | None = None) -> None:
        self._data = DataFolder(path)
        self.path = self._data.path
        self.folder = self.path / "saves"  # For the button that opens the saves folder.
        self.logs = self.path / "logs"
        self.studies = StudyFiles(self._data, lambda: self.people.current.id)
        self.sketches = SketchFile(self._data)
        self.people = People(self._data, self._last_name)
        self.account = Account(self._data, self.people)
        self._autosaves = Autosaves(self._data, self.folder / "autosaves")
        self.live = LiveGames(self.account, self._autosaves)
        self._settings = SettingsFile(self._data)
        for folder in (self.folder, self.logs):
            # The player hears of a bad folder when something is first saved.
            with suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)
        self.live.recover()

    def take_notices(self) -> list[str]:
        """Sentences to show the player, each handed over once. Cheap enough to call every frame."""
        return self._data.take_notices()

    def autosave(self, record: Record) -> bool:
        """Call after every move, undo, redo or change to the record. Never raises; False means it was not saved.

        This is also what counts a game. A record that is not the live line of its game becomes practice.
        """
        self.people.flush()
        return self.live.keep(record)

    def flush(self) -> bool:
        """Try again to write the progress and results that a full disk held up. Returns whether nothing is left."""
        return all((self.people.flush(), self.account.flush()))

    def save_named(self, record: Record, title: str, folder: Path | None = None) -> Path:
        """A snapshot in a new file, even if the title was used before. The record is not changed."""
        path = (folder or self.folder) / f"{file_words(title)}-{fresh_id()}{SUFFIX}"
        try:
            self._data.write(path, save_format.encode(replace(record, title=title, saved_at=now())))
        except (OSError, ValueError) as error:
            raise SaveError(FileFault.NOT_SAVED, why=error) from error
        return path

    def saves(self) -> list[SaveSummary]:
        """Autosaves, finished or not, and named saves, newest first."""
        named = [read_summary(path, named=True) for path in files_in(self.folder) if path.suffix.lower() in SUFFIXES]
        found = self.live.labelled(named + self._autosaves.index.summaries())
        return sorted(found, key=lambda summary: summary.order, reverse=True)

    def saves_of(self, person: Person) -> list[SaveSummary]:
        """Those of `saves` that are this person's, with everybody's name as it is today."""
        roster = self.people.roster()
        return [roster.with_current_names(game) for game in self.saves() if roster.belongs_to(game, person)]

    def latest_unfinished(self, person: Person | None = None) -> SaveSummary | None:
        """The autosave that this person's Continue should `open`, or else the latest of anybody's."""
        index, roster = self._autosaves.index, self.people.roster()
        for age, (name, indexed) in enumerate(index.latest_first()):
            # A recent game's last file may be damaged below its heading, and leave the game unfinished after all.
            if indexed.finished and age >= _RECENT_GAMES:
                continue
            summary = index.summary(name)
            if summary.newer:
                self._data.notify_once("newer autosave", FileNotice.AUTOSAVE_NEWER)
            elif not (summary.finished or summary.problem) and (not person or roster.belongs_to(summary, person)):
                return roster.with_current_names(summary)
        return None

    def lately_finished(self) -> list[SaveSummary]:
        """Those of the ten latest autosaves that are over."""
        index = self._autosaves.index
        recent = (index.summary(name) for name, indexed in index.latest_first()[:_RECENT_GAMES] if indexed.finished)
        return [summary for summary in recent if summary.finished]

    def unfinished(self) -> list[SaveSummary]:
        """The autosaves that can be played on, latest first. It reads no finished one."""
        return self._autosaves.unfinished()

    def open(self, path: Path | str) -> Record:
        """Replay and check any save, changing no file. A damaged autosave gives the previous one, and a notice."""
        path = Path(path)
        record = (
            self._autosaves.open(path) if self._autosaves.holds(path) else save_format.decode(json_format.read(path))
        )
        seats = self.people.with_current_names(record.seats)
        record.seats, record.title = seats, retitled(record.title, record.seats, seats)
        record.just_opened = True
        return record

    def delete(self, summary: SaveSummary) -> None:
        """Ask the player first. The game's result stays in the statistics, and a rated game at stake is lost."""
        if not self.live.before_deleting(summary):
            raise SaveError(FileFault.NOT_FORFEITED)
        try:
            if summary.named:
                summary.path.unlink(missing_ok=True)
            else:
                self._autosaves.delete(summary.path)
        except OSError as error:
            raise SaveError(FileFault.NOT_DELETED, why=error) from error

    def is_blank(self, person: Person) -> bool:
        """Whether the profile was made automatically and never used, so that a new name may replace its own."""
        if not self.people.is_untouched(person):
            return False
        seated = (seat.profile for game in self.unfinished() for seat in game.seats)
        return not self.account.standing(person.id).attempts and person.id not in seated

    def load_settings(self) -> Settings:
        """The defaults if the file is missing or damaged."""
        return self._settings.load()

    def save_settings(self, settings: Settings) -> None:
        self._settings.save(settings)

    def close(self) -> None:
        """Let other copies play on in the file of the last game. Leaving the program does the same."""
        self._autosaves.release()
        self.flush()

    def _last_name(self) -> str | None:
        return next((seat.name for seat in self._settings.peek().seats if seat.level is None), None)


def file_words(title: str) -> str:
    """A title as part of a file name: those of its letters and digits that this system can spell."""
    encoding = sys.getfilesystemencoding()
    spellable = unicodedata.normalize("NFD", title).encode(encoding, "ignore").decode(encoding)
    # They are never alone in the name, so no title is a device such as CON.
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", spellable)))[:40].strip("-") or "game"
