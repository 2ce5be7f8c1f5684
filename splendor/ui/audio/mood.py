"""The kinds of music that a scene can ask for, and the one that suits a finished game."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from splendor.play.match.match import Match


class Mood(Enum):
    MENU = auto()
    TABLE = auto()
    LAST_ROUND = auto()
    WIN = auto()
    LOSS = auto()


def ending_mood(match: Match) -> Mood:
    won = match.winners and (not match.human_seats or set(match.winners) & set(match.human_seats))
    return Mood.WIN if won else Mood.LOSS
