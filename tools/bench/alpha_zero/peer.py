"""Loading the peer, and asking it about positions."""

from __future__ import annotations

import importlib
import importlib.util
import sys
import types
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tools.bench.alpha_zero.position import (
    CARDS,
    GEMS,
    NOBLES,
    Card,
    Position,
    Tokens,
)

Board = NDArray[np.int8]

# The peer's numbering of actions: where each kind starts.
RESERVE, RESERVE_BLIND, BUY_RESERVED, TAKE, GIVE_BACK, PASS = 12, 24, 27, 30, 60, 80
# A row of its board holds the six kinds of token, then points. The supply's row counts turns there instead.
POINTS = TURNS = 6


def import_network() -> types.ModuleType:
    """Import the peer's network without needing torchvision, which it calls only to size a new one."""
    if "splendor.NNet" in sys.modules or importlib.util.find_spec("torchvision"):
        return importlib.import_module("splendor.NNet")
    placeholder = sys.modules["torchvision.models._utils"] = types.ModuleType("torchvision.models._utils")
    vars(placeholder)["_make_divisible"] = None
    try:
        return importlib.import_module("splendor.NNet")
    finally:
        del sys.modules[placeholder.__name__]


class Peer:
    """The outside engine, its network and its search, for one player count."""

    def __init__(self, checkout: Path, players: int, sims: int) -> None:
        self.game = importlib.import_module("splendor.SplendorGame").SplendorGame()
        self.game.num_players = players
        self.game.board = importlib.import_module("splendor.SplendorLogicNumba").Board(players)

        self.network = import_network().NNetWrapper(self.game, {"nn_version": -1})
        name = f"pretrained_{players}players.pt"
        saved = self.network.load_checkpoint(str(checkout / "splendor"), name)
        if saved is None:
            raise SystemExit(f"cannot load splendor/{name} from {checkout}")
        self.settings = types.SimpleNamespace(
            numMCTSSims=sims,
            cpuct=float(np.ravel(saved["cpuct"])[0]),
            fpu=saved.get("fpu", 0.0),
            universes=saved.get("universes", 1),
            forced_playouts=saved.get("forced_playouts", False),
            no_mem_optim=False,
        )
        self.forget()

        ours = {card: number for number, card in CARDS.items()}
        self.deck_layout = [
            [[ours[Card(level, tuple(cost), tuple(gain))] for cost, gain in group] for group in deck]
            for level, deck in enumerate(importlib.import_module("splendor.SplendorLogic").all_cards, start=1)
        ]

    def forget(self) -> None:
        """Start a new search tree, as its arena does between games."""
        self.search = importlib.import_module("MCTS").MCTS(self.game, self.network, self.settings)

    def encode(self, position: Position) -> Board:
        """The position in the peer's canonical form: the mover comes first."""
        state: Board = np.zeros(self.game.getBoardSize(), dtype=np.int8)
        parts = self.game.board
        parts.copy_state(state, False)  # Its named parts are now windows onto `state`.

        parts.bank[0, :TURNS] = position.supply
        parts.bank.view(np.uint8)[0, TURNS] = position.turn
        self._lay_out(parts.cards_tiers, position.market)
        for index, seat in enumerate(position.seats):
            parts.players_gems[index, :POINTS] = seat.tokens
            parts.players_cards[index] = np.sum([CARDS[card].gain for card in seat.cards], axis=0)
            self._lay_out(parts.players_reserved[6 * index :], seat.reserved)

        owners = {noble: index for index, seat in enumerate(position.seats) for noble in seat.nobles}
        for slot, noble in enumerate(position.nobles):
            if noble in owners:
                parts.players_nobles[owners[noble] * len(position.nobles) + slot] = NOBLES[noble]
            else:
                parts.nobles[slot] = NOBLES[noble]

        dealt = set(position.market).union(*(seat.cards + seat.reserved for seat in position.seats))
        decks = parts.nb_deck_tiers.view(np.uint8)
        for row, groups in enumerate(self.deck_layout):
            left = np.array([[card not in dealt for card in group] for group in groups])
            decks[2 * row, : len(GEMS)] = left.sum(axis=1)
            decks[2 * row + 1, : len(GEMS)] = np.packbits(left, axis=1)[:, 0]

        canonical: Board = self.game.getCanonicalForm(state, position.mover)
        return canonical

    @staticmethod
    def _lay_out(rows: Board, cards: Sequence[int | None]) -> None:
        for slot, card in enumerate(cards):
            if card is not None:
                rows[2 * slot : 2 * slot + 2] = CARDS[card].cost, CARDS[card].gain

    def ranked_actions(self, board: Board) -> list[int]:
        """Search, then list the peer's legal actions, most visited first."""
        self.search.getActionProb(board, force_full_search=True)
        _, valid, priors, _, _, visits, _, _ = self.search.nodes_data[self.game.stringRepresentation(board)]
        return sorted(np.flatnonzero(valid).tolist(), key=lambda action: (-visits[action], -priors[action]))

    def token_change(self, board: Board, action: int) -> Tokens:
        after, _ = self.game.getNextState(board, 0, action)
        return tuple((board[0, :TURNS] - after[0, :TURNS]).tolist())

    def value(self, position: Position) -> float:
        """What the position is worth to the seat that has just moved."""
        board = self.encode(position)
        values = self.game.getGameEnded(board, 0)
        if not values.any():
            _, values = self.network.predict(board, self.game.getValidMoves(board, 0))
        return float(values[-1])
