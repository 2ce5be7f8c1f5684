"""A game with variations: a tree of positions, in which the card that a move turns up may be chosen."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from splendor.engine.apply import fold
from splendor.engine.decide import decide
from splendor.engine.events import CardDealt, CardReserved, Event
from splendor.engine.game import Step
from splendor.engine.moves import Move
from splendor.engine.pieces import Card
from splendor.engine.state import State


@dataclass(slots=True, eq=False)
class Node:
    """A position and the `step` that led to it. Its first child goes on along its line; the rest are variations."""

    state: State
    step: Step | None = None
    parent: Node | None = field(default=None, repr=False)
    children: list[Node] = field(default_factory=list, repr=False)
    comment: str = ""

    @property
    def drawn(self) -> Card | None:
        """The card that its move took from a deck."""
        return card_drawn(self.step.events) if self.step else None

    @property
    def path(self) -> list[Node]:
        """From the root to here."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    @property
    def is_main_line(self) -> bool:
        return not any(node.starts_variation for node in self.path)

    @property
    def starts_variation(self) -> bool:
        return self.parent is not None and self.parent.children[0] is not self

    @property
    def line_end(self) -> Node:
        node = self
        while node.children:
            node = node.children[0]
        return node

    def walk(self) -> Iterator[Node]:
        """This node and all that follow it, each before its children, which keep their order."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)

    def play(self, move: Move, next_cards: Iterable[Card] = ()) -> Node:
        """The child for that move, added unless it is there already. Refusal says why the rules forbid it.

        A move that draws takes whichever of `next_cards` is in that deck, or else the card that it took before.
        """
        state, events = self.state, decide(self.state, move)
        top = card_drawn(events)
        chosen = next((card for card in next_cards if top and card in state.decks[top.level - 1]), None)
        for child in self.children:
            if child.step and child.step.move == move and chosen in (None, child.drawn):
                return child
        if chosen:
            state = with_on_top(state, [chosen])
            events = decide(state, move)
        after = fold(state, events)
        self.children.append(Node(after, Step(state.seat, move, events, after), self))
        return self.children[-1]

    def follow(self, steps: Iterable[Step]) -> list[Node]:
        """This node, and one for each step of a game that went on from here, with the cards that it drew."""
        nodes = [self]
        for step in steps:
            nodes.append(nodes[-1].play(step.move, filter(None, [card_drawn(step.events)])))
        return nodes

    def promote(self) -> None:
        """Make the variation that this node is in the line that it branched from."""
        first = next((node for node in reversed(self.path) if node.starts_variation), None)
        if first and first.parent:
            first.parent.children.remove(first)
            first.parent.children.insert(0, first)


def card_drawn(events: Iterable[Event]) -> Card | None:
    for event in events:
        if isinstance(event, CardDealt) or (isinstance(event, CardReserved) and event.slot is None):
            return event.card
    return None


def with_on_top(state: State, cards: Iterable[Card]) -> State:
    """With those of the cards that are in a deck moved to its top. The rest keep their order."""
    chosen = set(cards)
    return replace(state, decks=tuple(tuple(sorted(deck, key=lambda card: card not in chosen)) for deck in state.decks))
