"""From a seat's view to a whole position, guessing the cards that it cannot see."""

from __future__ import annotations

import random
from dataclasses import dataclass, field
from typing import Any

from tools.bench.alpha_zero.position import (
    CARDS,
    Position,
    Seat,
    Tokens,
    tokens_of,
)

View = dict[str, Any]

# The peer calls a game off after this round, so a longer game is shown to it as still being in that round.
LAST_ROUND = 62


@dataclass
class Memory:
    """What carries over between the views of one game. Any view can be answered without it."""

    nobles: tuple[int, ...] = ()
    turn: int = 0
    guesses: dict[tuple[int, int, int], list[int]] = field(default_factory=dict)
    returns: dict[tuple[int, Tokens], Tokens] = field(default_factory=dict)
    rng: random.Random = field(default_factory=random.Random)

    def follows(self, view: View) -> bool:
        return (
            turns_played(view) >= self.turn
            and set(nobles_dealt(view)) == set(self.nobles)
            and [noble for noble in self.nobles if noble in view["nobles"]] == view["nobles"]
        )

    def position(self, view: View) -> Position:
        self.turn = turns_played(view)
        players = view["players"]
        market = tuple(card for row in view["market"] for card in row)
        unseen = set(CARDS).difference(market)
        for player in players:
            unseen.difference_update(player["cards"], (held["card"] for held in player["reserved"]))
        seats = tuple(
            Seat(tokens_of(player["tokens"]), tuple(player["cards"]), hand, tuple(player["nobles"]))
            for player, hand in zip(players, self._hands(view, unseen), strict=True)
        )
        turn = (min(view["round"], LAST_ROUND) - 1) * len(players) + view["to_move"]
        return Position(turn, tokens_of(view["supply"]), market, self.nobles, seats)

    def _hands(self, view: View, unseen: set[int]) -> list[tuple[int, ...]]:
        """Name each hidden card with an unseen one, keeping this seat's earlier guesses while they are possible."""
        hands = [[held["card"] for held in player["reserved"]] for player in view["players"]]
        hidden: dict[tuple[int, int, int], list[int]] = {}
        for owner, player in enumerate(view["players"]):
            for slot, held in enumerate(player["reserved"]):
                if held["card"] is None:
                    hidden.setdefault((view["seat"], owner, held["level"]), []).append(slot)

        for key in self.guesses.keys() | hidden.keys():
            if key[0] == view["seat"]:
                kept = [card for card in self.guesses.get(key, []) if card in unseen]
                self.guesses[key] = kept[: len(hidden.get(key, []))]
                unseen = unseen.difference(self.guesses[key])
        for key, slots in hidden.items():
            _, owner, level = key
            pool = sorted(card for card in unseen if CARDS[card].level == level)
            self.guesses[key] += self.rng.sample(pool, len(slots) - len(self.guesses[key]))
            unseen = unseen.difference(self.guesses[key])
            for slot, card in zip(slots, self.guesses[key], strict=True):
                hands[owner][slot] = card
        return [tuple(hand) for hand in hands]


def turns_played(view: View) -> int:
    return int((view["round"] - 1) * len(view["players"]) + view["to_move"])


def nobles_dealt(view: View) -> tuple[int, ...]:
    return (*view["nobles"], *(noble for player in view["players"] for noble in player["nobles"]))
