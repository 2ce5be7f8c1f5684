"""The kinds of game that are saved, and how each counts. A new kind also needs its words in text/game_kinds.py."""

from enum import StrEnum


class GameKind(StrEnum):
    """The values are stored in saves and results."""

    FREE = "free"
    ISLAND = "island"
    DAILY = "daily"
    CODE = "code"  # Dealt from a share code.
    EXPEDITION = "expedition"  # One crossing. Its origin's id is the run's.


OWN_RULES = {GameKind.ISLAND, GameKind.EXPEDITION}  # Never rated, and given a row of their own in the statistics.
KNOWN_DEAL = {GameKind.CODE}  # Never rated, since the cards could be known beforehand.
ONE_TRY = {GameKind.DAILY}  # Only the first try at each counts, and only if its cards are new to the person.
CASUAL = {GameKind.FREE, GameKind.CODE}  # Nothing but the rating is at stake, so an unrated one may be stopped early.
URGENT = {GameKind.DAILY}  # May begin while a rated game of another kind is unfinished.
