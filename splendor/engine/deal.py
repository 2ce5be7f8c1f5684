"""Setting up: everything that chance decides, fixed before the first move."""

from __future__ import annotations

import random
from collections.abc import Iterable
from dataclasses import dataclass

from splendor.engine.catalog import DECKS, NOBLES
from splendor.engine.pieces import LEVELS

GEMS_PER_PILE = {2: 4, 3: 5, 4: 7}
GOLD_IN_SUPPLY = 5


@dataclass(frozen=True, slots=True)
class Deal:
    """Whole decks, level 1 first and top card first, and the nobles in play. ValueError names what is wrong."""

    players: int
    decks: tuple[tuple[int, ...], ...]
    nobles: tuple[int, ...]

    def __post_init__(self) -> None:
        _check_players(self.players)
        if len(self.decks) != len(LEVELS):
            raise ValueError(f"A deal has {len(LEVELS)} decks, not {len(self.decks)}.")
        for level, deck in zip(LEVELS, self.decks, strict=True):
            _check_drawn(deck, DECKS[level], len(DECKS[level]), f"level {level} card")
        _check_drawn(self.nobles, tuple(NOBLES), self.players + 1, "noble")

    @staticmethod
    def of(players: int, decks: Iterable[Iterable[int]], nobles: Iterable[int]) -> Deal:
        return Deal(players, tuple(tuple(deck) for deck in decks), tuple(nobles))

    @staticmethod
    def shuffled(players: int, seed: int | None = None) -> Deal:
        _check_players(players)
        rng = random.Random(seed)
        decks = [rng.sample(DECKS[level], len(DECKS[level])) for level in LEVELS]
        return Deal.of(players, decks, rng.sample(tuple(NOBLES), players + 1))


def _check_players(players: int) -> None:
    if type(players) is not int or players not in GEMS_PER_PILE:
        raise ValueError(f"Splendor is for 2, 3 or 4 players, not {players!r}.")


def _check_drawn(drawn: tuple[int, ...], box: tuple[int, ...], wanted: int, noun: str) -> None:
    seen: set[int] = set()
    for number in drawn:
        if type(number) is not int or number not in box:
            raise ValueError(f"There is no {noun} {number!r}.")
        if number in seen:
            raise ValueError(f"The deal has {noun} {number} twice.")
        seen.add(number)
    if len(drawn) != wanted:
        raise ValueError(f"The deal needs {wanted} {noun}s, but has {len(drawn)}.")
