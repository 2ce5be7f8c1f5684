"""The rules, a page at a time, illustrated with the game's own pieces."""

from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.cast import TUTOR
from splendor.text.language import tr, trc
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.lettering import grown
from splendor.ui.rules.pages import PAGES, Page
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Common, Nth
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.passage import Passage
from splendor.ui.widgets.portrait import draw_medallion

_FINE_PRINT, _TAB_GAP = 146, 8


class Id(Enum):
    PAGE = auto()
    PREVIOUS = auto()
    NEXT = auto()
    TEXT = auto()


class RulesScene(Overlay):
    def __init__(self) -> None:
        self._number = 0
        self._text = Passage(Id.TEXT, theme.BODY.x_large, gap=22)

    def draw(self, frame: Frame) -> None:
        canvas, page = frame.canvas, PAGES[self._number]
        room = frames.dialog(frame, tr("How to play"), 1680, 1020)
        self._draw_tabs(frame, FRect(room.x, room.y, room.w, 52))
        stage = FRect(room.x, room.y + 76, 740, room.h - 160)
        canvas.cover("table/sea", stage, (0.3, 0.2, 0.4, 0.6), radius=8)
        canvas.plate(stage, theme.STAGE)
        page.figure(canvas, stage)
        self._draw_text(frame, page, FRect(stage.right + 44, stage.y, room.right - stage.right - 44, stage.h))

        at_start = "" if self._number else tr("This is the first page.")
        at_end = tr("This is the last page.") if page is PAGES[-1] else ""
        buttons = [
            Button(Id.PREVIOUS, trc("page", "Previous"), partial(self._turn_to, self._number - 1), refusal=at_start),
            Button(Common.CLOSE, trc("verb", "Close"), self.close),
            Button(
                Id.NEXT, trc("page", "Next"), partial(self._turn_to, self._number + 1), primary=True, refusal=at_end
            ),
        ]
        button_row(frame, frames.footer(room, 780), buttons)

    def _draw_tabs(self, frame: Frame, row: FRect) -> None:
        """Each is as wide as its label needs, since equal shares would cut the long ones short."""
        labels = [tr(page.tab) for page in PAGES]
        needs = [lettering.width(label, theme.LABEL) + 20 for label in labels]
        x, share = row.x, (row.w - _TAB_GAP * (len(PAGES) - 1)) / sum(needs)
        for number, (label, need) in enumerate(zip(labels, needs, strict=True)):
            tab = Button(Nth(Id.PAGE, number), label, partial(self._turn_to, number), chosen=number == self._number)
            tab.draw(frame, FRect(x, row.y, need * share, row.h))
            x += need * share + _TAB_GAP

    def _turn_to(self, number: int) -> None:
        self._number = number

    def _draw_text(self, frame: Frame, page: Page, rect: FRect) -> None:
        canvas, title, fine_print = frame.canvas, tr(page.title), page.fine_print and tr(page.fine_print)
        canvas.text(title, (rect.x, rect.y + 28), theme.HEADING.huge, room=rect.w)
        text, place = tr(page.text), FRect(rect.x, rect.y + 76, rect.w, rect.h - 76)
        if fine_print and grown(1) > 1:
            text += f"\n{fine_print}"  # In large letters its box would leave no room for the rest.
        elif fine_print:
            box = FRect(rect.x, rect.bottom - _FINE_PRINT, rect.w, _FINE_PRINT)
            canvas.plate(box, theme.ROW)
            draw_medallion(canvas, TUTOR, (box.x + 68, box.centery), 104)
            canvas.text(tr("Good to know"), (box.x + 136, box.y + 28), theme.LABEL, room=box.w - 152)
            at, room = (box.x + 136, box.y + 50), box.w - 152
            canvas.paragraph(fine_print, at, theme.BODY, room, leading=1.2, height=88)
            place.h -= box.h + 16
        self._text.draw(frame, place, text, title)
