"""Facts. A position is the fold of these over the starting one."""

from dataclasses import dataclass, replace

from splendor.engine.outcome import Outcome
from splendor.engine.pieces import Card, Noble, Tokens
from splendor.engine.state import Phase


@dataclass(frozen=True, slots=True)
class TokensTaken:
    seat: int
    tokens: Tokens


@dataclass(frozen=True, slots=True)
class TokensPaid:
    seat: int
    tokens: Tokens


@dataclass(frozen=True, slots=True)
class TokensReturned:
    seat: int
    tokens: Tokens


@dataclass(frozen=True, slots=True)
class CardReserved:
    """With no `slot` the card came blind from the deck, and other seats are told None for `card`."""

    seat: int
    card: Card | None
    level: int
    slot: int | None


@dataclass(frozen=True, slots=True)
class CardBought:
    """With no `slot` the card came from the player's hand."""

    seat: int
    card: Card
    level: int
    slot: int | None


@dataclass(frozen=True, slots=True)
class CardDealt:
    card: Card
    level: int
    slot: int


@dataclass(frozen=True, slots=True)
class NobleVisited:
    seat: int
    noble: Noble


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int


@dataclass(frozen=True, slots=True)
class ChoiceAsked:
    """The turn goes on: the player must choose a noble, or the tokens to return."""

    seat: int
    phase: Phase


@dataclass(frozen=True, slots=True)
class LastRoundBegan:
    seat: int


@dataclass(frozen=True, slots=True)
class TurnBegan:
    seat: int
    round: int


@dataclass(frozen=True, slots=True)
class GameEnded:
    outcome: Outcome


Event = (
    TokensTaken
    | TokensPaid
    | TokensReturned
    | CardReserved
    | CardBought
    | CardDealt
    | NobleVisited
    | Passed
    | ChoiceAsked
    | LastRoundBegan
    | TurnBegan
    | GameEnded
)


def seen_by(event: Event, seat: int | None) -> Event:
    """The event as that seat may know it; None is an onlooker."""
    if isinstance(event, CardReserved) and event.slot is None and event.seat != seat:
        return replace(event, card=None)
    return event
