"""Each player's accuracy and turning points."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.ai.coach.review import turning_points
from splendor.play.review import GameReview
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.controls import Hotspot
from splendor.ui.frame import Frame
from splendor.ui.gfx.canvas import RIGHT
from splendor.ui.ids import Nth
from splendor.ui.review.grades import LOOKS, draw_mark
from splendor.ui.theme import scenes as skin


class Id(Enum):
    MOMENT = auto()


def draw_summary(frame: Frame, room: FRect, review: GameReview, index: int, go_to: Callable[[int], None]) -> None:
    canvas, reviews, x = frame.canvas, review.reviews[:], room.x + 13
    height = min(room.h / len(review.seats), 230)
    pitch = min(44, (height - 54) / 3)
    for seat, sitter in enumerate(review.seats):
        y, ink = room.y + seat * height, theme.SEAT_INKS[seat]
        canvas.fill(FRect(x, y, room.w - 26, 1), theme.HAIRLINE)
        canvas.text(sitter.name, (x, y + 17), theme.STRONG.at(22).ink(ink), room=room.w - 84)
        canvas.line(((room.right - 60, y + 17), (room.right - 15, y + 17)), ink, 2.6, skin.DASHES[seat])
        accuracy = review.accuracies[seat] if review.accuracies else None
        canvas.text(
            tr("Accuracy …") if accuracy is None else tr("Accuracy {accuracy:.0f}%", accuracy=accuracy),
            (x, y + 40),
            theme.STRONG,
        )
        moments = turning_points(reviews, seat)
        if review.accuracies and not moments:
            canvas.text(tr("No slips worth a look"), (x, y + 54 + pitch / 2), theme.ASIDE.at(19), room=room.w - 26)
        for rank, entry in enumerate(moments):
            row = FRect(room.x, y + 53 + rank * pitch, room.w, pitch)
            tip = tr(
                "{grade}: it cost {loss:.0f} points of win chance",
                grade=tr(LOOKS[entry.grade].title),
                loss=entry.loss * 100,
            )
            if (
                frame.add(Hotspot(Nth(Id.MOMENT, (seat, rank)), row, partial(go_to, entry.index), tip, tip_side=1))
                or entry.index == index
            ):
                canvas.plate(row, theme.HIGHLIGHT)
            draw_mark(canvas, entry.grade, (x + 12, row.centery), 24)
            canvas.text(
                tr("Round {round}", round=review.round(entry.index)),
                (x + 33, row.centery),
                theme.SMALL.ink(theme.MIST),
                room=room.w - 116,
            )
            canvas.text(
                f"−{entry.loss:.0%}", (row.right - 14, row.centery), theme.STRONG.ink(LOOKS[entry.grade].colour), RIGHT
            )
