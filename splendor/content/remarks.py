"""What each character has to say for itself. No line names a card, a gem or a noble, so each is true at any table."""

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
    """By the character's id. The tutor has none."""
    return [line.text for line in _lines().get(character, ()) if line.on is occasion]


@cache
def _lines() -> dict[str, list[_Line]]:
    return load(FOLDER / "remarks.json", dict[str, list[_Line]])
