"""The rules in our own words, illustrated with the game's own pieces."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.text.language import later, tr
from splendor.ui import theme
from splendor.ui.frame import Frame
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import Canvas
from splendor.ui.ids import Common
from splendor.ui.scenes import figures
from splendor.ui.stack import Scene
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.choice import choice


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
        later("Goal"),
        later("Score the most points"),
        later(
            "You are a gem merchant. Gems buy cards, cards make later cards cheaper, and a fine collection draws "
            "nobles to your door. Cards and nobles are worth points. Once someone reaches the goal, usually 15, the "
            "round is finished and the highest score wins.\n"
            "On your turn you do exactly one thing: take gems, buy a card, or reserve a card.\n"
            "The youngest player starts. A pile holds 4 gems for two players, 5 for three and 7 for four. The table "
            "has 5 gold, and a noble for each player plus one."
        ),
        figures.anatomy,
    ),
    Page(
        later("Gems"),
        later("Take gems"),
        later(
            "Pick three gems, each from a different pile. Or pick a pair from one pile, as long as it holds four or "
            "more. Gold cannot be picked.\n"
            "When fewer than three piles have gems in them, you may pick just one or two different gems.\n"
            "Gems and gold are your tokens, and you can keep ten. If your turn leaves you with more, choose which "
            "go back until you are down to ten."
        ),
        figures.takes,
    ),
    Page(
        later("Buying"),
        later("Buy a card"),
        later(
            "Choose a face-up card, or one that you reserved, and pay the gems that it shows back into the supply.\n"
            "Every card that you own is a bonus: it takes one gem of its colour off every price for the rest of the "
            "game. With enough bonuses a card is free.\n"
            "The gap on the table is filled from the deck beside it, until that deck runs out."
        ),
        figures.discount,
    ),
    Page(
        later("Reserving"),
        later("Reserve a card"),
        later(
            "Set a face-up card aside, so that only you can buy it. Or reserve blind: draw the top card of a deck. "
            "Either way you get a gold, if any is left.\n"
            "Gold stands in for any gem, even one that you hold and would rather keep.\n"
            "You can have up to three cards reserved. They give no points or bonus until you buy them, and you "
            "cannot put one back."
        ),
        figures.reserving,
        later(
            "Everyone can go on seeing a card that was reserved from the table. You see your own blind card, and "
            "the others see only its back: I, II or III."
        ),
    ),
    Page(
        later("Nobles"),
        later("Receive a noble"),
        later(
            "Each noble admires a certain collection. Own those cards, and the noble joins you as your turn ends, "
            "bringing 3 points. It costs nothing, and you cannot refuse.\n"
            "Only cards count, never tokens.\n"
            "If you please several nobles at once, choose one: the others must wait for a later turn. No new nobles "
            "come to the table."
        ),
        figures.visit,
    ),
    Page(
        later("The end"),
        later("The final round"),
        later(
            "Reaching the goal does not win by itself. Those who have yet to play in that round still get their "
            "turn, and can overtake.\n"
            "Then the highest score wins. Between equal scores, the player who needed fewer bought cards comes "
            "first. If even that is equal, they share the win."
        ),
        figures.tie,
        later(
            "You pass when you have no move at all, and at no other time. If nobody can move, the game is scored as "
            "it stands. So is a game of AIs alone, after round 100."
        ),
    ),
    Page(
        later("The table"),
        later("Reading the table"),
        later(
            "In each player’s panel, the rectangles count bought cards by colour: these are the bonuses. The discs "
            "under them count tokens, and the figure beside the discs is their total, out of ten.\n"
            "A card with a lit edge and a tick is one that you can afford. “Need 1” marks a card that is a single "
            "token away.\n"
            "The figures under a noble show how many of the wanted cards you own."
        ),
        figures.legend,
    ),
    Page(
        later("Keys"),
        later("Mouse and keyboard"),
        later(
            "Point at anything to see it larger or have it explained. A click skips any motion, and a right click "
            "puts a picked gem back.\n"
            "To spend gold and keep a gem, click the card itself and then the gem in the bar below.\n"
            "Between people at one screen, your blind card shows only while you point at it on your own turn."
        ),
        figures.keys,
    ),
)


class Id(Enum):
    PAGE = auto()
    PREVIOUS = auto()
    NEXT = auto()


class RulesScene(Scene):
    opaque = False

    def __init__(self) -> None:
        self._number = 0

    def draw(self, frame: Frame) -> None:
        canvas, page = frame.canvas, PAGES[self._number]
        room = frames.dialog(canvas, tr("How to play"), 1640, 1000)
        choice(
            frame,
            Id.PAGE,
            FRect(room.x, room.y, room.w, 50),
            dict(enumerate(tr(page.tab) for page in PAGES)),
            self._number,
            self._turn_to,
        )
        stage = FRect(room.x, room.y + 76, 740, room.h - 164)
        canvas.cover("table/velvet", stage, (0.25, 0.15, 0.5, 0.7), radius=10)
        canvas.plate(stage, theme.CLOTH._replace(fill=(), texture=None))
        page.figure(canvas, stage)

        x, y, width = stage.right + 44, stage.y + 70, room.right - stage.right - 50
        canvas.text(tr(page.title), (x, stage.y + 30), theme.HEADING.at(34))
        paragraphs = tr(page.text).split("\n")
        height = stage.bottom - y - 20 * len(paragraphs) - (168 if page.ruling else 0)
        style = lettering.fit_block(tr(page.text), theme.BODY.at(30), width, height / 1.3)
        for paragraph in paragraphs:
            y += canvas.paragraph(paragraph, (x, y), style, width) + 20
        if page.ruling:
            box = FRect(x, stage.bottom - 168, width, 168)
            canvas.plate(box, theme.WELL)
            canvas.text(tr("Our ruling, where the rulebook is silent"), (x + 20, box.y + 30), theme.LABEL.at(20))
            canvas.paragraph(
                tr(page.ruling), (x + 20, box.y + 54), theme.ASIDE.at(24).ink(theme.PARCHMENT), width - 40, height=106
            )

        last = self._number == len(PAGES) - 1
        buttons = [
            Button(
                Id.PREVIOUS,
                tr("Previous"),
                partial(self._turn_to, self._number - 1),
                refusal="" if self._number else tr("This is the first page."),
            ),
            Button(Common.CLOSE, tr("Close"), self.close),
            Button(
                Id.NEXT,
                tr("Next"),
                partial(self._turn_to, self._number + 1),
                primary=True,
                refusal=tr("This is the last page.") if last else "",
            ),
        ]
        button_row(frame, frames.footer(room, 780), buttons)

    def _turn_to(self, number: int) -> None:
        self._number = number
