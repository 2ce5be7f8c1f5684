"""Saves a match as it is played, which also has it counted."""

from pathlib import Path

from splendor.storage.library import Library
from splendor.storage.saves.record import Record


class Saver:
    """With no `library` nothing is saved or counted, as in the tutorial."""

    def __init__(self, record: Record, library: Library | None) -> None:
        self._record, self._library = record, library
        self.is_kept = library is not None
        self.unsaved = False  # The game as it stands, or its result, is on no disk.
        if library:
            library.live.admit(record)
            attempt = library.account.attempt(record.id)
            if not record.setup.branched and (attempt is None or (record.status.finished and not attempt.is_over)):
                self.autosave()

    def autosave(self) -> bool:
        """Write the game and, once it is finished, its result. Call it again to retry."""
        self.unsaved = self._library is not None and not self._library.autosave(self._record)
        return not self.unsaved

    def save_as(self, title: str) -> None:
        """SaveError says why not."""
        if self._library:
            self._library.save_named(self._record, title)

    def save_elsewhere(self, folder: Path, title: str) -> Path:
        """For when autosave fails. The file counts as the game itself when opened. SaveError says why not."""
        if self._library is None:
            raise ValueError("This game is not kept.")
        path = self._library.save_named(self._record, title, folder)
        self.unsaved = False
        return path
