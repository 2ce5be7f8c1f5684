"""The text of a frame, noted as it is drawn, for a screen reader."""

from collections.abc import Hashable
from dataclasses import dataclass

from pygame import FRect


@dataclass(frozen=True, slots=True)
class Words:
    """A line or paragraph on the screen, or what a picture shows."""

    text: str
    rect: FRect


@dataclass(frozen=True, slots=True)
class Mark:
    """What a ring or a tag says of the control at `rect`."""

    text: str
    rect: FRect


@dataclass(frozen=True, slots=True)
class Declared:
    """The place of a hotspot in the order of drawing."""

    spot: Hashable


@dataclass(frozen=True, slots=True)
class Live:
    """Text that is spoken when it appears. A scene that has any is the only judge of what is spoken in it."""

    text: str


Transcript = list[Words | Mark | Declared | Live]


def merge_words(transcript: Transcript, start: int, text: str) -> None:
    """Put one text in place of all that was drawn from `start` on."""
    rects = [entry.rect for entry in transcript[start:] if isinstance(entry, Words)]
    transcript[start:] = [Words(text, rects[0].unionall(rects))] if rects and text else []
