"""The study's moves in the left rail, with the tree of variations drawn beside them."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.engine.game_tree import Node
from splendor.engine.moves import ReserveBlind
from splendor.engine.pieces import Card
from splendor.engine.state import Phase
from splendor.play.study.move_list import Row, rows_of
from splendor.play.study.session import StudySession
from splendor.text.language import tr, trn
from splendor.text.moves import move_name
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import RIGHT, around
from splendor.ui.review.grades import draw_mark
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role, State
from splendor.ui.shell.ids import Nth
from splendor.ui.study import theme as study_theme
from splendor.ui.study.move_chips import CARD_WIDTH, draw_card_chip, draw_chip
from splendor.ui.widgets.portrait import draw_portrait
from splendor.ui.widgets.scroll import Scroll

_MOVE, _DIVIDER, _EXTRA, _LEADING = 38, 24, 31, 1.1
_FIRST_LANE, _LANE, _ALL_LANES = 21, 24, 40
_COMMENT = theme.ASIDE.ink(theme.LAMPLIGHT)


class Id(Enum):
    MOVES = auto()
    MOVE = auto()


@dataclass(frozen=True, slots=True)
class _Placed:
    """A row's place in the list. `drawn` is the card turned up, where variations differ in it."""

    row: Row
    x: float
    top: float
    height: float
    round: int | None  # For a heading above it.
    drawn: Card | None

    @property
    def y(self) -> float:
        return self.top + _MOVE / 2


class MoveList:
    """`grade_of` gives the grade to mark a move with, or ""."""

    def __init__(self, session: StudySession, go_to: Callable[[Node], None], grade_of: Callable[[Node], str]) -> None:
        self._session, self._go_to, self._grade_of = session, go_to, grade_of
        self._scroll = Scroll(Id.MOVES)
        self._placed: dict[Node, _Placed] = {}
        self._placed_for: object = None

    def draw(self, frame: Frame, room: FRect, graded: int) -> None:
        """`graded` changes whenever a grade does."""
        session = self._session
        state = session.revision, session.node, session.study.viewpoint, room
        if state != self._placed_for:
            self._placed_for = state
            self._place(room.w)
            here, margin = self._placed[session.node], min(2 * _MOVE, room.h / 4)
            lowest = here.top + here.height + margin - room.h
            self._scroll.offset = max(0, min(max(self._scroll.offset, lowest), here.top - margin))
        frame.reuse(Id.MOVES, (state, self._scroll.offset, graded), partial(self._draw, frame, room))

    def _place(self, width: float) -> None:
        rows, y = rows_of(self._session.study.root, self._session.node), 0.0
        pitch, self._placed = min(_LANE, _ALL_LANES / max(1, *(row.lane for row in rows))), {}
        for row in rows:
            node, x, drawn = row.node, _FIRST_LANE + pitch * row.lane, self._telling_card(row.node)
            before = node.parent.state if node.parent else None
            opens = before and before.phase is Phase.ACTION and (before.seat == 0 or node.parent is rows[0].node)
            number = before.round if before and opens and not node.starts_variation else None
            y += _DIVIDER * (number is not None)
            lines = len(lettering.wrap(node.comment, _COMMENT, _comment_width(width, x))) if node.comment else 0
            height = (
                _MOVE + _EXTRA * (bool(drawn) + bool(row.folded)) + lines * _COMMENT.size * _LEADING + 4 * bool(lines)
            )
            self._placed[node] = _Placed(row, x, y, height, number, drawn)
            y += height
        self._height = y

    def _telling_card(self, node: Node) -> Card | None:
        if not (node.parent and node.step):
            return None
        twins = sum(each.step is not None and each.step.move == node.step.move for each in node.parent.children)
        is_secret = isinstance(node.step.move, ReserveBlind) and not self._session.knows_hand(node.step.seat)
        return node.drawn if twins > 1 and not is_secret else None

    def _draw(self, frame: Frame, room: FRect) -> None:
        with self._scroll.area(frame, room, self._height, tr("Moves and variations")) as top:
            in_sight = [
                (number, placed)
                for number, placed in enumerate(self._placed.values())
                if room.top < top + placed.top + placed.height and top + placed.top - _DIVIDER < room.bottom
            ]
            for number, placed in in_sight:
                self._draw_spot(
                    frame, number, placed.row.node, FRect(room.x + 3, top + placed.top, room.w - 15, placed.height)
                )
            for placed in self._placed.values():
                self._draw_branch(frame, placed, room, top)
            for _, placed in in_sight:
                self._draw_row(frame, placed, FRect(room.x, top + placed.top, room.w, placed.height))

    def _draw_spot(self, frame: Frame, number: int, node: Node, rect: FRect) -> None:
        spot, is_current = Nth(Id.MOVE, number), node is self._session.node
        if self._placed[node].row.lane:
            frame.canvas.fill(rect, study_theme.VARIATION)
        label, go = partial(self._label, node), partial(self._go_to, node)
        tip = label() if frame.over(spot) else ""
        if frame.add(Hotspot(spot, rect, Role.OPTION, label, go, tip, tip_side=1, state=State(is_current))):
            frame.canvas.plate(rect, study_theme.POINTED_ROW)
        if is_current:
            frame.canvas.plate(rect, study_theme.CURRENT_ROW)

    def _draw_branch(self, frame: Frame, placed: _Placed, room: FRect, top: float) -> None:
        if (parent := placed.row.node.parent) is None:
            return
        above, colour = self._placed[parent], study_theme.LANES[placed.row.lane > 0]
        if placed.row.node.starts_variation:
            line = FRect(room.x + above.x, top + placed.y - 1.5, placed.x - above.x, 3)
        else:
            line = FRect(room.x + placed.x - 1.5, top + above.y, 3, placed.y - above.y)
        if line := line.clip(room):
            frame.canvas.fill(line, colour, 0.75)

    def _draw_row(self, frame: Frame, placed: _Placed, rect: FRect) -> None:
        canvas, session, node = frame.canvas, self._session, placed.row.node
        dot, x, y = (rect.x + placed.x, rect.y + _MOVE / 2), rect.x + placed.x + 20, rect.y + _MOVE
        right, grade = rect.right - 16, self._grade_of(node)
        if placed.round is not None:
            title = tr("Round {round}", round=placed.round)
            used = canvas.text(title, (right, rect.y - _DIVIDER / 2), theme.ASIDE, RIGHT, right - x)
            canvas.fill(FRect(x, rect.y - _DIVIDER / 2, max(0, right - x - used - 8), 1), theme.HAIRLINE)
        if node.step is None:
            canvas.plate(around(dot, 16), theme.PILL)
            canvas.text(tr("The start"), (x, dot[1]), theme.CAPTION.ink(theme.MIST), room=right - x)
        else:
            draw_portrait(canvas, node.step.seat, session.seats[node.step.seat], dot, 28)
            room = (right - 27 if grade else rect.right) - x
            draw_chip(canvas, node.step.move, (x, dot[1]), node.state.rules.deck, session.court, room)
        if grade:
            draw_mark(canvas, grade, (right - 12, dot[1]), 30)
        if placed.drawn:
            # Translators: before the picture of a card that is drawn from the deck.
            used = canvas.text(tr("turns up"), (x, y + 13), theme.ASIDE, room=right - x - CARD_WIDTH - 6)
            draw_card_chip(canvas, placed.drawn, (x + used + 6, y + 13))
            y += _EXTRA
        if node.comment:
            y += canvas.paragraph(node.comment, (x, y), _COMMENT, _comment_width(rect.w, placed.x), leading=_LEADING)
        if placed.row.folded:
            more = trn("{count} more move", "{count} more moves", placed.row.folded)
            canvas.text(more, (x, y + 13), theme.ASIDE.ink(theme.THINKING), room=right - x)

    def _label(self, node: Node) -> str:
        session = self._session
        if not (node.parent and node.step):
            return tr("The start")
        move = move_name(session.view(node.parent), node.step.move, session.court)
        return tr("{name}: {move}", name=session.names[node.step.seat], move=move)


def _comment_width(list_width: float, lane_x: float) -> float:
    return list_width - lane_x - 36
