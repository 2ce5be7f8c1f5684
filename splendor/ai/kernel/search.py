"""PUCT over whole turns, with unseen cards drawn by chance.

A node is a position with every card face up, and an edge is a turn from it. An edge that leaves a card face down
leads to several nodes, one for each draw tried, and is worth their average. Positions are not stored: each
simulation replays its path from the root, which costs little beside valuing a new node's turns.
"""

import mmap
from typing import Any

import cython

if not cython.compiled:
    from math import sqrt

    from splendor.ai.kernel.appraisal import Appraisal
    from splendor.ai.kernel.lock import give_way, lock, unlock
    from splendor.ai.kernel.position import LOW_32, Position, scramble
    from splendor.ai.kernel.sizes import BRANCHES, MAX_DEPTH, MAX_DRAWS, MAX_TURNS, SEATS
    from splendor.ai.kernel.worker import Worker

GOLDEN_STEP = 0x9E3779B9


def _zeros(code: Any, count: int) -> Any:
    """An array whose pages cost neither time nor memory until they are used."""
    return memoryview(mmap.mmap(-1, count * (8 if code == "q" else 4))).cast(code)


class Search:
    """A tree of at most `room` nodes. Edges 0 to `root_turns() - 1` are all the root's turns, best-looking first."""

    def __init__(self, appraisal: Appraisal, root: Position, room: int, seed: int, thorough: bool = True) -> None:
        self.exploration = 0.4
        self.tolerance = 0.06
        self.worker = Worker(appraisal, root)
        self.root = root
        self.room = room
        self.thorough = thorough  # Whether the root has the rarest kinds of turn too.
        self.choosy = False  # Whether the root, like the nodes below it, has only the likeliest.

        self.first_edge = _zeros("i", room)
        self.last_edge = _zeros("i", room)  # Exclusive.
        self.mover = _zeros("i", room)
        self.node_visits = _zeros("i", room)
        self.sibling = _zeros("i", room)  # The next outcome of the same edge, or 0.
        self.draw = _zeros("i", room)
        self.node_chances = _zeros("f", room * SEATS)
        edges = room * BRANCHES + MAX_TURNS
        self.turn = _zeros("q", edges)
        self.prior = _zeros("f", edges)  # Negative while a worker is making the edge a new node.
        self.visits = _zeros("i", edges)
        self.child = _zeros("i", edges)
        self.outcomes = _zeros("i", edges)  # How many values are averaged in the edge's chances.
        self.chances = _zeros("f", edges * SEATS)
        if not cython.compiled:
            self.in_use = [0]  # The lock on the tree.
            self.change = [0.0] * SEATS

        self.restart(seed)

    def restart(self, seed: int) -> None:
        """Forget the tree, and begin again from the root as it now stands."""
        self.seed = seed
        self.nodes = 1
        self.worker.position.copy(self.root)
        self.worker.depth = self.worker.node = 0
        with cython.nogil:
            self.worker.appraise(self.thorough, self.choosy)
            self._fill_node(self.worker)

    def root_turns(self) -> int:
        return int(self.last_edge[0])

    def chance(self, seat: int) -> float:
        """The seat's win chance at the root."""
        return float(self.node_chances[seat])

    def report(self, edge: int) -> tuple[int, int, list[float]]:
        """A root edge's turn, how often it was searched, and every seat's win chance after it."""
        chances = [self.chances[edge * SEATS + seat] for seat in range(self.root.players)]
        return self.turn[edge], self.visits[edge] - 1, chances

    def run(self, simulations: int, focus: int) -> None:
        self.run_with(self.worker, simulations, focus)

    def run_with(self, worker: Worker, simulations: int, focus: int) -> None:
        """Search on, without the GIL, until the tree is full. Unless `focus` is -1, only under that root edge.

        Several threads may do so at once, each with a worker of its own.
        """
        with cython.nogil:
            done = 0
            while done < simulations and self.nodes < self.room:
                lock(self.in_use)
                arrived = self._descend(worker, focus)
                unlock(self.in_use)
                if not arrived:
                    give_way()
                    continue
                if worker.draw >= 0:  # Most of the time goes here, outside the lock.
                    worker.appraise(False, True)
                    self._fill_node(worker)
                lock(self.in_use)
                self._back_up(worker)
                unlock(self.in_use)
                done += 1

    def _descend(self, worker: Worker, focus: int) -> bool:
        """Walk down to a position that has no node yet, or to the end. False if another worker is on its way there."""
        worker.position.copy(self.root)
        worker.depth = node = 0
        while True:
            edge = focus if worker.depth == 0 and focus >= 0 else self._select(node)
            if self.prior[edge] < 0:
                for depth in range(worker.depth):
                    self.node_visits[worker.nodes[depth]] -= 1
                    self.visits[worker.edges[depth]] -= 1
                return False
            worker.nodes[worker.depth] = node
            worker.edges[worker.depth] = edge
            worker.depth += 1
            self.node_visits[node] += 1
            self.visits[edge] += 1
            worker.position.play(self.turn[edge])
            if worker.position.is_over() or worker.depth == MAX_DEPTH or self.nodes == self.room:
                worker.draw = -1
                return True

            worker.by_chance = worker.position.has_face_down()
            draws = self.draw[self.child[edge]] + 1 if self.child[edge] else 0
            more_draws = worker.by_chance and draws < MAX_DRAWS and (draws + 1) * (draws + 1) <= self.visits[edge]
            if draws == 0 or more_draws:
                self._reveal(worker.position, node, draws)
                worker.draw = draws
                worker.node = self.nodes
                self.nodes += 1
                self.prior[edge] = -self.prior[edge]
                return True
            child = self._least_visited(edge)
            if worker.by_chance:
                self._reveal(worker.position, node, self.draw[child])
            node = child

    def _back_up(self, worker: Worker) -> None:
        """Link the worker's new node, if it has one, and carry the change in chances up to the root."""
        for seat in range(SEATS):
            self.change[seat] = 0
        edge = worker.edges[worker.depth - 1]
        self.prior[edge] = max(self.prior[edge], -self.prior[edge])
        if worker.draw >= 0:
            child = worker.node
            self.draw[child] = worker.draw
            self.sibling[child] = self.child[edge]
            self.child[edge] = child
            # The network's own estimate already averages over draws, so it stays in as one outcome more.
            self.outcomes[edge] = worker.draw + 1 + worker.by_chance
            for seat in range(SEATS):
                self.change[seat] = self.node_chances[child * SEATS + seat] - self.chances[edge * SEATS + seat]
        for depth in range(worker.depth - 1, -1, -1):
            edge = worker.edges[depth]
            share = 1.0 / max(self.outcomes[edge], 1)
            for seat in range(SEATS):
                self.chances[edge * SEATS + seat] += self.change[seat] * share
            self._revalue(worker.nodes[depth])

    def _reveal(self, position: Position, node: int, draw: int) -> None:
        # Steps of the golden ratio spread the draws evenly over the deck. Sibling turns meet the same draws, so
        # that luck does not decide between them.
        position.reveal((scramble(self.seed + node) + draw * GOLDEN_STEP) & LOW_32)

    def _select(self, node: int) -> int:
        reach = self.exploration * sqrt(self.node_visits[node] + 1)
        mover = self.mover[node]
        best: int = self.first_edge[node]
        top = -1.0
        for edge in range(self.first_edge[node], self.last_edge[node]):
            score = self.chances[edge * SEATS + mover] + reach * self.prior[edge] / self.visits[edge]
            if score > top and self.prior[edge] > 0:
                top = score
                best = edge
        return best

    def _least_visited(self, edge: int) -> int:
        node: int = self.child[edge]
        best = node
        while node:
            if self.node_visits[node] < self.node_visits[best]:
                best = node
            node = self.sibling[node]
        return best

    def _fill_node(self, worker: Worker) -> None:
        """Write down what the worker has appraised, each turn as if visited once. No other can reach the node yet."""
        node = worker.node
        first = self.last_edge[0] + (node - 1) * BRANCHES if node else 0
        self.mover[node] = worker.position.mover
        self.node_visits[node] = 0
        self.first_edge[node] = first
        for rank in range(worker.kept):
            index = worker.ranked[rank]
            edge = first + rank
            self.turn[edge] = worker.appraisal.turns.turns[index]
            self.prior[edge] = worker.priors[rank]
            self.visits[edge] = 1
            self.child[edge] = self.outcomes[edge] = 0
            for seat in range(SEATS):
                self.chances[edge * SEATS + seat] = worker.appraisal.chances[index * SEATS + seat]
        self.last_edge[node] = first + worker.kept
        # The network was trained on the best of one pass, so that is a new node's worth.
        for seat in range(SEATS):
            self.node_chances[node * SEATS + seat] = self.chances[first * SEATS + seat]

    def _revalue(self, node: int) -> None:
        """Average the turns that are within `tolerance` of the best, by their visits, and note the change.

        That smooths the network's noise like a plain average, yet forgets a refuted turn at once like minimax.
        """
        mover = self.mover[node]
        top = 0.0
        for edge in range(self.first_edge[node], self.last_edge[node]):
            top = max(top, self.chances[edge * SEATS + mover])
        total = 0.0
        for seat in range(SEATS):
            self.change[seat] = 0
        for edge in range(self.first_edge[node], self.last_edge[node]):
            weight = self.chances[edge * SEATS + mover] - top + self.tolerance
            if weight > 0:
                weight *= self.visits[edge] - 0.8  # A turn never searched counts for little.
                total += weight
                for seat in range(SEATS):
                    self.change[seat] += weight * self.chances[edge * SEATS + seat]
        for seat in range(SEATS):
            self.change[seat] = self.change[seat] / total - self.node_chances[node * SEATS + seat]
            self.node_chances[node * SEATS + seat] += self.change[seat]
