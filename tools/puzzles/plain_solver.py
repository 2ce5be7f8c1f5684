"""An independent check of the solver: minimax over the engine's moves and the whole state, with no kernel."""

from collections.abc import Hashable

from splendor.content.puzzles import Puzzle, PuzzleKind
from splendor.engine.apply import fold
from splendor.engine.decide import decide
from splendor.engine.legal import legal_moves
from splendor.engine.moves import Buy, Move, Reserve
from splendor.engine.notation import parse
from splendor.engine.pieces import Gem
from splendor.engine.state import Phase, State, face_up
from tools.puzzles.finding import action_of


def after(state: State, move: Move) -> State:
    return fold(state, decide(state, move))


class PlainSolver:
    """Whether `hero` can force a win alone by the end of round `deadline`, short of one by everybody passing."""

    def __init__(self, hero: int, deadline: int) -> None:
        self.hero = hero
        self.deadline = deadline
        self.decisive: dict[tuple[int, int, Move], int] = {}  # How often each move has settled a position.
        self.known: dict[Hashable, bool] = {}

    def wins(self, state: State) -> bool:
        """Within one game, what the players hold says what is left on the table."""
        held = [(*seat.tokens.counts, *(card.id for card in seat.cards)) for seat in state.players]
        held += [tuple(piece.id for piece in pieces) for seat in state.players for pieces in (seat.hand, seat.nobles)]
        key = (state.round, state.seat, state.phase, state.passes, *held)
        if key not in self.known:
            self.known[key] = self._wins(state)
        return self.known[key]

    def _wins(self, state: State) -> bool:
        if state.outcome:
            return state.outcome.winners == (self.hero,)
        if state.round > self.deadline or not self._has_hope(state):
            return False
        wanted = state.seat == self.hero
        for move in self._moves(state):
            if self.wins(after(state, move)) == wanted:
                key = (state.round, state.seat, move)
                self.decisive[key] = self.decisive.get(key, 0) + 1
                return wanted
        return not wanted

    def _moves(self, state: State) -> list[Move]:
        moves = list(legal_moves(state))
        if state.phase is Phase.ACTION and state.round == self.deadline and state.seat == len(state.players) - 1:
            # In the very last turn only the score matters: one way to buy each card, and one way to buy none.
            buys: list[Move] = [move for move in moves if isinstance(move, Buy) and not move.keep]
            moves = buys + [move for move in moves if not isinstance(move, Buy)][:1]
        return sorted(
            moves,
            key=lambda move: (self.decisive.get((state.round, state.seat, move), 0), isinstance(move, Buy | Reserve)),
            reverse=True,
        )

    def _has_hope(self, state: State) -> bool:
        """Whether the cards and nobles within the hero's reach would add up to the goal."""
        hero = state.players[self.hero]
        if hero.rules.charms or self.deadline >= (state.rules.round_limit or self.deadline + 1):
            return True
        turns = self.deadline - state.round + ((state.seat, state.phase is not Phase.ACTION) <= (self.hero, False))
        cards = (*face_up(state.market), *hero.hand, *(card for deck in state.decks for card in deck))
        bonuses = hero.bonuses
        means, gold = bonuses + hero.tokens, hero.tokens[Gem.GOLD]
        lacks = sorted(
            ((card.points, card.cost.beyond(means).total - gold) for card in cards if card.points), reverse=True
        )
        for buys in range(turns + 1):
            # A take brings at most three tokens, and each purchase but the last one bonus.
            near = [points for points, lack in lacks if lack <= 3 * (turns - buys) + buys - 1]
            nobles = [noble.points for noble in state.nobles if noble.demand.beyond(bonuses).total <= buys]
            if hero.points + sum(near[:buys]) + sum(nobles) >= state.rules.goal:
                return True
        return False


def winning_moves(state: State, hero: int, deadline: int) -> set[Move]:
    """The mover's moves after which the hero still forces the win."""
    solver = PlainSolver(hero, deadline)
    return {move for move in legal_moves(state) if solver.wins(after(state, move))}


def is_proved(puzzle: Puzzle) -> bool:
    """Whether all that `skerryglass puzzles` promises of this puzzle is true."""
    start, first = puzzle.start, parse(puzzle.first)
    if puzzle.kind is PuzzleKind.WIN:
        deadline = start.round + puzzle.turns - 1
        right = winning_moves(start, start.seat, deadline)
        if PlainSolver(start.seat, deadline - 1).wins(start):
            return False
    else:
        # The rival's first turn is in this round only if the solver plays first.
        deadline = start.round + puzzle.turns - 1 + start.seat
        right = set(legal_moves(start)) - winning_moves(start, 1 - start.seat, deadline)
    return first in right and set(map(action_of, right)) == {action_of(first)}
