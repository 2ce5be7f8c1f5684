"""Finds files that a player may want to open, and tells what kind one is by its contents."""

import json
import re
from contextlib import suppress
from datetime import UTC, datetime
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from splendor.storage.data_folder import files_in, other_folders
from splendor.storage.json_format import MAX_BYTES
from splendor.storage.saves.autosave_index import SUFFIXES
from splendor.storage.transfer import person_file

_ZIP = b"PK"
_FORMAT = re.compile(r'"format"\s*:\s*"([a-z-]+)"')


class FileKind(Enum):
    SAVE = auto()
    CHALLENGE = auto()
    STUDY = auto()
    PERSON = auto()  # An exported person.
    PROFILE = auto()  # A person's folder from a data folder, or its profile. It has no games or rating.


# JSON files, by their "format" key.
_BY_FORMAT = {
    "splendor-profile": FileKind.PROFILE,
    "splendor-study": FileKind.STUDY,
    "splendor-challenge": FileKind.CHALLENGE,
}


class FoundFile(NamedTuple):
    changed_at: datetime
    path: Path


def files_lying_about() -> list[FoundFile]:
    """Ours in the folders where a download or an export lands, newest first."""
    import platformdirs  # Only here, to keep `import splendor` quick for bots and scripts.

    found = []
    for folder in {platformdirs.user_downloads_path(), *other_folders()}:
        for path in files_in(folder):
            with suppress(OSError, OverflowError, ValueError):
                if path.suffix.lower() in (*SUFFIXES, person_file.SUFFIX) and path.is_file():
                    found.append(FoundFile(datetime.fromtimestamp(path.stat().st_mtime, UTC), path))
    return sorted(found, reverse=True)


def kind_of(path: Path) -> FileKind:
    """What cannot be told is taken for a save, whose reader names the fault."""
    try:
        if path.is_dir():
            path /= "profile.json"
        if not path.is_file():  # Opening a pipe could wait for ever.
            return FileKind.SAVE
        with path.open("rb") as file:
            data = file.read(MAX_BYTES)
    except (OSError, ValueError):
        return FileKind.SAVE
    if data.startswith(_ZIP):
        return FileKind.PERSON
    # The keys may come in any order, and a challenge has a save inside it.
    named = _FORMAT.findall(data.decode(json.detect_encoding(data), "replace"))
    return next((_BY_FORMAT[name] for name in named if name in _BY_FORMAT), FileKind.SAVE)
