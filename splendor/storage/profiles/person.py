"""A person who plays at this computer, and the file that holds their name and emblem."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from typing import Annotated

from msgspec import Meta, Struct

from splendor.content.emblems import EMBLEMS
from splendor.storage.json_format import Format, GameId, Text, in_utc
from splendor.storage.saves.record import MAX_NAME, Seat, clean_name
from splendor.text import default_names

MAX_NAMES = 100
MAX_IDS = 100
_NUMERALS = ("", " II", " III", " IV")
# Unicode's Default_Ignorable_Code_Point, which draw as nothing, and the blank Braille cell.
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)


class Name(Struct):
    """`since` is None for a first name that nobody here had before."""

    name: Text
    since: datetime | None = None

    def __post_init__(self) -> None:
        self.name = clean_name(self.name)
        self.since = self.since and in_utc(self.since)


class Profile(Struct):
    """The last of `names` is in use. The rest tell whose games are whose, where a result has only a name.

    `experience` is an `Experience`, or empty if they were never asked. `other_ids` are theirs on other computers,
    and `home` is the id of the data folder that the profile was last used in.
    """

    emblem: Text = ""
    removed: bool = False
    experience: Text = ""
    home: Text = ""
    other_ids: Annotated[tuple[GameId, ...], Meta(max_length=MAX_IDS)] = ()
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
    experience: str = ""

    @staticmethod
    def of(id: str, profile: Profile) -> "Person":
        """A folder whose profile is lost still holds somebody's progress."""
        name = profile.names[-1].name if profile.names else ""
        emblem = profile.emblem if profile.emblem in EMBLEMS else EMBLEMS[0]
        return Person(id, name or default_names.NAMELESS, emblem, profile.experience)

    @property
    def shown_name(self) -> str:
        return default_names.shown(self.name)

    def in_seat(self, seat: Seat) -> Seat:
        """A seat of theirs, with the name and emblem that they have today."""
        return replace(seat, name=self.name, emblem=self.emblem)

    @property
    def seat(self) -> Seat:
        return Seat(self.name, profile=self.id, emblem=self.emblem)


def folded(name: str) -> str:
    """Names that differ only in case, width, spacing or characters that cannot be seen are the same name."""
    return " ".join(unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).casefold().split())


def distinct(name: str, others: Iterable[str]) -> str:
    """The name, with a numeral added if it is taken."""
    taken = set(map(folded, others))
    suffixes = (_NUMERALS[index] if index < len(_NUMERALS) else f" {index + 1}" for index in count())
    return next(each for end in suffixes if folded(each := name[: MAX_NAME - len(end)] + end) not in taken)


def told_apart(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """The seats, with a numeral after the name of any AI that is called the same as a person at this table."""
    seats = tuple(seats)
    people = {folded(seat.name) for seat in seats if not seat.level}
    return tuple(
        replace(seat, name=distinct(seat.name, (other.name for other in seats)))
        if seat.level and folded(seat.name) in people
        else seat
        for seat in seats
    )


def with_one_id(seats: Iterable[Seat], ids: Sequence[str]) -> tuple[Seat, ...]:
    """The seats, with the first of a person's ids in place of their others."""
    return tuple(replace(seat, profile=ids[0]) if seat.profile in ids else seat for seat in seats)


def is_numbered(name: str, plain: str) -> bool:
    """Whether `name` is what `distinct` makes of `plain` at a table."""
    return any(name == plain + numeral for numeral in _NUMERALS[1:])


def name_holders(profiles: Mapping[str, Profile]) -> dict[str, list[tuple[datetime | None, str]]]:
    """For each name, who has had it and since when, latest first."""
    holders: dict[str, list[tuple[datetime | None, str]]] = {}
    held = [(each, id) for id, profile in profiles.items() for each in profile.names]
    for each, id in sorted(held, key=lambda pair: -pair[0].since.timestamp() if pair[0].since else 0):
        holders.setdefault(folded(each.name), []).append((each.since, id))
    return holders
