"""The network plays itself, one pass a move, and each position is labelled with its TD(λ) return. Compiled."""

import cython
import numpy as np
from numpy.typing import NDArray

if not cython.compiled:
    from math import exp

    from splendor.ai.kernel.appraisal import Appraisal
    from splendor.ai.kernel.position import Position, scramble
    from splendor.ai.kernel.sizes import FEATURES, NOBLE_SLOTS, RESERVE, SEATS


class SelfPlay:
    """Writes into a ring of positions: each player's facts and each one's target, in turn order from the mover."""

    def __init__(self, opening: Position, facts: NDArray[np.int16], targets: NDArray[np.float32], seed: int) -> None:
        self.opening = opening
        self.position = Position(opening.players)
        self.facts = facts
        self.targets = targets
        self.counter = seed
        self.stored = self.games = self.rounds = self.cards = 0
        self.trace = 0.7
        self.exploration = 0.1
        self.temperature = 0.04
        self.eagerness = 0.0  # How often to buy at random, which gets a network that knows nothing to the end.
        if not cython.compiled:
            self.best = [[0.0] * SEATS for _ in range(256)]
            self.strayed = [False] * 256

    def play(self, appraisal: Appraisal, games: int) -> None:
        self.appraisal = appraisal
        for _ in range(games):
            self._game()

    def _luck(self) -> int:
        self.counter += 1
        return scramble(self.counter)

    def _chance(self) -> float:
        return self._luck() / 4294967296.0

    def _deal(self) -> None:
        self.position.copy(self.opening)
        for slot in range(min(self.position.players + 1, NOBLE_SLOTS)):
            while self.position.nobles[slot] == 0:
                self.position.nobles[slot] = 1 + self._luck() % 10
                for earlier in range(slot):
                    if self.position.nobles[earlier] == self.position.nobles[slot]:
                        self.position.nobles[slot] = 0

    def _game(self) -> None:
        self._deal()
        turns = 0
        while not self.position.is_over() and self.position.round <= 50:
            self.position.reveal(self._luck())
            best = self.appraisal.appraise(self.position, False)
            choice = best
            if self._chance() < self.exploration:
                choice = self._explore(best)
            if self._chance() < self.eagerness:
                best = choice = self._any_buy(best)
            for seat in range(SEATS):
                self.best[turns][seat] = self.appraisal.chances[best * SEATS + seat]
            self.strayed[turns] = choice != best
            self.position.play(self.appraisal.turns.turns[choice])
            if not self.position.is_over():
                self._store((self.stored + turns) % self.facts.shape[0])
            turns += 1
        self._label(turns)
        self.games += 1
        self.rounds += self.position.round - 1
        self.cards += self.position.bought[0]

    def _explore(self, best: int) -> int:
        total = 0.0
        for index in range(self.appraisal.turns.count):
            total += self._odds(index, best)
        total *= self._chance()
        for index in range(self.appraisal.turns.count):
            total -= self._odds(index, best)
            if total < 0:
                return index
        return best

    def _odds(self, index: int, best: int) -> float:
        mover = self.position.mover
        loss = self.appraisal.chances[best * SEATS + mover] - self.appraisal.chances[index * SEATS + mover]
        return exp(-loss / self.temperature) + 0.01  # Even bad moves are tried: the search will ask about them.

    def _any_buy(self, best: int) -> int:
        buys = 0
        while buys < self.appraisal.turns.count and self.appraisal.turns.turns[buys] & 255 < RESERVE:
            buys += 1
        return self._luck() % buys if buys else best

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
                slot = (self.stored + turn - 1) % self.facts.shape[0]
                self.targets[slot, (seat + players - turn % players) % players] = target
        self.stored += turns - 1
