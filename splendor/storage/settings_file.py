"""Reading and writing settings.json, which several windows may share."""

from dataclasses import fields, replace

from splendor.storage.data_folder import DataFolder, NoticeSet
from splendor.storage.settings import MUSIC_CHOICE, SETTINGS, Settings, sanitised, unknown_words
from splendor.text.files import FileNotice

_NOTICES = NoticeSet(FileNotice.SETTINGS_NOT_SAVED, FileNotice.SETTINGS_NOT_LOADED, FileNotice.SETTINGS_NEWER)


class SettingsFile:
    def __init__(self, data: DataFolder) -> None:
        self._data = data
        self._path = data.path / "settings.json"
        # Each object that `load` gave out, with a copy of it as it was last read or written.
        self._given_out: list[tuple[Settings, Settings]] = []

    def peek(self) -> Settings:
        """The settings as they stand in the file, only to be read."""
        return sanitised(self._read() or Settings())

    def load(self) -> Settings:
        """The defaults if the file is missing or damaged."""
        found = self._read() or Settings()
        for notice, word in unknown_words(found)[:3]:
            self._data.notify(notice, file=self._path.name, word=word)
        settings = sanitised(found)
        self._given_out.append((settings, replace(settings)))
        return settings

    def save(self, settings: Settings) -> None:
        """Write only what has been changed here, so that another window's changes stay."""
        before = next((copy for given, copy in self._given_out if given is settings), None)
        merged = settings
        if before and (stored := self._read()):
            now = ((field.name, getattr(settings, field.name)) for field in fields(settings))
            merged = replace(stored, **{name: value for name, value in now if value != getattr(before, name)})
        if self._data.store(self._path, SETTINGS, sanitised(merged), _NOTICES):
            others = [pair for pair in self._given_out if pair[0] is not settings]
            self._given_out = [*others, (settings, replace(settings))]

    def _read(self) -> Settings | None:
        settings = self._data.fetch(self._path, SETTINGS, _NOTICES)
        if settings and settings.muted and (choice := self._data.fetch(self._path, MUSIC_CHOICE, _NOTICES)):
            settings.music = bool(choice.music)
        return settings
