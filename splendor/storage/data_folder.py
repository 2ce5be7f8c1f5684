"""The data folder, and what the player should be told about it."""

import os
import sys
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from splendor.storage import atomic, json_format
from splendor.storage.errors import Newer, SaveError, Unreadable, cause
from splendor.storage.saves.record import fresh_id
from splendor.text.language import tr

T = TypeVar("T")


def default_folder() -> Path:
    if chosen := os.environ.get("SPLENDOR_HOME"):
        return Path(chosen).expanduser()
    import platformdirs  # Only here, to keep `import splendor` quick for bots and scripts.

    return platformdirs.user_data_path("splendor" if sys.platform == "linux" else "Splendor", appauthor=False)


def other_folders() -> list[Path]:
    """Places that a player knows, for a game that the data folder cannot take."""
    import platformdirs

    known = (platformdirs.user_documents_path(), platformdirs.user_desktop_path(), Path.home())
    return [folder for folder in dict.fromkeys(known) if os.access(folder, os.W_OK)]


@dataclass(frozen=True, slots=True)
class Troubles:
    """What to tell the player about one kind of file. The first takes a `cause`, and the second a `why`."""

    not_saved: str
    not_loaded: str
    kept: str


class DataFolder:
    """Folders are made when first written to, so one that vanishes in mid-game comes back."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = (path or default_folder()).absolute()
        self._notices: deque[str] = deque()
        self._troubles: set[str] = set()
        self._not_loaded: set[Path] = set()  # Never to be written over: a person may yet rescue them.

    def tell(self, notice: str) -> None:
        self._notices.append(notice)

    def tell_once(self, trouble: str, notice: str) -> None:
        if trouble not in self._troubles:
            self._troubles.add(trouble)
            self.tell(notice)

    def forget(self, trouble: str) -> None:
        """The trouble is over, so it would be news if it came back."""
        self._troubles.discard(trouble)

    def take_notices(self) -> list[str]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def write(self, path: Path, data: bytes, keep_old_as: Path | None = None) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        atomic.write(path, data, keep_old_as)

    def store(self, path: Path, kind: json_format.Format[T], contents: T, troubles: Troubles) -> bool:
        """Write, or else tell the player once why not. False means that it is worth trying again.

        A newer release's file is never written over.
        """
        if kind.is_newer(path):
            self.tell_once(troubles.kept, tr(troubles.kept))
            return True
        try:
            if path in self._not_loaded:
                self.set_aside(path)
            self.write(path, kind.encode(contents))
        except OSError as error:
            self.tell_once(troubles.not_saved, tr(troubles.not_saved, cause=cause(error)))
            return False
        return True

    def fetch(self, path: Path, kind: json_format.Format[T], troubles: Troubles) -> T | None:
        """None if the file is missing or of no use. A damaged one is set aside, and the player is told."""
        if not os.path.lexists(path):
            return None
        try:
            contents = kind.decode(json_format.read(path))
        except Newer:
            self.tell_once(troubles.kept, tr(troubles.kept))
            return None
        except SaveError as error:
            self._not_loaded.add(path)
            notice = tr(troubles.not_loaded, why=error)
            if not isinstance(error, Unreadable):
                with suppress(OSError):
                    self.set_aside(path)
                    notice += " " + tr("It was moved to the folder “damaged”, beside the saves folder.")
            self.tell_once(troubles.not_loaded, notice)
            return None
        self._not_loaded.discard(path)
        return contents

    def set_aside(self, path: Path) -> None:
        folder = self.path / "damaged"
        with suppress(FileNotFoundError):
            folder.mkdir(exist_ok=True)
            atomic.move(path, folder / f"{path.stem}-{fresh_id()}{path.suffix}")
        self._not_loaded.discard(path)


def files_in(folder: Path) -> list[Path]:
    """Without hidden files, such as unfinished writes and the "._" twins that macOS leaves on shared drives."""
    try:
        return [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError:
        return []
