"""Splitting a line into what a reader sees as letters, and putting them in the order in which they are drawn."""

import unicodedata
from typing import Any, NamedTuple

from bidi import algorithm  # type: ignore[import-untyped]

JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
_DIRECTION_MARKS = "\N{LEFT-TO-RIGHT MARK}\N{RIGHT-TO-LEFT MARK}"
_RIGHT_TO_LEFT = {"R", "AL"}


class Letter(NamedTuple):
    """A character with the marks and joiners that follow it, and where it starts in the line."""

    text: str
    start: int
    backwards: bool = False  # It is in a stretch that reads from right to left.


def letters(text: str) -> list[Letter]:
    """Split text into letters, in the order of typing and without control characters."""
    found: list[Letter] = []
    for index, character in enumerate(text):
        kind = unicodedata.category(character)
        if character in JOINERS or kind[0] == "M":
            if "VARIATION" in unicodedata.name(character, ""):
                continue
            if found:
                found[-1] = Letter(found[-1].text + character, found[-1].start)
            elif character not in JOINERS:
                found.append(Letter(character, index))
        elif kind in ("Zl", "Zp"):
            found.append(Letter(" ", index))
        elif kind[0] != "C" or character in _DIRECTION_MARKS:
            found.append(Letter(character, index))
    return found


def from_left_to_right(text: str) -> list[Letter]:
    """By Unicode's bidirectional algorithm. A line reads leftwards only if none of its letters reads rightwards.

    Going by the first letter instead would turn round every English sentence that begins with a Hebrew name.
    """
    found = letters(text)
    directions = {unicodedata.bidirectional(letter.text[0]) for letter in found if letter.text[0].isalnum()}
    if directions & _RIGHT_TO_LEFT:
        found = _reordered(found, leftwards="L" not in directions)
    return [letter for letter in found if letter.text[0] not in _DIRECTION_MARKS]


def _reordered(found: list[Letter], *, leftwards: bool) -> list[Letter]:
    # The library's steps one by one, since its `get_display` tells neither where a letter came from nor its direction.
    line = algorithm.get_empty_storage() | {"base_level": int(leftwards), "base_dir": "R" if leftwards else "L"}
    algorithm.get_embedding_levels("".join(letter.text[0] for letter in found), line)
    for character, letter in zip(line["chars"], found, strict=True):
        character["letter"] = letter
    for step in (
        algorithm.explicit_embed_and_overrides,
        algorithm.resolve_weak_types,
        _resolve_brackets,
        algorithm.resolve_neutral_types,
        algorithm.resolve_implicit_levels,
        algorithm.reorder_resolved_levels,
    ):
        step(line, False)
    return [character["letter"]._replace(backwards=bool(character["level"] % 2)) for character in line["chars"]]


def _resolve_brackets(line: dict[str, Any], _debug: bool) -> None:
    """The library lacks this step. Brackets round leftward text, and after more of it, go leftwards as a pair."""
    characters, opened = line["chars"], []
    for index, character in enumerate(characters):
        kind = unicodedata.category(character["ch"])
        if kind == "Ps":
            opened.append(index)
        elif kind == "Pe" and opened:
            start = opened.pop()
            before, inside = _strong(characters[:start]), _strong(characters[start:index])
            if before and inside and "L" not in (before[-1], *inside):
                characters[start]["type"] = character["type"] = "R"


def _strong(characters: list[dict[str, Any]]) -> list[str]:
    """By this step, a number is marked as one only if it follows leftward text."""
    return [character["type"] for character in characters if character["type"] in ("L", "R", "EN", "AN")]
