"""How well a person knew games of this kind when they began."""

from enum import StrEnum

from splendor.content.cast import Character, Level, character_for


class Experience(StrEnum):
    NEW = "new"
    FAMILIAR = "familiar"
    STRONG = "strong"


_LEVELS: dict[str, Level] = {
    Experience.NEW: Level.NOVICE,
    Experience.FAMILIAR: Level.CASUAL,
    Experience.STRONG: Level.EXPERT,
}


def first_opponent(experience: str) -> Character:
    """Whom a person meets until they have a rating. Somebody who was never asked gets a casual one."""
    return character_for(_LEVELS.get(experience, Level.CASUAL))
