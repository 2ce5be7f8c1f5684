"""The review's first page: the game in three sentences, and the main lesson for the chosen player."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.ai.review.error_kinds import CostliestErrors
from splendor.ai.review.swings import points_lost
from splendor.content.cast import TUTOR
from splendor.play.review.game_review import GameReview
from splendor.text import review as errors
from splendor.text.language import tr, trn
from splendor.text.moves import move_name
from splendor.ui import theme
from splendor.ui.gfx.canvas import Canvas
from splendor.ui.review.grades import draw_mark, named_win
from splendor.ui.shell.controls import Hotspot, Role
from splendor.ui.shell.frame import Frame
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.portrait import draw_medallion

_ICONS = ("ornaments/winner", "ornaments/first", "ornaments/sparkle")
_STORY = theme.BODY.ink(theme.IVORY)


class Id(Enum):
    TURN = auto()


def draw_opening(
    frame: Frame, place: FRect, review: GameReview, seat: int, buttons: Sequence[Button], go_to: Callable[[int], None]
) -> None:
    canvas, found = frame.canvas, review.findings
    room = frames.page(canvas, tr("How it went"), place.w, min(place.h, 800), place.center)
    foot = frames.footer(room, min(room.w, 330 * len(buttons)), 56)
    lesson = FRect(room.x, foot.y - 18 - 250, room.w, 250)
    rows = split(FRect(room.x, room.y - 8, room.w, lesson.y - room.y - 4), 3, 0, down=True)
    waiting = tr("The analysis met an error") if review.failed else tr("Looking for the biggest swing…")
    swing = found.biggest_swing if found else None
    if swing and swing.index is not None:
        click = partial(go_to, swing.index)
        spot = Hotspot(Id.TURN, rows[2], Role.BUTTON, swing.sentence, click, tr("Go to that move"))
        if frame.add(spot):
            canvas.plate(rows[2], theme.HIGHLIGHT)
    for row, icon, sentence in zip(rows, _ICONS, (*review.opening, swing.sentence if swing else ""), strict=True):
        canvas.icon(icon, (row.x + 30, row.centery), 44, 1 if sentence else 0.4)
        place = FRect(row.x + 72, row.y, row.w - 80, row.h)
        canvas.text_box(sentence or waiting, place, _STORY if sentence else theme.ASIDE.large, leading=1.15)
    _draw_lesson(canvas, lesson, review, seat)
    button_row(frame, foot, buttons)


def _draw_lesson(canvas: Canvas, rect: FRect, review: GameReview, seat: int) -> None:
    canvas.plate(rect, theme.ROW)
    draw_medallion(canvas, TUTOR, (rect.x + 104, rect.centery), 168)
    x, room, name = rect.x + 210, rect.w - 234, review.names[seat]
    lesson = review.findings.lessons[seat] if review.findings else None
    if lesson:
        title, text = errors.kind_name(lesson.kind), errors.advice(lesson.kind)
        _draw_example(canvas, FRect(x, rect.y + 172, room, 66), review, lesson)
    elif review.findings:
        title = tr("Nothing to mend")
        text = tr("No move of {name}’s gave enough away to count as an error.", name=name)
    else:
        title = tr("{tutor} is going over the moves", tutor=TUTOR.name)
        text = tr("Meanwhile the graph below has a first sketch of the game, and you can step through it.")
    heading = theme.STRONG.medium.ink(theme.SEAT_INKS[seat])
    canvas.text(tr("The lesson for {name}", name=name), (x, rect.y + 30), heading, room=room)
    canvas.text(title, (x, rect.y + 68), theme.HEADING.xx_large, room=room)
    canvas.paragraph(text, (x, rect.y + 98), _STORY, room, leading=1.2, height=64)


def _draw_example(canvas: Canvas, rect: FRect, review: GameReview, lesson: CostliestErrors) -> None:
    worst = lesson.moves[0]
    cost = named_win(worst, review.names) or trn(
        "It cost {count} point of win chance", "It cost {count} points of win chance", points_lost(worst)
    )
    told = trn(
        "Round {round}: {move}. {cost}.",
        "The worst of {count}, in round {round}: {move}. {cost}.",
        len(lesson.moves),
        round=review.round(worst.index),
        move=move_name(review.view(worst.index), worst.played, review.court),
        cost=cost,
    )
    canvas.fill(FRect(rect.x, rect.y - 2, rect.w, 1), theme.HAIRLINE)
    draw_mark(canvas, worst.grade, (rect.x + 18, rect.centery + 2), 34)
    canvas.text_box(told, FRect(rect.x + 48, rect.y + 4, rect.w - 48, rect.h - 4), theme.BODY.medium, leading=1.15)
