"""The bar that begins a person's turn at a shared screen: their name, and the others' moves since their last."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from pygame import FRect

from splendor.engine.events import CardDealt, Event, TurnBegan
from splendor.engine.pieces import Card
from splendor.text import labels
from splendor.text.language import tr, trc
from splendor.ui import theme
from splendor.ui.gfx.canvas import RIGHT, around
from splendor.ui.gfx.lettering import by_text_size, grown
from splendor.ui.shell.hotspot import Hotspot, Role
from splendor.ui.shell.ids import Nth
from splendor.ui.sprites.token import draw_gem
from splendor.ui.table.board import Board
from splendor.ui.table.ids import TableId
from splendor.ui.table.panels import theme as panel_theme
from splendor.ui.table.panels.logbook import LogLine
from splendor.ui.table.pieces import marks
from splendor.ui.table.pieces.previews import preview

LoggedTurn = tuple[LogLine, ...]  # Its action, and then any noble and tokens returned.
_TURN = 0.226  # Of the bar’s width.


def turns_since(log: Sequence[LogLine], seat: int) -> tuple[LoggedTurn, ...]:
    """The others' turns since that seat's last, oldest first."""
    moves = (line for line in reversed(log) if line.seat is not None and not line.warning)
    unseen = list(takewhile(lambda line: line.seat != seat, moves))
    return tuple(tuple(lines) for _, lines in groupby(reversed(unseen), key=lambda line: line.seat))


def dealt_since(events: Sequence[Event], seat: int) -> frozenset[Card]:
    """The cards turned up since that seat last had to decide. `events` end as its present turn begins."""
    unseen = takewhile(lambda event: not (isinstance(event, TurnBegan) and event.seat == seat), reversed(events[:-1]))
    return frozenset(event.card for event in unseen if isinstance(event, CardDealt))


def draw_bar(board: Board, seat: int, greeting: str, advice: str, turns: tuple[LoggedTurn, ...]) -> None:
    canvas, bar = board.frame.canvas, board.layout.bar
    canvas.halo(bar, theme.SHADOW, covered=True)
    canvas.plate(bar, panel_theme.BARS[seat])
    width = _TURN * bar.w
    left = bar.right - 8 - width * len(turns)
    room = left - bar.x - 38
    title, detail = greeting, advice
    if len(turns) > 1:
        title = board.seats[seat].shown_name
        detail = tr("Your last turn. Meanwhile:") if board.view.last_round else tr("Your turn. Meanwhile:")
    canvas.text(title, (bar.x + 24, bar.centery - grown(14)), theme.POINTS.huge, room=room)
    told = around((bar.x + 25 + room / 2, bar.centery + grown(23)), room, grown(31))
    canvas.label(detail, told, theme.BODY.small.ink(theme.IVORY))
    for index, turn in enumerate(turns):
        _draw_turn(board, FRect(left + width * index, bar.y + 5, width, bar.h - 10), turn)


def mark_new(board: Board, cards: frozenset[Card]) -> None:
    for level, row in enumerate(board.view.market, start=1):
        for slot, card in enumerate(row):
            if card in cards:
                marks.tag(board.frame.canvas, trc("of a card", "New"), board.layout.card(level, slot).move(0, 4).midtop)


def _draw_turn(board: Board, cell: FRect, turn: LoggedTurn) -> None:
    frame, canvas, (action, *more) = board.frame, board.frame.canvas, turn
    seat, right = action.seat or 0, cell.right - 10
    canvas.fill(FRect(cell.x, cell.y + 6, 1.5, cell.h - 12), theme.HAIRLINE)
    for line in reversed(turn):
        if line.noble:
            canvas.picture(line.noble.picture, around((right - 22, cell.centery), 44))
        elif line.card:
            canvas.picture(line.card, around((right - 22, cell.centery), 44, 59))
        right -= 48 * bool(line.noble or line.card)
    # Tokens that went back stand under those taken.
    returned = next((line.gems.each() for line in more if line.gems), ())
    pitch = min(30, 90 / max(1, action.gems.total))
    for index, gem in enumerate(reversed(action.gems.each())):
        draw_gem(canvas, gem, (right - 14 - pitch * index, cell.centery - 15 * bool(returned)), 13 * pitch / 30)
    for index, gem in enumerate(reversed(returned)):
        draw_gem(canvas, gem, (right - 14 - 23 * index, cell.centery + 18), 10)
    if returned:
        canvas.text("−", (right - 4 - 23 * len(returned), cell.centery + 16), theme.COUNT.ink(theme.WARNING), RIGHT)
    room = right - max(pitch * action.gems.total, 23 * len(returned) + 18 * bool(returned)) - cell.x - 20
    name = theme.STRONG.medium.ink(theme.SEAT_INKS[seat])
    canvas.text(action.who, (cell.x + 14, cell.centery - grown(14)), name, room=room)
    height = min(by_text_size(32, 58), 48)  # Large text makes the bar shorter, so its words may need a second line.
    told = around((cell.x + 14 + room / 2, cell.centery + grown(15)), room, height)
    canvas.label(action.text, told, theme.BODY.small.ink(theme.IVORY))
    details = "\n".join(line.detail for line in turn)
    label = labels.within(action.who, action.text)
    spot = Hotspot(Nth(TableId.RECENT_MOVE, seat), cell, Role.INFO, label, tip=details, focusable=False)
    if frame.add(spot) and action.card:
        preview(frame, action.who, [action.card], cell.move(0, -190))
