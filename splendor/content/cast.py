"""Who lives in the Skerries. An id never changes: files keep it, and a portrait is named after it."""

from enum import StrEnum
from pathlib import Path

import msgspec


class Level(StrEnum):
    """How well an opponent plays, weakest first."""

    NOVICE = "novice"
    CASUAL = "casual"
    SKILLED = "skilled"
    EXPERT = "expert"
    MASTER = "master"


class Animal(msgspec.Struct, frozen=True):
    id: str
    name: str


class Character(Animal, frozen=True):
    """One who can take a seat. Old settings hold the `former_name` where nobody typed another."""

    level: Level
    description: str
    former_name: str = ""


class _Cast(msgspec.Struct):
    opponents: tuple[Character, ...]
    tutor: Character
    court: tuple[Animal, ...]


_CAST = msgspec.json.decode(Path(__file__).with_name("cast.json").read_bytes(), type=_Cast)
OPPONENTS = _CAST.opponents
TUTOR = _CAST.tutor
COURT = dict(enumerate(_CAST.court, start=1))  # By a noble's number, in any deck.
_BY_ID = {character.id: character for character in (*OPPONENTS, TUTOR)}


def character_for(level: str, chosen: str | None = None) -> Character:
    """The one with that id. For an id that this release lacks, or none, the first opponent of the level."""
    return _BY_ID.get(chosen or "") or next(opponent for opponent in OPPONENTS if opponent.level == level)
