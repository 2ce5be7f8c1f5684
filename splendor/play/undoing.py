"""What going back in a game gives away. The decks keep their order, so a card once seen is known."""

from collections.abc import Collection

from splendor.engine.events import CardBought, CardDealt, CardReserved
from splendor.engine.game import Game
from splendor.engine.pieces import Card
from splendor.engine.state import Phase, State


def was_played_out(game: Game) -> bool:
    """Whether the history reaches an ending, undone or not. Its review has shown every secret and every best move."""
    return game.state_at(len(game.steps)).phase is Phase.OVER


def helped(game: Game, target: int, people: Collection[int]) -> set[int]:
    """The people who would know a card too early, were the game taken back to that many moves."""
    knowing: set[int] = set()
    for index in range(target, game.cursor):
        for event in game.steps[index].events:
            match event:
                case CardDealt():
                    knowing.update(people)
                case CardReserved(seat, _, _, None) if seat in people:
                    knowing.update(people)
                case CardBought(seat, card, _, None) if card in _blind_cards(game.state_at(index), seat):
                    knowing.update(set(people) - {seat})
    return knowing


def was_answered(game: Game, target: int) -> bool:
    """Whether another seat has moved since that many moves."""
    return len({step.seat for step in game.history[target:]}) > 1


def exposed(game: Game, target: int, people: Collection[int]) -> int | None:
    """The person whose blind card would be open to the others at the screen, because it would be their turn again."""
    seat = game.steps[target].seat
    if len(people) < 2 or seat == game.state.seat or was_played_out(game):
        return None
    # One that has been bought since is no secret.
    still_hidden = _blind_cards(game.state_at(target), seat) & _blind_cards(game.state_at(len(game.steps)), seat)
    return seat if still_hidden else None


def _blind_cards(state: State, seat: int) -> set[Card]:
    return {held.card for held in state.players[seat].reserved if held.blind and held.card}
