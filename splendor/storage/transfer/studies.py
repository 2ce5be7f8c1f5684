"""Which studies go with a person, and how one joins its copy on another computer."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from splendor.content.shuffle import lot
from splendor.engine.game_tree import Node
from splendor.storage import json_format
from splendor.storage.errors import SaveError
from splendor.storage.library import Library
from splendor.storage.profiles.person import Person
from splendor.storage.studies import study_format
from splendor.storage.studies.study import MAX_COMMENT, Study

_BESIDE, _STEM = "-beside-", 48  # An id has at most 64 characters.


def studies_of(library: Library, person: Person) -> dict[str, bytes | None]:
    """The files by id, with None for one that is damaged.

    A study is its authors'. With none known here it is its players', and with none of those it is everybody's.
    """
    roster, found = library.people.roster(), dict[str, bytes | None]()
    for summary in library.studies.summaries():
        authors = [author for id in summary.authors if (author := roster.known_by([id]))]
        if person in (authors or roster.owners(summary.seats, summary.saved_at) or [person]):
            found[_id_of(summary.path)] = None
            with suppress(SaveError):
                study_format.decode(data := json_format.read(summary.path))
                found[_id_of(summary.path)] = data
    return found


def add_studies(library: Library, studies: dict[str, bytes], person: Person) -> int:
    """Returns how many were new here, or added to. Raises OSError."""
    here = {_id_of(summary.path): summary.path.stem for summary in library.studies.summaries()}
    return sum(_add(library, id, data, person, here) for id, data in studies.items())


def _add(library: Library, id: str, data: bytes, person: Person, here: dict[str, str]) -> bool:
    """One that cannot join its copy goes beside it, under an id by which the next import finds it again."""
    theirs, first = study_format.decode(data), id.partition(_BESIDE)[0]
    places = (f"{first[:_STEM]}{_BESIDE}{n}" if n else first for n in count())
    while (place := next(places)) in here:
        with suppress(SaveError):  # Together they are too large.
            if ours := library.studies.find(here[place]):
                before = study_format.encode(ours)
                if _join(ours, theirs):
                    if is_changed := study_format.encode(ours) != before:
                        ours.saved_at = max(ours.saved_at, theirs.saved_at)
                        library.studies.write(ours.by(person.id))
                    return is_changed
    library.studies.write(replace(theirs, id=place).by(person.id))
    here[place] = place
    return True


def _join(ours: Study, theirs: Study) -> bool:
    """Add their moves and comments to ours. False if something would be lost, and then ours is not to be saved."""
    if ours.root.state != theirs.root.state:
        return False
    ours.title = ours.title or theirs.title
    twins: dict[Node, Node] = {}
    for node in theirs.root.walk():
        twin = twins[node] = twins[node.parent].follow([node.step])[-1] if node.parent and node.step else ours.root
        twin.comment = _both(twin.comment, node.comment)
    return all(len(twin.comment) <= MAX_COMMENT for twin in twins.values())


def _both(ours: str, theirs: str) -> str:
    """Each remark once, however often the two computers have swapped them."""
    said = ours.split(" / ") if ours else []
    for remark in theirs.split(" / "):
        if not any(remark in each for each in said) and remark:
            said = [each for each in said if not remark.startswith(each)] + [remark]
    return " / ".join(said)


def _id_of(path: Path) -> str:
    """A file that somebody put in the folder may have any name."""
    return path.stem if re.match(json_format.ID, path.stem) else f"file-{lot(ascii(path.stem)):016x}"
