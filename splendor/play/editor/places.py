"""The places on the editor's table, each of which holds one entry of typed text."""

from dataclasses import dataclass
from enum import StrEnum, auto

from splendor.engine.charms import HAND_LIMITS
from splendor.engine.pieces import LEVELS, MOST_NOBLES, SLOTS_PER_LEVEL


class PlaceKind(StrEnum):
    NOBLE = auto()
    MARKET = auto()
    BONUSES = auto()
    POINTS = auto()
    NOBLES_WON = auto()
    TOKENS = auto()
    HAND = auto()
    CHARMS = auto()
    ROUND = auto()


NUMBERS = (PlaceKind.POINTS, PlaceKind.NOBLES_WON, PlaceKind.ROUND)
CARDS = (PlaceKind.MARKET, PlaceKind.HAND)


@dataclass(frozen=True, slots=True)
class Place:
    """`row` is the level in the market, and the seat for what a player has."""

    kind: PlaceKind
    row: int = 0
    slot: int = 0

    def __str__(self) -> str:
        """Its key in `Sketch.entries`."""
        return f"{self.kind} {self.row} {self.slot}"


ROUND = Place(PlaceKind.ROUND)
NOBLE_PLACES = tuple(Place(PlaceKind.NOBLE, 0, slot) for slot in range(MOST_NOBLES))
MARKET_PLACES = tuple(Place(PlaceKind.MARKET, row, slot) for row in reversed(LEVELS) for slot in range(SLOTS_PER_LEVEL))


def hand_places(seat: int) -> list[Place]:
    return [Place(PlaceKind.HAND, seat, slot) for slot in range(HAND_LIMITS[-1])]


def all_places(players: int) -> list[Place]:
    """In the order in which they are entered."""
    places = [*NOBLE_PLACES, *MARKET_PLACES]
    for seat in range(players):
        counts = PlaceKind.BONUSES, PlaceKind.POINTS, PlaceKind.TOKENS, PlaceKind.NOBLES_WON
        places += [*(Place(kind, seat) for kind in counts), *hand_places(seat), Place(PlaceKind.CHARMS, seat)]
    return [*places, ROUND]
