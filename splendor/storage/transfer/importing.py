"""Merges an exported person into this computer's files. It only adds, so doing it again is always safe."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace
from operator import methodcaller
from pathlib import Path

from splendor.storage import atomic, json_format
from splendor.storage.errors import SaveError
from splendor.storage.library import Library, file_words
from splendor.storage.profiles.person import Person, with_one_id
from splendor.storage.profiles.progress_formats import PROGRESS_FORMATS
from splendor.storage.saves import save_format
from splendor.storage.saves.autosave_index import PREVIOUS, SUFFIX
from splendor.storage.saves.record import Record, fresh_id
from splendor.storage.saves.summary import SaveSummary
from splendor.storage.transfer.person_file import PersonFile
from splendor.storage.transfer.studies import add_studies
from splendor.text.files import FileFault


@dataclass(frozen=True, slots=True)
class Imported:
    """`games` and `studies` count those that were new here, or had gone further on the other computer."""

    person: Person
    games: int
    studies: int


def namesake(library: Library, file: PersonFile) -> Person | None:
    """Somebody here of the same name, if the file's person is not known here. Only the player knows if they are one."""
    if library.people.roster().known_by(file.who.ids):
        return None
    person = library.people.find(file.who.name)
    return None if person is None or library.is_blank(person) else person


def import_person(library: Library, file: PersonFile, same_as: Person | None = None) -> Imported:
    """They become the current player. SaveError says that the disk did not take all of it."""
    people, who = library.people, file.who
    known = same_as or people.roster().known_by(who.ids)
    for kind in PROGRESS_FORMATS:
        if known and kind.name in file.progress:
            # Two files within their limits may be past them together.
            kind.decode(kind.encode(people.fetch(known.id, kind).merged(file.progress[kind.name])))
    if not known and library.is_blank(people.current):
        people.remove(people.current)  # It was made only because somebody has to be playing.
    person = people.switch(people.adopt(who.ids, Person(who.ids[0], who.name, who.emblem, who.experience), known))
    before = {attempt.id: len(attempt.entries) for attempt in library.account.standing(person.id).attempts}
    library.account.merge(file.entries)
    attempts = library.account.standing(person.id).attempts
    games = {attempt.id for attempt in attempts if len(attempt.entries) != before.get(attempt.id)}
    for kind in PROGRESS_FORMATS:
        if (progress := file.progress.get(kind.name, kind.shape())) != kind.shape():
            people.update(person.id, kind, methodcaller("merged", progress))
    try:
        games |= _add_saves(library, file, person)
        studies = add_studies(library, file.studies, person)
    except OSError as error:
        raise SaveError(FileFault.NOT_IMPORTED, why=error) from error
    if not library.flush():
        raise SaveError(FileFault.NOT_IMPORTED, why=FileFault.NOT_YET_WRITTEN)
    return Imported(person, len(games), studies)


def _add_saves(library: Library, file: PersonFile, person: Person) -> set[str]:
    """Returns the ids of the games that were written."""
    here: dict[str, list[SaveSummary]] = defaultdict(list)
    for summary in library.saves():
        here[summary.id].append(summary)
    written = set()
    for named, saves in ((False, file.autosaves), (True, file.named)):
        for data in saves:
            heading = save_format.heading(data)
            copies = here[heading.id]
            if any(copy.saved_at == heading.saved_at for copy in copies):
                continue
            if path := _named_path(library, heading.title) if named else _place_of_autosave(library, data, copies):
                path.parent.mkdir(parents=True, exist_ok=True)
                atomic.write(path, _reseated(data, (person.id, *file.who.ids)), keep_old_as=path.with_suffix(PREVIOUS))
                written.add(heading.id)
    return written


def _place_of_autosave(library: Library, data: bytes, copies: list[SaveSummary]) -> Path | None:
    """None if it adds nothing. A game has one live line, so one that went another way here comes as a named save."""
    heading = save_format.heading(data)
    attempt = library.account.attempt(heading.id)
    if attempt and attempt.is_over and not heading.finished:
        return None
    is_forked = False
    for copy in (copy for copy in copies if not copy.named):
        with suppress(SaveError):
            ours, theirs = save_format.decode(json_format.read(copy.path)), save_format.decode(data)
            if _includes(ours, theirs):
                return None
            if _includes(theirs, ours):
                return copy.path
            is_forked = not heading.finished
    if is_forked:
        return _named_path(library, heading.title)
    return library.folder / "autosaves" / f"{heading.saved_at:%Y-%m-%d}-{fresh_id()}{SUFFIX}"


def _includes(longer: Record, shorter: Record) -> bool:
    moves, start = ([step.move for step in record.game.steps] for record in (longer, shorter))
    return moves[: len(start)] == start and longer.status.finished >= shorter.status.finished


def _named_path(library: Library, title: str) -> Path:
    return library.folder / f"{file_words(title)}-{fresh_id()}{SUFFIX}"


def _reseated(data: bytes, ids: tuple[str, ...]) -> bytes:
    """The save, with the first of these ids in place of the others."""
    seats = save_format.heading(data).seats
    if with_one_id(seats, ids) == seats:
        return data
    record = save_format.decode(data)
    return save_format.encode(replace(record, seats=with_one_id(record.seats, ids)))
