"""Everybody who plays at this computer, and their progress files. Reached as `Library.people`."""

import re
import threading
import zlib
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from splendor.content.emblems import EMBLEMS
from splendor.content.experience import Experience
from splendor.storage.data_folder import DataFolder, files_in
from splendor.storage.json_format import ID, Format
from splendor.storage.profiles.person import (
    CURRENT,
    MAX_IDS,
    MAX_NAMES,
    PROFILE,
    Current,
    Name,
    Person,
    Profile,
    distinct,
    folded,
    name_holders,
    told_apart,
)
from splendor.storage.profiles.progress_store import ProgressStore
from splendor.storage.profiles.roster import Roster
from splendor.storage.saves.record import Seat, clean_name, fresh_id, now
from splendor.text import default_names
from splendor.text.language import tr

T = TypeVar("T")


class BadName(ValueError):
    """`str(error)` tells the player why."""


class People:
    """All but `current` read the disk, so keep their answers rather than ask every frame.

    `last_name` gives the name under which an older release was last played, if it was.
    """

    def __init__(self, data_folder: DataFolder, last_name: Callable[[], str | None]) -> None:
        self._folder = data_folder.path / "people"
        self._store = ProgressStore(data_folder)
        self._last_name = last_name
        self._current: Person | None = None
        self._threads = threading.RLock()

    @property
    def current(self) -> Person:
        """Whose voyage, puzzles and daily deal these are. A newcomer is given a profile without being asked."""
        if self._current is None:
            with self._threads:
                chosen = self._store.fetch(self._folder / "current.json", CURRENT).person
                self._current = self.by_id(chosen) if chosen else None
                return self._current or self.switch(self._likely_current())
        return self._current

    def switch(self, person: Person) -> Person:
        self._current = person
        self._store.update(self._folder / "current.json", CURRENT, lambda _: Current(person.id))
        return person

    def all(self) -> list[Person]:
        """In the order of their names."""
        here = (Person.of(id, profile) for id, profile in self._profiles().items() if not profile.removed)
        return sorted(here, key=lambda person: (folded(person.name), person.id))

    def by_id(self, id: str | None) -> Person | None:
        if id is None or not re.match(ID, id):
            return None
        profile = self.fetch(id, PROFILE)
        return Person.of(id, profile) if self._exists(id) and not profile.removed else None

    def find(self, name: str) -> Person | None:
        return next((person for person in self.all() if folded(person.name) == folded(clean_name(name))), None)

    def named(self, name: str) -> Person:
        """Whoever has that name now, or else somebody new."""
        with self._threads:
            return self.find(name) or self._new_person(clean_name(name) if folded(name) else self.unused_name())

    def add(self, name: str) -> Person:
        with self._threads:
            return self._new_person(self._checked(name))

    def adopt(self, ids: Sequence[str], visitor: Person, known: Person | None) -> Person:
        """Take in somebody who has these ids on other computers. If `known` here, they keep their name and emblem."""
        with self._threads:
            profiles, id = self._profiles(), (known or visitor).id
            name = known.name if known and not self.is_unnamed(known) else visitor.name
            taken = (person.name for person in self.all() if person.id != id)
            # Dated, so that an older release's games here under that name do not become theirs.
            new = Name(distinct(name if folded(name) else self.unused_name(), taken), now())
            is_settled = known and known.name == new.name
            others = [other for other in ids if other != id and other not in profiles]

            def adopted(profile: Profile) -> Profile:
                return replace(
                    profile if is_settled else _with_name(profile, new),
                    removed=False,
                    emblem=profile.emblem or visitor.emblem,
                    experience=profile.experience or visitor.experience,
                    other_ids=tuple(dict.fromkeys((*profile.other_ids, *others)))[:MAX_IDS],
                )

            return self._change(id, adopted)

    def unused_name(self) -> str:
        taken = {folded(each.name) for profile in self._profiles().values() for each in profile.names}
        return next(name for number in count(1) if folded(name := default_names.player(number)) not in taken)

    def is_unnamed(self, person: Person) -> bool:
        """Whether they still have the name that was made up for them."""
        return default_names.is_player(person.name)

    def is_untouched(self, person: Person) -> bool:
        """Whether they are unnamed, and have no file but their profile."""
        return self.is_unnamed(person) and {path.stem for path in files_in(self._folder / person.id)} <= {"profile"}

    def rename(self, person: Person, name: str) -> Person:
        new = Name(self._checked(name, person), now())
        return self._change(person.id, lambda profile: _with_name(profile, new))

    def set_emblem(self, person: Person, emblem: str) -> Person:
        return self._change(person.id, lambda profile: replace(profile, emblem=emblem))

    def set_experience(self, person: Person, experience: Experience) -> Person:
        return self._change(person.id, lambda profile: replace(profile, experience=experience.value))

    def remove(self, person: Person) -> None:
        """They are offered no more, and their name is free. Their files stay, and so do their games with others."""
        self._change(person.id, lambda profile: replace(profile, removed=True))
        if self._current and self._current.id == person.id:
            self._current = None

    def fetch(self, person: str, kind: Format[T]) -> T:
        """The progress file of that kind, for the person with that id. Every field of its shape needs a default."""
        return self._store.fetch(self._path(person, kind), kind)

    def update(self, person: str, kind: Format[T], change: Callable[[T], T]) -> T:
        """Write what `change` makes of the file as it is on disk now, and return that. It never raises.

        While the file cannot be written, `change` is called again at each reading, so it must do nothing else.
        """
        return self._store.update(self._path(person, kind), kind, change)

    def flush(self) -> bool:
        """Try again to write what a full disk held up. Returns whether nothing is left."""
        self._store.flush()
        return not self._store.unwritten()

    def with_current_names(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        """The seats, with the names and emblems that their people have today."""
        sitters = ((seat, None if seat.level else self.by_id(seat.profile)) for seat in seats)
        return told_apart(person.in_seat(seat) if person else seat for seat, person in sitters)

    def roster(self) -> Roster:
        return Roster(self._profiles())

    def owners(self, dated_seats: Sequence[tuple[Seat, datetime]]) -> list[str]:
        """The id of whoever sat in each of these seats, which come oldest first. Anybody unknown gets a profile.

        A seat with no `profile` is from an older release, and belongs to whoever had its name on that day.
        """
        with self._threads:
            profiles = self._profiles()
            for id, seat in {seat.profile: seat for seat, _ in dated_seats}.items():
                if id and not (id in profiles and profiles[id].names):
                    profiles[id] = self._create_profile(id, seat.name, profiles, seat.emblem)
            holders, owners = name_holders(profiles), []
            spelt = {folded(seat.name): seat.name for seat, _ in dated_seats}
            for seat, date in dated_seats:
                name = folded(seat.name)
                then = (id for since, id in holders.get(name, ()) if since is None or since <= date)
                if not (owner := seat.profile or next(then, None)):
                    # Made from the name, so that two running copies agree on it.
                    owner = f"name-{zlib.crc32(name.encode()):08x}"
                    profiles[owner] = self._create_profile(owner, spelt[name], profiles, from_the_start=True)
                    holders.setdefault(name, []).append((None, owner))
                owners.append(owner)
            return owners

    def _likely_current(self) -> Person:
        name, everybody = self._last_name(), self.all()
        if everybody:
            return (name and self.find(name)) or everybody[0]
        return self._new_person(name or self.unused_name())

    def _checked(self, name: str, holder: Person | None = None) -> str:
        if not folded(name := default_names.stored(clean_name(name))):
            raise BadName(tr("A name needs at least one letter."))
        if (other := self.find(name)) and not (holder and holder.id == other.id):
            raise BadName(tr("Somebody here is already called {name}.", name=other.shown_name))
        return name

    def _new_person(self, name: str) -> Person:
        id = fresh_id()
        return Person.of(id, self._create_profile(id, name, self._profiles()))

    def _create_profile(
        self, id: str, name: str, known: dict[str, Profile], emblem: str | None = None, *, from_the_start: bool = False
    ) -> Profile:
        """A name that nobody has had is theirs from the start, and so are an older release's games under it."""
        others = [profile for other, profile in known.items() if other != id]
        here = [profile for profile in others if profile.names and not profile.removed]
        held = any(folded(each.name) == folded(name) for profile in others for each in profile.names)
        shown = distinct(name, (profile.names[-1].name for profile in here))
        first = (Name(name),) if from_the_start or not held else ()
        names = first if first and shown == name else (*first, Name(shown, now()))
        emblem = emblem or min(EMBLEMS, key=[profile.emblem for profile in here].count)
        self._change(id, lambda profile: profile if profile.names else replace(profile, names=names, emblem=emblem))
        return self.update(id, PROFILE, lambda profile: profile)  # So that a previous copy is there to fall back on.

    def _change(self, id: str, change: Callable[[Profile], Profile]) -> Person:
        person = Person.of(id, self.update(id, PROFILE, change))
        if self._current and self._current.id == id:
            self._current = person
        return person

    def _exists(self, id: str) -> bool:
        """A kill during a profile's first write leaves a folder with nobody in it."""
        return bool(files_in(self._folder / id)) or self._path(id, PROFILE) in self._store.unwritten()

    def _profiles(self) -> dict[str, Profile]:
        unwritten = (path.parent for path in self._store.unwritten() if path.parent != self._folder)
        ids = {path.name for path in (*files_in(self._folder), *unwritten) if re.match(ID, path.name)}
        return {id: self.fetch(id, PROFILE) for id in sorted(ids) if self._exists(id)}

    def _path(self, person: str, kind: Format[T]) -> Path:
        # A seat's id comes from a file, which anybody may have edited.
        folder = person if re.match(ID, person) else "_unknown"
        return self._folder / folder / f"{kind.name.removeprefix('splendor-')}.json"


def _with_name(profile: Profile, new: Name) -> Profile:
    if profile.names and profile.names[-1].name == new.name:
        return profile
    return replace(profile, names=(*profile.names[:1], *profile.names[1:][2 - MAX_NAMES :], new))
