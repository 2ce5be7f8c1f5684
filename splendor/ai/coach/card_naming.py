"""Telling a card from those that have its points and its bonus."""

from dataclasses import dataclass
from enum import Enum, auto

from splendor.engine.pieces import Card
from splendor.engine.state import face_up
from splendor.engine.view import View


class Which(Enum):
    ONLY = auto()
    YOURS = auto()
    THEIRS = auto()
    FACE_UP = auto()
    LEFT = auto()
    MIDDLE = auto()
    RIGHT = auto()
    UPPER = auto()
    LOWER = auto()
    BY_COST = auto()
    UNTOLD = auto()  # The answer to an exercise.


@dataclass(frozen=True, slots=True)
class Named:
    card: Card
    which: Which = Which.ONLY


def named(view: View, card: Card) -> Named:
    """By the least that tells it from every card that the view shows. A card in a hand is always said to be there."""
    look = card.points, card.bonus
    market = [other for other in face_up(view.market) if (other.points, other.bonus) == look]
    hands = [[other for other in player.hand if (other.points, other.bonus) == look] for player in view.players]
    if [card] in hands:
        you = view.to_move if view.seat is None else view.seat
        return Named(card, Which.YOURS if hands.index([card]) == you else Which.THEIRS)
    if card not in market:
        return Named(card, Which.BY_COST)
    if market == [card] and not any(hands):
        return Named(card)
    places: tuple[Which, ...] = ()
    if len({other.level for other in market}) == 1:
        rows = {1: (Which.FACE_UP,), 2: (Which.LEFT, Which.RIGHT), 3: (Which.LEFT, Which.MIDDLE, Which.RIGHT)}
        places = rows.get(len(market), ())
    elif len(market) == 2:
        places = Which.LOWER, Which.UPPER
    return Named(card, places[market.index(card)] if places else Which.BY_COST)
