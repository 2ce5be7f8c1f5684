"""Each player's accuracy and turning points. Clicking a player highlights their line on the graph."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.ai.review.grades import MoveReview
from splendor.ai.review.swings import percent_lost
from splendor.play.review.game_review import GameReview
from splendor.text.language import percent, tr
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import RIGHT
from splendor.ui.review import theme as review_theme
from splendor.ui.review.grades import LOOKS, draw_mark, named_win
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role, State
from splendor.ui.shell.ids import Nth
from splendor.ui.widgets.portrait import draw_portrait

_HEADING = 54
_GoTo = Callable[[int], None]


class Id(Enum):
    MOMENT = auto()
    PLAYER = auto()


def draw_summary(
    frame: Frame,
    room: FRect,
    review: GameReview,
    chosen: int,
    index: int | None,
    choose: Callable[[int], None],
    go_to: _GoTo,
) -> None:
    height = min(room.h / len(review.seats), 230)
    pitch = min(44, (height - _HEADING - 3) / 3)
    for seat in range(len(review.seats)):
        heading = FRect(room.x + 4, room.y + seat * height, room.w - 8, _HEADING - 2)
        _draw_player(frame, heading, review, seat, seat == chosen, partial(choose, seat))
        moments = review.turning_points(seat)
        if review.findings and not moments:
            where = room.x + 13, heading.y + _HEADING + pitch / 2
            frame.canvas.text(tr("No turning points"), where, theme.ASIDE, room=room.w - 26)
        for rank, error in enumerate(moments):
            row = FRect(room.x, heading.y + _HEADING + rank * pitch, room.w, pitch)
            _draw_moment(frame, Nth(Id.MOMENT, (seat, rank)), row, review, error, error.index == index, go_to)


def _draw_player(
    frame: Frame, rect: FRect, review: GameReview, seat: int, chosen: bool, choose: Callable[[], None]
) -> None:
    canvas, name, ink = frame.canvas, review.names[seat], theme.SEAT_INKS[seat]
    tip = tr("Follow {name} on the graph. Accuracy leaves out moves that were forced, hinted or decided.", name=name)
    hovered = frame.add(
        Hotspot(Nth(Id.PLAYER, seat), rect, Role.OPTION, name, choose, tip, tip_side=1, state=State(chosen))
    )
    if chosen or hovered:
        canvas.plate(rect, review_theme.CHOSEN_SEATS[seat], 1 if chosen else 0.5)
    else:
        canvas.fill(FRect(rect.x + 9, rect.y, rect.w - 18, 1), theme.HAIRLINE)
    draw_portrait(canvas, seat, review.seats[seat], (rect.x + 25, rect.centery), 40)
    keyed = chosen or len(review.seats) > 2
    canvas.text(name, (rect.x + 51, rect.y + 15), theme.STRONG.ink(ink), room=rect.w - (95 if keyed else 58))
    if keyed:
        key = (rect.right - 40, rect.y + 15), (rect.right - 8, rect.y + 15)
        canvas.line(key, ink, 4.2 if chosen else 1.8, 0 if chosen else theme.DASHES[seat])
    if not review.accuracies:
        accuracy = tr("Accuracy …")
    elif review.accuracies[seat] is None:
        accuracy = tr("Accuracy –")
    else:
        accuracy = tr("Accuracy {accuracy:.0f}%", accuracy=review.accuracies[seat])
    canvas.text(accuracy, (rect.x + 51, rect.y + 38), theme.STRONG, room=rect.w - 58)


def _draw_moment(
    frame: Frame, spot: Nth, row: FRect, review: GameReview, error: MoveReview, current: bool, go_to: _GoTo
) -> None:
    canvas, look, lost = frame.canvas, LOOKS[error.grade], percent_lost(error)
    # Translators: {grade} is such as “Mistake”.
    tip = named_win(error, review.names) or tr(
        "{grade}: it cost {lost}% of win chance", grade=tr(look.title), lost=lost
    )
    where, click = tr("Round {round}", round=review.round(error.index)), partial(go_to, error.index)
    is_lit = frame.add(Hotspot(spot, row, Role.OPTION, where, click, tip, tip_side=1, state=State(current))) or current
    canvas.plate(row, theme.HIGHLIGHT, is_lit)  # Even when unseen, so that the row grows with its words.
    draw_mark(canvas, error.grade, (row.x + 21, row.centery), 30)
    cost, style = percent(f"−{lost}"), theme.STRONG.ink(look.colour)
    if not lost:
        # Translators: a short tag on a move: it missed a sure win, or let a rival have one.
        cost = tr("win missed") if error.missed_win else tr("win allowed")
    margin = 14 if frame.is_scrolled else 6  # Clear of the scroll bar.
    used = canvas.text(cost, (row.right - margin, row.centery), style, RIGHT, room=(row.w - 48) * 0.55)
    style, room = theme.CAPTION.ink(theme.MIST), row.w - 42 - margin - used
    if lettering.fit(where, style, room)[0] != where:
        where = str(review.round(error.index))
    canvas.text(where, (row.x + 40, row.centery), style, room=room)
