"""The pieces on the table that a reason speaks of."""

from collections.abc import Iterator

from splendor.ai.coach.reasons import MoveReason, ReasonKind
from splendor.engine.pieces import Card
from splendor.engine.state import face_up
from splendor.engine.view import View
from splendor.play.match.targets import Held, MarketCard, NobleTile, Pile, Score, Target

_ABOUT_A_PILE = {
    ReasonKind.STARVES,
    ReasonKind.SHUTS_OUT,
    ReasonKind.FEEDS,
    ReasonKind.DRAINS,
    ReasonKind.GOLD_STANDS_IN,
}


def places_meant(reason: MoveReason, view: View) -> tuple[Target, ...]:
    """Only those that the view still shows."""
    return tuple(dict.fromkeys(place for fact in reason.facts for place in _places(fact, view)))


def place_of(card: Card, view: View) -> MarketCard | Held | None:
    if card in face_up(view.market):
        return MarketCard(card.id)
    hands = (enumerate(player.reserved) for player in view.players)
    return next((Held(seat, at) for seat, hand in enumerate(hands) for at, held in hand if held.card == card), None)


def _places(fact: MoveReason, view: View) -> Iterator[Target]:
    for name in (fact.card, fact.then):
        if name and (place := place_of(name.card, view)):
            yield place
    if fact.noble and fact.noble in view.nobles:
        yield NobleTile(fact.noble.id)
    if fact.gem is not None and fact.kind in _ABOUT_A_PILE:
        yield Pile(fact.gem)
    if fact.rival is not None:
        yield Score(fact.rival)
