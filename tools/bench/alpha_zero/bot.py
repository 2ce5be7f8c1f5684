"""From the peer's choices to our moves."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from tools.bench.alpha_zero.memory import Memory, View, nobles_dealt
from tools.bench.alpha_zero.peer import BUY_RESERVED, GIVE_BACK, PASS, RESERVE, RESERVE_BLIND, TAKE, Peer
from tools.bench.alpha_zero.position import (
    TOKEN_LIMIT,
    Position,
    Turn,
    covers,
    minus,
    plus,
    token_turns,
    tokens_in,
)


class Bot:
    """Answers views with the peer's choices, and tallies how faithfully."""

    def __init__(self, checkout: Path, sims: int) -> None:
        self.checkout = checkout
        self.sims = sims
        self.peers: dict[int, Peer] = {}
        self.memory = Memory()
        self.turns = 0
        self.inexact: Counter[str] = Counter()

    def answer(self, view: View) -> str:
        legal: list[str] = view["legal"]
        if not legal:
            raise SystemExit("this view has no legal move")
        players = len(view["players"])
        if players not in self.peers:
            self.peers[players] = Peer(self.checkout, players, self.sims)
        peer = self.peers[players]
        if not self.memory.follows(view):
            self.memory = Memory(nobles_dealt(view))
            peer.forget()
        position = self.memory.position(view)

        if view["phase"] == "noble":
            self.inexact["one noble where it expected several"] += 1
            return max(legal, key=lambda move: peer.value(position.after_noble(int(move.split()[1]))))
        if view["phase"] == "return":
            return self._return(peer, position, legal)

        self.turns += 1
        turn = self._act(peer, position, legal)
        if any(turn.returned):
            gained = tokens_in(turn.action if turn.change else "gold")
            self.memory.returns = {(position.turn, plus(position.own.tokens, gained)): turn.returned}
        return turn.action

    def _return(self, peer: Peer, position: Position, legal: list[str]) -> str:
        held = position.own.tokens
        planned = self.memory.returns.get((position.turn, held))
        for move in legal:
            if tokens_in(move) == planned:
                return move
        nothing = tokens_in("")
        return max(legal, key=lambda move: peer.value(position.after_tokens(minus(nothing, tokens_in(move)))))

    def _act(self, peer: Peer, position: Position, legal: list[str]) -> Turn:
        board = peer.encode(position)
        turns = list(token_turns(position.own.tokens, legal))

        def best(options: list[Turn]) -> Turn:
            distinct = {turn.change: turn for turn in options}
            return distinct[max(distinct, key=lambda change: peer.value(position.after_tokens(change)))]

        for rank, action in enumerate(peer.ranked_actions(board)):
            if action < TAKE:
                chosen, fault = card_turn(position, action), ""
            else:
                wanted = peer.token_change(board, action)
                if same := [turn for turn in turns if turn.change == wanted]:
                    chosen, fault = same[0], ""
                elif action != PASS and (wider := [turn for turn in turns if covers(turn.change, wanted)]):
                    chosen, fault = best(wider), "larger take" if action < GIVE_BACK else "exchange for a give-back"
                else:
                    continue
            if rank or fault:
                self.inexact["next best move" if rank else fault] += 1
            return chosen
        self.inexact["next best move"] += 1
        return best(turns)

    def report(self) -> str:
        total = sum(self.inexact.values())
        kinds = "".join(f"; {kind}: {count}" for kind, count in self.inexact.most_common())
        return f"alpha-zero-general: {total} of {self.turns} turns inexact ({total / max(1, self.turns):.1%}){kinds}"


def card_turn(position: Position, action: int) -> Turn:
    """Our turn for one of the peer's buys or reserves."""
    if action < RESERVE:
        return Turn(f"buy {position.market[action]}")
    if action >= BUY_RESERVED:
        return Turn(f"buy {position.own.reserved[action - BUY_RESERVED]}")
    target = position.market[action - RESERVE] if action < RESERVE_BLIND else f"deck {action - RESERVE_BLIND + 1}"
    overflows = sum(position.own.tokens) == TOKEN_LIMIT and position.supply[-1] > 0
    return Turn(f"reserve {target}", returned=tokens_in("gold" if overflows else ""))
