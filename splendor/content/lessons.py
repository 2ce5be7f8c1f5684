"""The tutorial's script: a fixed deal, one whole game on it, and what the tutor says along the way."""

from functools import cache
from pathlib import Path

import msgspec

from splendor.engine.pieces import Gem


class Lesson(msgspec.Struct, frozen=True):
    """Given after `at` moves. With a `task` the learner plays the next one; otherwise it may point at one thing."""

    at: int
    title: str
    text: str
    task: str = ""
    score: bool = False
    card: int | None = None
    noble: int | None = None
    bonus: Gem | None = None


class Script(msgspec.Struct, frozen=True):
    deck: str
    decks: tuple[tuple[int, ...], ...]
    nobles: tuple[int, ...]
    moves: tuple[str, ...]
    lessons: tuple[Lesson, ...]


@cache
def tutorial_script() -> Script:
    return msgspec.json.decode(Path(__file__).with_name("tutorial.json").read_bytes(), type=Script)
