"""A search of one view, run in short slices so that it can be stopped, and read back as moves."""

import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, partial
from math import dist

from splendor.ai.kernel import COMPILED, search
from splendor.ai.kernel.appraisal import Appraisal
from splendor.ai.kernel.endgame import Endgame
from splendor.ai.kernel.network import Network
from splendor.ai.kernel.sizes import RESERVE, TAKE
from splendor.ai.kernel.turns import STANDING_STILL
from splendor.ai.kernel.worker import Worker
from splendor.ai.kernel_bridge import Decks, WholeTurn, first_moves, points_gained, position_of
from splendor.ai.solver import Solver
from splendor.ai.stop import Stop
from splendor.ai.weights import shipped_weights
from splendor.engine.moves import Move
from splendor.engine.view import View

MOST_NODES = 120_000  # About 55 MB, if the tree fills.
SLICE = 128 if COMPILED else 1  # Simulations between looks at the clock and the stop flag: about 5 ms.
# Uncompiled, a simulation takes hundreds of times as long, and fixed budgets are cut short at this many seconds.
SLOW_PATIENCE = 2.0
HOPELESS = 0.002  # Below this chance, the differences between lines are noise.
DECIDED = 0.98  # Above this one, a forced win is looked for, so many turns ahead and among so many positions.
FORCED_TURNS = 3
FORCED_BUDGET = 60_000 if COMPILED else 2_000
MOST_THREADS = 8  # More would only queue for the tree's lock.


def usable_threads() -> int:
    """How many threads one job should search on. Beyond two cores, one is left to the window."""
    cores = os.cpu_count() or 1
    return min(cores - (cores > 2), MOST_THREADS)


@dataclass(frozen=True, slots=True)
class Line:
    """One way to play the whole turn. `number` is the kernel's code for it, and `edge` its rank before any search."""

    edge: int
    number: int
    visits: int
    chances: tuple[float, ...]
    win_chance: float


class Analysis:
    """The search of a view. `winning` and `losing` are the turns that win outright, or let a rival.

    With one thread, the same seed and the same simulations give the same lines. With more they differ a little.
    Only a study with everything open gives the `decks`, so that the search knows which cards will come.
    """

    def __init__(
        self,
        view: View,
        seed: int,
        nodes: int = MOST_NODES,
        weights: memoryview | None = None,
        *,
        threads: int = 1,
        decks: Decks = (),
    ) -> None:
        if view.to_move is None or not view.legal:
            raise ValueError("There is no move to choose: it is not this seat's turn.")
        players = len(view.players)
        self.view = view
        self._stop: Stop | None = None  # That of the latest search. A proof heeds it too.
        self.seat = view.to_move
        self.position = position_of(view, decks)
        weights, book = weights or shipped_weights(players), self.position.book
        self.networks = networks = [Network(weights, book) for _ in range(threads if COMPILED else 1)]
        self._helpers = [Worker(Appraisal(network), self.position) for network in networks[1:]]
        room = min(nodes + 1, MOST_NODES)
        self.search = search.Search(Appraisal(networks[0]), self.position, room, seed % 2**31)
        endgame = Endgame(self.position)
        turns = [self.search.report(edge)[0] for edge in range(self.search.root_turns())]
        self.winning = {turn for turn in turns if endgame.wins(turn)}
        self.losing = {turn for turn in turns if endgame.loses(turn)} - self.winning
        self._is_outdone = endgame.is_outdone

    def deepen(self, simulations: int, stop: Stop | None = None, focus: Line | None = None) -> None:
        """Search on by a fixed amount, if need be under one line only."""
        self._stop = stop
        patience = time.monotonic() + SLOW_PATIENCE
        slices = iter(range(0, simulations, SLICE))  # Each goes to whichever thread is free.

        def work(worker: Worker) -> None:
            for done in slices:
                if (stop and stop.is_set()) or (not COMPILED and time.monotonic() > patience):
                    return
                self.search.run_with(worker, min(SLICE, simulations - done), focus.edge if focus else -1)

        self._on_every_thread(work)

    def deepen_until(self, deadline: float, stop: Stop | None = None) -> None:
        """Search until that `time.monotonic()`, or until every line that matters has reached the end of the game."""
        self._stop = stop

        def work(worker: Worker) -> None:
            idle = 0
            while idle < 100 and not (stop and stop.is_set()) and (left := deadline - time.monotonic()) > 0:
                nodes = self.search.nodes
                self.search.run_with(worker, SLICE if left > 0.02 else max(SLICE // 16, 1), -1)
                idle = idle + 1 if self.search.nodes == nodes else 0

        self._on_every_thread(work)

    def _on_every_thread(self, work: Callable[[Worker], None]) -> None:
        with ThreadPoolExecutor(len(self.networks), "search") as pool:
            helping = pool.map(work, self._helpers)
            work(self.search.worker)
            list(helping)  # Raises whatever a helper raised.

    def lines(self) -> list[Line]:
        """Every line, best first."""
        lines = list(self._unsorted())
        if self.is_beaten():
            # Taking gems changes nothing that a rival can buy, so it shows how the game would go by itself.
            aside = next((line for line in lines if line.number & 255 >= TAKE), lines[0])
            return sorted(lines, key=partial(self._rank_when_beaten, aside), reverse=True)
        return sorted(lines, key=partial(self._rank, self._soonest()), reverse=True)

    def line(self, edge: int) -> Line:
        number, visits, chances = self.search.report(edge)
        if number in self.winning:
            chances = [float(seat == self.seat) for seat in range(len(chances))]
        clamped = tuple([min(max(chance, 0.0), 1.0) for chance in chances])
        return Line(edge, number, visits, clamped, clamped[self.seat])

    def best_move(self) -> Move:
        return self.moves(self.lines()[0])[0]

    def is_decided(self) -> bool:
        """Whether the game is won by force or about to be lost, so that every level should play `best_move`."""
        return bool(self._soonest()) or self.is_beaten()

    def is_beaten(self) -> bool:
        """Whether the game is about to be lost, whatever is played now."""
        return all(
            self._is_outdone(line.number)
            or (line.win_chance < HOPELESS and (self.view.last_round or line.number in self.losing))
            for line in self._unsorted()
        )

    def _unsorted(self) -> Iterator[Line]:
        return map(self.line, range(self.search.root_turns()))

    def _soonest(self) -> set[int]:
        """Once the game looks won, the turns that force the win in the fewest more. To the search all are alike."""
        if self.winning or self.search.chance(self.seat) < DECIDED:
            return self.winning
        return self._forcing

    @cached_property
    def _forcing(self) -> set[int]:
        win = Solver(self.view, FORCED_TURNS, FORCED_BUDGET, self._stop).quickest()
        return set(win.numbers if win else ())

    def _rank_when_beaten(self, aside: Line, line: Line) -> tuple[float, float]:
        """A beaten seat plays for its own place, and otherwise leaves the rivals' chances as they are."""
        action = line.number & 255
        # In the last turn a card without points only costs the tie-break.
        is_last = self.view.last_round or self._is_outdone(line.number)
        rank = points_gained(self.view, line.number) - 0.1 * (action < RESERVE and is_last)
        return rank, line.win_chance - (RESERVE <= action < TAKE) - dist(line.chances, aside.chances) / 2

    def _rank(self, soonest: set[int], line: Line) -> tuple[bool, bool, float]:
        # A line that has hardly been searched is not yet believed.
        doubt = 0.15 * (line.win_chance * (1 - line.win_chance) / (line.visits + 1)) ** 0.5
        merit = line.win_chance - doubt + self._impatience * self._progress(line.number)
        return line.number in soonest, line.number not in self.losing, merit

    def _progress(self, number: int) -> int:
        """Where all lines are alike, this keeps play natural: buy, for the most points, and never just wait."""
        if number == STANDING_STILL:
            return -15
        return points_gained(self.view, number) + (number & 255 < RESERVE)

    @cached_property
    def _impatience(self) -> float:
        """The weight of `_progress`. It grows as buying falls behind, so that a hoarder of gems is not waited out."""
        overdue = self.view.round - 10 - 2 * len(self.view.mover.cards)
        return 0.0002 * 1.5 ** min(max(overdue, 0), 16)

    def moves(self, line: Line) -> list[Move]:
        return first_moves(self.view, WholeTurn.of(self.view, line.number))

    def by_move(self) -> dict[Move, Line]:
        """Every legal move with the best line that it begins, best first."""
        best: dict[Move, Line] = {}
        for line in self.lines():
            for move in self.moves(line):
                best.setdefault(move, line)
        return best
