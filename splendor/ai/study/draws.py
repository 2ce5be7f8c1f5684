"""What each card that a move could turn up would do to everyone's chances."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import fmean

from splendor.ai.coach.continuation import guess
from splendor.ai.review.grades import Chances
from splendor.ai.stop import Stop
from splendor.ai.study.evaluation import MoveSearch, final_chances
from splendor.ai.study.lines import view_without
from splendor.engine.apply import fold
from splendor.engine.decide import decide
from splendor.engine.moves import Buy, Move, Reserve, ReserveBlind
from splendor.engine.pieces import Card
from splendor.engine.state import face_up
from splendor.engine.view import View

PASSES = (0, 160, 1_600)  # Simulations for each card, in each answer.


@dataclass(frozen=True, slots=True)
class DrawValues:
    """Every seat's chance after `move`, by the card that it turns up."""

    move: Move
    by_card: dict[Card, Chances]

    def average(self, seat: int) -> float:
        return fmean(chances[seat] for chances in self.by_card.values())


def unseen_cards(view: View, level: int) -> list[Card]:
    """For all that the view shows, any of these may be the next of that level."""
    seen = {*face_up(view.market), *(card for player in view.players for card in (*player.cards, *player.hand))}
    return [card for card in view.rules.deck.of_level(level) if card not in seen]


def level_drawn(view: View, move: Move) -> int | None:
    """The deck from which the move takes a card, if it does."""
    match move:
        case ReserveBlind(level):
            return level
        case Buy(number) | Reserve(number) if (card := view.card(number)) in face_up(view.market):
            return card.level if view.decks[card.level - 1] else None
    return None


def draw_values(view: View, level: int, move: Move | None, stop: Stop) -> Iterator[DrawValues]:
    """Ever better answers for the move or, with None, for the best that draws from that level, if there is one."""
    if move is None:
        search = MoveSearch(view)
        search.deepen(PASSES[-1], stop)
        move = next((each.move for each in search.ranked() if level_drawn(view, each.move) == level), None)
    state, unseen = guess(view)
    if move is None or not state.decks[level - 1]:
        return
    stand_in = state.decks[level - 1][0]
    after = view_without(fold(state, decide(state, move)), unseen - {stand_in})
    for simulations in PASSES:
        by_card = {}
        for card in unseen_cards(view, level):
            if stop.is_set():
                return
            by_card[card] = _chances(_swapped(after, stand_in, card), simulations, stop)
        yield DrawValues(move, by_card)


def _swapped(view: View, old: Card, new: Card) -> View:
    hands = ((replace(held, card=new) if held.card == old else held for held in p.reserved) for p in view.players)
    return replace(
        view,
        market=tuple(tuple(new if card == old else card for card in row) for row in view.market),
        players=tuple(replace(player, reserved=tuple(hand)) for player, hand in zip(view.players, hands, strict=True)),
        legal=(),
    )


def _chances(view: View, simulations: int, stop: Stop) -> Chances:
    if view.to_move is None:
        return final_chances(view)
    search = MoveSearch(view)
    search.deepen(simulations, stop)
    return search.chances()
