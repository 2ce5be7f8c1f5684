"""What one seat may know. Secrets are stripped here and in `events.seen_by`, nowhere else."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from splendor.engine.legal import legal_moves
from splendor.engine.moves import Move
from splendor.engine.outcome import Outcome
from splendor.engine.pieces import Card, Noble, Tokens
from splendor.engine.player import Player
from splendor.engine.rules import CUSTOM, Rules
from splendor.engine.state import Market, Phase, State


@dataclass(frozen=True, slots=True)
class View:
    """`seat` is None for an onlooker, who sees no blind card at all."""

    rules: Rules
    seat: int | None
    to_move: int | None
    phase: Phase
    round: int
    supply: Tokens
    market: Market
    decks: tuple[int, ...]
    nobles: tuple[Noble, ...]
    players: tuple[Player, ...]
    outcome: Outcome | None
    legal: tuple[Move, ...]

    @staticmethod
    def of(state: State, seat: int | None, *, with_moves: bool = True) -> View:
        """Leave the moves out for a position in the middle of a move, where nobody may act."""
        to_move = None if state.phase is Phase.OVER else state.seat
        return View(
            rules=state.rules,
            seat=seat,
            to_move=to_move,
            phase=state.phase,
            round=state.round,
            supply=state.supply,
            market=state.market,
            decks=tuple(len(deck) for deck in state.decks),
            nobles=state.nobles,
            players=tuple(player if owner == seat else _veiled(player) for owner, player in enumerate(state.players)),
            outcome=state.outcome,
            legal=legal_moves(state) if with_moves and seat == to_move else (),
        )

    @property
    def mover(self) -> Player:
        """The player whose turn it is. There is none once the game is over."""
        if self.to_move is None:
            raise ValueError("The game is over: nobody is to move.")
        return self.players[self.to_move]

    @property
    def winners(self) -> tuple[int, ...]:
        return self.outcome.winners if self.outcome else ()

    @property
    def last_round(self) -> bool:
        """Whether the game is sure to end with this round."""
        played = self.players[: self.to_move or 0]
        return self.round == self.rules.round_limit or any(player.points >= self.rules.goal for player in played)

    def card(self, number: int) -> Card:
        """The card that a move names."""
        return self.rules.deck.card(number)

    def noble(self, number: int) -> Noble:
        return self.rules.deck.noble(number)

    def as_dict(self) -> dict[str, Any]:
        """The view as plain data, ready for JSON."""
        deck = self.rules.name(len(self.players))
        return {
            "deck": deck,
            "goal": self.rules.goal,
            "seat": self.seat,
            "to_move": self.to_move,
            "phase": self.phase.value,
            "round": self.round,
            "supply": self.supply.as_dict(),
            "market": [[_number(card) for card in row] for row in self.market],
            "decks": list(self.decks),
            "nobles": [noble.id for noble in self.nobles],
            "players": [_player_as_dict(player) for player in self.players],
            "winners": list(self.winners),
            "legal": [str(move) for move in self.legal],
            **({"rules": self.rules.as_dict()} if deck == CUSTOM else {}),
        }


def _veiled(player: Player) -> Player:
    return replace(player, reserved=tuple(replace(held, card=None) if held.blind else held for held in player.reserved))


def _number(card: Card | None) -> int | None:
    return card.id if card else None


def _player_as_dict(player: Player) -> dict[str, Any]:
    return {
        "tokens": player.tokens.as_dict(),
        "cards": [card.id for card in player.cards],
        "reserved": [
            {"card": _number(held.card), "level": held.level, "blind": held.blind} for held in player.reserved
        ],
        "nobles": [noble.id for noble in player.nobles],
        "points": player.points,
    }
