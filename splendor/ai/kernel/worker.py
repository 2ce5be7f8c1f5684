"""One thread's part in a search: its way down the tree, and the turns that it found at the end."""

import cython

if not cython.compiled:
    from math import exp

    from splendor.ai.kernel.appraisal import Appraisal
    from splendor.ai.kernel.position import Position
    from splendor.ai.kernel.sizes import BRANCHES, MAX_DEPTH, MAX_TURNS, SEATS


class Worker:
    """`nodes` and `edges` are the first `depth` steps from the root to `position`."""

    def __init__(self, appraisal: Appraisal, root: Position) -> None:
        self.temperature = 0.04
        self.appraisal = appraisal
        self.position = Position(root.book)
        self.depth = 0
        self.node = 0  # The number set aside for the position's node.
        self.draw = 0  # Which of the last edge's draws the position is, or -1 where the line ends.
        self.by_chance = False  # Whether that edge turns up a card.
        self.kept = 0
        if not cython.compiled:
            self.nodes = [0] * MAX_DEPTH
            self.edges = [0] * MAX_DEPTH
            self.ranked = [0] * MAX_TURNS  # The `kept` turns' indices in the appraisal, best first.
            self.priors = [0.0] * MAX_TURNS

    def appraise(self, thorough: bool, choosy: bool) -> None:
        """Value the position's turns. Below the root, keep only the most promising."""
        mover = self.position.mover
        best = self.appraisal.appraise(self.position, thorough, choosy)
        top = self.appraisal.chances[best * SEATS + mover]
        self._rank(BRANCHES if self.depth else MAX_TURNS)
        total = 0.0
        for rank in range(self.kept):
            chance = self.appraisal.chances[self.ranked[rank] * SEATS + mover]
            self.priors[rank] = exp((chance - top) / self.temperature)
            total += self.priors[rank]
        for rank in range(self.kept):
            # An even tenth lets a long search find the move that the network misjudges.
            self.priors[rank] = 0.9 * self.priors[rank] / total + 0.1 / self.kept

    def _rank(self, limit: int) -> None:
        mover = self.position.mover
        self.kept = 0
        for index in range(self.appraisal.turns.count):
            chance = self.appraisal.chances[index * SEATS + mover]
            place = self.kept
            while place and chance > self.appraisal.chances[self.ranked[place - 1] * SEATS + mover]:
                self.ranked[place] = self.ranked[place - 1]
                place -= 1
            self.ranked[place] = index
            self.kept = min(self.kept + 1, limit)
