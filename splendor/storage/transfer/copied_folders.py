"""Notices a person's folder that was copied by hand from another computer, and so lacks their games and rating."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from splendor.storage import atomic
from splendor.storage.library import Library
from splendor.storage.profiles.person import PROFILE, Person
from splendor.storage.saves.record import fresh_id


def mark_people(library: Library) -> list[Person]:
    """Mark every profile with this data folder's id. Returns those who had another's mark, and have no games here."""
    path, copied = library.path / "id.txt", []
    with suppress(OSError):
        if not path.is_file():
            atomic.write(path, fresh_id().encode())
        with path.open("rb") as file:
            home = file.read(16).decode("ascii", "ignore")
        for person in library.people.all():
            if (mark := library.people.fetch(person.id, PROFILE).home) != home:
                library.people.update(person.id, PROFILE, partial(replace, home=home))
                if mark and not library.account.standing(person.id).attempts:
                    copied.append(person)
    return copied
