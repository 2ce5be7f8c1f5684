"""The things on the table: gems, heaps of tokens, cards and nobles."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from operator import add, ge, sub

LEVELS = (1, 2, 3)
SLOTS_PER_LEVEL = 4
MOST_NOBLES = 5  # On the table at once.
# The most points, gems of one colour or tokens in one pile: each is shown as a single figure.
LARGEST_FIGURE = 9


class Gem(IntEnum):
    """A kind of token. The order is the one in which they are always written and drawn."""

    DIAMOND = 0
    SAPPHIRE = 1
    EMERALD = 2
    RUBY = 3
    ONYX = 4
    GOLD = 5

    @property
    def word(self) -> str:
        """As moves and files spell it. What a player reads is in `splendor.text`."""
        return self._name_.lower()  # `name` is several times slower, and a save spells a thousand of these.


KINDS = tuple(Gem)
COLOURS = KINDS[: Gem.GOLD]


@dataclass(frozen=True, slots=True)
class Tokens:
    """A count for each kind of token. Costs, bonuses and demands are counted the same way."""

    counts: tuple[int, ...] = (0,) * len(KINDS)

    @staticmethod
    def of(*gems: Gem) -> Tokens:
        return Tokens(tuple([gems.count(kind) for kind in KINDS]))

    @staticmethod
    def from_dict(counts: Mapping[str, int]) -> Tokens:
        return Tokens(tuple([counts.get(kind.word, 0) for kind in KINDS]))

    def as_dict(self) -> dict[str, int]:
        return {kind.word: self.counts[kind] for kind in KINDS}

    def __getitem__(self, gem: Gem) -> int:
        return self.counts[gem]

    def __bool__(self) -> bool:
        return any(self.counts)

    def __add__(self, other: Tokens) -> Tokens:
        return Tokens(tuple(map(add, self.counts, other.counts)))

    def __sub__(self, other: Tokens) -> Tokens:
        return Tokens(tuple(map(sub, self.counts, other.counts)))

    def __str__(self) -> str:
        return _spelt(self.counts)

    @property
    def total(self) -> int:
        return sum(self.counts)

    def beyond(self, other: Tokens) -> Tokens:
        """What is left once `other` is taken off, never going below nothing."""
        return Tokens(tuple([left if left > 0 else 0 for left in map(sub, self.counts, other.counts)]))

    def covers(self, other: Tokens) -> bool:
        return all(map(ge, self.counts, other.counts))

    def kinds(self) -> tuple[Gem, ...]:
        """The kinds of which there is at least one."""
        return tuple([kind for kind in KINDS if self.counts[kind] > 0])

    def each(self) -> tuple[Gem, ...]:
        """One entry for every token."""
        return tuple([kind for kind in KINDS for _ in range(self.counts[kind])])

    def handfuls(self, size: int) -> Iterator[Tokens]:
        """Every different way to pick `size` of these tokens."""
        return (Tokens(counts) for counts in _picks(self.counts, size))


NOTHING = Tokens()


def gold(count: int) -> Tokens:
    return Tokens((0,) * len(COLOURS) + (count,))


@lru_cache(maxsize=1024)  # An autosave spells every move again.
def _spelt(counts: tuple[int, ...]) -> str:
    return " ".join(gem.word for gem in Tokens(counts).each())


def _picks(limits: tuple[int, ...], size: int) -> Iterable[tuple[int, ...]]:
    if size == 0:
        yield (0,) * len(limits)
    elif size <= sum(limits):
        for first in range(min(size, limits[0]), -1, -1):
            for rest in _picks(limits[1:], size - first):
                yield (first, *rest)


@dataclass(frozen=True, slots=True)
class Card:
    id: int
    level: int
    bonus: Gem
    points: int
    cost: Tokens


@dataclass(frozen=True, slots=True)
class Noble:
    id: int
    points: int
    demand: Tokens
