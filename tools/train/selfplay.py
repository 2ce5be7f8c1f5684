"""The network plays itself, and each position is labelled with its TD(λ) return. Compiled."""

import cython
import numpy as np
from numpy.typing import NDArray

if not cython.compiled:
    from math import exp

    from splendor.ai.kernel.appraisal import Appraisal
    from splendor.ai.kernel.position import Position, scramble
    from splendor.ai.kernel.search import Search
    from splendor.ai.kernel.sizes import FEATURES, NOBLE_IDS, NOBLE_SLOTS, RESERVE, SEATS

MOST_ROUNDS = 60


class SelfPlay:
    """Writes positions from `stored` on: each player's facts and each one's target, in turn order from the mover."""

    def __init__(self, facts: NDArray[np.int16], targets: NDArray[np.float32], seed: int) -> None:
        self.facts = facts
        self.targets = targets
        self.counter = seed
        self.stored = self.rounds = self.cards = 0
        self.simulations = 0  # For each move, after the one pass over its turns.
        self.most_rounds = MOST_ROUNDS
        self.trace = 0.7
        self.exploration = 0.1
        self.temperature = 0.04
        self.eagerness = 0.0  # How often to buy at random, which gets a network that knows nothing to the end.
        if not cython.compiled:
            self.best = [[0.0] * SEATS for _ in range(256)]
            self.strayed = [False] * 256

    def play(self, appraisal: Appraisal, opening: Position, games: int) -> None:
        """Each game turns up the opening's market afresh, and draws as many nobles as it has."""
        self.appraisal = appraisal
        self.opening = opening
        self.position = Position(opening.book)
        self._deal()
        self.search = Search(appraisal, self.position, self.simulations + 1, 0, False)
        for _ in range(games):
            self._game()

    def _luck(self) -> int:
        self.counter += 1
        return scramble(self.counter)

    def _chance(self) -> float:
        return self._luck() / 4294967296.0

    def _deal(self) -> None:
        self.position.copy(self.opening)
        for slot in range(NOBLE_SLOTS):
            other = 1 + self._luck() % (NOBLE_IDS - 1)
            taken = self.position.book.worth[0][other] == 0  # Then the deck may lack it.
            for place in range(NOBLE_SLOTS):
                taken = taken or self.position.nobles[place] == other
            if self.position.nobles[slot] and not taken:
                self.position.nobles[slot] = other

    def _game(self) -> None:
        self._deal()
        turns = 0
        while not self.position.is_over() and self.position.round <= self.most_rounds:
            self.position.reveal(self._luck())
            straying = self._chance() < self.exploration
            self.search.choosy = not straying  # Twice as quick, and the rare turns are still tried.
            self.search.restart(self._luck())
            if self.simulations:
                self.search.run(self.simulations, -1)
            best = choice = self._best()
            for seat in range(SEATS):
                self.best[turns][seat] = self.search.node_chances[seat]
            if straying:
                choice = self._explore(best)
            if self._chance() < self.eagerness:
                best = choice = self._any_buy(best)
            self.strayed[turns] = choice != best
            self.position.play(self.search.turn[choice])
            if not self.position.is_over():
                self._store(self.stored + turns)
            turns += 1
        self._label(turns)
        self.rounds += self.position.round - 1
        self.cards += self.position.bought[0]

    def _best(self) -> int:
        mover = self.position.mover
        best = 0
        for index in range(self.search.last_edge[0]):
            if self.search.chances[index * SEATS + mover] > self.search.chances[best * SEATS + mover]:
                best = index
        return best

    def _explore(self, best: int) -> int:
        total = 0.0
        for index in range(self.search.last_edge[0]):
            total += self._odds(index, best)
        total *= self._chance()
        for index in range(self.search.last_edge[0]):
            total -= self._odds(index, best)
            if total < 0:
                return index
        return best

    def _odds(self, index: int, best: int) -> float:
        mover = self.position.mover
        loss = self.search.chances[best * SEATS + mover] - self.search.chances[index * SEATS + mover]
        return exp(-loss / self.temperature) + 0.01  # Even bad moves are tried: the search will ask about them.

    def _any_buy(self, best: int) -> int:
        buys = 0
        for index in range(self.search.last_edge[0]):
            if self.search.turn[index] & 255 < RESERVE:
                buys += 1
                if self._luck() % buys == 0:
                    best = index
        return best

    def _store(self, slot: int) -> None:
        self.appraisal.network.features.read(self.position)
        for place in range(self.position.players):
            seat = (self.position.mover + place) % self.position.players
            for fact in range(FEATURES):
                self.facts[slot, place, fact] = self.appraisal.network.features.rows[seat][fact]

    def _label(self, turns: int) -> None:
        """Work back from the result. A move that was not the best says nothing about the position before it."""
        players = self.position.players
        for seat in range(players):
            target = self.position.share(seat)
            for turn in range(turns - 1, 0, -1):
                trace = 0.0 if self.strayed[turn] else self.trace
                target = trace * target + (1 - trace) * self.best[turn][seat]
                self.targets[self.stored + turn - 1, (seat + players - turn % players) % players] = target
        self.stored += turns - 1
