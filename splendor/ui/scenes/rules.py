"""The rules in our own words, illustrated with the game's own pieces."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from splendor.ui import theme
from splendor.ui.frame import Frame
from splendor.ui.gfx.canvas import Canvas
from splendor.ui.scenes import figures
from splendor.ui.stack import Scene
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.choice import choice

if TYPE_CHECKING:
    from splendor.ui.app import App


@dataclass(frozen=True, slots=True)
class Page:
    """`ruling` is what we decided where the published rules say nothing."""

    tab: str
    title: str
    text: str
    figure: Callable[[Canvas, FRect], None]
    ruling: str = ""


PAGES = (
    Page(
        "Goal",
        "Be first to fifteen points",
        "You are a gem merchant. Gems buy cards, cards make later cards cheaper, and a fine collection draws nobles "
        "to your door. Cards and nobles are worth points.\n"
        "On your turn you do exactly one thing: take gems, buy a card, or reserve a card.\n"
        "The youngest player starts. With two, three or four players each pile has 4, 5 or 7 gems, and there is one "
        "noble more than there are players. There are always 5 gold.",
        figures.anatomy,
    ),
    Page(
        "Gems",
        "Take gems",
        "Take three gems of different colours, or two of one colour if its pile holds at least four. Never gold.\n"
        "With only two colours left you may take two or one; with one colour left, one.\n"
        "You may end your turn with ten tokens at most, gold included. Give back any that you like, even those "
        "just taken.",
        figures.takes,
    ),
    Page(
        "Buying",
        "Buy a card",
        "Pay for a face-up card, or one that you reserved, by returning its cost to the supply.\n"
        "Every card that you own is a bonus: it takes one gem of its colour off every price for the rest of the game. "
        "With enough bonuses a card is free.\n"
        "A card that leaves the table is replaced at once, for as long as its deck lasts.",
        figures.discount,
    ),
    Page(
        "Reserving",
        "Reserve a card",
        "Take a face-up card, or the top card of a deck unseen, into your hand. Only you can buy it now. You also "
        "get one gold, if any is left.\n"
        "Gold stands in for any gem, even one that you hold and would rather keep.\n"
        "A hand holds three cards, and a card leaves it only by being bought.",
        figures.reserving,
        "A card reserved from the table stays visible to all. One from a deck shows only its level.",
    ),
    Page(
        "Nobles",
        "Receive a noble",
        "When your cards match all that a noble shows, the noble visits you at the end of your turn and brings 3 "
        "points. It costs nothing, and you cannot refuse.\n"
        "Only cards count, never tokens.\n"
        "One noble may visit each turn. If several would, you choose. A noble who has left the table is not replaced.",
        figures.visit,
    ),
    Page(
        "The end",
        "The final round",
        "When someone ends a turn with 15 points or more, the round is played out so that everyone has had as many "
        "turns.\n"
        "Most points wins. A tie goes to whoever bought fewer cards; reserved cards and nobles do not count. If that "
        "is level too, the win is shared.",
        figures.tie,
        "A player who can do nothing passes, and only then. If everyone passes in a row, the game is scored. A game "
        "among AIs alone is scored after round 100.",
    ),
    Page(
        "Keys",
        "Mouse and keyboard",
        "Point at anything to see it larger or have it explained. A click skips any motion, and a right click puts a "
        "picked gem back.\n"
        "To spend gold and keep a gem, click the card itself and then the gem in the bar below.\n"
        "Between people at one screen, your blind card shows only while you point at it on your own turn.",
        figures.keys,
    ),
)


class RulesScene(Scene):
    opaque = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._number = 0

    def draw(self, frame: Frame) -> None:
        canvas, page = frame.canvas, PAGES[self._number]
        room = frames.dialog(canvas, "How to play", 1640, 1000)
        choice(
            frame,
            "page",
            FRect(room.x, room.y, room.w, 50),
            dict(enumerate(page.tab for page in PAGES)),
            self._number,
            self._turn_to,
        )
        stage = FRect(room.x, room.y + 76, 740, room.h - 164)
        canvas.cover("table/velvet", stage, (0.25, 0.15, 0.5, 0.7), radius=10)
        canvas.plate(stage, theme.CLOTH._replace(fill=(), texture=None))
        page.figure(canvas, stage)

        x, y, width = stage.right + 44, stage.y + 70, room.right - stage.right - 50
        canvas.text(page.title, (x, stage.y + 30), theme.HEADING.at(34))
        for paragraph in page.text.split("\n"):
            y += canvas.paragraph(paragraph, (x, y), theme.BODY.at(30), width) + 20
        if page.ruling:
            box = FRect(x, stage.bottom - 168, width, 168)
            canvas.plate(box, theme.WELL)
            canvas.text("Our ruling, where the rulebook is silent", (x + 20, box.y + 30), theme.LABEL.at(20))
            canvas.paragraph(page.ruling, (x + 20, box.y + 54), theme.ASIDE.at(24).ink(theme.PARCHMENT), width - 40)

        last = self._number == len(PAGES) - 1
        buttons = [
            Button(
                "Previous",
                partial(self._turn_to, self._number - 1),
                refusal="" if self._number else "This is the first page.",
            ),
            Button("Close", self.close),
            Button(
                "Next",
                partial(self._turn_to, self._number + 1),
                primary=True,
                refusal="This is the last page." if last else "",
            ),
        ]
        button_row(frame, frames.footer(room, 780), buttons)

    def _turn_to(self, number: int) -> None:
        self._number = number
