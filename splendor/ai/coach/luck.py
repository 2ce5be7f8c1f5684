"""What a card that was turned up did for the player who turned it."""

from statistics import fmean

from splendor.ai.analysis import Analysis, Line
from splendor.ai.kernel.appraisal import Appraisal
from splendor.ai.kernel.position import Position
from splendor.ai.kernel.sizes import FACE_DOWN
from splendor.engine.rules import CARD_NUMBERS
from splendor.engine.state import face_up
from splendor.engine.view import View


def luck_of(analysis: Analysis, played: Line, after: View) -> float:
    """The mover's win chance with the card that came, less its average over every card that might have."""
    seat, before = analysis.seat, analysis.view
    known = {*face_up(before.market), *before.mover.hand}
    came = {*face_up(after.market), *after.players[seat].hand} - known
    position = Position(analysis.position.book)
    position.copy(analysis.position)
    position.play(played.number)
    if not came or position.is_over():
        return 0.0

    (drawn,) = came
    appraisal = Appraisal(analysis.network)
    market, hands, unseen = list(position.market), [list(hand) for hand in position.hands], position.unseen
    outlooks = {}
    for card in CARD_NUMBERS[drawn.level]:
        if unseen[card]:
            position.market = _turned_up(market, card)
            position.hands = [_turned_up(hand, card) if owner == seat else hand for owner, hand in enumerate(hands)]
            outlooks[card] = appraisal.outlook(position, seat)
    return outlooks[drawn.id] - fmean(outlooks.values())


def _turned_up(cards: list[int], drawn: int) -> list[int]:
    return [drawn if card >= FACE_DOWN else card for card in cards]
