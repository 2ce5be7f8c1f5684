"""Why a move cannot be played, or a game cannot begin. `splendor.text.refusals` has the words."""

from enum import Enum, auto
from typing import Any


class Reason(Enum):
    UNREADABLE = auto()
    GAME_OVER = auto()
    ACTION_FIRST = auto()
    NOBLE_FIRST = auto()
    RETURN_FIRST = auto()
    GOLD_ONLY_BY_RESERVING = auto()
    PILE_EMPTY = auto()
    PILE_TOO_SMALL = auto()
    NOT_A_TAKE = auto()
    THREE_COLOURS_LEFT = auto()
    HAND_FULL = auto()
    NOT_ON_TABLE = auto()
    NO_SUCH_DECK = auto()
    DECK_EMPTY = auto()
    NOT_FOR_SALE = auto()  # For every card out of reach alike, or a refusal would tell where a hidden card is.
    CANNOT_AFFORD = auto()
    KEEP_NOT_PAID = auto()
    KEEP_NEEDS_GOLD = auto()
    NOBLE_ABSENT = auto()
    NOBLE_UNMOVED = auto()
    RETURN_COUNT = auto()
    RETURN_NOT_HELD = auto()
    CANNOT_PASS = auto()


class Flaw(Enum):
    """What is wrong with a set of rules, a deal or a position."""

    PLAYERS = auto()
    UNKNOWN_DECK = auto()
    GOAL = auto()
    SUPPLY = auto()
    ROUND_LIMIT = auto()
    TOKEN_LIMIT = auto()
    HAND_LIMIT = auto()
    SEAT_RULES = auto()
    CARD_NUMBERS = auto()
    NOBLE_NUMBERS = auto()
    DECK_COUNT = auto()
    DECK_SIZE = auto()
    NOBLE_COUNT = auto()
    NO_SUCH_CARD = auto()
    NOT_OF_LEVEL = auto()
    NO_SUCH_NOBLE = auto()
    CARD_TWICE = auto()
    NOBLE_TWICE = auto()
    MARKET_SHAPE = auto()
    SLOT_UNFILLED = auto()
    TOO_MANY_NOBLES = auto()
    TOKENS_AMISS = auto()
    TOO_MANY_TOKENS = auto()
    TOO_MANY_RESERVED = auto()
    CARD_UNKNOWN = auto()
    NOTHING_TO_RETURN = auto()
    NO_SUCH_TURN = auto()
    ALREADY_OVER = auto()
    NOT_TWISTS = auto()
    UNKNOWN_TWIST = auto()
    BAD_TWIST = auto()
    TWIST_TWICE = auto()
    TWISTS_AT_ODDS = auto()
    TWIST_TOO_LARGE = auto()
    TWIST_NEEDS_YOU = auto()
    TWIST_CHOOSES_CARDS = auto()
    NOTHING_TO_BUY = auto()


class Refusal(Exception):
    """A move was refused, and nothing changed."""

    def __init__(self, reason: Reason, **details: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class Impossible(Exception):
    """No game can be played by these rules, or from this position."""

    def __init__(self, flaw: Flaw, **details: Any) -> None:
        super().__init__(flaw)
        self.flaw = flaw
        self.details = details
