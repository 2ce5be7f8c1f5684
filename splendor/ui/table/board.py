"""All that the parts of the table need to draw one frame of it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TypeVarTuple

from splendor.content.noble_identities import Court
from splendor.engine.charms import USUAL_SEAT, SeatRules
from splendor.engine.pieces import Noble
from splendor.engine.view import View
from splendor.storage.saves.record import Seat
from splendor.ui.shell.frame import Frame
from splendor.ui.sprites.faces import NobleFace
from splendor.ui.table.input.composer import Composer
from splendor.ui.table.layout import TableLayout

_Arguments = TypeVarTuple("_Arguments")


@dataclass(frozen=True, slots=True)
class Board:
    """`view` is the table as shown, which lags the game while pieces are in the air.

    `nobles` are those dealt, in their places. `focus` is the seat whose progress towards them is shown,
    and whose charms the market and the nobles count.
    """

    frame: Frame
    layout: TableLayout
    view: View
    seats: tuple[Seat, ...]
    nobles: tuple[Noble, ...]
    court: Court
    composer: Composer
    focus: int | None

    def rules_of(self, seat: int | None) -> SeatRules:
        """For a piece's face. Seats without charms share theirs."""
        return (
            self.view.players[seat].rules if seat is not None and self.view.players[seat].rules.charms else USUAL_SEAT
        )

    def face(self, noble: Noble, seat: int | None) -> NobleFace:
        return NobleFace(noble, self.court[noble.id], self.rules_of(seat))

    def part(
        self, name: Hashable, state: object, draw: Callable[["Board", *_Arguments], None], *arguments: *_Arguments
    ) -> None:
        """Call `draw` with the board and the arguments, unless they and `state`, all else it shows, are as before."""
        self.frame.reuse(name, (self.layout, arguments, state), lambda: draw(self, *arguments))
