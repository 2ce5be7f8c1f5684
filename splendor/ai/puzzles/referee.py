"""Judging the moves of a puzzle, and playing its best ones, by asking the solver.

It uses no network, so a puzzle plays alike in every release.
"""

from dataclasses import dataclass

from splendor.ai.coach.continuation import guess
from splendor.ai.kernel.sizes import TAKE
from splendor.ai.kernel_bridge import WholeTurn, first_moves
from splendor.ai.solver import UNLIMITED, Solver, deadline_for
from splendor.content.puzzles import PuzzleKind
from splendor.engine.apply import fold
from splendor.engine.decide import decide
from splendor.engine.moves import ChooseNoble, Move, Return
from splendor.engine.pieces import NOTHING, Gem
from splendor.engine.state import Phase, State, face_up
from splendor.engine.view import View


@dataclass(frozen=True, slots=True)
class Referee:
    """The `attacker` has to win alone by the end of round `deadline`, and the other seat has to prevent that."""

    attacker: int
    deadline: int

    @staticmethod
    def of(start: State, kind: PuzzleKind, turns: int) -> "Referee":
        attacker = 1 - start.seat if kind is PuzzleKind.DEFEND else start.seat
        return Referee(attacker, deadline_for(start.round, start.seat, attacker, turns))

    def right_moves(self, view: View) -> frozenset[Move]:
        """Every move after which the mover can still succeed, whatever the other seat does."""
        solver = self._solver(view)
        return frozenset(move for number in self.right_turns(solver) for move in solver.moves(number))

    def right_turns(self, solver: Solver) -> list[int]:
        attacks = solver.seat == self.attacker
        return [number for number in solver.numbers if solver.wins_by(number, self.attacker, self.deadline) == attacks]

    def cannot_go_wrong(self, view: View) -> bool:
        solver = self._solver(view)
        return self.right_turns(solver) == solver.numbers

    def best_move(self, view: View) -> Move:
        """The quickest way to succeed. Failing that, the longest resistance, leaving the fewest right answers."""
        solver, state = self._solver(view), guess(view)[0]
        win = solver.quickest()
        right = win.numbers if win else self.right_turns(solver)

        def merit(number: int) -> tuple[int, ...]:
            after = _after_turn(state, view, WholeTurn.of(view, number))
            return *(() if right else self._resistance(after)), *self._promise(state, after)

        return solver.moves(max(right or solver.numbers, key=merit))[0]

    def _solver(self, view: View) -> Solver:
        return Solver(view, max(self.deadline - view.round + 1, 0), UNLIMITED)

    def _resistance(self, after: State) -> tuple[int, int]:
        """Greater when the other seat needs longer to succeed, and then when it has fewer ways to."""
        if after.outcome or after.round > self.deadline:
            return 0, 0
        solver = self._solver(View.of(after, after.seat))
        win = solver.quickest() if after.seat == self.attacker else None
        turns = (WholeTurn.of(solver.view, number) for number in (win.numbers if win else self.right_turns(solver)))
        # Ways of paying or giving back are not different ideas. A take is known by the gems that it adds.
        ideas = {turn.change.beyond(NOTHING) if turn.action == TAKE else turn.action for turn in turns}
        return after.round + win.turns - 1 if win else self.deadline, -len(ideas)

    def _promise(self, before: State, after: State) -> tuple[int, int, int]:
        """What makes one of several equal turns look natural: points now and next turn, and then tokens."""
        player = after.players[before.seat]
        plays_on = before.round < self.deadline and not any(map(after.rules.is_at_goal, after.players))
        cards = (*face_up(after.market), *player.hand) if plays_on else ()
        most = max(
            (player.with_card(card).points for card in cards if not player.short_by(card)), default=player.points
        )
        return most, player.points, player.tokens.total + player.tokens[Gem.GOLD]


def _after_turn(state: State, view: View, turn: WholeTurn) -> State:
    state = fold(state, decide(state, first_moves(view, turn)[0]))
    if state.phase is Phase.NOBLE and turn.noble:
        state = fold(state, decide(state, ChooseNoble(turn.noble)))
    if state.phase is Phase.RETURN:
        state = fold(state, decide(state, Return(state.mover.tokens - view.mover.tokens - turn.change)))
    return state
