"""Between the engine's views and moves and the kernel's positions and turns."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from splendor.ai.kernel.position import Position
from splendor.ai.kernel.rulebook import Rulebook
from splendor.ai.kernel.sizes import FACE_DOWN, HAND, NOBLE_SLOTS, PASS, RESERVE, SEATS, SLOTS, TAKE, TOKENS
from splendor.engine.moves import Buy, ChooseNoble, Move, Pass, Reserve, ReserveBlind, Return, Take
from splendor.engine.pieces import NOTHING, Card, Gem, Tokens
from splendor.engine.player import Reserved
from splendor.engine.rules import Rules
from splendor.engine.state import Phase
from splendor.engine.view import View

Decks = tuple[tuple[Card, ...], ...]


def position_of(view: View, decks: Decks = ()) -> Position:
    """What the view shows, and no more unless given the `decks`. A rival's blind card is face down, and unseen."""
    absent = SEATS - len(view.players)
    market = [card.id if card else 0 for row in view.market for card in row]
    hands = [[_in_hand(held) for held in player.reserved] for player in view.players]
    seen = set(market).union(*hands, (card.id for player in view.players for card in player.cards))
    unseen = {card.id for card in view.rules.deck.cards} - seen

    position = Position(_rulebook(view.rules, len(view.players), decks))
    position.mover = view.to_move or 0
    position.round = view.round
    position.acted = view.phase in (Phase.NOBLE, Phase.RETURN)
    position.visited = view.phase is Phase.RETURN
    position.supply = list(view.supply.counts)
    position.market = market
    position.decks = list(view.decks)
    position.nobles = _padded([noble.id for noble in view.nobles], NOBLE_SLOTS)
    position.tokens = [list(player.tokens.counts) for player in view.players] + [[0] * TOKENS for _ in range(absent)]
    position.bonuses = [list(player.bonuses.counts[:5]) for player in view.players] + [[0] * 5 for _ in range(absent)]
    position.hands = [_padded(hand, HAND) for hand in hands + [[]] * absent]
    position.points = _padded([player.points for player in view.players], SEATS)
    position.bought = _padded([len(player.cards) for player in view.players], SEATS)
    position.unseen = [int(card in unseen) for card in range(FACE_DOWN)]
    return position


@lru_cache(maxsize=8)
def _rulebook(rules: Rules, players: int, decks: Decks) -> Rulebook:
    return Rulebook(rules, players, decks)


def _in_hand(held: Reserved) -> int:
    return held.card.id if held.card else FACE_DOWN + held.level - 1


@dataclass(frozen=True, slots=True)
class WholeTurn:
    """A kernel's turn taken apart. `change` is the net change in the mover's tokens."""

    action: int
    noble: int | None
    change: Tokens

    @staticmethod
    def of(view: View, number: int) -> "WholeTurn":
        slot = (number >> 8) & 255
        change = Tokens(tuple([((number >> (16 + 5 * token)) & 31) - 16 for token in range(TOKENS)]))
        return WholeTurn(number & 255, view.nobles[slot - 1].id if slot else None, change)


def first_moves(view: View, turn: WholeTurn) -> list[Move]:
    """The moves that can begin this turn. Only an exchange has several, and the plainest comes first."""
    if view.phase is Phase.NOBLE and turn.noble is not None:
        return [ChooseNoble(turn.noble)]
    if view.phase is Phase.RETURN:
        return [Return(NOTHING - turn.change)]
    if turn.action == PASS:
        return [Pass()]
    if turn.action == TAKE:
        takes = sorted(_takes(view, turn.change), key=lambda take: take.gems.total)
        return list(takes)
    place = turn.action % RESERVE
    if turn.action >= RESERVE and place >= SLOTS:
        return [ReserveBlind(place - SLOTS + 1)]
    card = _card_at(view, place)
    if turn.action >= RESERVE:
        return [Reserve(card.id)]
    kept = view.mover.payment(card) + turn.change
    return [Buy(card.id, Tokens((*kept.counts[: Gem.GOLD], 0)))]


def points_gained(view: View, number: int) -> int:
    action, visitor = number & 255, (number >> 8) & 255
    after = view.mover.with_card(_card_at(view, action)) if action < RESERVE else view.mover
    return (after.with_noble(view.nobles[visitor - 1]) if visitor else after).points - view.mover.points


def _card_at(view: View, place: int) -> Card:
    card = view.market[place // 4][place % 4] if place < SLOTS else view.mover.hand[place - SLOTS]
    assert card is not None
    return card


def _takes(view: View, change: Tokens) -> Iterator[Take]:
    room = view.mover.token_room
    for move in view.legal:
        if isinstance(move, Take) and min(move.gems.total, room) == change.total and move.gems.covers(change):
            yield move


def _padded(numbers: list[int], length: int) -> list[int]:
    return numbers + [0] * (length - len(numbers))
