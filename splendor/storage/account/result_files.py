"""A file for each finished game, beside the account: older releases write these, and they and scripts read them."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from splendor.storage.data_folder import DataFolder, NoticeSet, names_in
from splendor.storage.profiles.people import People
from splendor.storage.profiles.results import RESULT, Result
from splendor.text.files import FileNotice

_NOTICES = NoticeSet(FileNotice.RESULT_NOT_SAVED, FileNotice.RESULT_NOT_LOADED, FileNotice.RESULT_NEWER)


class ResultFiles:
    def __init__(self, data_folder: DataFolder, folder: Path) -> None:
        self._data = data_folder
        self._folder = folder

    def write(self, result: Result) -> None:
        """A failure is not worth a message, since the account has the result."""
        path = self._folder / f"game-{result.id}.json"
        if not RESULT.is_newer(path):
            with suppress(OSError):
                self._data.write(path, RESULT.encode(result))

    def read(self, known: Collection[str], people: People) -> list[Result]:
        """The results of games other than the `known` ones, oldest first, with a profile in every person's seat."""
        names = (name for name in names_in(self._folder) if name.endswith(".json") and name[5:-5] not in known)
        found = filter(None, (self._data.fetch(self._folder / name, RESULT, _NOTICES) for name in names))
        # A file manager or a syncing tool may have left a second copy of a file.
        latest = {each.id: each for each in sorted(found, key=lambda each: each.date) if each.id not in known}
        people_seats = [(seat, each.date) for each in latest.values() for seat in each.seats if seat.level is None]
        owners = iter(people.owners(people_seats) if people_seats else ())
        return [
            structs.replace(each, seats=tuple(s if s.level else replace(s, profile=next(owners)) for s in each.seats))
            for each in latest.values()
        ]
