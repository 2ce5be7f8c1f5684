"""How each kind of game is named in the list of saves, under Continue and in the statistics."""

from typing import NamedTuple

from splendor.content.game_kinds import GameKind
from splendor.text.language import later


class KindLabels(NamedTuple):
    title: str = later("Autosave")
    caption: str = later("{names}, round {round}")
    row: str = ""  # With `emblem`, for a kind that has a row of its own in the statistics.
    emblem: str = ""


KIND_LABELS = {
    GameKind.FREE: KindLabels(),
    GameKind.ISLAND: KindLabels(
        later("Island"), later("The voyage: {names}, round {round}"), later("Islands"), "sloop"
    ),
    GameKind.DAILY: KindLabels(later("Daily deal"), later("The daily deal: {names}, round {round}")),
    GameKind.CODE: KindLabels(),
}
