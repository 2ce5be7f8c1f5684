"""What expeditions are made from, in expeditions.json: tides, kits, twists, and what opens each charm.

A run's code holds places in these lists, so a released one may only grow at its end. Any other change deals old codes
differently, and so does a new twist, rung or set of the last rival's charms.
"""

from collections.abc import Collection
from typing import Annotated

from msgspec import Meta, Struct

from splendor.content.cast import BY_ID
from splendor.content.charms import CHARMS
from splendor.content.loader import FOLDER, load
from splendor.content.twists import Twist

USUAL_LANTERNS = 3
MOST_IN_A_LIST = 16  # A code has room for so many tides, kits, and charms opened in each way.


class Needs(Struct, frozen=True, forbid_unknown_fields=True):
    """The cleared expeditions and the voyage's stars that open something, or that a person has."""

    clears: int = 0
    stars: int = 0

    def covers(self, other: "Needs") -> bool:
        return self.clears >= other.clears and self.stars >= other.stars


class Tide(Struct, frozen=True, forbid_unknown_fields=True):
    """A level of difficulty. Over a run, rivals climb the ladder between two `rungs` and gain `rival_charms`."""

    title: str
    sea: str
    rungs: tuple[int, int]
    last_rivals: Annotated[tuple[str, ...], Meta(min_length=1)]
    last_charms: int
    rival_charms: int = 0
    takes_a_lantern: bool = False


class Kit(Struct, frozen=True, forbid_unknown_fields=True):
    """What a run begins with. Its `twists` apply to every game."""

    id: str
    title: str
    charms: tuple[str, ...] = ()
    lanterns: int = USUAL_LANTERNS
    twists: tuple[Twist, ...] = ()
    needs: Needs = Needs()


class _Content(Struct, frozen=True, forbid_unknown_fields=True):
    ladder: tuple[str, ...]
    tides: Annotated[tuple[Tide, ...], Meta(max_length=MOST_IN_A_LIST)]
    kits: Annotated[tuple[Kit, ...], Meta(max_length=MOST_IN_A_LIST)]
    first_charms: tuple[str, ...]
    charms_for_clears: Annotated[dict[str, int], Meta(max_length=MOST_IN_A_LIST - 1)]
    charms_for_stars: Annotated[dict[str, int], Meta(max_length=MOST_IN_A_LIST - 1)]
    last_rivals_charms: tuple[tuple[str, ...], ...]
    twists: tuple[Twist, ...]


_CONTENT = load(FOLDER / "expeditions.json", _Content)
# From weak to strong. Codes deal by this order, so new ratings leave it be. Ommer's play depends on the machine.
LADDER = tuple(BY_ID[id] for id in _CONTENT.ladder)
TIDES = dict(enumerate(_CONTENT.tides, start=1))
KITS = _CONTENT.kits
TWISTS = _CONTENT.twists
FIRST_CHARMS = _CONTENT.first_charms
CHARMS_FOR_CLEARS = {id: Needs(clears=count) for id, count in _CONTENT.charms_for_clears.items()}
CHARMS_FOR_STARS = {id: Needs(stars=count) for id, count in _CONTENT.charms_for_stars.items()}
CHARM_NEEDS = {**dict.fromkeys(FIRST_CHARMS, Needs()), **CHARMS_FOR_CLEARS, **CHARMS_FOR_STARS}
# Sets that work well together. The last rival has the first few of one.
LAST_RIVALS_CHARMS = tuple(tuple(CHARMS[id] for id in ids) for ids in _CONTENT.last_rivals_charms)


def highest_tide(cleared: Collection[int]) -> int:
    """The hardest tide that is open. A clear by code, or of the week, opens the next only once its own is open."""
    return min(TIDES.keys() - cleared, default=len(TIDES))
