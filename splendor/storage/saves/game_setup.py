"""What is fixed about a game before its first move, apart from the seats and the starting position."""

from dataclasses import dataclass, field
from typing import Annotated

from splendor.content.challenges import Challenger
from splendor.content.game_kinds import GameKind
from splendor.content.twists import Twist
from splendor.storage.json_format import Count, PerSeat, Text


@dataclass(frozen=True, slots=True)
class Origin:
    """`id` says which game of its kind this is, such as a date. A deal that has been seen before is no `first_try`."""

    kind: GameKind = GameKind.FREE
    id: Text = ""
    first_try: bool = True


@dataclass(frozen=True, slots=True)
class Evening:
    """The games that led to this one by rematches, and each seat's wins in them. A shared win counts for each."""

    games: Count = 0
    wins: Annotated[tuple[Count, ...], PerSeat] = ()


@dataclass(frozen=True, slots=True)
class GameSetup:
    allow_hints: bool = True
    allow_undo: bool = True
    origin: Origin = field(default_factory=Origin)
    evening: Evening = field(default_factory=Evening)
    code: str = ""  # The share code. It deals the same game, so it is a secret until the end.
    branched: bool = False  # Practice, which the account never hears of: a copy of a game, or "Play from here".
    copy_of: str = ""  # The id of the game that this practice is a copy of.
    twists: tuple[Twist, ...] = ()  # The house rules as they were chosen. The game's start already obeys them.
    challenger: Challenger | None = None
