"""What a list of saved games knows about each, without replaying it."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path

from msgspec import structs

from splendor.storage import json_format
from splendor.storage.errors import Newer, SaveError
from splendor.storage.saves import save_format
from splendor.storage.saves.game_setup import Origin
from splendor.storage.saves.record import MAX_TITLE, Seat, clean_name

_FROM_HEADING = "saved_at", "id", "seats", "finished", "given_up", "branched", "origin", "rated", "line"


@dataclass(frozen=True, slots=True)
class SaveSummary:
    """Read from the save's heading without a replay, so `Library.open` may still refuse it.

    With a `problem`, only `path`, `title`, `named` and `saved_at` mean anything, and `seats` is empty. An autosave's
    `title` is its record's, usually empty. `saved_at` is in UTC; show it with `.astimezone()`.
    """

    path: Path
    title: str
    named: bool
    saved_at: datetime
    order: datetime  # Later for a game played later, even if the system clock was set back in between.
    id: str = ""
    seats: tuple[Seat, ...] = ()
    round: int = 0
    scores: tuple[int, ...] = ()
    finished: bool = False
    given_up: bool = False
    branched: bool = False
    origin: Origin = field(default_factory=Origin)
    rated: bool = False
    line: str = ""  # The `checksum` of its moves. Empty in an older save.
    winners: tuple[int, ...] = ()
    problem: str | None = None
    newer: bool = False  # The problem is only that a later release wrote it.

    def has_person(self, person: Seat) -> bool:
        """A seat from an older release has no profile, and is known by its name."""
        same_profile = (seat for seat in self.seats if seat.level is None and seat.profile == person.profile)
        return any(seat.profile or seat.name == person.name for seat in same_profile)


def read_summary(path: Path, named: bool) -> SaveSummary:
    file_title = clean_name(path.stem, MAX_TITLE) if named else ""
    try:
        found = _heading(path, stamp_of(path))
    except SaveError as error:
        changed, newer = _changed_at(path), isinstance(error, Newer)
        return SaveSummary(path, file_title, named, changed, changed, problem=str(error), newer=newer)
    facts = {name: getattr(found, name) for name in _FROM_HEADING} | structs.asdict(found.summary)
    return SaveSummary(path, found.title or file_title, named, order=found.sorts_as or found.saved_at, **facts)


@lru_cache(maxsize=20_000)
def _heading(path: Path, stamp: object) -> save_format.Heading:
    """Read again only once the file's stamp has changed. Failures are not remembered."""
    return save_format.heading(json_format.read(path))


def stamp_of(path: Path) -> object:
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns
    return None


def _changed_at(path: Path) -> datetime:
    with suppress(OSError, ValueError, OverflowError):
        return json_format.in_utc(datetime.fromtimestamp(path.stat().st_mtime, UTC))
    return json_format.in_utc(datetime.min)
