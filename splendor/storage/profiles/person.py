"""A person who plays at this computer, and the file that holds their name and emblem."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from typing import Annotated

from msgspec import Meta, Struct

from splendor.storage.json_format import Format, GameId, Text, in_utc
from splendor.storage.saves.record import MAX_NAME, Seat, clean_name

MAX_NAMES = 100
_NUMERALS = ("", " II", " III", " IV")


class Name(Struct):
    """`since` is None for a first name that nobody here had before."""

    name: Text
    since: datetime | None = None

    def __post_init__(self) -> None:
        self.name = clean_name(self.name)
        self.since = self.since and in_utc(self.since)


class Profile(Struct):
    """The last of `names` is in use. The rest tell whose games are whose, where a result has only a name."""

    emblem: Text = ""
    removed: bool = False
    names: Annotated[tuple[Name, ...], Meta(max_length=MAX_NAMES)] = ()

    def __post_init__(self) -> None:
        self.emblem = folded(self.emblem).strip()


class Current(Struct):
    person: GameId | None = None


PROFILE = Format("splendor-profile", 1, Profile)
CURRENT = Format("splendor-current", 1, Current)


@dataclass(frozen=True, slots=True)
class Person:
    """`id` never changes. It names the person's folder, and stands in their seats as `profile`."""

    id: str
    name: str
    emblem: str

    @property
    def seat(self) -> Seat:
        return Seat(self.name, profile=self.id, emblem=self.emblem)


def folded(name: str) -> str:
    """Names that differ only in case or width are the same name."""
    return unicodedata.normalize("NFKC", name).casefold()


def distinct(name: str, others: Iterable[str]) -> str:
    """The name, with a numeral added if it is taken."""
    taken = set(map(folded, others))
    suffixes = (_NUMERALS[index] if index < len(_NUMERALS) else f" {index + 1}" for index in count())
    return next(each for end in suffixes if folded(each := name[: MAX_NAME - len(end)] + end) not in taken)
