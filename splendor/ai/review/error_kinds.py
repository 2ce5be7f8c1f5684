"""The kinds of error that a player can make."""

from enum import StrEnum

from splendor.ai.review.grades import MoveReview
from splendor.engine.moves import Buy, ChooseNoble, Reserve, ReserveBlind, Return, Take
from splendor.engine.pieces import Card
from splendor.engine.state import face_up
from splendor.engine.view import View

_NEAR_A_NOBLE = 2  # Cards.


class ErrorKind(StrEnum):
    """The values are kept in people's files."""

    MISSED_WIN = "missed-win"
    ALLOWED_WIN = "allowed-win"
    LEFT_TO_A_RIVAL = "left-to-a-rival"
    NOBLE = "noble"
    SLOW_TO_BUY = "slow-to-buy"
    HASTY_BUY = "hasty-buy"
    WRONG_CARD = "wrong-card"
    PAYMENT = "payment"
    SLOW_TO_RESERVE = "slow-to-reserve"
    POOR_RESERVE = "poor-reserve"
    FULL_HANDS = "full-hands"
    WRONG_GEMS = "wrong-gems"


def kind_of(error: MoveReview, view: View) -> ErrorKind:
    """From what sets the best move apart from the one played, in the mover's view."""
    if error.missed_win:
        return ErrorKind.MISSED_WIN
    if error.allowed_win:
        return ErrorKind.ALLOWED_WIN
    played = error.played
    bought = view.card(played.card) if isinstance(played, Buy) else None
    taken = view.card(played.card) if isinstance(played, Buy | Reserve) else None
    match error.best, played:
        case ChooseNoble(), _:
            return ErrorKind.NOBLE
        case Return(), _:
            return ErrorKind.FULL_HANDS
        case Buy(wanted), Buy(card) if wanted == card:
            return ErrorKind.PAYMENT
        case Buy(card), _ if _nears_a_noble(view, view.card(card)) and not (bought and _nears_a_noble(view, bought)):
            return ErrorKind.NOBLE
        case (Buy(card) | Reserve(card), _) if view.card(card) != taken and _tempts_a_rival(view, view.card(card)):
            return ErrorKind.LEFT_TO_A_RIVAL
        case Buy() | Reserve() | ReserveBlind(), Take(gems) if gems.total > view.mover.token_room:
            return ErrorKind.FULL_HANDS
        case Buy(), Buy():
            return ErrorKind.WRONG_CARD
        case Buy(), _:
            return ErrorKind.SLOW_TO_BUY
        case _, Reserve() | ReserveBlind():
            return ErrorKind.POOR_RESERVE
        case Reserve() | ReserveBlind(), _:
            return ErrorKind.SLOW_TO_RESERVE
        case _, Buy():
            return ErrorKind.HASTY_BUY
    return ErrorKind.WRONG_GEMS


def _nears_a_noble(view: View, card: Card) -> bool:
    lacks = map(view.mover.bonuses_lacking, view.nobles)
    return any(lack[gem] for lack in lacks if lack.total <= _NEAR_A_NOBLE for gem in view.mover.bonuses_from(card))


def _tempts_a_rival(view: View, card: Card) -> bool:
    rivals = (player for seat, player in enumerate(view.players) if seat != view.to_move)
    return card in face_up(view.market) and any(
        rival.points_from(card) and not rival.short_by(card) for rival in rivals
    )
