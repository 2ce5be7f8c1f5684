"""A reason for a move, as facts. `splendor.text.motives` has the words."""

from dataclasses import dataclass
from enum import Enum, auto

from splendor.engine.pieces import Card, Gem, Noble


class Why(Enum):
    WINS = auto()
    SECRET = auto()
    REACHES_GOAL = auto()
    STOPS_A_WIN = auto()
    BRINGS_NOBLE = auto()
    KEEPS_GEMS = auto()
    BUYS_FIRST = auto()
    SCORES = auto()
    NEARS_NOBLE = auto()
    FREE = auto()
    CHEAPENS = auto()
    ADDS_BONUS = auto()
    DENIES = auto()
    KEEPS_FOR_LATER = auto()
    KEEPS = auto()
    HIDES = auto()
    HIDES_WITH_GOLD = auto()
    AFFORDS = auto()
    STARVES = auto()
    NEARS_CARD = auto()
    SWAPS = auto()
    HOLDS = auto()
    STAYS_NEAR = auto()
    STILL_AFFORDS = auto()
    BACK_TO_LIMIT = auto()
    CONTESTED_NOBLE = auto()
    NOBLE_POINTS = auto()
    FORCED = auto()


@dataclass(frozen=True, slots=True)
class Motive:
    """`count` is a number of things, which a noun must agree with; `total` is any other number."""

    why: Why
    count: int = 0
    total: int = 0
    rival: int | None = None
    card: Card | None = None
    gem: Gem | None = None
    noble: Noble | None = None
