"""A game: a starting position, the history of moves and their events, and a cursor into that history."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass, field, replace

from splendor.engine.apply import fold
from splendor.engine.decide import decide
from splendor.engine.events import Event
from splendor.engine.legal import legal_moves
from splendor.engine.moves import Move
from splendor.engine.notation import parse
from splendor.engine.state import State
from splendor.engine.validation import check_position, check_start
from splendor.engine.view import View


@dataclass(frozen=True, slots=True)
class Notes:
    """How a move came to be chosen. The rules never read this."""

    hint: Move | None = None  # The move that a hint put first.
    milliseconds: int = 0  # On the player's clock.
    stand_in: bool = False  # An AI moved for a person who was away or out of time.


@dataclass(frozen=True, slots=True)
class Step:
    """One move of the history, with the position that its events led to."""

    seat: int
    move: Move
    events: tuple[Event, ...]
    after: State
    notes: Notes = field(default=Notes(), compare=False)


class Game:
    """All but `view` holds secrets. `splendor.api` adds the ways to deal one by a deck's name."""

    def __init__(self, start: State, *, mid_turn: bool = False) -> None:
        """Impossible says what is wrong with `start`. A game that may begin `mid_turn` cannot be saved."""
        (check_position if mid_turn else check_start)(start)
        self.start = start
        self.steps: list[Step] = []  # The whole history, redo tail included.
        self.cursor = 0  # How many of the steps are in force.
        self.next_notes = Notes()  # For the move after the last step, which has no step yet.

    def legal_moves(self) -> list[Move]:
        return list(legal_moves(self.state))

    def play(self, move: Move | str) -> None:
        """Play a move or its text, dropping any moves that were undone. Refusal says why it cannot be."""
        # Going through the text gives hand-made moves the same checks, and makes sure the history can be saved.
        checked = parse(str(move))
        state = self.state
        events = decide(state, checked)
        notes = Notes(self.notes_at(self.cursor).hint)  # A hint holds for whichever move is played here.
        self.steps[self.cursor :] = [Step(state.seat, checked, events, fold(state, events), notes)]
        self.cursor, self.next_notes = self.cursor + 1, Notes()

    def undo(self) -> bool:
        """Take back one move. At the start this does nothing and returns False."""
        return self._go_to(self.cursor - 1)

    def redo(self) -> bool:
        """Play again one move that was undone. With none this does nothing and returns False."""
        return self._go_to(self.cursor + 1)

    def view(self, seat: int) -> View:
        if seat not in range(self.players):
            raise ValueError(f"This game has seats 0 to {self.players - 1}, not {seat!r}.")
        return View.of(self.state, seat)

    @property
    def players(self) -> int:
        return len(self.start.players)

    @property
    def state(self) -> State:
        return self.state_at(self.cursor)

    @property
    def history(self) -> list[Step]:
        """The steps in force, without the redo tail."""
        return self.steps[: self.cursor]

    @property
    def was_played_out(self) -> bool:
        """Whether the history reaches an ending, even one that has been undone."""
        return self.state_at(len(self.steps)).outcome is not None

    def state_at(self, moves: int) -> State:
        """The position after that many moves."""
        return self.steps[moves - 1].after if moves else self.start

    def notes_at(self, index: int) -> Notes:
        return self.steps[index].notes if index < len(self.steps) else self.next_notes

    def annotate(self, index: int, notes: Notes) -> None:
        if index < len(self.steps):
            self.steps[index] = replace(self.steps[index], notes=notes)
        else:
            self.next_notes = notes

    def branch(self, moves: int) -> Game:
        """A separate game with the same start and only the first `moves` moves."""
        game = copy(self)
        game.steps = self.steps[:moves]
        game.cursor, game.next_notes = len(game.steps), Notes()
        return game

    def _go_to(self, cursor: int) -> bool:
        possible = 0 <= cursor <= len(self.steps)
        if possible:
            self.cursor = cursor
        return possible
