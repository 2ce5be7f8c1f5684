"""The one place that reads JSON: limits, encodings, the kind of file and its version."""

import codecs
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

from splendor.storage.errors import Newer, SaveError, Unreadable, cause
from splendor.text.language import tr

MEGABYTE = 1_000_000
MAX_BYTES = 4 * MEGABYTE
MAX_DEPTH = 16
MAX_TEXT = 200

Text = Annotated[str, msgspec.Meta(max_length=MAX_TEXT)]
Count = Annotated[int, msgspec.Meta(ge=0, le=1_000_000)]
PerSeat = msgspec.Meta(max_length=4)
ID = r"\A[a-z0-9-]{1,64}\Z"  # An id becomes part of a file name.
GameId = Annotated[str, msgspec.Meta(pattern=ID)]

T = TypeVar("T")

_BRACKETS = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(byte for byte in range(256) if byte not in b'"[]{}')


class _Label(msgspec.Struct):
    format: str = ""
    version: int = 0


@dataclass(frozen=True, slots=True)
class Format(Generic[T]):
    """A kind of file. Each begins with its `format` and `version`; keys that `shape` lacks are ignored."""

    name: str
    version: int
    stranger: str  # What to say of a file of another kind.
    shape: type[T]
    older: Mapping[int, type[T]] = field(default_factory=dict)  # The shapes of earlier versions.

    def encode(self, contents: T) -> bytes:
        """One line for each key, and for each item of a list of objects, so that a person can read it."""
        fields = {"format": self.name, "version": self.version, **msgspec.to_builtins(contents)}
        return b"{\n%b\n}\n" % b",\n".join(b'  "%b": %b' % (key.encode(), _lines(fields[key])) for key in fields)

    def decode(self, data: bytes) -> T:
        try:
            text = _as_utf8(data)
            version = self._check_label(text)
            if _too_deep(text):
                raise RecursionError
            return msgspec.json.decode(text, type=self.older.get(version, self.shape))
        except RecursionError:
            raise SaveError(
                tr("The file is nested more than {limit} deep, which none of ours is.", limit=MAX_DEPTH)
            ) from None
        except UnicodeError:
            otherwise = tr("Or it is damaged: it is not UTF-8 or UTF-16 text.")
            raise SaveError(f"{tr(self.stranger)} {otherwise}") from None
        except msgspec.ValidationError as error:
            raise SaveError(tr("The file has a missing or impossible value: {fault}.", fault=_fault(error))) from None

    def is_newer(self, path: Path) -> bool:
        with suppress(SaveError, UnicodeError, RecursionError):
            try:
                self._check_label(_as_utf8(read(path)))
            except Newer:
                return True
        return False

    def _check_label(self, text: bytes) -> int:
        if not text:
            raise SaveError(tr("The file is empty."))
        try:
            label = msgspec.json.decode(text, type=_Label) if text.startswith(b"{") else _Label()
        except msgspec.ValidationError:
            label = _Label(self.name if self._is_named_in(text) else "")
        except msgspec.DecodeError as error:
            if "truncated" in str(error):
                raise SaveError(tr("The file is cut short: its end is missing.")) from None
            raise SaveError(tr("The file is damaged: {fault}.", fault=error)) from None
        if not text.startswith((b"{", b"[")) and self._is_named_in(text):
            raise SaveError(tr("The file is damaged: there is other text before its opening brace."))
        if label.format != self.name:
            raise SaveError(tr(self.stranger))
        if label.version < 1:
            raise SaveError(
                tr("The file is damaged: its version is missing or impossible. It should be a whole number.")
            )
        if label.version > self.version:
            raise Newer(tr("The file comes from a newer version of the game. Update the game to open it."))
        return label.version

    def _is_named_in(self, text: bytes) -> bool:
        return b'"%b"' % self.name.encode() in text


def read(path: Path) -> bytes:
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise Unreadable(tr("That is a folder or a device, not a file."))
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise Unreadable(tr("The file could not be read: {cause}.", cause=cause(error))) from error
    check_size(data)
    return data


def check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise SaveError(tr("The file is too large: the limit is {limit} MB.", limit=MAX_BYTES // MEGABYTE))


def in_utc(moment: datetime) -> datetime:
    """A date that every system can sort and show in local time, whatever an editor made of it."""
    moment = moment.replace(year=min(max(moment.year, 1972), 2996), tzinfo=moment.tzinfo or UTC)
    return moment.astimezone(UTC)


def _fault(error: msgspec.ValidationError) -> str:
    """msgspec names the field. Moves it counts from 0, where people count from 1."""
    fault = str(error)[:MAX_TEXT]
    move = re.search(r"\$\.moves\[(\d+)\]", fault)
    return tr("{fault}, in move {move}", fault=fault, move=int(move[1]) + 1) if move else fault


def _lines(value: Any) -> bytes:
    if value and isinstance(value, list | tuple) and isinstance(value[0], dict):
        return b"[\n    %b\n  ]" % b",\n    ".join(map(msgspec.json.encode, value))
    return msgspec.json.encode(value)


def _as_utf8(data: bytes) -> bytes:
    # An incremental decoder holds back half a character at the end, so that the file is reported as cut short.
    text = codecs.getincrementaldecoder(json.detect_encoding(data))().decode(data)
    return text.lstrip("\ufeff").encode().strip()


def _too_deep(text: bytes) -> bool:
    """For well-formed JSON: drop all but the brackets outside strings, then peel them off a layer at a time."""
    structure = text.replace(b"\\\\", b"").replace(b'\\"', b"").translate(_BRACKETS, _NOT_STRUCTURE)
    brackets = b"".join(structure.replace(b'""', b"").split(b'"')[::2])
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    return bool(brackets)
