"""A position, secrets included."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from splendor.engine.outcome import Outcome
from splendor.engine.pieces import Card, Noble, Tokens
from splendor.engine.player import Player
from splendor.engine.rules import Rules

Market = tuple[tuple[Card | None, ...], ...]


class Phase(StrEnum):
    ACTION = "action"
    NOBLE = "noble"
    RETURN = "return"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class State:
    """`market` and `decks` list level 1 first. `passes` counts the turns in a row that were passed."""

    rules: Rules
    supply: Tokens
    market: Market
    decks: tuple[tuple[Card, ...], ...]
    nobles: tuple[Noble, ...]
    players: tuple[Player, ...]
    seat: int = 0
    phase: Phase = Phase.ACTION
    round: int = 1
    passes: int = 0
    outcome: Outcome | None = None

    @property
    def mover(self) -> Player:
        return self.players[self.seat]

    def with_player(self, seat: int, player: Player) -> State:
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))


def face_up(market: Market) -> tuple[Card, ...]:
    return tuple(card for row in market for card in row if card is not None)
