"""The folder of studies. They are kept apart from the saves, so Continue and the statistics never meet one."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from splendor.storage import atomic, json_format
from splendor.storage.data_folder import DataFolder, files_in
from splendor.storage.errors import SaveError
from splendor.storage.lock import wait_for_lock
from splendor.storage.saves.autosave_index import SUFFIX
from splendor.storage.saves.record import MAX_TITLE, Seat, clean_name, fresh_id, now
from splendor.storage.studies import study_format
from splendor.storage.studies.study import Study
from splendor.text.files import FileFault, FileNotice


@dataclass(frozen=True, slots=True)
class StudySummary:
    """What the list of studies shows. With a `problem`, only `path` and `title` mean anything."""

    path: Path
    title: str
    saved_at: datetime = datetime(1972, 1, 1, tzinfo=UTC)
    seats: tuple[Seat, ...] = ()
    moves: int = 0
    comments: int = 0
    authors: tuple[str, ...] = ()
    problem: str = ""


class StudyFiles:
    """Only `open`, `write` and `delete` raise. `author` gives the id of the person who is playing."""

    def __init__(self, data: DataFolder, author: Callable[[], str]) -> None:
        self._author = author
        self._data = data
        self.folder = data.path / "studies"

    def summaries(self) -> list[StudySummary]:
        """Newest first."""
        atomic.remove_partials(self.folder)
        found = (_summary(path) for path in files_in(self.folder) if path.suffix == SUFFIX)
        return sorted(found, key=lambda summary: summary.saved_at, reverse=True)

    def open(self, path: Path) -> Study:
        """A file from elsewhere is never changed: it is saved here as a new study."""
        study = study_format.decode(data := json_format.read(path))
        if path.absolute() == self._path(path.stem):
            study.id, study.on_disk = path.stem, data
        return study

    def find(self, id: str) -> Study | None:
        with suppress(SaveError):
            return self.open(self._path(id))
        return None

    def save(self, study: Study) -> bool:
        study.saved_at = now()
        try:
            self.write(study.by(self._author()))
        except (OSError, SaveError) as error:
            self._data.notify_once(FileNotice.STUDY_NOT_SAVED, FileNotice.STUDY_NOT_SAVED, why=error)
            return False
        self._data.forget(FileNotice.STUDY_NOT_SAVED)
        return True

    def write(self, study: Study) -> None:
        """If its file holds something else by now, such as another running copy's changes, it gets a new one."""
        data = study_format.encode(study)
        with wait_for_lock(self._data.path / "locks" / "studies"):
            if self._path(study.id).exists() and json_format.read(self._path(study.id)) != study.on_disk:
                study.id = fresh_id()
            self._data.write(self._path(study.id), data)
        study.on_disk = data

    def delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise SaveError(FileFault.NOT_DELETED, why=error) from error

    def _path(self, id: str) -> Path:
        return self.folder / f"{id}{SUFFIX}"


def _summary(path: Path) -> StudySummary:
    try:
        saved = study_format.heading(json_format.read(path))
    except SaveError as error:
        return StudySummary(path, clean_name(path.stem, MAX_TITLE), problem=str(error))
    comments = sum(bool(each.comment) for each in saved.moves) + bool(saved.comment)
    return StudySummary(path, saved.title, saved.saved_at, saved.seats, len(saved.moves), comments, saved.authors)
