"""The review's first page: the game in four lines, and the main lesson for the chosen player."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.ai.review.lessons import Lesson
from splendor.content.cast import TUTOR
from splendor.play.review.game_review import GameReview
from splendor.text import outlook
from splendor.text import review as errors
from splendor.text.language import tr
from splendor.text.players import name_of
from splendor.ui import theme
from splendor.ui.gfx.canvas import Canvas
from splendor.ui.review.grades import draw_mark, look_of
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Action, Hotspot, Role
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.portrait import draw_medallion

_ICONS = ("ornaments/winner", "ornaments/first", "ornaments/sparkle", "gems/gold")
_STORY = theme.BODY.ink(theme.IVORY)


class Id(Enum):
    TURN = auto()
    DEAL = auto()


def draw_opening(
    frame: Frame,
    place: FRect,
    review: GameReview,
    seat: int,
    buttons: Sequence[Button],
    go_to: Callable[[int], None],
    show_deal: Action,
) -> None:
    canvas, found = frame.canvas, review.findings
    room = frames.page(frame, tr("How it went"), place.w, min(place.h, 800), place.center, place)
    foot = frames.footer(room, min(room.w, 330 * len(buttons)), 56)
    lesson = FRect(room.x, foot.y - 18 - 250, room.w, 250)
    rows = split(FRect(room.x, room.y - 14, room.w, lesson.y - room.y + 6), len(_ICONS), 0, down=True)
    swing = found.biggest_swing if found else None
    deal = outlook.deal(review.deal, review.court) if review.deal else ""
    links = [(Id.DEAL, rows[3], deal, show_deal, tr("See the figures, and each player’s plans"))] if deal else []
    if swing and swing.index is not None:
        links.append((Id.TURN, rows[2], swing.sentence, partial(go_to, swing.index), tr("Go to that move")))
    for spot, row, sentence, click, tip in links:
        # Drawn even when unseen, so that the page makes the row high enough.
        canvas.plate(row, theme.HIGHLIGHT, frame.add(Hotspot(spot, row, Role.BUTTON, sentence, click, tip)))
    sentences = *review.opening, swing.sentence if swing else "", deal
    awaited = "", "", tr("Looking for the biggest swing…"), tr("Reading the deal…")
    for row, icon, sentence, waiting in zip(rows, _ICONS, sentences, awaited, strict=True):
        canvas.icon(icon, (row.x + 30, row.centery), 44, 1 if sentence else 0.4)
        place = FRect(row.x + 72, row.y, row.w - 80, row.h)
        told = sentence or (tr("The analysis met an error") if review.failed else waiting)
        canvas.text_box(told, place, _STORY if sentence else theme.ASIDE.large, leading=1.1)
    _draw_lesson(canvas, lesson, review, seat)
    button_row(frame, foot, buttons)
    frame.open_page.close()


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
        # Translators: open means undecided. To give away is to lose chances by errors.
        text = tr("While the game was open, {name} gave too little away to draw a lesson from.", name=name)
    else:
        title = tr("{tutor} is going over the moves", tutor=name_of(TUTOR))
        text = tr("Meanwhile the graph below has a first sketch of the game, and you can step through it.")
    heading = theme.STRONG.medium.ink(theme.SEAT_INKS[seat])
    canvas.text(tr("The lesson for {name}", name=name), (x, rect.y + 30), heading, room=room)
    canvas.text(title, (x, rect.y + 68), theme.HEADING.xx_large, room=room)
    canvas.paragraph(text, (x, rect.y + 98), _STORY, room, leading=1.2, height=64)


def _draw_example(canvas: Canvas, rect: FRect, review: GameReview, lesson: Lesson) -> None:
    canvas.fill(FRect(rect.x, rect.y - 2, rect.w, 1), theme.HAIRLINE)
    draw_mark(canvas, look_of(lesson.moves[0]), (rect.x + 18, rect.centery + 2), 34)
    told = errors.lesson_example(lesson, review.view, review.court)
    canvas.text_box(told, FRect(rect.x + 48, rect.y + 4, rect.w - 48, rect.h - 4), theme.BODY.medium, leading=1.15)
