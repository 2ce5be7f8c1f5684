"""What characters say during a game. No line names a card, a gem or a noble, so each fits any table."""

from enum import StrEnum
from functools import cache

import msgspec

from splendor.content.loader import FOLDER, load


class Occasion(StrEnum):
    GREETING = "greeting"
    NOBLE = "noble"
    BLOCKED = "blocked"
    WIN = "win"
    LOSS = "loss"


class _Line(msgspec.Struct):
    on: Occasion
    text: str


def lines_of(character: str, occasion: Occasion) -> list[str]:
    """What the character with this id may say on this occasion. The tutor has no lines."""
    return [line.text for line in _lines().get(character, ()) if line.on is occasion]


@cache
def _lines() -> dict[str, list[_Line]]:
    return load(FOLDER / "remarks.json", dict[str, list[_Line]])
