"""Pieces, moves and players in a player's words."""

from collections.abc import Iterable

from splendor.engine.catalog import CARDS, NOBLES
from splendor.engine.moves import Buy, ChooseNoble, Move, Reserve, ReserveBlind, Return, Take
from splendor.engine.pieces import Tokens
from splendor.engine.pieces import plural as plural
from splendor.storage.record import Seat

NUMBERS = ("no", "one", "two", "three", "four")


def listed(items: Iterable[str]) -> str:
    *most, last = list(items) or [""]
    return f"{', '.join(most)} and {last}" if most else last


def amounts(tokens: Tokens) -> str:
    return listed(gem.counted(tokens[gem]) for gem in tokens.kinds())


def handful(tokens: Tokens) -> str:
    """A few tokens, with no number where there is only one of a kind."""
    return listed(gem.word if tokens[gem] == 1 else gem.counted(tokens[gem]) for gem in tokens.kinds())


def card_name(number: int) -> str:
    card = CARDS[number]
    return f"the {card.points}-point {card.bonus.word} card" if card.points else f"the {card.bonus.word} card"


def move_name(move: Move) -> str:
    match move:
        case Take(gems):
            return f"take {handful(gems)}"
        case Reserve(card):
            return f"reserve {card_name(card)}"
        case ReserveBlind(level):
            return f"reserve from the level {level} deck"
        case Buy(card, keep):
            return f"buy {card_name(card)}" + (f", keeping {handful(keep)}" if keep else "")
        case ChooseNoble(noble):
            return f"welcome {NOBLES[noble].name}"
        case Return(tokens):
            return f"return {handful(tokens)}"
    return "pass"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def role(seat: Seat) -> str:
    return f"AI · {seat.level.title()}" if seat.level else "Person"
