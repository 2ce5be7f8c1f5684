"""What a player can ask of a mode or of the table. A command's button, keys and tip all follow from one `Command`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from splendor.storage.saves.record import Record
from splendor.storage.studies.study import Study
from splendor.text.language import tr


class Builtin(Enum):
    """The commands that the table carries out itself. `ui/table/input/commands.py` declares them."""

    UNDO = auto()
    REDO = auto()
    HINT = auto()
    MENU = auto()
    RULES = auto()
    SETTINGS = auto()
    BACK = auto()
    RESULTS = auto()
    SAVE_AS = auto()


@dataclass(frozen=True, slots=True)
class OpenFeature:
    """Leave the table for a feature's first screen. `name` is a key of `FEATURES` in `ui/shell/routes.py`."""

    name: str
    options: Mapping[str, object] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class StartGame:
    """Leave the table for the game that `deal` makes."""

    deal: Callable[[], Record]


@dataclass(frozen=True, slots=True)
class OpenStudy:
    """Open the study that `make` gives, over the table."""

    make: Callable[[], Study]


@dataclass(frozen=True, slots=True)
class Command:
    """With a `refusal` it is dimmed, and says why. `keys` are written as "h", "left" or "ctrl+shift+z"."""

    id: Enum
    label: str
    action: Callable[[], object] | Builtin | OpenFeature | StartGame | OpenStudy
    icon: str = ""
    primary: bool = False
    refusal: str = ""
    tip: str = ""
    keys: tuple[str, ...] = ()


def hint_command(action: Callable[[], object], refusal: str, tip: str = "") -> Command:
    """Hint looks the same, and has the same key, whoever gives the hints."""
    return Command(Builtin.HINT, tr("Hint"), action, "hint", refusal=refusal, tip=tip, keys=("h",))
