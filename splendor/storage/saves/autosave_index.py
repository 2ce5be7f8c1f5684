"""The autosaves in the order they were played, without reading thousands of files each time the menu opens."""

import os
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import msgspec

from splendor.storage import atomic, json_format
from splendor.storage.errors import SaveError
from splendor.storage.json_format import in_utc
from splendor.storage.saves import save_format
from splendor.storage.saves.summary import SaveSummary, read_summary

SUFFIX = ".skerry"
SUFFIXES = (SUFFIX, ".splendor")  # Files from before the game had its name keep theirs.
PREVIOUS = ".previous"
_UNSTAMPED = (-1, -1)
_WORTH_KEEPING = 50  # Fewer files than this are read in no time.


class IndexEntry(msgspec.Struct, array_like=True, gc=False):
    """Enough to sort a file or skip it. `stamp` is its size and time of change when it was read."""

    stamp: tuple[int, int]
    order: datetime
    finished: bool


class AutosaveIndex:
    """`cache` only saves time: each line of it is checked against its file's stamp, and it can be deleted."""

    def __init__(self, folder: Path, cache: Path) -> None:
        self._folder = folder
        self._cache = cache
        self._known: dict[str, IndexEntry] = {}
        with suppress(SaveError, msgspec.DecodeError, UnicodeError, RecursionError):
            kept = msgspec.json.decode(json_format.read(cache), type=dict[str, IndexEntry])
            self._known = {name: indexed for name, indexed in kept.items() if indexed.order.tzinfo}

    def latest_first(self) -> list[tuple[str, IndexEntry]]:
        """The name of each game's file, and what is known of it."""
        known = {name: self._index_entry(name, file) for name, file in self._files().items()}
        reread = sum(indexed is not self._known.get(name) for name, indexed in known.items())
        self._known = known
        if reread >= _WORTH_KEEPING:
            with suppress(OSError, UnicodeError):
                atomic.write(self._cache, msgspec.json.encode(known))
        return sorted(known.items(), key=lambda game: game[1].order, reverse=True)

    def summaries(self) -> list[SaveSummary]:
        return [self.summary(name) for name in self._files()]

    def summary(self, name: str) -> SaveSummary:
        """Of the previous file, if the latest is damaged or missing."""
        path = self._folder / name
        summary = read_summary(path, named=False)
        if summary.problem and not summary.newer:
            previous = read_summary(path.with_suffix(PREVIOUS), named=False)
            return summary if previous.problem and not previous.newer else replace(previous, path=path)
        return summary

    def _files(self) -> dict[str, os.DirEntry[str]]:
        try:
            found = {file.name: file for file in os.scandir(self._folder) if not file.name.startswith(".")}
        except OSError:
            return {}
        games = {name: file for name, file in found.items() if name.endswith(SUFFIXES)}
        stems = {name.rpartition(".")[0] for name in games}
        for name, file in found.items():
            # A kill between the two renames of a write leaves only the previous file.
            if name.endswith(PREVIOUS) and (stem := name.removesuffix(PREVIOUS)) not in stems:
                games[stem + SUFFIX] = file
        return games

    def _index_entry(self, name: str, file: os.DirEntry[str]) -> IndexEntry:
        stamp = _UNSTAMPED
        try:
            status = file.stat()
            stamp = status.st_size, status.st_mtime_ns
            if (known := self._known.get(name)) and known.stamp == stamp:
                return known
            if file.is_file():  # Opening a pipe could wait for ever.
                top = save_format.top_of(file.path)
                return IndexEntry(stamp, in_utc(top.sorts_as or top.saved_at), top.finished)
        except (OSError, ValueError, RecursionError):
            pass  # It is damaged, newer or laid out otherwise, so it is read whole.
        summary = self.summary(name)
        # Trouble may pass without the file changing, so such a file is read again next time.
        return IndexEntry(_UNSTAMPED if summary.problem else stamp, summary.order, summary.finished)
