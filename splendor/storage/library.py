"""The window's one door to the disk: saved games, settings, people, statistics and the logs folder."""

import re
import sys
import unicodedata
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from splendor.storage import json_format
from splendor.storage.data_folder import DataFolder, Troubles, files_in
from splendor.storage.errors import SaveError, cause, not_saved
from splendor.storage.profiles.people import People
from splendor.storage.profiles.person import Person
from splendor.storage.profiles.results import Result, Results
from splendor.storage.saves import save_format
from splendor.storage.saves.autosave_index import SUFFIX, SUFFIXES
from splendor.storage.saves.autosaves import Autosaves
from splendor.storage.saves.record import Record, fresh_id, now
from splendor.storage.saves.summary import SaveSummary, read_entry
from splendor.storage.settings import MUSIC_CHOICE, SETTINGS, Settings, made_safe, misspelt
from splendor.text.language import later, tr

_RECENT_GAMES = 10  # These are looked at more closely than the rest.
_TROUBLES = Troubles(
    later("Your settings could not be saved: {cause}."),
    later("Your settings could not be loaded. {why}"),
    later(
        "Your settings come from a newer version of the game, and stay as they are. This version uses its own "
        "defaults, and forgets any change when it closes."
    ),
)


class Library:
    """Make one for each running copy. `home` defaults to SPLENDOR_HOME, or else the system's per-user data folder.

    Only `save_named`, `open` and `delete` raise, and only SaveError. All other trouble comes through `take_notices`.
    """

    def __init__(self, home: Path | None = None) -> None:
        self._home = DataFolder(home)
        self.home = self._home.path
        self.folder = self.home / "saves"  # For the button that opens the saves folder.
        self.logs = self.home / "logs"
        self.people = People(self._home, self._last_name)
        self.statistics = Results(self._home, self.people)
        self._autosaves = Autosaves(self._home, self.folder / "autosaves")
        self._settings_file = self.home / "settings.json"
        for folder in (self.folder, self.logs):
            # The player hears of a bad folder when something is first saved.
            with suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)
        self._count_missed()

    def take_notices(self) -> list[str]:
        """Sentences to show the player, each handed over once. Cheap enough to call every frame."""
        return self._home.take_notices()

    def autosave(self, record: Record) -> bool:
        """Call after every move, undo, redo or change to the record. Never raises; False means it was not saved.

        A record goes on in the autosave file that it came from. It gets a new file, and keeps its id, if it came
        from anywhere else, if another running copy is playing that game, or if the file has since moved on.
        """
        self.people.flush()
        return self._autosaves.write(record)

    def save_named(self, record: Record, title: str, folder: Path | None = None) -> Path:
        """A snapshot in a new file, even if the title was used before. The record is not changed."""
        path = (folder or self.folder) / f"{_file_words(title)}-{fresh_id()}{SUFFIX}"
        try:
            self._home.write(path, save_format.encode(replace(record, title=title, saved_at=now())))
        except (OSError, ValueError) as error:
            raise not_saved(error) from error
        return path

    def entries(self) -> list[SaveSummary]:
        """Autosaves, finished or not, and named saves, newest first."""
        named = [read_entry(path, named=True) for path in files_in(self.folder) if path.suffix.lower() in SUFFIXES]
        return sorted(named + self._autosaves.catalogue.entries(), key=lambda entry: entry.order, reverse=True)

    def latest_unfinished(self) -> SaveSummary | None:
        """The autosave that Continue should `open`."""
        catalogue = self._autosaves.catalogue
        for age, (name, glance) in enumerate(catalogue.latest_first()):
            # A recent game's last file may be damaged below its heading, and leave the game unfinished after all.
            if glance.finished and age >= _RECENT_GAMES:
                continue
            entry = catalogue.entry(name)
            if entry.newer:
                notice = tr("A recent game was saved by a newer version of the game. Update the game to continue it.")
                self._home.tell_once("newer autosave", notice)
            elif not (entry.finished or entry.problem):
                return entry
        return None

    def lately_finished(self) -> list[SaveSummary]:
        """Those of the ten latest autosaves that are over. A kill may have come before their progress was written."""
        catalogue = self._autosaves.catalogue
        recent = (catalogue.entry(name) for name, glance in catalogue.latest_first()[:_RECENT_GAMES] if glance.finished)
        return [entry for entry in recent if entry.finished]

    def unfinished(self) -> list[SaveSummary]:
        """The autosaves that can be played on, latest first. It reads no finished one."""
        catalogue = self._autosaves.catalogue
        entries = (catalogue.entry(name) for name, glance in catalogue.latest_first() if not glance.finished)
        return [entry for entry in entries if not (entry.finished or entry.problem)]

    def at_stake(self) -> list[SaveSummary]:
        """The latest autosave of each rated game that is past its first round and has no result yet."""
        latest = {entry.id: entry for entry in reversed(self.unfinished())}
        return [game for game in latest.values() if game.rated and game.round > 1 and not self.statistics.has(game.id)]

    def open(self, path: Path | str) -> Record:
        """Replay and check any save, changing no file. A damaged autosave gives the previous one, and a notice."""
        path = Path(path)
        record = (
            self._autosaves.open(path) if self._autosaves.holds(path) else save_format.decode(json_format.read(path))
        )
        record.seats = self.people.as_now(record.seats)
        if record.rated and not record.finished and self._is_outrun(record):
            record.took_back = True
        return record

    def delete(self, entry: SaveSummary) -> None:
        """Ask the player first. The game's result stays in the statistics, and a rated game at stake is lost."""
        if self.is_at_stake(entry):
            self._forfeit(entry)
        try:
            if entry.named:
                entry.path.unlink(missing_ok=True)
            else:
                self._autosaves.delete(entry.path)
        except OSError as error:
            raise SaveError(tr("The save could not be deleted: {cause}.", cause=cause(error))) from error

    def give_up(self, record: Record) -> bool:
        """A game that is not on the table. False means that it could not be counted, and stays as it was."""
        if not self.statistics.record(replace(record, given_up=True)):
            return False
        record.given_up = record.finished = True
        self.autosave(record)
        return True

    def is_at_stake(self, entry: SaveSummary) -> bool:
        return entry.rated and any(game.path == entry.path for game in self.at_stake())

    def is_blank(self, person: Person) -> bool:
        """Whether the profile is nobody's yet, so that whoever types a name over it can have it."""
        if not self.people.is_untouched(person):
            return False
        games: list[SaveSummary | Result] = [*self.statistics.owned_results(), *self.unfinished()]
        return all(seat.profile != person.id for game in games for seat in game.seats)

    def load_settings(self) -> Settings:
        """The defaults if the file is missing or damaged."""
        settings = self._home.fetch(self._settings_file, SETTINGS, _TROUBLES) or Settings()
        if settings.muted and (choice := self._home.fetch(self._settings_file, MUSIC_CHOICE, _TROUBLES)):
            settings.music = bool(choice.music)
        if faults := misspelt(settings):
            self._home.tell(" ".join([tr("In {file}:", file=self._settings_file.name), *faults[:3]]))
        return made_safe(settings)

    def save_settings(self, settings: Settings) -> None:
        self._home.store(self._settings_file, SETTINGS, made_safe(settings), _TROUBLES)

    def close(self) -> None:
        """Let other copies play on in the file of the last game. Leaving the program does the same."""
        self._autosaves.release()
        self.people.flush()

    def _is_outrun(self, record: Record) -> bool:
        """Whether the game has ended or had help since this copy of it was saved. Playing on is then taking back."""
        if self.statistics.has(record.id):
            return True
        return any(entry.id == record.id and not entry.rated for entry in self.unfinished())

    def _forfeit(self, entry: SaveSummary) -> None:
        try:
            record = self._autosaves.open(entry.path)
        except SaveError:
            return  # A game that cannot be played on is not given up.
        if not self.statistics.record(replace(record, given_up=True)):
            raise SaveError(tr("The game is rated, and was kept because its result could not be written."))

    def _last_name(self) -> str | None:
        settings = self._home.fetch(self._settings_file, SETTINGS, _TROUBLES) or Settings()
        return next((seat.name for seat in made_safe(settings).seats if seat.level is None), None)

    def _count_missed(self) -> None:
        """A kill or a full disk can come between a game's last autosave and its result."""
        catalogue = self._autosaves.catalogue
        for age, (name, glance) in enumerate(catalogue.latest_first()[:_RECENT_GAMES]):
            entry = catalogue.entry(name) if glance.finished else None
            # An older file may hold an ending that was undone since, and must not replace the one counted.
            if entry and entry.finished and not entry.branched and self.statistics.lacks(entry, this_ending=age == 0):
                with suppress(SaveError):
                    record = save_format.decode(json_format.read(entry.path))
                    self.statistics.record(record, record.saved_at)


def _file_words(title: str) -> str:
    """Letters and digits only, and only those that this system can put in a file's name. The save holds the title."""
    encoding = sys.getfilesystemencoding()
    spellable = unicodedata.normalize("NFD", title).encode(encoding, "ignore").decode(encoding)
    # They are never alone in the name, so no title is a device such as CON.
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", spellable)))[:40].strip("-") or "game"
