"""The tutorial's script: a fixed deal, one whole game on it, and what the tutor says along the way."""

from functools import cache

import msgspec

from splendor.content.loader import FOLDER, load
from splendor.engine.pieces import Gem


class LessonLabel(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A label on one thing at the table. `score` and `cards` name a seat, and `held` a place in the hand."""

    text: str = ""
    card: int | None = None
    noble: int | None = None
    bonus: Gem | None = None
    held: int | None = None
    score: int | None = None
    cards: int | None = None


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What the tutor says after `at` moves. With a `task`, the learner plays the next move."""

    at: int
    title: str
    text: str
    task: str = ""
    marks: tuple[LessonLabel, ...] = ()


class Script(msgspec.Struct, frozen=True):
    deck: str
    decks: tuple[tuple[int, ...], ...]
    nobles: tuple[int, ...]
    moves: tuple[str, ...]
    lessons: tuple[Lesson, ...]


@cache
def tutorial_script() -> Script:
    return load(FOLDER / "tutorial.json", Script)
