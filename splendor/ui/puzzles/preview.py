"""The next puzzle at a glance: its task, how hard it is, its market and the score."""

from collections.abc import Sequence

from pygame import FRect

from splendor.content.puzzles import GRADES, Puzzle
from splendor.storage.saves.record import Seat
from splendor.text import puzzles as puzzle_text
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, LEFT, RIGHT, Canvas, around
from splendor.ui.sprites.card import CardSprite
from splendor.ui.theme import table as table_theme
from splendor.ui.widgets.button import split
from splendor.ui.widgets.portrait import draw_portrait

_CARD, _GAP = (112, 150), 8


def draw_preview(canvas: Canvas, rect: FRect, label: str, puzzle: Puzzle, seats: Sequence[Seat], dealt: int) -> None:
    """Draw the preview. Only the first `dealt` cards are shown."""
    start = puzzle.start
    left, right = rect.centerx - 2 * _CARD[0] - 1.5 * _GAP, rect.centerx + 2 * _CARD[0] + 1.5 * _GAP
    canvas.text(label, (left, rect.y + 28), theme.ASIDE.medium.ink(theme.MIST), room=300)
    canvas.text(puzzle_text.task_title(puzzle), (left, rect.y + 68), theme.TITLE.huge, room=320)
    canvas.text(puzzle_text.grade_name(puzzle.grade), (right - 72, rect.y + 28), theme.ASIDE.medium, CENTRE, 144)
    for lamp in range(len(GRADES) + 1):
        canvas.icon("ornaments/first", (right - 128 + 28 * lamp, rect.y + 68), 28, 1 if lamp < puzzle.grade else 0.2)
    top = rect.y + 106
    with canvas.block(FRect(left, top, right - left, 3 * _CARD[1] + 2 * _GAP)) as market:
        for row, (cards, shelf) in enumerate(
            zip(reversed(start.market), split(market, 3, _GAP, down=True), strict=True)
        ):
            for slot, (card, cell) in enumerate(zip(cards, split(shelf, len(cards), _GAP), strict=True)):
                if card and row * len(cards) + slot < dealt:
                    CardSprite(card, card.level, around(cell.center, *_CARD)).draw(canvas)
                else:
                    canvas.plate(around(cell.center, *_CARD), table_theme.EMPTY_SLOT)
    y = top + 3 * (_CARD[1] + _GAP) + 38
    if len(seats) > 2:
        for seat, place in enumerate(split(FRect(left, y - 29, right - left, 58), len(seats), _GAP)):
            draw_portrait(canvas, seat, seats[seat], (place.centerx - 24, y), 58)
            canvas.text(str(start.players[seat].points), (place.centerx + 32, y), theme.POINTS.huge, CENTRE, 50)
        return
    canvas.fill(around((rect.centerx, y), 1, 40), theme.HAIRLINE)
    for seat, edge, inward in ((start.seat, left, 1), (1 - start.seat, right, -1)):
        occupant = seats[seat]
        draw_portrait(canvas, seat, occupant, (edge + 29 * inward, y), 58)
        canvas.text(occupant.shown_name, (edge + 68 * inward, y), theme.NAME.large, LEFT if inward > 0 else RIGHT, 104)
        points = str(start.players[seat].points)
        canvas.text(points, (rect.centerx - 33 * inward, y), theme.POINTS.huge, CENTRE)
