"""Reads and writes the player's JSON files, and checks their size, kind and version."""

import json
import re
import stat
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from splendor.storage.errors import Newer, SaveError, Unreadable
from splendor.storage.unknown_keys import with_unknown
from splendor.text.files import FileFault

MEGABYTE = 1_000_000
MAX_BYTES = 4 * MEGABYTE
MAX_TEXT = 200
_DEEPEST = 50

Text = Annotated[str, msgspec.Meta(max_length=MAX_TEXT)]
Count = Annotated[int, msgspec.Meta(ge=0, le=1_000_000)]
PerSeat = msgspec.Meta(max_length=4)
ID = r"\A[a-z0-9-]{1,64}\Z"  # An id becomes part of a file name.
GameId = Annotated[str, msgspec.Meta(pattern=ID)]

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class AsRead:
    """A file's JSON, and what this release understood of it. The difference is a later release's keys."""

    whole: Any
    understood: Any


class _Label(msgspec.Struct):
    format: Any = None
    version: Any = None


@dataclass(frozen=True, slots=True)
class Format(Generic[T]):
    """A kind of file. Each begins with its `format` and `version`; keys that `shape` lacks are ignored."""

    name: str
    version: int
    shape: type[T]
    older: Mapping[int, type[T]] = field(default_factory=dict)  # The shapes of earlier versions.
    wrong_kind: FileFault = FileFault.WRONG_KIND  # The fault of a file of another kind.

    def encode(self, contents: T, over: AsRead | None = None) -> bytes:
        """One line for each key, and for each item of a list of objects, so that a person can read it.

        The keys that were not understood in the file that this is written `over` are kept.
        """
        fields = {"format": self.name, "version": self.version, **msgspec.to_builtins(contents)}
        if over:
            fields = with_unknown(_plain(fields), over.whole, over.understood)
        return b"{\n%b\n}\n" % b",\n".join(
            b"  %b: %b" % (msgspec.json.encode(key), _lines(fields[key])) for key in fields
        )

    def decode(self, data: bytes) -> T:
        try:
            text = _text(data)
            return msgspec.json.decode(text, type=self.older.get(self._version_of(text), self.shape))
        except RecursionError:
            raise SaveError(FileFault.TOO_DEEP) from None
        except UnicodeDecodeError as error:
            if error.reason in ("unexpected end of data", "truncated data"):  # It ends in the middle of a letter.
                raise SaveError(FileFault.CUT_SHORT) from None
            raise SaveError(FileFault.NOT_TEXT, why=self.wrong_kind) from None
        except msgspec.ValidationError as error:
            fault = str(error)[:MAX_TEXT]
            if move := re.search(r"\$\.moves\[(\d+)\]", fault):  # msgspec counts from 0, and people from 1.
                raise SaveError(FileFault.BAD_VALUE_IN_MOVE, fault=fault, move=int(move[1]) + 1) from None
            raise SaveError(FileFault.BAD_VALUE, fault=fault) from None
        except msgspec.DecodeError as error:
            raise SaveError(
                FileFault.CUT_SHORT if "truncated" in str(error) else FileFault.NOT_JSON, fault=error
            ) from None

    def is_newer(self, path: Path) -> bool:
        try:
            self.decode(read(path))
        except SaveError as error:
            return isinstance(error, Newer)
        return False

    def _version_of(self, text: str) -> int:
        if not text:
            raise SaveError(FileFault.EMPTY)
        if not text.startswith(("{", "[")) and f'"{self.name}"' in text:
            raise SaveError(FileFault.TEXT_IN_FRONT)
        label = msgspec.json.decode(text, type=_Label) if text.startswith("{") else _Label()
        if label.format != self.name:
            raise SaveError(self.wrong_kind)
        if type(label.version) is not int or label.version < 1:
            raise SaveError(FileFault.NO_VERSION)
        if label.version > self.version:
            raise Newer(FileFault.NEWER)
        return label.version


def as_read(data: bytes, contents: object) -> AsRead | None:
    """For a file that has been decoded to `contents`. None if it is too deep, or has impossible numbers."""
    with suppress(msgspec.DecodeError, RecursionError):
        whole = msgspec.json.decode(_text(data))
        if _is_shallow(whole, _DEEPEST):
            return AsRead(whole, _plain(contents))
    return None


def read(path: Path) -> bytes:
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise Unreadable(FileFault.NOT_A_FILE)
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise Unreadable(FileFault.NOT_READ, why=error) from error
    check_size(data)
    return data


def check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise SaveError(FileFault.TOO_LARGE, limit=MAX_BYTES // MEGABYTE)


def in_utc(moment: datetime) -> datetime:
    """A date that every system can sort and show in local time, whatever an editor made of it."""
    moment = moment.replace(year=min(max(moment.year, 1972), 2996), tzinfo=moment.tzinfo or UTC)
    return moment.astimezone(UTC)


def _text(data: bytes) -> str:
    return data.decode(json.detect_encoding(data)).strip("\ufeff \t\r\n")


def _plain(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def _is_shallow(value: Any, levels: int) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return levels > 0 and all(_is_shallow(each, levels - 1) for each in inner if isinstance(each, dict | list))


def _lines(value: Any) -> bytes:
    if value and isinstance(value, list | tuple) and isinstance(value[0], dict):
        return b"[\n    %b\n  ]" % b",\n    ".join(map(msgspec.json.encode, value))
    return msgspec.json.encode(value)
