"""The ids of hotspots. No id is a label, so no translation or rewording can change what a click does."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum, auto

from splendor.play.match.targets import Target


class Common(Enum):
    """Buttons that mean the same in any scene. A scene declares an enum of its own for the rest."""

    BACK = auto()
    CANCEL = auto()
    CLOSE = auto()
    RULES = auto()
    NEW_GAME = auto()
    BAR = auto()  # Of what scrolls.
    SHEET = auto()  # A page that has to scroll.


@dataclass(frozen=True, slots=True)
class Nth:
    """One of several alike, such as a row of a list or an option of a choice."""

    kind: "SpotId"
    which: Hashable


@dataclass(frozen=True, slots=True)
class Within:
    """A part of something: pointing at it also points at the whole."""

    whole: "SpotId"
    part: Enum


SpotId = Enum | Target | Nth | Within


def whole_of(spot: SpotId | None) -> SpotId | None:
    return spot.whole if isinstance(spot, Within) else spot


def kind_of(spot: SpotId | None) -> SpotId | None:
    return spot.kind if isinstance(spot, Nth) else spot
