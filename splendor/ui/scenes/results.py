"""Who won, and why."""

import math
from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.engine.player import standing
from splendor.play.match import Match
from splendor.play.review import GameReview
from splendor.text import words
from splendor.text.language import later, tr, trn
from splendor.text.outcomes import verdict
from splendor.ui import theme
from splendor.ui.controls import Hotspot
from splendor.ui.frame import Frame, ease_out
from splendor.ui.gfx.canvas import CENTRE, Canvas, around
from splendor.ui.gfx.shapes import Plate
from splendor.ui.ids import Nth
from splendor.ui.sounds import Sounds
from splendor.ui.stack import Scene
from splendor.ui.table.panel import draw_score
from splendor.ui.ways import Ways
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.portrait import draw_portrait

_CELEBRATION = 2.6
_SPARKLES = 14
_ACCURACY = later("Accuracy tells how near the moves were to the best ones.")
_ASSISTED = later("Assisted: used a hint, or undid a move that revealed a card.")


class Id(Enum):
    RESULT = auto()
    REVIEW = auto()
    REMATCH = auto()
    SAME_DEAL = auto()
    SEE_THE_TABLE = auto()
    MAIN_MENU = auto()


class ResultsScene(Scene):
    opaque = False

    def __init__(
        self, go: Ways, match: Match, review: GameReview, sounds: Sounds, finish_grading: Callable[[GameReview], None]
    ) -> None:
        assert match.outcome
        self.review = review
        self._go = go
        self._match = match
        self._view = match.view
        self._verdict = verdict(match.outcome, match.view, match.names)
        self._finish_grading = finish_grading
        self._age = 0.0
        if match.winners:
            sounds.play("victory")

    def update(self, seconds: float) -> bool:
        self._age += seconds
        return self.review.poll()

    def on_exit(self) -> None:
        self._finish_grading(self.review)

    def draw(self, frame: Frame) -> None:
        canvas, players = frame.canvas, self._view.players
        room = frames.dialog(canvas, self._verdict[0], 1400, 860)
        canvas.text(
            self._verdict[1], (room.centerx, room.y + 8), theme.ASIDE.at(27).ink(theme.PARCHMENT), CENTRE, room.w
        )
        ranked = sorted(range(len(players)), key=lambda seat: standing(players[seat]), reverse=True)
        row = FRect(0, room.y + 86, 322 * len(players) - 22, 480)
        row.centerx = room.centerx
        progress = 1 if frame.calm or not frame.live else min(1, self._age / _CELEBRATION)
        frame.moving |= progress < 1
        for place, (seat, rect) in enumerate(zip(ranked, split(row, len(players), 22), strict=True)):
            shown = ease_out(max(0, min(1, progress * 6 - 0.4 * place)))
            with canvas.faded(shown):
                self._draw_player(canvas, seat, rect.move(0, 30 * (1 - shown)))
            tip = f"{tr(_ACCURACY)} {tr(_ASSISTED)}" if seat in self._match.assisted else tr(_ACCURACY)
            frame.add(Hotspot(Nth(Id.RESULT, seat), rect, tip=tip, focusable=False))
            if seat in self._match.winners and progress < 1:
                _draw_sparkles(canvas, rect, progress)
        button_row(frame, frames.footer(room, room.w - 20), self._buttons(), 21)

    def _buttons(self) -> list[Button]:
        go, match = self._go, self._match

        def rematch(same_deal: bool) -> None:
            go.table(match.rematch(same_deal=same_deal))

        return [
            Button(
                Id.REVIEW,
                tr("Review"),
                lambda: go.review(self.review),
                primary=True,
                tip=tr("See where the game was won and lost"),
                refusal="" if match.moves_played else tr("No move was played."),
            ),
            Button(
                Id.REMATCH,
                tr("Rematch"),
                partial(rematch, False),
                tip=tr("The same table and a new deal. The next player starts."),
            ),
            Button(
                Id.SAME_DEAL,
                tr("Same deal"),
                partial(rematch, True),
                tip=tr("A rematch with these very cards, in the same order"),
            ),
            Button(Id.SEE_THE_TABLE, tr("See the table"), self.close),
            Button(Id.MAIN_MENU, tr("Main menu"), go.main_menu),
        ]

    def _draw_player(self, canvas: Canvas, seat: int, rect: FRect) -> None:
        player, sitter, won = self._view.players[seat], self._match.seats[seat], seat in self._match.winners
        canvas.halo(rect, theme.GLOW if won else theme.SHADOW, alpha=0.6 if won else 1)
        canvas.plate(rect, theme.CLOTH)
        colour = theme.SEAT_COLOURS[seat]
        canvas.plate(FRect(rect.topleft, (rect.w, 260)), Plate((colour + "D0", colour + "00"), radius=10))
        draw_portrait(canvas, seat, sitter, (rect.centerx, rect.y + 108), 138)
        if won:
            canvas.plate(rect.inflate(2, 2), theme.LIT_EDGE)
            canvas.icon("ornaments/crown", (rect.centerx, rect.y - 6), 86)
        canvas.text(sitter.name, (rect.centerx, rect.y + 206), theme.NAME.at(28), CENTRE, rect.w - 28)
        role = words.role(sitter.level)
        role = tr("{role} · assisted", role=role) if seat in self._match.assisted else role
        canvas.text(role, (rect.centerx, rect.y + 236), theme.SMALL, CENTRE, rect.w - 20)
        draw_score(canvas, player.points, (rect.centerx, rect.y + 302), 128)
        from_nobles = sum(noble.points for noble in player.nobles)
        lines = [
            f"{words.cards(len(player.cards))}: {words.points(player.points - from_nobles)}",
            trn(
                "{count} noble: {points}",
                "{count} nobles: {points}",
                len(player.nobles),
                points=words.points(from_nobles),
            )
            if player.nobles
            else tr("No nobles"),
        ]
        for index, line in enumerate(lines):
            canvas.text(line, (rect.centerx, rect.y + 382 + 29 * index), theme.BODY.at(23), CENTRE)
        accuracies = self.review.accuracies
        if accuracies and accuracies[seat] is not None:
            canvas.text(
                tr("Accuracy {accuracy:.0f}%", accuracy=accuracies[seat]),
                (rect.centerx, rect.y + 448),
                theme.STRONG.at(23).ink(theme.THINKING),
                CENTRE,
            )
        elif not accuracies and not self.review.failed:
            canvas.text(tr("Grading the moves…"), (rect.centerx, rect.y + 448), theme.ASIDE.ink(theme.FAINT), CENTRE)


def _draw_sparkles(canvas: Canvas, rect: FRect, progress: float) -> None:
    for index in range(_SPARKLES):
        life = progress * 2 - index / _SPARKLES
        if 0 < life < 1:
            angle = index * 2.4  # The golden angle scatters them evenly.
            x, y = (
                rect.centerx + math.cos(angle) * (90 + 110 * life),
                rect.y + 110 + math.sin(angle) * (70 + 110 * life),
            )
            canvas.moving("ornaments/sparkle", around((x, y), 8 + 64 * math.sin(life * math.pi)), (72, 72))
