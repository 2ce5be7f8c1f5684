"""The luck of a draw: how the card that was turned up changed each player's chances."""

from splendor.ai.analysis import Analysis, Line
from splendor.ai.kernel.appraisal import Appraisal
from splendor.ai.kernel.position import Position
from splendor.ai.kernel.search import Search
from splendor.ai.kernel.sizes import FACE_DOWN
from splendor.ai.review.grades import Chances
from splendor.engine.rules import CARD_NUMBERS
from splendor.engine.state import face_up
from splendor.engine.view import View

_LEAST = 1e-4  # Keeps the odds of a sure thing finite.
_MOST_FITTINGS = 40


def chances_after_draw(analysis: Analysis, played: Line, expected: Chances, after: View) -> Chances:
    """The chances with the card that came, given those `expected` while it lay face down."""
    seat, before = analysis.seat, analysis.view
    known = {*face_up(before.market), *before.mover.hand}
    came = {*face_up(after.market), *after.players[seat].hand} - known
    position = Position(analysis.position.book)
    position.copy(analysis.position)
    position.play(played.number)
    if not came or position.is_over() or max(expected) == 1:
        return expected

    (drawn,) = came
    glance = Search(Appraisal(analysis.networks[0]), position, 1, 0, thorough=False)
    market, hands, unseen = list(position.market), [list(hand) for hand in position.hands], position.unseen
    cards, estimates = [card for card in CARD_NUMBERS[drawn.level] if unseen[card]], []
    for card in cards:
        position.market = _turned_up(market, card)
        position.hands = [_turned_up(hand, card) if owner == seat else hand for owner, hand in enumerate(hands)]
        glance.restart(0)
        estimates.append(_shares([max(chance, _LEAST) for chance in glance.report(0)[2]]))
    return _fitted(estimates, expected)[cards.index(drawn.id)]


def _fitted(estimates: list[Chances], expected: Chances) -> list[Chances]:
    """Scale each seat's odds until the estimates average what the search, which knows better than a glance, expects.

    Luck then averages nothing over the cards, and cannot take a chance below 0 or above 1.
    """
    for _ in range(_MOST_FITTINGS):
        means = [sum(column) / len(estimates) for column in zip(*estimates, strict=True)]
        if all(abs(mean - chance) < _LEAST for mean, chance in zip(means, expected, strict=True)):
            break
        scales = [chance / mean if mean else 0.0 for mean, chance in zip(means, expected, strict=True)]
        estimates = [_shares([odds * scale for odds, scale in zip(each, scales, strict=True)]) for each in estimates]
    return estimates


def _turned_up(cards: list[int], drawn: int) -> list[int]:
    return [drawn if card >= FACE_DOWN else card for card in cards]


def _shares(odds: list[float]) -> Chances:
    total = sum(odds)
    return tuple([each / total for each in odds])
