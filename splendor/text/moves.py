"""A move in words, and the name of a card that tells it from the others on the table."""

from typing import assert_never

from splendor.ai.coach.card_naming import CardName, Qualifier, name_card
from splendor.content.noble_identities import Court
from splendor.engine.moves import Buy, ChooseNoble, Move, Pass, Reserve, ReserveBlind, Return, Take
from splendor.engine.view import View
from splendor.text import words
from splendor.text.language import later, tr

_CARDS = {
    Qualifier.ONLY: later("the {points}-point {gem} card"),
    Qualifier.YOURS: later("your reserved {points}-point {gem} card"),
    Qualifier.THEIRS: later("their reserved {points}-point {gem} card"),
    Qualifier.FACE_UP: later("the unreserved {points}-point {gem} card"),
    Qualifier.LEFT: later("the left-hand {points}-point {gem} card"),
    Qualifier.MIDDLE: later("the middle {points}-point {gem} card"),
    Qualifier.RIGHT: later("the right-hand {points}-point {gem} card"),
    Qualifier.UPPER: later("the upper {points}-point {gem} card"),
    Qualifier.LOWER: later("the lower {points}-point {gem} card"),
    Qualifier.BY_COST: later("the {points}-point {gem} card that costs {cost}"),
    Qualifier.UNTOLD: later("a card"),
}


def move_name(view: View, move: Move, court: Court) -> str:
    match move:
        case Take(gems):
            return tr("Take {gems}", gems=words.handful(gems))
        case Reserve(card):
            return tr("Reserve {card}", card=card_in_words(name_card(view, view.card(card))))
        case ReserveBlind(level):
            return tr("Reserve from the level {level} deck", level=level)
        case Buy(card, keep) if keep:
            return tr(
                "Buy {card}, keeping {gems}",
                card=card_in_words(name_card(view, view.card(card))),
                gems=words.handful(keep),
            )
        case Buy(card):
            return tr("Buy {card}", card=card_in_words(name_card(view, view.card(card))))
        case ChooseNoble(noble):
            return tr("Welcome {noble}", noble=court[noble].name)
        case Return(tokens):
            return tr("Return {tokens}", tokens=words.handful(tokens))
        case Pass():
            return tr("Pass")
        case _:
            assert_never(move)


def card_in_words(name: CardName) -> str:
    card = name.card
    return tr(_CARDS[name.qualifier], points=card.points, gem=words.gem_name(card.bonus), cost=words.amounts(card.cost))
