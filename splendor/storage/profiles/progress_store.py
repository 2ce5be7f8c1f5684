"""Reads and updates each person's progress files. None is ever half written, or changed from a stale reading."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from splendor.storage import atomic, json_format
from splendor.storage.data_folder import DataFolder
from splendor.storage.errors import Newer, SaveError, Unreadable
from splendor.storage.lock import wait_for_lock
from splendor.storage.saves.autosave_index import PREVIOUS
from splendor.text.files import FileNotice

T = TypeVar("T")


class ProgressStore:
    """Every field of a file's format has a default, which is how a missing file reads. Nothing here raises.

    A change that cannot be written yet stays due: this copy reads the file as if it had been, and tries again.
    """

    def __init__(self, data_folder: DataFolder) -> None:
        self._data = data_folder
        self._due: dict[Path, tuple[json_format.Format[Any], list[Callable[[Any], Any]]]] = {}
        self._threads = threading.RLock()

    def fetch(self, path: Path, kind: json_format.Format[T]) -> T:
        with self._threads:
            try:
                progress, _ = self._read(path, kind)
            except SaveError:
                progress = kind.shape()
            return self._with_changes(path, progress)

    def update(self, path: Path, kind: json_format.Format[T], change: Callable[[T], T]) -> T:
        with self._threads:
            self._due.setdefault(path, (kind, []))[1].append(change)
            self.flush()
            return self.fetch(path, kind)

    def flush(self) -> None:
        with self._threads:
            for path, (kind, _) in list(self._due.items()):
                self._write(path, kind)

    def unwritten(self) -> list[Path]:
        with self._threads:
            return list(self._due)

    def _with_changes(self, path: Path, progress: T) -> T:
        for change in self._due[path][1] if path in self._due else ():
            progress = change(progress)
        return progress

    def _write(self, path: Path, kind: json_format.Format[T]) -> None:
        try:
            with wait_for_lock(self._data.path / "locks" / "people"):
                progress, old = self._read(path, kind)
                over = json_format.as_read(old, progress) if old else None
                data = kind.encode(self._with_changes(path, progress), over)
                if fault := _fault(kind, data):
                    self._data.notify(FileNotice.PROGRESS_LOST, why=fault)
                else:
                    atomic.remove_partials(path.parent)
                    self._data.write(path, data, keep_old_as=path.with_suffix(PREVIOUS))
        except SaveError:
            pass  # The player has been told that the file is newer or unreadable. It must stay as it is.
        except OSError as error:
            self._data.notify_once("progress", FileNotice.PROGRESS_NOT_SAVED, why=error)
        else:
            del self._due[path]
            self._data.forget("progress")

    def _read(self, path: Path, kind: json_format.Format[T]) -> tuple[T, bytes]:
        """With the bytes read. A kill between a write's two renames leaves only the previous file, as damage does."""
        previous = path.with_suffix(PREVIOUS)
        for file in (path, previous):
            if not os.path.lexists(file):
                continue
            name = f"{file.parent.name}/{file.name}"
            try:
                data = json_format.read(file)
                return kind.decode(data), data
            except (Newer, Unreadable) as error:
                if not os.path.lexists(file):
                    continue  # Another copy is between its two renames.
                self._data.notify_once(name, FileNotice.PROGRESS_UNUSED, file=name, why=error)
                raise
            except SaveError as error:
                told = [FileNotice.PROGRESS_NOT_LOADED]
                with suppress(OSError):
                    self._data.set_aside(file)
                    told.append(FileNotice.SET_ASIDE)
                if file is path and previous.exists():
                    told.append(FileNotice.PREVIOUS_USED)
                self._data.notify_once(name, *told, file=name, why=error)
                if os.path.lexists(file):
                    raise  # Writing would lose what a person may yet rescue.
        return kind.shape(), b""


def _fault(kind: json_format.Format[T], data: bytes) -> SaveError | None:
    """A file past its own limits would be taken for damaged at the next reading."""
    try:
        json_format.check_size(data)
        kind.decode(data)
    except SaveError as error:
        return error
    return None
