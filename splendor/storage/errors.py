"""The errors that storage raises."""

from typing import Any

from splendor.text.files import FileFault, worded


class SaveError(Exception):
    """A file could not be read or written, and was left as it was. `str(error)` names the cause."""

    def __init__(self, reason: FileFault, **details: Any) -> None:
        super().__init__(reason)
        self.reason, self.details = reason, details

    def __str__(self) -> str:
        return worded(self.reason, **self.details)


class Unreadable(SaveError):
    """The system would not hand over the file, so nothing is known to be wrong with what is in it."""


class Newer(SaveError):
    """A later release wrote the file. It must stay as it is, and where it is."""
