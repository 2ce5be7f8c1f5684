"""Words about who plays: an AI's level, a seat's role, and what an assisted win is."""

from splendor.content.cast import Level
from splendor.text.language import later, tr

_LEVELS = {
    Level.NOVICE: later("Novice"),
    Level.CASUAL: later("Casual"),
    Level.SKILLED: later("Skilled"),
    Level.EXPERT: later("Expert"),
    Level.MASTER: later("Master"),
}
ASSISTED = later("A win is assisted after coaching, after an undo that showed a card, or on a deal played before.")


def level_name(level: str) -> str:
    return tr(_LEVELS[Level(level)])


def seat_role(level: str | None) -> str:
    return tr("AI · {level}", level=level_name(level)) if level else tr("Person")
