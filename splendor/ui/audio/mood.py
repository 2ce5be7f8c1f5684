"""What a scene asks of the music."""

from enum import Enum, auto


class Mood(Enum):
    MENU = auto()
    TABLE = auto()
    LAST_ROUND = auto()
    WIN = auto()
    LOSS = auto()
