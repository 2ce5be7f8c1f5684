"""Names and titles that the game makes up. Files keep them in English, and they are shown in the player's language."""

import re

from splendor.text.language import later, tr

# Translators: stands for a person's missing name.
NAMELESS = later("Nameless")
# Translators: stands as the player's name, so also as {name} in other messages. A noun may suit better.
YOU = later("You")
_PLAYER = later("Player {number}")
_PUZZLE = later("Puzzle {id}")


def player(number: int) -> str:
    """As it is stored."""
    return _PLAYER.format(number=number)


def is_player(name: str) -> bool:
    return _filling(_PLAYER.format(number="\0"), "[0-9]+", name) is not None


def shown(name: str) -> str:
    """A person's name. One that they chose stays as it is."""
    # A numeral tells apart two people who were given the same name.
    if number := _filling(_PLAYER.format(number="\0"), "[0-9]+(?: [IV]+)?", name):
        return tr(_PLAYER, number=number)
    return tr(NAMELESS) if name == NAMELESS else name


def stored(name: str) -> str:
    """The opposite of `shown`, for a name that comes from a text field."""
    if number := _filling(tr(_PLAYER, number="\0"), "[0-9]+(?: [IV]+)?", name):
        return _PLAYER.format(number=number)
    return NAMELESS if name == tr(NAMELESS) else name


def puzzle_title(id: str) -> str:
    """As it is stored."""
    return _PUZZLE.format(id=id.upper())


def shown_puzzle_title(title: str) -> str:
    id = _filling(_PUZZLE.format(id="\0"), "[0-9A-Z]+", title)
    return tr(_PUZZLE, id=id) if id else title


def _filling(sentence: str, pattern: str, text: str) -> str | None:
    """What `text` has in the place where `sentence` has a null character, if they are otherwise the same."""
    before, _, after = sentence.partition("\0")
    found = re.fullmatch(f"{re.escape(before)}({pattern}){re.escape(after)}", text)
    return found[1] if found else None
