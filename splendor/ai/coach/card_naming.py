"""How to name a card so that it cannot be taken for another with the same points and bonus."""

from dataclasses import dataclass
from enum import Enum, auto

from splendor.engine.pieces import Card
from splendor.engine.state import face_up
from splendor.engine.view import View


class Qualifier(Enum):
    """What a name adds to the points and the bonus."""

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
    UNTOLD = auto()  # Not named, since it is the answer to an exercise.


@dataclass(frozen=True, slots=True)
class CardName:
    card: Card
    qualifier: Qualifier = Qualifier.ONLY


def name_card(view: View, card: Card) -> CardName:
    """The shortest name that fits no other visible card. A card in a hand is always said to be there."""
    look = card.points, card.bonus
    market = [other for other in face_up(view.market) if (other.points, other.bonus) == look]
    hands = [[other for other in player.hand if (other.points, other.bonus) == look] for player in view.players]
    if [card] in hands:
        you = view.to_move if view.seat is None else view.seat
        return CardName(card, Qualifier.YOURS if hands.index([card]) == you else Qualifier.THEIRS)
    if card not in market:
        return CardName(card, Qualifier.BY_COST)
    if market == [card] and not any(hands):
        return CardName(card)
    places: tuple[Qualifier, ...] = ()
    if len({other.level for other in market}) == 1:
        rows = {
            1: (Qualifier.FACE_UP,),
            2: (Qualifier.LEFT, Qualifier.RIGHT),
            3: (Qualifier.LEFT, Qualifier.MIDDLE, Qualifier.RIGHT),
        }
        places = rows.get(len(market), ())
    elif len(market) == 2:
        places = Qualifier.LOWER, Qualifier.UPPER
    return CardName(card, places[market.index(card)] if places else Qualifier.BY_COST)
