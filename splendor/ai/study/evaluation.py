"""The best few moves of a position and everyone's chances, as far as one view can tell."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import fmean

from splendor.ai.analysis import MOST_NODES, Analysis, Line
from splendor.ai.coach.continuation import guess
from splendor.ai.kernel import COMPILED
from splendor.ai.kernel_bridge import Decks
from splendor.ai.review.grades import Chances
from splendor.ai.solver import BUDGET, Solver
from splendor.ai.stop import Deadline, Stop
from splendor.ai.study.lines import PROVED_TURNS, LineStep, line_after, view_without
from splendor.engine.moves import Buy, Move, Pass
from splendor.engine.view import View

MOST_MOVES = 5
# For each answer of `deepening`: more simulations, the positions for a proof, and the simulations for a line's move.
# The first has no lines, which would take longer than all the rest of it.
ROUNDS = (
    (128, BUDGET // 80, None),
    (1_000, BUDGET // 8, 24),
    (3_000, BUDGET, 24),
    (8_000, BUDGET, 24),
    (16_000, BUDGET * 4, 200),
    (30_000, BUDGET * 4, 200),
    (60_000, BUDGET * 16, 200),
)
_GUESSES = 4  # At the mover's blind cards, where the view hides them.
_PROOF_A_SECOND = 4 * BUDGET
_STRIDE = 1_000 if COMPILED else 10  # Simulations between choices of which moves to look at most closely.


@dataclass(frozen=True, slots=True)
class RankedMove:
    """A move, each seat's chance after it, and how play may go on. `wins_in` counts the turns of a proved win."""

    move: Move
    chances: Chances
    wins_in: int | None = None
    line: tuple[LineStep, ...] = ()  # It begins with `move`.


@dataclass(frozen=True, slots=True)
class Evaluation:
    """`moves` has the best first. `simulations` is how far the search had got."""

    chances: Chances
    moves: tuple[RankedMove, ...]
    simulations: int


class MoveSearch:
    """A search of any view of an unfinished game, even that of a seat which is not to move.

    If the view hides blind cards of the mover's, it averages over a few guesses at them, and offers no move that
    buys one. `decks` are given only if their order is known.
    """

    def __init__(self, view: View, decks: Decks = (), threads: int = 1) -> None:
        self.view = view
        self._decks = decks
        self.seat = view.to_move or 0
        self.simulations = 0
        self._is_guessing = len(view.mover.hand) < len(view.mover.reserved)
        views = [view] if view.legal else [_as_mover(view, n) for n in range(_GUESSES if self._is_guessing else 1)]
        self._analyses = [Analysis(each, seed=0, threads=threads, decks=decks) for each in views]
        self._wins: dict[Move, int] = {}
        self._proof_budget: float = 0  # The most that has been tried, and infinite once nothing more can be proved.

    def deepen(self, simulations: int, stop: Stop | None = None) -> None:
        """Half goes evenly to the best few moves, which a search for the one best would leave roughly judged."""
        share = simulations // len(self._analyses)
        for analysis in self._analyses:
            analysis.deepen(share // 2, stop)
            for line in list(_distinct(analysis).values())[:MOST_MOVES]:
                analysis.deepen(share // (2 * MOST_MOVES), stop, focus=line)
        self.simulations += simulations

    def prove(self, budget: int, stop: Stop | None = None) -> None:
        """Look for forced wins among so many positions, the quickest first."""
        if self._is_guessing or budget <= self._proof_budget:
            return
        solver = Solver(self._analyses[0].view, PROVED_TURNS, budget, stop)
        for turns in range(1, PROVED_TURNS + 1):
            if len({_action(move) for move in self._wins if self._wins[move] < turns}) >= MOST_MOVES:
                break
            for number in solver.winning(turns):
                self._wins.setdefault(solver.moves(number)[0], turns)
        self._proof_budget = float("inf") if solver.is_complete else budget

    def ranked(self) -> list[RankedMove]:
        """Every move, best first, without lines. The ways of paying for one card count as one move."""
        won = tuple(float(seat == self.seat) for seat in range(len(self.view.players)))
        found: dict[Move, RankedMove] = {}
        for move, turns in self._wins.items():
            found.setdefault(_action(move), RankedMove(move, won, turns))
        by_guess = [_distinct(analysis) for analysis in self._analyses]
        for move in by_guess[0]:
            searched = [lines[move].chances for lines in by_guess if move in lines]
            if not self._buys_a_guess(move):
                found.setdefault(_action(move), RankedMove(move, _mean(searched)))
        order = {_action(move): rank for rank, move in enumerate(by_guess[0])}

        def rank(each: RankedMove) -> tuple[int, float, int]:
            chance = round(each.chances[self.seat], 3)
            return each.wins_in or PROVED_TURNS + 1, -chance, order.get(_action(each.move), len(order))

        # If only a guessed card could be bought, then for all that the view shows the mover must pass.
        return sorted(found.values(), key=rank) or [RankedMove(Pass(), self.chances())]

    def chances(self) -> Chances:
        """Every seat's, after the best move. That may be to buy a card that the view hides."""
        if self._is_guessing:
            return _mean([analysis.lines()[0].chances for analysis in self._analyses])
        return self.ranked()[0].chances

    def evaluation(self, foresight: int | None, stop: Stop | None = None) -> Evaluation:
        """The best moves with their lines. Each later move of a line is chosen by `foresight` simulations."""
        moves = (
            replace(it, line=line_after(self.view, self._decks, it.move, it.wins_in, foresight, stop))
            for it in self.ranked()[:MOST_MOVES]
        )
        return Evaluation(self.chances(), tuple(moves), self.simulations)

    def _buys_a_guess(self, move: Move) -> bool:
        on_show = (*self.view.mover.hand, *(card for row in self.view.market for card in row))
        return isinstance(move, Buy) and self.view.card(move.card) not in on_show


def deepening(view: View, decks: Decks, stop: Stop, threads: int = 1) -> Iterator[Evaluation]:
    """Ever better answers, the first of them at once. On one thread, a view always gives the same ones."""
    search = MoveSearch(view, decks, threads)
    for simulations, proof_budget, foresight in ROUNDS:
        search.deepen(simulations, stop)
        search.prove(proof_budget, stop)
        evaluation = search.evaluation(foresight, stop)
        if stop.is_set():
            return
        yield evaluation


def evaluate(view: View, seconds: float, threads: int = 1) -> Evaluation:
    """The best answer that so much time gives. A proof may take half of it, and wins in two are always looked for."""
    deadline, search = Deadline(seconds), MoveSearch(view, threads=threads)
    search.prove(BUDGET)
    search.prove(round(seconds * _PROOF_A_SECOND), Deadline(seconds / 2))
    search.deepen(ROUNDS[0][0])
    while not deadline.is_set() and search.simulations < 2 * MOST_NODES:  # By then its tree is full.
        search.deepen(_STRIDE * threads, deadline)
    return search.evaluation(ROUNDS[1][2])


def final_chances(view: View) -> Chances:
    """Each seat's share of a finished game."""
    return tuple((seat in view.winners) / max(len(view.winners), 1) for seat in range(len(view.players)))


def _as_mover(view: View, variant: int) -> View:
    """The view with the mover's legal moves, and with one guess at any of their cards that it hides."""
    state, unseen = guess(view, variant)
    return view_without(state, unseen - set(state.mover.hand))


def _distinct(analysis: Analysis) -> dict[Move, Line]:
    """The best line of each action, under the move that begins it, best first."""
    best: dict[Move, tuple[Move, Line]] = {}
    for line in analysis.lines():
        move = analysis.moves(line)[0]
        best.setdefault(_action(move), (move, line))
    return dict(best.values())


def _mean(estimates: list[Chances]) -> Chances:
    return tuple(map(fmean, zip(*estimates, strict=True)))


def _action(move: Move) -> Move:
    return Buy(move.card) if isinstance(move, Buy) else move
