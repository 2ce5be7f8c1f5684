"""How each kind of game is named in the list of saves, under Continue and in the statistics, and what it risks."""

from typing import NamedTuple

from splendor.content.game_kinds import GameKind
from splendor.text.language import later


class KindLabels(NamedTuple):
    title: str = later("Autosave")
    caption: str = later("{names}, round {round}")
    row: str = ""  # With `emblem`, for a kind that has a row of its own in the statistics.
    emblem: str = ""
    help_cost: str = later("With help, a win in this game counts as assisted.")
    loss_cost: str = ""  # Of giving up an unfinished game, or deleting it.


KIND_LABELS = {
    GameKind.FREE: KindLabels(),
    GameKind.ISLAND: KindLabels(
        later("Island"), later("The voyage: {names}, round {round}"), later("Islands"), "sloop"
    ),
    GameKind.DAILY: KindLabels(later("Daily deal"), later("The daily deal: {names}, round {round}")),
    GameKind.CODE: KindLabels(),
    GameKind.EXPEDITION: KindLabels(
        later("Expedition"),
        later("An expedition: {names}, round {round}"),
        later("Expeditions"),
        "compass",
        later("With help, the whole expedition becomes practice, and clearing it opens nothing."),
        later("It counts as a loss, and costs your expedition a lantern."),
    ),
}
