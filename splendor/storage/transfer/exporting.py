"""Writes a person, with their games, studies, account and progress, to one file."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from splendor.ai.stop import Stop
from splendor.storage import atomic, json_format
from splendor.storage.errors import SaveError
from splendor.storage.library import Library, file_words
from splendor.storage.profiles.person import PROFILE, Person
from splendor.storage.profiles.progress_formats import PROGRESS_FORMATS
from splendor.storage.profiles.roster import Roster
from splendor.storage.saves import save_format
from splendor.storage.saves.autosave_index import PREVIOUS
from splendor.storage.saves.summary import SaveSummary
from splendor.storage.transfer import person_file
from splendor.storage.transfer.person_file import Identity, PersonFile
from splendor.storage.transfer.studies import studies_of
from splendor.text.files import FileFault


@dataclass(frozen=True, slots=True)
class Exported:
    """`left_out` counts the person's saves that are too damaged to open, and `studies_left_out` their studies."""

    path: Path
    left_out: int
    studies_left_out: int


def export_person(library: Library, person: Person, folders: Iterable[Path], stop: Stop | None = None) -> Exported:
    """To a new file in the first of the folders that takes it. SaveError says why none did."""
    people, roster = library.people, library.people.roster()
    own = [game for game in library.saves() if person in roster.owners(game.seats, game.saved_at)]
    saves = []
    for game in own:
        if stop and stop.is_set():
            raise SaveError(FileFault.STOPPED)
        if data := _contents(game, roster):
            saves.append((game.named, data))
    studies = studies_of(library, person)
    ids = person.id, *people.fetch(person.id, PROFILE).other_ids
    packed = person_file.encode(
        PersonFile(
            Identity(ids, person.name, person.emblem, person.experience),
            library.account.entries_of(person.id),
            {kind.name: people.fetch(person.id, kind) for kind in PROGRESS_FORMATS},
            autosaves=[data for named, data in saves if not named],
            named=[data for named, data in saves if named],
            studies={id: data for id, data in studies.items() if data},
        )
    )
    return Exported(
        _write(packed, file_words(person.name), folders), len(own) - len(saves), [*studies.values()].count(None)
    )


def _contents(game: SaveSummary, roster: Roster) -> bytes | None:
    """An older release's seats get their people's ids, since on another computer a name may be somebody else's."""
    for path in (game.path, game.path.with_suffix(PREVIOUS)):
        with suppress(SaveError):
            record = save_format.decode(data := json_format.read(path))
            sitters = ((seat, roster.sitter(seat, game.saved_at)) for seat in record.seats)
            seats = tuple(replace(seat, profile=person.id) if person else seat for seat, person in sitters)
            return data if seats == record.seats else save_format.encode(replace(record, seats=seats))
    return None


def _write(data: bytes, name: str, folders: Iterable[Path]) -> Path:
    why: OSError | FileFault = FileFault.NO_FOLDER
    for folder in folders:
        paths = (folder / f"Skerryglass-{name}{f'-{n}' * (n > 1)}{person_file.SUFFIX}" for n in count(1))
        try:
            atomic.write(path := next(path for path in paths if not os.path.lexists(path)), data)
        except OSError as error:
            why = error
        else:
            return path
    raise SaveError(FileFault.NOT_EXPORTED, why=why)
