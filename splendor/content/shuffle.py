"""A shuffle that is the same in every release, for codes, dates and islands. Python's `random` makes no such promise.

Pieces are sorted by a hash of their number and a key, which is any text.
"""

from collections.abc import Iterable
from hashlib import sha256

from splendor.engine.deal import dealt
from splendor.engine.pieces import LEVELS
from splendor.engine.rules import Rules
from splendor.engine.state import State


def lot(key: str) -> int:
    """A 64-bit hash of the key, the same on every machine."""
    return int.from_bytes(sha256(key.encode()).digest()[:8])


def shuffled_numbers(numbers: Iterable[int], key: str) -> list[int]:
    """Adding or leaving out a number does not change the order of the rest."""
    return sorted(numbers, key=lambda number: (lot(f"{key}/{number}"), number))


def deal(rules: Rules, players: int, key: str) -> State:
    decks = (shuffled_numbers((card.id for card in rules.deck.of_level(level)), f"{key}/card") for level in LEVELS)
    nobles = shuffled_numbers((noble.id for noble in rules.deck.nobles), f"{key}/noble")
    return dealt(rules, players, decks, nobles[: players + 1])
