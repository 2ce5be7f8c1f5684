"""Going back in a game, and what that gives away. The decks keep their order, so a card once seen is known."""

from collections.abc import Collection

from splendor.engine.events import CardBought, CardDealt, CardReserved
from splendor.engine.game import Game
from splendor.engine.pieces import Card
from splendor.engine.state import Phase, State
from splendor.storage.saves.record import Record, Rewind


def is_decision(record: Record, at: int, people: Collection[int]) -> bool:
    """Whether the move that so many come before was a person's to make, and they are still here."""
    seat = record.game.state_at(at).seat
    had_no_say = at in record.stood_in and at not in record.spent
    return seat in people and seat not in record.away and not had_no_say


def last_decision(record: Record, people: Collection[int]) -> int | None:
    """Where an undo would go."""
    if not record.allow_undo or record.given_up:
        return None
    return next((at for at in reversed(range(record.game.cursor)) if is_decision(record, at, people)), None)


def must_ask_about(record: Record, people: Collection[int]) -> int | None:
    """Whose secret an undo would open. Taking back the latest move never asks: its maker is still at the mouse."""
    game, target = record.game, last_decision(record, people)
    return None if target is None or game.cursor == len(game.steps) else _exposed(game, target, people)


def is_help(record: Record, people: Collection[int]) -> bool:
    """Whether an undo would take back a move that has been answered, or has shown a card."""
    game, target = record.game, last_decision(record, people)
    if target is None or was_played_out(game):
        return False
    return _was_answered(game, target) or bool(_helped(game, target, people))


def take_back(record: Record, people: Collection[int]) -> None:
    game, target = record.game, last_decision(record, people)
    if target is None:
        return
    # Leafing through a finished game is free. It is playing on from there that counts as help.
    if not was_played_out(game):
        record.assisted |= _helped(game, target, people)
        record.took_back |= _was_answered(game, target)
    if (owner := must_ask_about(record, people)) is not None:
        record.assisted |= set(people) - {owner}
    if (seat := _exposed(game, target, people)) is not None:
        rewind = Rewind(target, seat, game.state_at(target).round)
        record.rewinds = tuple(dict.fromkeys((*record.rewinds, rewind)))
    game.cursor = target


def was_played_out(game: Game) -> bool:
    """Whether the history reaches an ending, undone or not. Its review has shown every secret and every best move."""
    return game.state_at(len(game.steps)).phase is Phase.OVER


def _helped(game: Game, target: int, people: Collection[int]) -> set[int]:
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


def _was_answered(game: Game, target: int) -> bool:
    """Whether another seat has moved since that many moves."""
    return len({step.seat for step in game.history[target:]}) > 1


def _exposed(game: Game, target: int, people: Collection[int]) -> int | None:
    """The person whose blind card would be open to the others at the screen, because it would be their turn again."""
    seat = game.steps[target].seat
    if len(people) < 2 or seat == game.state.seat or was_played_out(game):
        return None
    # One that has been bought since is no secret.
    still_hidden = _blind_cards(game.state_at(target), seat) & _blind_cards(game.state_at(len(game.steps)), seat)
    return seat if still_hidden else None


def _blind_cards(state: State, seat: int) -> set[Card]:
    return {held.card for held in state.players[seat].reserved if held.blind and held.card}
