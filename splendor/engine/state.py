"""A position, secrets included."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from splendor.engine.deal import GEMS_PER_PILE, GOLD_IN_SUPPLY, Deal
from splendor.engine.pieces import COLOURS, SLOTS_PER_LEVEL, Tokens
from splendor.engine.player import Player

Market = tuple[tuple[int | None, ...], ...]


class Phase(StrEnum):
    ACTION = "action"
    NOBLE = "noble"
    RETURN = "return"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class State:
    """`market` and `decks` list level 1 first. `passes` counts the turns in a row that were passed."""

    supply: Tokens
    market: Market
    decks: tuple[tuple[int, ...], ...]
    nobles: tuple[int, ...]
    players: tuple[Player, ...]
    seat: int = 0
    phase: Phase = Phase.ACTION
    round: int = 1
    passes: int = 0
    last_round: bool = False
    winners: tuple[int, ...] = ()

    @staticmethod
    def dealt(deal: Deal) -> State:
        return State(
            supply=Tokens((GEMS_PER_PILE[deal.players],) * len(COLOURS) + (GOLD_IN_SUPPLY,)),
            market=tuple(deck[:SLOTS_PER_LEVEL] for deck in deal.decks),
            decks=tuple(deck[SLOTS_PER_LEVEL:] for deck in deal.decks),
            nobles=deal.nobles,
            players=(Player(),) * deal.players,
        )

    @property
    def mover(self) -> Player:
        return self.players[self.seat]

    def with_player(self, seat: int, player: Player) -> State:
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))


def face_up(market: Market) -> tuple[int, ...]:
    return tuple(card for row in market for card in row if card is not None)
