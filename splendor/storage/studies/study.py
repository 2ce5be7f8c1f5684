"""`Study` is all that a study's file holds: a tree of variations, its seats, and how it was left."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from splendor.engine.game_tree import Node
from splendor.engine.pieces import Card
from splendor.storage.saves.record import Seat, fresh_id, now

MAX_NODES = 6_000
MAX_COMMENT = 300
MAX_AUTHORS = 100

# Whose knowledge is shown and analysed: that of the seat to move, everything, or one seat's throughout.
Viewpoint = Literal["mover", "open"] | int


@dataclass(slots=True, eq=False)
class Study:
    root: Node
    node: Node  # The position on show.
    seats: tuple[Seat, ...]
    title: str = ""
    viewpoint: Viewpoint = "mover"
    next_cards: tuple[Card, ...] = ()  # Chosen to be turned up next: at most one for each level.
    id: str = field(default_factory=fresh_id)  # Its file's name.
    saved_at: datetime = field(default_factory=now)
    on_disk: bytes | None = field(default=None, repr=False)  # What we last saw in its file, if it has one.
    authors: tuple[str, ...] = ()  # The ids of the people who have worked on it. It is exported with each.

    def by(self, person: str) -> "Study":
        """The same study, now with this person among its authors."""
        self.authors = tuple(dict.fromkeys((*self.authors, person)))[-MAX_AUTHORS:]
        return self
