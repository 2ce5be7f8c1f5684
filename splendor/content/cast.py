"""The characters: opponents, the tutor and the nobles. An id never changes, since files and portraits use it."""

from enum import StrEnum

import msgspec

from splendor.content.loader import FOLDER, load


class Level(StrEnum):
    """How well an opponent plays, weakest first."""

    NOVICE = "novice"
    CASUAL = "casual"
    SKILLED = "skilled"
    EXPERT = "expert"
    MASTER = "master"


class Habit(StrEnum):
    """The kind of move that a character prefers when several are about as good."""

    BLIND = "blind"
    BLOCKING = "blocking"
    ENGINE = "engine"
    FULL_PURSE = "full purse"
    GOLD = "gold"
    LAST_GEMS = "last gems"
    NOBLES = "nobles"
    ONE_COLOUR = "one colour"
    PAIRS = "pairs"
    SMALL_CARDS = "small cards"
    TOP_ROW = "top row"


class Style(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How a character departs from plain play. A `naive` one considers only takes, buys and its habit's moves.

    `pull` is the most that the habit adds to a move, and `whim` the error in judging one, in log-odds of a win.
    """

    habit: Habit
    pull: float
    whim: float
    simulations: int = 0
    naive: bool = False


class Animal(msgspec.Struct, frozen=True):
    id: str
    name: str


class Character(Animal, frozen=True):
    """A character who can be a player. `former_name` is its name in old settings files.

    Without a `style` it plays as its level does. With one, `level` only says which of the five it is nearest to.
    """

    level: Level
    rating: int  # On Elo's scale, with Tolm at 800. tools/bench/opponents/round_robin.py writes it.
    description: str
    style: Style | None = None
    former_name: str = ""


class _Cast(msgspec.Struct):
    opponents: tuple[Character, ...]
    tutor: Character
    court: tuple[Character, ...]


CAST_FILE = FOLDER / "cast.json"
_CAST = load(CAST_FILE, _Cast)
OPPONENTS = _CAST.opponents  # One for each level.
TUTOR = _CAST.tutor
COURT = dict(enumerate(_CAST.court, start=1))  # By a noble's number, in any deck; but see noble_identities.py.
CHARACTERS = tuple(sorted((*OPPONENTS, *_CAST.court), key=lambda each: each.rating))  # All who can be challenged.
BY_ID = {character.id: character for character in (*CHARACTERS, TUTOR)}


def character_for(level: str, chosen: str | None = None) -> Character:
    """The character with the id `chosen`, or else the level's usual opponent."""
    return BY_ID.get(chosen or "") or next(opponent for opponent in OPPONENTS if opponent.level == level)
