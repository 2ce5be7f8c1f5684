"""The kinds of music that a scene can ask for."""

from enum import Enum, auto


class Mood(Enum):
    MENU = auto()
    TABLE = auto()
    LAST_ROUND = auto()
    WIN = auto()
    LOSS = auto()
