"""The file that holds a person's progress in the voyage. It loses no star, and keeps ids unknown to this release."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from splendor.storage.json_format import Count, Format, Text

MAX_ISLANDS = 1_000
_Ids = Annotated[tuple[Text, ...], Meta(max_length=MAX_ISLANDS)]
_Stars = Annotated[tuple[Annotated[int, Meta(ge=1, le=9)], ...], Meta(max_length=9)]


class SavedVoyage(Struct, frozen=True):
    """`stars` has each island's by number. The boat is `at` the island last played.

    `opened` is kept, and not worked out afresh, so that a later release's routes lock nothing. `shown` are the islands
    whose lighting has been watched, and `told` the parts of the story that have been read. `tries` has the
    id of each island's latest game. `darkened` has the wins that each island had when the voyage was last begun again.
    """

    stars: Annotated[dict[Text, _Stars], Meta(max_length=MAX_ISLANDS)] = {}
    opened: _Ids = ()
    shown: _Ids = ()
    told: _Ids = ()
    at: Text = ""
    tries: Annotated[dict[Text, Text], Meta(max_length=MAX_ISLANDS)] = {}
    darkened: Annotated[dict[Text, Count], Meta(max_length=MAX_ISLANDS)] = {}

    def with_stars(self, island: str, stars: Iterable[int]) -> "SavedVoyage":
        return replace(self, stars={**self.stars, island: tuple(sorted({*self.stars.get(island, ()), *stars}))})

    def noting(self, opened: Iterable[str] = (), shown: Iterable[str] = (), told: Iterable[str] = ()) -> "SavedVoyage":
        return replace(
            self, opened=_both(self.opened, opened), shown=_both(self.shown, shown), told=_both(self.told, told)
        )

    def merged(self, other: "SavedVoyage") -> "SavedVoyage":
        darkened = other.darkened | {id: max(wins, other.darkened.get(id, 0)) for id, wins in self.darkened.items()}
        both = replace(self, at=self.at or other.at, tries={**other.tries, **self.tries}, darkened=darkened)
        for island, stars in other.stars.items():
            both = both.with_stars(island, stars)
        return both.noting(other.opened, other.shown, other.told)


def _both(old: tuple[str, ...], new: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted({*old, *new}))


VOYAGE = Format("splendor-voyage", 1, SavedVoyage)
