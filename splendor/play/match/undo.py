"""Undo and redo, and what an undo gives away. The decks keep their order, so a card once seen is known."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from splendor.engine.events import CardBought, CardDealt, CardReserved
from splendor.engine.game import Game
from splendor.engine.pieces import Card
from splendor.engine.state import State
from splendor.play.match.help import Help
from splendor.storage.saves.record import Record, Rewind


@dataclass
class History:
    """Moves a match's cursor between the decisions of its people."""

    _record: Record
    _humans: tuple[int, ...]
    _help: Help
    _on_move: Callable[[], None]

    @property
    def can_undo(self) -> bool:
        return self._target is not None

    @property
    def can_redo(self) -> bool:
        return self._allowed and self._record.game.cursor < len(self._record.game.steps)

    @property
    def undo_exposes(self) -> int | None:
        """Whose blind card an undo would show. The latest move's maker is still at the mouse, and is not asked."""
        game, target = self._record.game, self._target
        return None if target is None or game.cursor == len(game.steps) else _exposed(game, target, self._humans)

    @property
    def undo_unrates(self) -> bool:
        """Whether help has a cost, and an undo would take back a move that has been answered or has shown a card."""
        game, target = self._record.game, self._target
        if target is None or not self._help.warning:
            return False
        return _was_answered(game, target) or bool(_helped(game, target, self._humans))

    def undo(self) -> None:
        """Go back to a person's last decision, past any AI replies."""
        record, game, target = self._record, self._record.game, self._target
        if target is None:
            return
        self._help.note_undo(_helped(game, target, self._humans), took_back=_was_answered(game, target))
        if (owner := self.undo_exposes) is not None:
            record.add_help(set(self._humans) - {owner})
        if (seat := _exposed(game, target, self._humans)) is not None:
            rewind = Rewind(target, seat, game.state_at(target).round)
            record.help = replace(record.help, rewinds=tuple(dict.fromkeys((*record.help.rewinds, rewind))))
        game.cursor = target
        self._on_move()

    def redo(self) -> None:
        """Go on to a person's next decision, or as far as the game had got."""
        if self.can_redo:
            while self._record.game.redo() and not self._is_decision(self._record.game.cursor):
                pass
            self._on_move()

    @property
    def _allowed(self) -> bool:
        return self._record.setup.allow_undo and not (self._record.status.given_up or self._record.status.stopped)

    @property
    def _target(self) -> int | None:
        """Where an undo would go."""
        earlier = reversed(range(self._record.game.cursor))
        return next(filter(self._is_decision, earlier), None) if self._allowed else None

    def _is_decision(self, index: int) -> bool:
        """Whether that move was a person's to make, and they are still here."""
        seat, notes = self._record.game.state_at(index).seat, self._record.game.notes_at(index)
        had_no_say = notes.stand_in and not notes.milliseconds
        return seat in self._humans and seat not in self._record.away and not had_no_say


def _helped(game: Game, target: int, humans: Collection[int]) -> set[int]:
    """The people who would know a card too early, were the game taken back to that many moves."""
    knowing: set[int] = set()
    for index in range(target, game.cursor):
        for event in game.steps[index].events:
            match event:
                case CardDealt():
                    knowing.update(humans)
                case CardReserved(seat, _, _, None) if seat in humans:
                    knowing.update(humans)
                case CardBought(seat, card, _, None) if card in _blind_cards(game.state_at(index), seat):
                    knowing.update(set(humans) - {seat})
    return knowing


def _was_answered(game: Game, target: int) -> bool:
    """Whether another seat has moved since that many moves."""
    return len({step.seat for step in game.history[target:]}) > 1


def _exposed(game: Game, target: int, humans: Collection[int]) -> int | None:
    """The person whose blind card would be open to the others at the screen, because it would be their turn again."""
    seat = game.steps[target].seat
    if len(humans) < 2 or seat == game.state.seat or game.was_played_out:
        return None
    # One that has been bought since is no secret.
    still_hidden = _blind_cards(game.state_at(target), seat) & _blind_cards(game.state_at(len(game.steps)), seat)
    return seat if still_hidden else None


def _blind_cards(state: State, seat: int) -> set[Card]:
    return {held.card for held in state.players[seat].reserved if held.blind and held.card}
