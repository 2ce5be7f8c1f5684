"""Quick games from a view to the end, each with other draws, and what every seat got in them."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from splendor.ai.analysis import SLOW_PATIENCE
from splendor.ai.kernel import COMPILED
from splendor.ai.kernel.appraisal import Appraisal
from splendor.ai.kernel.network import Network
from splendor.ai.kernel.position import Position
from splendor.ai.kernel.search import Search
from splendor.ai.kernel.sizes import RESERVE, SLOTS
from splendor.ai.kernel_bridge import position_of
from splendor.ai.stop import Stop
from splendor.ai.weights import shipped_weights
from splendor.engine.pieces import Card, Noble
from splendor.engine.view import View

_MOST_TURNS = 400  # Under some house rules nobody can ever buy again.
_AS_GOOD = 0.01  # In win chance. A toss decides between two such turns, or every game would begin alike.


@dataclass(frozen=True, slots=True)
class Playout:
    """`gains` are the cards that each seat went on to buy and the nobles that it won. `wins` are shares of the win."""

    gains: tuple[frozenset[Card | Noble], ...]
    wins: tuple[float, ...]


def playouts(view: View, count: int, stop: Stop | None = None) -> list[Playout]:
    """Fewer if stopped, or if the kernel is not compiled. The same view always gives the same games."""
    player, found, patience = QuickPlayer(view), list[Playout](), time.monotonic() + SLOW_PATIENCE
    for seed in range(count):
        if found and ((stop and stop.is_set()) or (not COMPILED and time.monotonic() > patience)):
            break
        found.append(player.playout(seed))
    return found


class QuickPlayer:
    """Plays every seat on the network's first impression, with no search. Any card that the view hides is drawn."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._start = position_of(view)
        self.position = Position(self._start.book)
        self.position.copy(self._start)
        self.position.reveal(0)
        network = Network(shipped_weights(len(view.players)), self._start.book)
        self._glance = Search(Appraisal(network), self.position, 1, 0, thorough=False)

    def turns(self, seed: int) -> Iterator[int]:
        """Each turn of one game in the kernel's code, while `position` stands just before it."""
        position, rng = self.position, Random(seed)
        position.copy(self._start)
        for _ in range(_MOST_TURNS):
            if position.is_over():
                return
            position.reveal(rng.getrandbits(32))
            self._glance.restart(0)
            turn, _, chances = self._glance.report(0)
            if self._glance.root_turns() > 1 and rng.getrandbits(1):
                other, _, theirs = self._glance.report(1)
                best = chances[position.mover]
                turn = other if best - theirs[position.mover] < 4 * _AS_GOOD * best * (1 - best) else turn
            yield turn
            position.play(turn)

    def playout(self, seed: int) -> Playout:
        view, position = self._view, self.position
        gains: list[set[Card | Noble]] = [set() for _ in view.players]
        for turn in self.turns(seed):
            seat, action, visitor = position.mover, turn & 255, (turn >> 8) & 255
            if action < RESERVE:
                card = position.market[action] if action < SLOTS else position.hands[seat][action - SLOTS]
                gains[seat].add(view.card(card))
            if visitor:
                gains[seat].add(view.nobles[visitor - 1])
        return Playout(tuple(map(frozenset, gains)), tuple(map(position.share, range(len(gains)))))
