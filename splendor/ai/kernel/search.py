"""PUCT over whole turns, with unseen cards drawn by chance.

A node is a position with every card face up, and an edge is a turn from it. An edge that leaves a card face down
leads to several nodes, one for each draw tried, and is worth their average. Positions are not stored: each
simulation replays its path from the root, which costs little beside valuing a new node's turns.
"""

import mmap
from typing import Any

import cython

if not cython.compiled:
    from math import exp, sqrt

    from splendor.ai.kernel.appraisal import Appraisal
    from splendor.ai.kernel.position import LOW_32, Position, scramble
    from splendor.ai.kernel.sizes import BRANCHES, MAX_DEPTH, MAX_DRAWS, MAX_TURNS, SEATS

GOLDEN_STEP = 0x9E3779B9


def _zeros(code: Any, count: int) -> Any:
    """An array whose pages cost neither time nor memory until they are used."""
    return memoryview(mmap.mmap(-1, count * (8 if code == "q" else 4))).cast(code)


class Search:
    """A tree of at most `room` nodes. Edges 0 to `root_turns() - 1` are all the root's turns, best-looking first."""

    def __init__(self, appraisal: Appraisal, root: Position, room: int, seed: int, thorough: bool = True) -> None:
        self.exploration = 0.4
        self.temperature = 0.04
        self.tolerance = 0.06
        self.appraisal = appraisal
        self.root = root
        self.position = Position(root.book)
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
        self.prior = _zeros("f", edges)
        self.visits = _zeros("i", edges)
        self.child = _zeros("i", edges)
        self.outcomes = _zeros("i", edges)  # How many values are averaged in the edge's chances.
        self.chances = _zeros("f", edges * SEATS)
        if not cython.compiled:
            self.path_nodes = [0] * MAX_DEPTH
            self.path_edges = [0] * MAX_DEPTH
            self.ranked = [0] * MAX_TURNS
            self.change = [0.0] * SEATS

        self.restart(seed)

    def restart(self, seed: int) -> None:
        """Forget the tree, and begin again from the root as it now stands."""
        self.seed = seed
        self.nodes = self.edges = 0
        self.position.copy(self.root)
        with cython.nogil:
            self._expand(self.thorough)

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
        """Search on, without the GIL, until the tree is full. Unless `focus` is -1, only under that root edge."""
        with cython.nogil:
            done = 0
            while done < simulations and self.nodes < self.room:
                self._simulate(focus)
                done += 1

    def _simulate(self, focus: int) -> None:
        self.position.copy(self.root)
        node = 0
        depth = 0
        while True:
            edge = focus if depth == 0 and focus >= 0 else self._select(node)
            self.path_nodes[depth] = node
            self.path_edges[depth] = edge
            depth += 1
            self.node_visits[node] += 1
            self.visits[edge] += 1
            self.position.play(self.turn[edge])
            if self.position.is_over() or depth == MAX_DEPTH:
                for seat in range(SEATS):
                    self.change[seat] = 0
                break

            # The network's own estimate already averages over draws, so it stays in as one outcome more.
            by_chance = self.position.has_face_down()
            draws = self.draw[self.child[edge]] + 1 if self.child[edge] else 0
            if draws == 0 or (by_chance and draws < MAX_DRAWS and (draws + 1) * (draws + 1) <= self.visits[edge]):
                self._reveal(node, draws)
                child = self._expand(False)
                self.draw[child] = draws
                self.sibling[child] = self.child[edge]
                self.child[edge] = child
                self.outcomes[edge] = draws + 1 + by_chance
                for seat in range(SEATS):
                    self.change[seat] = self.node_chances[child * SEATS + seat] - self.chances[edge * SEATS + seat]
                break
            child = self._least_visited(edge)
            if by_chance:
                self._reveal(node, self.draw[child])
            node = child

        while depth:
            depth -= 1
            edge = self.path_edges[depth]
            share = 1.0 / max(self.outcomes[edge], 1)
            for seat in range(SEATS):
                self.chances[edge * SEATS + seat] += self.change[seat] * share
            self._revalue(self.path_nodes[depth])

    def _reveal(self, node: int, draw: int) -> None:
        # Steps of the golden ratio spread the draws evenly over the deck. Sibling turns meet the same draws, so
        # that luck does not decide between them.
        self.position.reveal((scramble(self.seed + node) + draw * GOLDEN_STEP) & LOW_32)

    def _select(self, node: int) -> int:
        reach = self.exploration * sqrt(self.node_visits[node] + 1)
        mover = self.mover[node]
        best = 0
        top = -1.0
        for edge in range(self.first_edge[node], self.last_edge[node]):
            score = self.chances[edge * SEATS + mover] + reach * self.prior[edge] / self.visits[edge]
            if score > top:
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

    def _expand(self, thorough: bool) -> int:
        """Make a node of `position`, keeping its most promising turns, each as if visited once."""
        node = self.nodes
        self.nodes += 1
        mover = self.position.mover
        best = self.appraisal.appraise(self.position, thorough, self.choosy or node > 0)
        top = self.appraisal.chances[best * SEATS + mover]
        kept = self._rank(BRANCHES if node else MAX_TURNS)
        self.mover[node] = mover
        self.node_visits[node] = 0
        self.first_edge[node] = self.edges
        total = 0.0
        for rank in range(kept):
            index = self.ranked[rank]
            edge = self.edges + rank
            self.turn[edge] = self.appraisal.turns.turns[index]
            self.visits[edge] = 1
            self.child[edge] = self.outcomes[edge] = 0
            for seat in range(SEATS):
                self.chances[edge * SEATS + seat] = self.appraisal.chances[index * SEATS + seat]
            self.prior[edge] = exp((self.chances[edge * SEATS + mover] - top) / self.temperature)
            total += self.prior[edge]
        for edge in range(self.edges, self.edges + kept):
            # An even tenth lets a long search find the move that the network misjudges.
            self.prior[edge] = 0.9 * self.prior[edge] / total + 0.1 / kept
        self.edges += kept
        self.last_edge[node] = self.edges
        # The network was trained on the best of one pass, so that is a new node's worth.
        for seat in range(SEATS):
            self.node_chances[node * SEATS + seat] = self.appraisal.chances[best * SEATS + seat]
        return node

    def _rank(self, limit: int) -> int:
        """Put the best turns' indices in `ranked`, in order, and return how many there are."""
        mover = self.position.mover
        kept = 0
        for index in range(self.appraisal.turns.count):
            chance = self.appraisal.chances[index * SEATS + mover]
            place = kept
            while place and chance > self.appraisal.chances[self.ranked[place - 1] * SEATS + mover]:
                self.ranked[place] = self.ranked[place - 1]
                place -= 1
            self.ranked[place] = index
            kept = min(kept + 1, limit)
        return kept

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
