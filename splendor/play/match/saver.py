"""Saves a match as it is played, and has its result counted once it is over."""

from dataclasses import replace
from pathlib import Path
from typing import Protocol

from splendor.storage.library import Library
from splendor.storage.saves.record import Record


class Rewards(Protocol):
    """What a game can earn besides a result and a rating, such as stars or a streak."""

    def count(self) -> None:
        """Write what the finished game has earned. It is called again at each save."""

    def at_stake(self) -> str:
        """A sentence that says what help would cost now, or "" if nothing."""


class Saver:
    """With no `library` nothing is saved or counted, as in the tutorial."""

    def __init__(self, record: Record, library: Library | None, rewards: Rewards | None) -> None:
        self._record, self._library, self._rewards = record, library, rewards
        self.is_kept = library is not None
        self.unsaved = False  # The game as it stands, or its result, is on no disk.
        if record.status.result_due:
            self._count(None)

    def autosave(self) -> bool:
        """Write the game and, once it is finished, its result. Call it again to retry."""
        saved = self._library is None or self._library.autosave(self._record)
        self.unsaved = not (self._count(self._rewards) and saved)
        return not self.unsaved

    def save_as(self, title: str) -> None:
        """SaveError says why not."""
        if self._library:
            self._library.save_named(self._record, title)

    def save_elsewhere(self, folder: Path, title: str) -> Path:
        """For when autosave fails. Opening the file later counts a result that is still due. SaveError says why not."""
        if self._library is None:
            raise ValueError("This game is not kept.")
        status = replace(self._record.status, result_due=not self._count(self._rewards))
        path = self._library.save_named(replace(self._record, status=status), title, folder)
        self.unsaved = False
        return path

    def _count(self, rewards: Rewards | None) -> bool:
        """Returns whether no result is still due."""
        record, counted = self._record, True
        if self._library and record.status.finished:
            counted = self._library.counting.count(record)
            if rewards:
                rewards.count()
        if counted:
            record.status = replace(record.status, result_due=False)
        return counted
