"""Finding a puzzle by its id, as a person types or pastes it."""

import re
import unicodedata

from splendor.content.puzzles import ID_LENGTH, Puzzle, puzzles
from splendor.text.language import tr

_LOOK_ALIKES = str.maketrans("oil", "011")


class UnknownId(ValueError):
    """Its text says why, to the player."""


def puzzle_named(text: str) -> Puzzle:
    """Case, spaces and words around the id make no difference, and O and I stand for 0 and 1."""
    words = re.findall(r"[a-z0-9]+", unicodedata.normalize("NFKC", text).casefold())
    spellings = (word.translate(_LOOK_ALIKES) for word in (*words, "".join(words)))
    ids = [each for each in spellings if re.fullmatch(f"[0-9a-f]{{{ID_LENGTH}}}", each)]
    if not ids:
        raise UnknownId(tr("An id is six symbols, each a digit or a letter from A to F."))
    found = [puzzle for puzzle in puzzles() if puzzle.id in ids]
    if not found:
        raise UnknownId(tr("This release has no puzzle {id}.", id=ids[0].upper()))
    if len(found) > 1:
        raise UnknownId(tr("That names more than one puzzle."))
    return found[0]
