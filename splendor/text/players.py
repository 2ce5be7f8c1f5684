"""Words about who plays: an AI's level, a seat's role, and what an assisted win is."""

from splendor.content.cast import Animal, Level
from splendor.text.language import later, tr, trc

_LEVELS = {
    # Translators: an AI’s level, 1 of 5. It stands alone, beside an animal of either sex.
    Level.NOVICE: later("Novice"),
    # Translators: an AI’s level, 2 of 5. It stands alone, beside an animal of either sex.
    Level.CASUAL: later("Casual"),
    # Translators: an AI’s level, 3 of 5. It stands alone, beside an animal of either sex.
    Level.SKILLED: later("Skilled"),
    # Translators: an AI’s level, 4 of 5. It stands alone, beside an animal of either sex.
    Level.EXPERT: later("Expert"),
    # Translators: an AI’s level, 5 of 5. It stands alone, beside an animal of either sex.
    Level.MASTER: later("Master"),
}
ASSISTED = later("A win is assisted after coaching, after an undo that showed a card, or on a deal played before.")


def name_of(animal: Animal) -> str:
    """A character's name, which other scripts spell in their own letters."""
    return trc("a character’s name", animal.name)


def level_name(level: str) -> str:
    return tr(_LEVELS[Level(level)])


def seat_role(level: str | None) -> str:
    return tr("AI · {level}", level=level_name(level)) if level else tr("Person")
