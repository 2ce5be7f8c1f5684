"""Who won, and why the game ended."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from splendor.engine.player import Player, leaders


class Ending(Enum):
    GOAL = auto()
    ALL_PASSED = auto()
    ROUND_LIMIT = auto()
    STALEMATE = auto()
    # Only a table can end a game in these ways, never the rules.
    GIVEN_UP = auto()
    STOPPED = auto()


@dataclass(frozen=True, slots=True)
class Outcome:
    """`outdone` are the seats that had the winners' points, and lost by having bought more cards."""

    ending: Ending
    winners: tuple[int, ...] = ()
    outdone: tuple[int, ...] = ()

    @staticmethod
    def scored(players: Sequence[Player], ending: Ending) -> Outcome:
        winners = leaders(players)
        level = (seat for seat, player in enumerate(players) if player.points == players[winners[0]].points)
        return Outcome(ending, winners, tuple(seat for seat in level if seat not in winners))
