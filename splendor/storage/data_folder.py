"""The per-user data folder: where it is, safe reading and writing in it, and a queue of notices for the player."""

import os
import sys
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from splendor.storage import atomic, json_format
from splendor.storage.errors import Newer, SaveError, Unreadable
from splendor.storage.saves.record import fresh_id
from splendor.text.files import FileNotice, worded
from splendor.text.punctuation import joined

T = TypeVar("T")


def default_folder() -> Path:
    if chosen := os.environ.get("SPLENDOR_HOME"):
        return Path(chosen).expanduser()
    import platformdirs  # Only here, to keep `import splendor` quick for bots and scripts.

    return platformdirs.user_data_path("splendor" if sys.platform == "linux" else "Splendor", appauthor=False)


def other_folders() -> list[Path]:
    """Documents, Desktop and the home folder: where a game can be saved if the data folder cannot be written."""
    import platformdirs

    known = (platformdirs.user_documents_path(), platformdirs.user_desktop_path(), Path.home())
    return [folder for folder in dict.fromkeys(known) if os.access(folder, os.W_OK)]


@dataclass(frozen=True, slots=True)
class NoticeSet:
    """What to tell the player about one kind of file."""

    not_saved: FileNotice
    not_loaded: FileNotice
    newer: FileNotice


class DataFolder:
    """Folders are made when first written to, so one that vanishes in mid-game comes back."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = (path or default_folder()).absolute()
        self._notices: deque[str] = deque()
        self._topics: set[str] = set()
        self._not_loaded: set[Path] = set()  # Never to be written over: a person may yet rescue them.

    def notify(self, *notices: FileNotice, **details: Any) -> None:
        self._notices.append(joined(*(worded(notice, **details) for notice in notices)))

    def notify_once(self, topic: str, *notices: FileNotice, **details: Any) -> None:
        """Nothing more is said on this topic until `forget` is called with it."""
        if topic not in self._topics:
            self._topics.add(topic)
            self.notify(*notices, **details)

    def forget(self, topic: str) -> None:
        self._topics.discard(topic)

    def take_notices(self) -> list[str]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def write(self, path: Path, data: bytes, keep_old_as: Path | None = None) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        atomic.write(path, data, keep_old_as)

    def store(self, path: Path, kind: json_format.Format[T], contents: T, notices: NoticeSet) -> bool:
        """Write, or else tell the player once why not. False means that it is worth trying again.

        A newer release's file is never written over.
        """
        if kind.is_newer(path):
            self.notify_once(notices.newer, notices.newer)
            return True
        try:
            if path in self._not_loaded:
                self.set_aside(path)
            self.write(path, kind.encode(contents))
        except OSError as error:
            self.notify_once(notices.not_saved, notices.not_saved, why=error)
            return False
        return True

    def fetch(self, path: Path, kind: json_format.Format[T], notices: NoticeSet) -> T | None:
        """None if the file is missing or of no use. A damaged one is set aside, and the player is told."""
        if not os.path.lexists(path):
            return None
        try:
            contents = kind.decode(json_format.read(path))
        except Newer:
            self.notify_once(notices.newer, notices.newer)
            return None
        except SaveError as error:
            self._not_loaded.add(path)
            told = [notices.not_loaded]
            if not isinstance(error, Unreadable):
                with suppress(OSError):
                    self.set_aside(path)
                    told.append(FileNotice.SET_ASIDE)
            self.notify_once(notices.not_loaded, *told, why=error)
            return None
        self._not_loaded.discard(path)
        return contents

    def set_aside(self, path: Path) -> None:
        """Move a file into the folder "damaged"."""
        folder = self.path / "damaged"
        with suppress(FileNotFoundError):
            folder.mkdir(exist_ok=True)
            atomic.move(path, folder / f"{path.stem}-{fresh_id()}{path.suffix}")
        self._not_loaded.discard(path)


def files_in(folder: Path) -> list[Path]:
    return [folder / name for name in names_in(folder)]


def names_in(folder: Path) -> list[str]:
    """Without hidden files, such as unfinished writes and the "._" twins that macOS leaves on shared drives."""
    try:
        return [name for name in os.listdir(folder) if not name.startswith(".")]  # noqa: PTH208 (ten times as quick)
    except OSError:
        return []
