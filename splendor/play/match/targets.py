"""The things on a table that can be pointed at, by a player or by a lesson."""

from dataclasses import dataclass

from splendor.engine.pieces import Gem


@dataclass(frozen=True, slots=True)
class Pile:
    gem: Gem


@dataclass(frozen=True, slots=True)
class MarketCard:
    card: int


@dataclass(frozen=True, slots=True)
class DeckTop:
    level: int


@dataclass(frozen=True, slots=True)
class NobleTile:
    noble: int


@dataclass(frozen=True, slots=True)
class Held:
    """A place in a hand, which does not say what card is there."""

    seat: int
    index: int


@dataclass(frozen=True, slots=True)
class Purse:
    seat: int
    gem: Gem


@dataclass(frozen=True, slots=True)
class Bonus:
    seat: int
    gem: Gem


@dataclass(frozen=True, slots=True)
class Score:
    seat: int


@dataclass(frozen=True, slots=True)
class CardCount:
    seat: int


Target = Pile | MarketCard | DeckTop | NobleTile | Held | Purse | Bonus | Score | CardCount
