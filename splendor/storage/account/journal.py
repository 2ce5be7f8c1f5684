"""The account's file: one entry to a line, only ever added to. Damage costs one line, and no key is ever dropped."""

import codecs
import os
import re
from pathlib import Path

import msgspec

from splendor.storage import atomic
from splendor.storage.account.entries import Entry
from splendor.storage.data_folder import DataFolder
from splendor.storage.errors import SaveError
from splendor.storage.lock import wait_for_lock
from splendor.text.files import FileNotice

_LONGEST_LINE = 100_000
_DECODER = msgspec.json.Decoder(Entry)
_UNKNOWN_KIND = re.compile(r"Invalid value .* - at `\$\.entry`")


class Journal:
    """Nothing here raises. Entries that cannot be written wait in `unwritten`, and the player is told."""

    def __init__(self, data_folder: DataFolder, path: Path) -> None:
        self._data = data_folder
        self._path = path
        self._read_to = 0
        self.unwritten: list[Entry] = []

    def read_new(self) -> list[Entry]:
        """What any running copy has added since the last call. With nothing new it costs one `stat`."""
        entries = []
        try:
            size = self._path.stat().st_size
            if size == self._read_to or not self._path.is_file():
                return []
            with self._path.open("rb") as file:
                file.seek(self._read_to if size > self._read_to else 0)
                while line := file.readline(_LONGEST_LINE):
                    if entry := self._decoded(line):
                        entries.append(entry)
                    elif not line.endswith(b"\n") and len(line) < _LONGEST_LINE:
                        break  # Another copy may be in the middle of writing it.
                    self._read_to = file.tell()
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._data.notify_once("account read", FileNotice.RESULT_NOT_LOADED, why=error)
        return entries

    def flush(self) -> bool:
        """Returns whether every entry is on the disk."""
        if not self.unwritten:
            return True
        try:
            with wait_for_lock(self._data.path / "locks" / "account"):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._append(msgspec.json.Encoder().encode_lines(self.unwritten))
        except OSError as error:
            self._data.notify_once("account", FileNotice.RESULT_NOT_SAVED, why=error)
            return False
        self.unwritten.clear()
        self._data.forget("account")
        return True

    def _append(self, lines: bytes) -> None:
        with self._path.open("a+b") as file:
            if file.seek(0, os.SEEK_END):
                file.seek(-1, os.SEEK_END)
                if file.read(1) != b"\n":  # A kill or a full disk cut the last line short.
                    lines = b"\n" + lines
            file.write(lines)
            file.flush()
            atomic.sync(file.fileno())

    def _decoded(self, line: bytes) -> Entry | None:
        try:
            entry: Entry = _DECODER.decode(line.removeprefix(codecs.BOM_UTF8).rstrip())
        except (msgspec.DecodeError, UnicodeError, RecursionError, SaveError) as error:
            if _UNKNOWN_KIND.match(str(error)):
                self._data.notify_once("account newer", FileNotice.RESULT_NEWER)
            elif line.strip() and "truncated" not in str(error):  # A write that was cut short is made again.
                self._data.notify_once("account damaged", FileNotice.ACCOUNT_DAMAGED, file=self._path.name)
            return None
        return entry
