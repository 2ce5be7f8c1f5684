"""The kinds of game that are saved, and how each is listed and counted. A new mode that saves adds its row here."""

from dataclasses import dataclass
from enum import StrEnum

from splendor.text.language import later


@dataclass(frozen=True, slots=True)
class KindTraits:
    title: str = later("Autosave")  # In the list of saves.
    caption: str = later("{names}, round {round}")  # Under Continue.
    own_row: tuple[str, str] | None = None  # A label and an emblem: it is unrated, and apart in the statistics.
    known_deal: bool = False
    urgent: bool = False  # It may begin while another rated game is unfinished.


class GameKind(StrEnum):
    """The values are stored in saves and results."""

    FREE = "free"
    ISLAND = "island"
    DAILY = "daily"
    CODE = "code"  # Dealt from a share code.

    @property
    def traits(self) -> KindTraits:
        return _TRAITS[self]


_TRAITS = {
    GameKind.FREE: KindTraits(),
    GameKind.ISLAND: KindTraits(
        later("Island"), later("The voyage: {names}, round {round}"), own_row=(later("Islands"), "sloop")
    ),
    GameKind.DAILY: KindTraits(later("Daily deal"), later("The daily deal: {names}, round {round}"), urgent=True),
    GameKind.CODE: KindTraits(known_deal=True),
}
