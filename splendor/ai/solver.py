"""Finding forced wins: those that hold whatever is drawn, whatever is held blind, and whatever rivals do."""

from dataclasses import dataclass
from functools import cached_property

from splendor.ai.kernel import COMPILED
from splendor.ai.kernel.proof import Proof
from splendor.ai.kernel.turns import Turns
from splendor.ai.kernel_bridge import WholeTurn, first_moves, position_of
from splendor.ai.stop import Stop
from splendor.engine.moves import Move
from splendor.engine.view import View

BUDGET = 400_000 if COMPILED else 20_000  # Positions. Nearly always enough for wins in two.
UNLIMITED = 2**62


@dataclass(frozen=True, slots=True)
class ForcedWin:
    """The quickest forced win. `numbers` are the whole turns that begin it, and `moves` their first moves."""

    turns: int
    numbers: tuple[int, ...]
    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class ForcedLoss:
    """A rival's forced win, counted in that rival's turns. 0 means that it needs no further turn."""

    seat: int
    turns: int


def deadline_for(round: int, mover: int, seat: int, turns: int) -> int:
    """The round in which the seat plays the last of its next `turns` turns."""
    return round + turns - (seat >= mover)


class Solver:
    """Answers about the mover's turn, looking `turns` turns ahead. A turn's number is the same as a `Line`'s.

    A win in N is a win alone, in a game that is over by the end of the round of the winner's Nth turn. The turn
    under way counts as the mover's first. All answers share the budget: see `is_complete`.
    """

    def __init__(self, view: View, turns: int = 2, budget: int = BUDGET, stop: Stop | None = None) -> None:
        if view.to_move is None or not view.legal:
            raise ValueError("There is nothing to solve: it is not this seat's turn.")
        self.view = view
        self.seat = view.to_move
        self.turns = turns
        self._stop = stop
        self._position = position_of(view)
        self._proof = Proof(self._position, turns, budget)

    @property
    def is_complete(self) -> bool:
        """False once the budget ran out or the search was stopped: wins found still stand, but some may be missed."""
        return self._proof.budget >= 0

    @cached_property
    def numbers(self) -> list[int]:
        """Every way to play the turn, or what is left of it."""
        turns = Turns()
        turns.generate(self._position, True, 0)
        return turns.listed()

    def numbers_of(self, move: Move) -> list[int]:
        """The turns that this move can begin."""
        return self._by_move[move]

    def moves(self, number: int) -> list[Move]:
        return first_moves(self.view, WholeTurn.of(self.view, number))

    def quickest(self) -> ForcedWin | None:
        for turns in range(1, self.turns + 1):
            if numbers := self.winning(turns):
                moves = dict.fromkeys(move for number in numbers for move in self.moves(number))
                return ForcedWin(turns, tuple(numbers), tuple(moves))
        return None

    def winning(self, turns: int) -> list[int]:
        """The turns that force a win in so many, or in fewer."""
        if not self.is_in_reach(self.seat, turns):
            return []
        return [number for number in self.numbers if self.forces(number, self.seat, turns)]

    def loss_after(self, number: int) -> ForcedLoss | None:
        """The quickest win that this turn leaves a rival."""
        for turns in range(self.turns + 1):
            for seat in range(len(self.view.players)):
                if seat != self.seat and self.forces(number, seat, turns):
                    return ForcedLoss(seat, turns)
        return None

    def is_in_reach(self, seat: int, turns: int) -> bool:
        """A quick test that rules out most positions: if False, no turn leaves the seat a win in so many."""
        return self._proof.is_in_reach(seat, self._deadline(seat, turns))

    def forces(self, number: int, seat: int, turns: int) -> bool:
        """Whether after this turn the seat, be it the mover or a rival, has a forced win within so many turns."""
        return self.wins_by(number, seat, self._deadline(seat, turns))

    def wins_by(self, number: int, seat: int, deadline: int) -> bool:
        """Whether after this turn the seat can force a win by the end of round `deadline`."""
        if self._stop and self._stop.is_set():
            self._proof.budget = -1
        return self._proof.wins(number, seat, deadline)

    def _deadline(self, seat: int, turns: int) -> int:
        return deadline_for(self.view.round, self.seat, seat, turns)

    @cached_property
    def _by_move(self) -> dict[Move, list[int]]:
        numbers: dict[Move, list[int]] = {}
        for number in self.numbers:
            for move in self.moves(number):
                numbers.setdefault(move, []).append(number)
        return numbers
