"""The row of charms on a player's panel."""

from splendor.text.charms import charm_name
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.shell.ids import Nth
from splendor.ui.table.board import Board
from splendor.ui.table.ids import TableId
from splendor.ui.widgets.charm import charm_icon

_FADE = 0.8  # Seconds.


def draw_charms(board: Board, seat: int, acting: tuple[int, ...]) -> None:
    """`acting` are the places in the row of those that make a difference to the move being shown."""
    frame, panel, charms = board.frame, board.layout.panels[seat], board.view.players[seat].rules.charms
    for index, charm in enumerate(charms):
        spot, rect = Nth(TableId.CHARM, (seat, index)), panel.charm(index)
        lit = frame.ease(("acting", spot), index in acting, _FADE)
        charm_icon(frame, spot, charm, rect.center, rect.w, lit)
    row = panel.charm_row
    if not charms:
        frame.canvas.text(tr("No charms"), (row.x + 6, row.centery), theme.ASIDE, room=row.w)
    elif len(charms) == 1:
        x = panel.charm(0).right + 10
        frame.canvas.text(charm_name(charms[0]), (x, row.centery), theme.NAME.large, room=row.right - x)
