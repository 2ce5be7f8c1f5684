"""Positions and turns under the full rules, from tables of the cards and nobles."""

from __future__ import annotations

import csv
import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

Tokens = tuple[int, ...]

RULES = Path(__file__).resolve().parent
GEMS = ("diamond", "sapphire", "emerald", "ruby", "onyx")
TOKENS = (*GEMS, "gold")
TOKEN_LIMIT = 10


@dataclass(frozen=True)
class Card:
    level: int
    cost: tuple[int, ...]
    gain: tuple[int, ...]


def read_table(name: str) -> dict[int, dict[str, str]]:
    with (RULES / name).open(encoding="utf-8", newline="") as file:
        return {int(row["id"]): row for row in csv.DictReader(file)}


CARDS = {
    number: Card(
        level=int(row["level"]),
        cost=(*(int(row[gem]) for gem in GEMS), 0, 0),
        gain=(*(int(row["bonus"] == gem) for gem in GEMS), 0, int(row["points"])),
    )
    for number, row in read_table("cards.csv").items()
}
NOBLES = {
    number: (*(int(row[gem]) for gem in GEMS), 0, int(row["points"]))
    for number, row in read_table("nobles.csv").items()
}


def tokens_in(move: str) -> Tokens:
    words = move.split()
    return tuple(words.count(token) for token in TOKENS)


def tokens_of(counts: dict[str, int]) -> Tokens:
    return tuple(counts[token] for token in TOKENS)


def plus(left: Tokens, right: Tokens) -> Tokens:
    return tuple(a + b for a, b in zip(left, right, strict=True))


def minus(left: Tokens, right: Tokens) -> Tokens:
    return tuple(a - b for a, b in zip(left, right, strict=True))


@dataclass(frozen=True)
class Seat:
    tokens: Tokens
    cards: tuple[int, ...]
    reserved: tuple[int, ...]
    nobles: tuple[int, ...]


@dataclass(frozen=True)
class Position:
    """A view with every reserved card named. `turn` counts the turns played; `nobles` is the whole deal."""

    turn: int
    supply: Tokens
    market: tuple[int | None, ...]
    nobles: tuple[int, ...]
    seats: tuple[Seat, ...]

    @property
    def mover(self) -> int:
        return self.turn % len(self.seats)

    @property
    def own(self) -> Seat:
        return self.seats[self.mover]

    def after_tokens(self, change: Tokens) -> Position:
        return replace(self._after(tokens=plus(self.own.tokens, change)), supply=minus(self.supply, change))

    def after_noble(self, noble: int) -> Position:
        return self._after(nobles=(*self.own.nobles, noble))

    def _after(self, **changes: tuple[int, ...]) -> Position:
        seats = (*self.seats[: self.mover], replace(self.own, **changes), *self.seats[self.mover + 1 :])
        return replace(self, turn=self.turn + 1, seats=seats)


@dataclass(frozen=True)
class Turn:
    """An action, the net change in the mover's tokens if it is a take, and the return that must follow."""

    action: str
    change: Tokens = ()
    returned: Tokens = ()


def token_turns(held: Tokens, legal: Iterable[str]) -> Iterator[Turn]:
    """Every legal turn that moves nothing but tokens."""
    for action in legal:
        if action.split()[0] in ("take", "pass"):
            taken = tokens_in(action)
            hand = [token for token, count in zip(TOKENS, plus(held, taken), strict=True) for _ in range(count)]
            for names in dict.fromkeys(itertools.combinations(hand, max(0, len(hand) - TOKEN_LIMIT))):
                returned = tokens_in(" ".join(names))
                yield Turn(action, minus(taken, returned), returned)


def covers(change: Tokens, wanted: Tokens) -> bool:
    """Whether `change` gains every gem that `wanted` gains and loses every gem that it loses."""
    return all(got >= want if want > 0 else got <= want for got, want in zip(change, wanted, strict=True) if want)
