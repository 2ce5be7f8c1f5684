"""A study that is open. Scenes change it only through this, which saves each change and keeps the secrets."""

from collections.abc import Iterable
from dataclasses import replace

from splendor.content.noble_identities import court_for
from splendor.engine.apply import apply
from splendor.engine.events import seen_by
from splendor.engine.game import Step
from splendor.engine.game_tree import Node, with_on_top
from splendor.engine.moves import Move
from splendor.engine.pieces import Card
from splendor.engine.state import Phase, State
from splendor.engine.view import View
from splendor.play.match.draft import Draft
from splendor.play.match.visible_history import Beat
from splendor.play.study.live_analysis import Knowledge
from splendor.storage.saves.record import MAX_TITLE, clean_name
from splendor.storage.studies.study import MAX_COMMENT, MAX_NODES, Study, Viewpoint
from splendor.storage.studies.study_files import StudyFiles


class StudySession:
    """A study gets a file at its first change, so merely looking through a game leaves none."""

    def __init__(self, study: Study, files: StudyFiles) -> None:
        self.study = study
        self.seats = study.seats
        self.nobles = study.root.state.nobles
        self.court = court_for((seat.opponent for seat in study.seats), self.nobles)
        self.revision = 0  # Counts the changes to the tree.
        self.unsaved = False  # A change is on no disk.
        self._files = files
        self._size = self._count()
        self._left_at = self._bookmark

    @property
    def names(self) -> list[str]:
        return [seat.shown_name for seat in self.seats]

    @property
    def node(self) -> Node:
        return self.study.node

    @property
    def is_full(self) -> bool:
        """Whether the tree has too little room left for a line or a game to be added."""
        return self._size > MAX_NODES * 0.9

    def view(self, node: Node | None = None) -> View:
        """The table from the study's viewpoint, at that node or else at the one on show."""
        state = (node or self.node).state
        return self._view(state, None if state.phase is Phase.OVER else state.seat)

    def knowledge(self) -> Knowledge:
        return Knowledge(self.view(), self.position_to_play().decks if self.study.viewpoint == "open" else ())

    def cards_to_come(self) -> tuple[Card, ...]:
        """Those that are known to be on top of a deck."""
        if self.study.viewpoint == "open":
            return tuple(deck[0] for deck in self.position_to_play().decks if deck)
        return self.study.next_cards

    def knows_hand(self, seat: int) -> bool:
        """Whether the viewpoint ever shows that seat's blind cards."""
        return self.study.viewpoint in ("mover", "open", seat)

    def draft(self) -> Draft | None:
        """For composing a move. A blind card that the viewpoint hides shows only while it is pointed at."""
        state = self.node.state
        if state.phase is Phase.OVER:
            return None
        return Draft(View.of(state, state.seat), shared=self.view().mover != state.mover)

    def beats(self, node: Node) -> list[Beat]:
        """The move that led to the node, event by event."""
        if not (node.parent and node.step):
            return []
        state, found = node.parent.state, []
        for event in node.step.events:
            state = apply(state, event)
            view = self._view(state, node.step.seat)
            found.append(Beat(event if self.study.viewpoint == "open" else seen_by(event, view.seat), view))
        return found

    def position_to_play(self) -> State:
        """The position on show, secrets included, with the cards that were chosen to come next."""
        return with_on_top(self.node.state, self.study.next_cards)

    def go_to(self, node: Node) -> None:
        """Cards that were chosen to come next were chosen for the position that is left."""
        if node is not self.node:
            self.study.node, self.study.next_cards = node, ()

    def play(self, moves: Iterable[Move]) -> None:
        """Follow the moves, adding any that are new. Refusal says why the rules forbid one."""
        study = self.study
        try:
            for move in moves:
                study.node = study.node.play(move, study.next_cards)
                study.next_cards = tuple(card for card in study.next_cards if card != study.node.drawn)
        finally:
            self._grown()

    def add_game(self, start: Node, steps: Iterable[Step]) -> None:
        start.follow(steps)
        self._grown()

    def is_in_a_deck(self, card: Card, node: Node) -> bool:
        return card in node.state.decks[card.level - 1]

    def choose_next(self, card: Card) -> None:
        """The card will be the next of its level to be turned up. Choosing it again lets go of it."""
        others = tuple(each for each in self.study.next_cards if each.level != card.level)
        self.study.next_cards = others if card in self.study.next_cards else (*others, card)

    def redraw(self, card: Card) -> None:
        """Go to the variation in which the last move turned up that card."""
        if self.node.parent and self.node.step:
            self.go_to(self.node.parent.play(self.node.step.move, [card]))
            self._grown()

    def promote(self) -> None:
        self.node.promote()
        self._changed()

    def delete(self) -> None:
        """Remove the last move, with all that follows it."""
        node = self.node
        if node.parent:
            node.parent.children.remove(node)
            self.go_to(node.parent)
            self._size = self._count()
            self._changed()

    def comment(self, text: str) -> None:
        if (text := clean_name(text, MAX_COMMENT)) != self.node.comment:
            self.node.comment = text
            self._changed()

    def rename(self, title: str) -> None:
        self.study.title = clean_name(title, MAX_TITLE)
        self._changed()

    def set_viewpoint(self, viewpoint: Viewpoint) -> None:
        self.study.viewpoint = viewpoint

    def save(self) -> bool:
        """Write what the disk lacks, such as the place reached. Returns whether every change is now kept."""
        if self.unsaved or (self.study.on_disk and self._left_at != self._bookmark):
            saved = self._files.save(self.study)
            self.unsaved &= not saved
            self._left_at = self._bookmark
        return not self.unsaved

    @property
    def _bookmark(self) -> object:
        return self.node, self.study.viewpoint, self.study.next_cards

    def _view(self, state: State, mover: int | None) -> View:
        viewpoint = self.study.viewpoint
        view = View.of(state, viewpoint if isinstance(viewpoint, int) else mover, with_moves=False)
        return replace(view, players=state.players) if viewpoint == "open" else view

    def _count(self) -> int:
        return sum(1 for _ in self.study.root.walk())

    def _grown(self) -> None:
        before, self._size = self._size, self._count()
        if self._size != before:
            self._changed()

    def _changed(self) -> None:
        self.revision += 1
        self.unsaved = True
        self.save()
