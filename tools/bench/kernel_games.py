"""Games played inside the kernel, thousands a minute, for the benchmarks that need very many."""

from collections.abc import Iterator, Sequence
from random import Random

from splendor.ai.bots.arena import ROUND_LIMIT
from splendor.ai.kernel.appraisal import Appraisal
from splendor.ai.kernel.network import Network
from splendor.ai.kernel.position import Position
from splendor.ai.kernel.search import Search
from splendor.ai.kernel_bridge import position_of
from splendor.engine.state import State
from splendor.engine.view import View

_LOOKED_AT = 12  # A short search never lifts a turn from further down to the top.


class KernelGame:
    """Each seat has a network. The same seed gives the same luck at each depth of each deck."""

    def __init__(self, start: State, weights: Sequence[memoryview], seed: int, simulations: int = 0) -> None:
        self.position: Position = position_of(View.of(start, None, with_moves=False))
        self._seed = seed
        self._simulations = simulations
        book = self.position.book
        self._searches = [
            Search(Appraisal(Network(each, book)), self.position, simulations + 1, 0, False) for each in weights
        ]

    def turns(self) -> Iterator[tuple[int, float]]:
        """Each turn and the mover's chance with it, just before it is played. A blind card is shown to all."""
        position, rng = self.position, Random(self._seed)
        while not position.is_over() and position.round <= ROUND_LIMIT:
            search, mover = self._searches[position.mover], position.mover
            search.restart(rng.getrandbits(31))
            search.run(self._simulations, -1)
            looked_at = min(search.root_turns(), _LOOKED_AT if self._simulations else 1)
            turn, _, chances = max(map(search.report, range(looked_at)), key=lambda line: line[2][mover])
            yield turn, chances[mover]
            before = position.decks
            position.play(turn)
            for level, left in enumerate(position.decks):
                if left < before[level]:
                    position.reveal(hash((self._seed, level, left)) % 2**32)

    def shares(self) -> list[float]:
        """Play on to the end, and give each seat's part of the win."""
        for _ in self.turns():
            pass
        return [self.position.share(seat) for seat in range(self.position.players)]
