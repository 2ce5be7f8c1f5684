"""What a mode adds to the table and to the results, beyond the game itself."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from splendor.content.cast import Character
from splendor.storage.saves.record import Record


@dataclass(frozen=True, slots=True)
class Condition:
    """A rule of this game, or a feat that earns a `star`. `met` is None while it is open, and for a rule."""

    text: str
    star: bool = False
    met: bool | None = None


@dataclass(frozen=True, slots=True)
class Remark:
    """A character's few words. Only one with a `seat` can speak during play."""

    speaker: Character
    text: str
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class RatingChange:
    """`doubt` is how far off the new rating may be, and 0 once that is no longer worth showing."""

    before: int
    after: int
    doubt: int = 0


class Hall(Enum):
    """A scene to go back to."""

    VOYAGE = auto()
    DAILY = auto()


@dataclass(frozen=True, slots=True)
class Onward:
    """A button under the results. It leads to a scene, or to the game that `to` deals."""

    id: Enum
    label: str
    to: Hall | Callable[[], Record]
    primary: bool = False


@dataclass(frozen=True, slots=True)
class Epilogue:
    """Two short `lines`, with three `stars` or a text to `share`. Any `onward` replace the rematches."""

    title: str = ""
    lines: Sequence[str] = ()
    stars: Sequence[Condition] = ()
    share: str = ""
    onward: Sequence[Onward] = ()
