"""Perfect play in a puzzle, for either side. It uses no network, so a puzzle plays alike in every release."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from splendor.ai.kernel.position import Position
from splendor.ai.kernel.proof import Proof
from splendor.ai.kernel.sizes import TAKE
from splendor.ai.kernel.turns import Turns
from splendor.ai.kernel_bridge import WholeTurn, first_moves, position_of
from splendor.ai.solver import UNLIMITED
from splendor.content.puzzles import PuzzleKind
from splendor.engine.moves import Move
from splendor.engine.pieces import NOTHING, Gem
from splendor.engine.state import State
from splendor.engine.view import View


@dataclass(frozen=True, slots=True)
class Referee:
    """The `attacker` has to win alone by the end of round `deadline`, and the other seat has to prevent that."""

    attacker: int
    deadline: int

    @staticmethod
    def of(start: State, kind: PuzzleKind, turns: int) -> "Referee":
        attacker = start.seat if kind is PuzzleKind.WIN else 1 - start.seat
        return Referee(attacker, start.round + turns - (attacker >= start.seat))

    def right_moves(self, view: View) -> frozenset[Move]:
        """Every move after which the mover can still get its way, whatever the other does."""
        numbers = self.right_turns(position_of(view))
        return frozenset(move for number in numbers for move in first_moves(view, WholeTurn.of(view, number)))

    def right_turns(self, position: Position) -> list[int]:
        attacks = position.mover == self.attacker
        proof = self._proof(position)
        return [number for number in _turns(position) if proof.wins(number, self.attacker, self.deadline) == attacks]

    def cannot_go_wrong(self, view: View) -> bool:
        position = position_of(view)
        return self.right_turns(position) == _turns(position)

    def best_move(self, view: View) -> Move:
        """The quickest way to succeed. Failing that, the longest resistance, leaving the fewest right answers."""
        position = position_of(view)
        if right := self.right_turns(position):
            numbers = self._soonest_wins(position, right)[1] or right
        else:
            numbers = _best(_turns(position), lambda number: self._resistance(view, _after(position, number)))
        number = _best(numbers, lambda number: self._promise(view, _after(position, number)))[0]
        return first_moves(view, WholeTurn.of(view, number))[0]

    def _proof(self, position: Position) -> Proof:
        return Proof(position, max(self.deadline - position.round, 0), UNLIMITED)

    def _soonest_wins(self, position: Position, numbers: Sequence[int]) -> tuple[int, list[int]]:
        """The first round by which any of these turns wins for the mover, and those that do."""
        proof = self._proof(position)
        for round in range(position.round, self.deadline + 1):
            if wins := [number for number in numbers if proof.wins(number, position.mover, round)]:
                return round, wins
        return self.deadline, []

    def _resistance(self, view: View, after: Position) -> tuple[int, int]:
        if after.is_over() or after.round > self.deadline:
            return 0, 0
        if after.mover == self.attacker:
            round, answers = self._soonest_wins(after, _turns(after))
        else:
            round, answers = self.deadline, self.right_turns(after)
        # Ways of paying or giving back are not different ideas. A take is known by the gems that it adds.
        ideas = {number & 255 for number in answers} - {TAKE}
        gains = {
            WholeTurn.of(view, number & ~0xFF00).change.beyond(NOTHING) for number in answers if number & 255 == TAKE
        }
        return round, -len(ideas) - len(gains)

    def _promise(self, view: View, after: Position) -> tuple[int, int, int]:
        """What makes one of several equal turns look natural: points now and next turn, and then tokens."""
        seat = view.to_move or 0
        tokens, points = after.tokens[seat], after.points[seat]
        means = [held + owned for held, owned in zip(tokens, after.bonuses[seat], strict=False)]
        cards = [view.card(number) for number in (*after.market, *after.hands[seat]) if number]
        within_reach = (
            card.points
            for card in cards
            if sum(max(cost - has, 0) for cost, has in zip(card.cost.counts, means, strict=False)) <= tokens[Gem.GOLD]
        )
        plays_on = view.round < self.deadline and max(after.points) < view.rules.goal
        return points + (max(within_reach, default=0) if plays_on else 0), points, sum(tokens) + tokens[Gem.GOLD]


def _turns(position: Position) -> list[int]:
    turns = Turns()
    turns.generate(position, True, 0)
    return turns.listed()


def _after(position: Position, number: int) -> Position:
    after = Position(position.book)
    after.copy(position)
    after.play(number)
    return after


def _best(numbers: Sequence[int], merit: Callable[[int], tuple[int, ...]]) -> list[int]:
    merits = [merit(number) for number in numbers]
    top = max(merits)
    return [number for number, its in zip(numbers, merits, strict=True) if its == top]
