"""How a share code spells house rules. Codes hold these places and values for ever: only add kinds at the end."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import msgspec

from splendor.content.house_rules import MOST_TWISTS, read_twists
from splendor.content.twists import Twist

_KIND_BASE = 32  # Kinds count from 1, and 0 ends the list.
_COLOURS, _LEVELS, _FIGURES = ("diamond", "sapphire", "emerald", "ruby", "onyx"), (1, 2, 3), range(1, 10)
_SIZES = [(first, second, third) for first in range(4, 41) for second in range(4, 31) for third in range(4, 21)]
VALUES: dict[str, dict[str, Sequence[object]]] = {
    "round limit": {"rounds": range(1, 101)},
    "token limit": {"tokens": range(6, 13)},
    "hand limit": {"cards": range(5)},
    "piles": {"gems": _FIGURES},
    "scarce colour": {"colour": _COLOURS, "gems": _FIGURES},
    "no gold": {},
    "noble worth": {"points": _FIGURES},
    "easy nobles": {},
    "noble count": {"nobles": range(6)},
    "short deck": {"cards": _SIZES},
    "missing level": {"level": _LEVELS},
    "missing colour": {"colour": _COLOURS},
    "rich level": {"level": _LEVELS},
    "rich colour": {"colour": _COLOURS},
    "price": {"level": _LEVELS, "change": (-2, -1, 1, 2)},
    "head start": {"who": ("all",), "cards": _FIGURES, "level": _LEVELS, "reserved": (False, True)},
    "starting gold": {"who": ("all",), "gold": _FIGURES},
    "dealt charms": {},
}
_KINDS = tuple(VALUES)


def digits_of(twists: Iterable[Twist]) -> Iterator[tuple[int, int]]:
    """Each digit with its base. ValueError means that no code can spell one of these twists."""
    for twist in twists:
        yield _KINDS.index(twist.kind) + 1, _KIND_BASE
        data = msgspec.structs.asdict(twist)
        yield from ((values.index(data[key]), len(values)) for key, values in VALUES[twist.kind].items())


def twists_from(take: Callable[[int], int]) -> tuple[Twist, ...]:
    """`take` gives the next digit in a base. IndexError means a kind that this release does not know."""
    found: list[dict[str, object]] = []
    while len(found) < MOST_TWISTS and (number := take(_KIND_BASE)):
        kind = _KINDS[number - 1]
        found.append({"kind": kind} | {key: values[take(len(values))] for key, values in VALUES[kind].items()})
    return read_twists(found)
