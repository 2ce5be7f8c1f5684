"""The one place that reads JSON: limits, encodings, the kind of file and its version."""

import codecs
import re
import stat
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from splendor.storage.errors import SaveError, Unreadable, cause

MEGABYTE = 1_000_000
MAX_BYTES = 4 * MEGABYTE
MAX_DEPTH = 16
MAX_TEXT = 200

Text = Annotated[str, msgspec.Meta(max_length=MAX_TEXT)]
Count = Annotated[int, msgspec.Meta(ge=0, le=1_000_000)]
PerSeat = msgspec.Meta(max_length=4)
# An id becomes part of a file name.
GameId = Annotated[str, msgspec.Meta(pattern=r"\A[a-z0-9-]{1,64}\Z")]

T = TypeVar("T")

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (b"\0", "utf-16-be"),
)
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
    noun: str
    shape: type[T]

    def encode(self, contents: T) -> bytes:
        """One line for each key, and for each item of a list of objects, so that a person can read it."""
        fields = {"format": self.name, "version": self.version, **msgspec.to_builtins(contents)}
        return b"{\n%b\n}\n" % b",\n".join(b'  "%b": %b' % (key.encode(), _lines(fields[key])) for key in fields)

    def decode(self, data: bytes) -> T:
        try:
            text = _as_utf8(data)
            self._check_label(text)
            if _too_deep(text):
                raise RecursionError
            return msgspec.json.decode(text, type=self.shape)
        except RecursionError:
            raise SaveError(f"The file is nested more than {MAX_DEPTH} deep, which no {self.noun} is.") from None
        except UnicodeError:
            raise SaveError(f"The file is not a {self.noun}, or is damaged: it is not UTF-8 or UTF-16 text.") from None
        except msgspec.ValidationError as error:
            raise SaveError(f"The file has a missing or impossible value: {_fault(error)}.") from None

    def _check_label(self, text: bytes) -> None:
        if not text:
            raise SaveError("The file is empty.")
        try:
            label = msgspec.json.decode(text, type=_Label) if text.startswith(b"{") else _Label()
        except msgspec.ValidationError:
            label = _Label(self.name if self._is_named_in(text) else "")
        except msgspec.DecodeError as error:
            if "truncated" in str(error):
                raise SaveError("The file is cut short: its end is missing.") from None
            raise SaveError(f"The file is damaged: {error}.") from None
        if label.format != self.name:
            raise SaveError(f"The file is not a {self.noun}.")
        if label.version < 1:
            raise SaveError("The file is damaged: its version is missing or impossible.")
        if label.version > self.version:
            raise SaveError("The file comes from a newer version of Splendor. Update the game to open it.")

    def _is_named_in(self, text: bytes) -> bool:
        return b'"%b"' % self.name.encode() in text


def read(path: Path) -> bytes:
    try:
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise Unreadable("That is a folder or a device, not a file.")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise Unreadable(f"The file could not be read: {cause(error)}.") from error
    if len(data) > MAX_BYTES:
        raise SaveError(f"The file is too large: the limit is {MAX_BYTES // MEGABYTE} MB.")
    return data


def in_utc(moment: datetime) -> datetime:
    """A date that every system can sort and show in local time, whatever an editor made of it."""
    moment = moment.replace(year=min(max(moment.year, 1972), 2996), tzinfo=moment.tzinfo or UTC)
    return moment.astimezone(UTC)


def _fault(error: msgspec.ValidationError) -> str:
    """msgspec names the field. Moves it counts from 0, where people count from 1."""
    return re.sub(r"\$\.moves\[(\d+)\].*", lambda at: f"{at[0]}, in move {int(at[1]) + 1}", str(error)[:MAX_TEXT])


def _lines(value: Any) -> bytes:
    if value and isinstance(value, list | tuple) and isinstance(value[0], dict):
        return b"[\n    %b\n  ]" % b",\n    ".join(map(msgspec.json.encode, value))
    return msgspec.json.encode(value)


def _as_utf8(data: bytes) -> bytes:
    unmarked = "utf-16-le" if data[1:2] == b"\0" else "utf-8"
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), unmarked)
    # An incremental decoder holds back half a character at the end, so that the file is reported as cut short.
    text = codecs.getincrementaldecoder(encoding)().decode(data)
    return text.lstrip("\ufeff").encode().strip()


def _too_deep(text: bytes) -> bool:
    """For well-formed JSON: drop all but the brackets outside strings, then peel them off a layer at a time."""
    structure = text.replace(b"\\\\", b"").replace(b'\\"', b"").translate(_BRACKETS, _NOT_STRUCTURE)
    brackets = b"".join(structure.replace(b'""', b"").split(b'"')[::2])
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    return bool(brackets)
