"""All that the parts of the table need to draw one frame of it."""

from dataclasses import dataclass

from splendor.engine.view import View
from splendor.storage.record import Seat
from splendor.ui.frame import Frame
from splendor.ui.table.layout import TableLayout
from splendor.ui.table.turn import Turn


@dataclass(frozen=True, slots=True)
class Board:
    """`view` is the table as shown, which lags the game while pieces are in the air.

    `nobles` are those dealt, in their places. `focus` is the seat whose progress towards them is shown.
    """

    frame: Frame
    layout: TableLayout
    view: View
    seats: tuple[Seat, ...]
    nobles: tuple[int, ...]
    turn: Turn
    focus: int | None
