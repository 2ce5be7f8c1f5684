"""The table's hotspots, other than the pieces in `splendor.play.match.targets`."""

from enum import Enum, auto


class TableId(Enum):
    BUY = auto()
    RESERVE = auto()
    CONFIRM = auto()
    RESET = auto()
    PASS = auto()
    CHIP = auto()  # In the bar.
    ENLARGED = auto()
    LOGBOOK = auto()
    LOG = auto()
    RECENT_MOVE = auto()
    HINTS = auto()
    HINT = auto()
    THREAT = auto()
    CONDITIONS = auto()
    SIDEBAR = auto()
    NOTE = auto()
    FIRST_PLAYER = auto()
    CHARM = auto()
    NOBLES = auto()
    CARDS = auto()
    TOKENS = auto()
    RAIL = auto()
