"""One file for each game, rewritten after every move, with its previous version kept beside it."""

import os
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from splendor.storage import atomic, json_format
from splendor.storage.data_folder import DataFolder
from splendor.storage.errors import Newer, SaveError, Unreadable
from splendor.storage.lock import Lock
from splendor.storage.saves import save_format
from splendor.storage.saves.autosave_index import PREVIOUS, SUFFIX, SUFFIXES, AutosaveIndex
from splendor.storage.saves.record import AutosaveFile, Record, fresh_id, now
from splendor.storage.saves.summary import SaveSummary
from splendor.text.files import FileFault, FileNotice

_TICK = timedelta(microseconds=1)


class Autosaves:
    def __init__(self, data_folder: DataFolder, folder: Path) -> None:
        self._data = data_folder
        self.folder = folder
        self.index = AutosaveIndex(folder, data_folder.path / "autosaves.cache")
        self._latest: datetime | None = None  # The sort time of the last autosave made.
        self._ours: Path | None = None  # The file of the game that this copy saved last.
        self._lock: Lock | None = None
        atomic.remove_partials(folder)

    def write(self, record: Record) -> bool:
        record.saved_at = now()
        try:
            data = save_format.encode(record, self._sort_time(record))
            path = self._file_for(record)
            self._data.write(path, data, keep_old_as=path.with_suffix(PREVIOUS))
        except (OSError, SaveError) as error:
            self._data.notify_once("autosave", FileNotice.AUTOSAVE_FAILED, why=error)
            return False
        record.file = AutosaveFile(path, data)
        self._data.forget("autosave")
        return True

    def unfinished(self) -> list[SaveSummary]:
        summaries = (self.index.summary(name) for name, indexed in self.index.latest_first() if not indexed.finished)
        return [summary for summary in summaries if not (summary.finished or summary.problem)]

    def may_go_on(self, record: Record) -> bool:
        """False if another running copy is playing in the record's file, or has moved it on."""
        file = record.file
        if not file or file.path.parent != self.folder:
            return True
        if file.path != self._ours:
            with suppress(OSError):  # Where no lock can be made, nobody holds one.
                lock = Lock(self._lock_path(file.path))
                lock.release()
                if lock.busy:
                    return False
        with suppress(SaveError):  # A file that cannot be read has not been played on.
            return file.contents is None or json_format.read(file.path) == file.contents
        return True

    def holds(self, path: Path) -> bool:
        with suppress(OSError, ValueError):
            return path.suffix in SUFFIXES and path.parent.samefile(self.folder)
        return False

    def open(self, path: Path) -> Record:
        path = self.folder / path.name
        data = None
        try:
            data = json_format.read(path)
            record = save_format.decode(data)
        except Newer:
            raise  # Going back to the previous file would set this one aside.
        except SaveError as error:
            record = self._open_previous(path, error)
            record.file = AutosaveFile(path, data, damaged=True)
        else:
            record.file = AutosaveFile(path, data)
        return record

    def delete(self, path: Path) -> None:
        # The previous one first: left alone, it would bring the game back.
        path.with_suffix(PREVIOUS).unlink(missing_ok=True)
        path.unlink(missing_ok=True)
        if path == self._ours:
            self.release()
        with suppress(OSError):
            self._lock_path(path).unlink()

    def release(self) -> None:
        if self._lock:
            self._lock.release()
        self._ours = self._lock = None

    def _sort_time(self, record: Record) -> datetime | None:
        """A time after every other autosave's, where the clock does not give one because it has been set back."""
        if not (record.file and record.file.path == self._ours):
            self._latest = next((indexed.order for _, indexed in self.index.latest_first()), None)
        self._latest = max(record.saved_at, self._latest + _TICK) if self._latest else record.saved_at
        return self._latest if self._latest > record.saved_at else None

    def _open_previous(self, path: Path, error: SaveError) -> Record:
        try:
            record = save_format.decode(json_format.read(path.with_suffix(PREVIOUS)))
        except Newer:
            raise
        except SaveError:
            raise error from None
        why = error if os.path.lexists(path) else FileFault.INTERRUPTED
        self._data.notify(FileNotice.AUTOSAVE_DAMAGED, why=why)
        return record

    def _file_for(self, record: Record) -> Path:
        """The game's own file, or a new one if writing there could destroy progress made elsewhere."""
        file = record.file
        if not (file and file.path.parent == self.folder and self._take_lock(file.path) and _is_untouched(file)):
            file = record.file = AutosaveFile(self.folder / f"{now():%Y-%m-%d}-{fresh_id()}{SUFFIX}", None)
            self._take_lock(file.path)
        self._ours = file.path  # Even without the lock: a new file is ours, and some network drives have no locks.
        if file.damaged:
            # Or it would take the place of the good previous one.
            self._data.set_aside(file.path)
            record.file = AutosaveFile(file.path, None)
        return file.path

    def _take_lock(self, path: Path) -> bool:
        if path == self._ours:
            return True
        self.release()
        self._lock = Lock(self._lock_path(path))
        return self._lock.held

    def _lock_path(self, path: Path) -> Path:
        return self._data.path / "locks" / path.stem


def _is_untouched(file: AutosaveFile) -> bool:
    """Whether the file is as this game last saw it, or gone."""
    try:
        return json_format.read(file.path) == file.contents
    except Unreadable:
        return not os.path.lexists(file.path)
    except SaveError:
        return file.damaged
