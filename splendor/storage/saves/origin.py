"""What a game is, and what it follows on from."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Annotated

from splendor.storage.json_format import Count, PerSeat, Text


class OriginKind(StrEnum):
    FREE = "free"
    ISLAND = "island"
    DAILY = "daily"
    CODE = "code"  # Dealt from a code that somebody typed.


@dataclass(frozen=True, slots=True)
class Origin:
    """`id` is the island's, or the daily's date. A deal that has been seen before is no `first_try`."""

    kind: OriginKind = OriginKind.FREE
    id: Text = ""
    first_try: bool = True


@dataclass(frozen=True, slots=True)
class Evening:
    """The games that led to this one by rematches, and each seat's wins in them. A shared win counts for each."""

    games: Count = 0
    wins: Annotated[tuple[Count, ...], PerSeat] = ()


class Unrated(Enum):
    """Why a game moves no rating."""

    COMPANY = auto()  # It is not one person against characters.
    ISLAND = auto()
    BRANCH = auto()
    GOAL = auto()
    HANDICAP = auto()
    RULES = auto()  # Another deck, or a start that is not a deal.
    KNOWN_DEAL = auto()
    UNDO = auto()
    HELP = auto()
