"""Tells what kind of file was dropped on the window or named on the command line, by its contents."""

import json
import re
from enum import Enum, auto
from pathlib import Path

_START = 4_096  # Bytes.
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


def kind_of(path: Path) -> FileKind:
    """It reads only the start. What cannot be told is taken for a save, whose reader names the fault."""
    try:
        if path.is_dir():
            path /= "profile.json"
        if not path.is_file():  # Opening a pipe could wait for ever.
            return FileKind.SAVE
        with path.open("rb") as file:
            start = file.read(_START)
    except (OSError, ValueError):
        return FileKind.SAVE
    if start.startswith(_ZIP):
        return FileKind.PERSON
    named = _FORMAT.search(start.decode(json.detect_encoding(start), "replace"))
    return _BY_FORMAT.get(named[1] if named else "", FileKind.SAVE)
