"""How to name a card so that it cannot be taken for another with the same points and bonus."""

from collections.abc import Iterable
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
    """`shown` is the card with the figures that the table shows, which charms may have changed."""

    card: Card
    shown: Card
    qualifier: Qualifier = Qualifier.ONLY


def name_card(view: View, card: Card) -> CardName:
    """The shortest name that fits no other visible card. A card in a hand is always said to be there."""
    return CardName(card, _shown(view, card), _qualifier(view, card))


def _reader(view: View) -> int:
    return (view.to_move or 0) if view.seat is None else view.seat


def _shown(view: View, card: Card) -> Card:
    """A card in a hand has its owner's figures, and any other the reader's."""
    owner = next((player for player in view.players if card in player.hand), None)
    return (owner or view.players[_reader(view)]).rules.changed_card(card, in_hand=owner is not None)


def _qualifier(view: View, card: Card) -> Qualifier:
    points = _shown(view, card).points

    def alike(cards: Iterable[Card]) -> list[Card]:
        return [other for other in cards if other.bonus is card.bonus and _shown(view, other).points == points]

    market, hands = alike(face_up(view.market)), [alike(player.hand) for player in view.players]
    if [card] in hands:
        return Qualifier.YOURS if hands.index([card]) == _reader(view) else Qualifier.THEIRS
    if card not in market:
        return Qualifier.BY_COST
    if market == [card] and not any(hands):
        return Qualifier.ONLY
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
    return places[market.index(card)] if places else Qualifier.BY_COST
