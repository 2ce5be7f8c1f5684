"""Who won, and why."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from splendor.engine.catalog import NOBLES
from splendor.engine.pieces import WINNING_POINTS
from splendor.engine.player import standing
from splendor.engine.state import Phase
from splendor.play.analysis import Analysis
from splendor.play.match import ROUND_LIMIT_FOR_AIS, Match
from splendor.ui import theme
from splendor.ui.controls import Hotspot
from splendor.ui.frame import Frame, ease_out
from splendor.ui.gfx.canvas import CENTRE, Canvas, around
from splendor.ui.gfx.shapes import Plate
from splendor.ui.stack import Scene
from splendor.ui.table import words
from splendor.ui.table.panel import draw_score
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.portrait import draw_portrait

if TYPE_CHECKING:
    from splendor.ui.app import App

_CELEBRATION = 2.6
_SPARKLES = 14
_ACCURACY = "Accuracy tells how near the moves were to the best ones."


def verdict(match: Match) -> tuple[str, str]:
    """A headline, and the sentence that explains it."""
    view, winners = match.view, match.winners
    if not winners:
        return "Game given up", f"It ended in round {view.round}, with no winner."
    names = words.listed(match.seats[seat].name for seat in winners)
    best = view.players[winners[0]]
    points, cards = words.plural(best.points, "point"), words.plural(len(best.cards), "card")
    level = [player for seat, player in enumerate(view.players) if seat not in winners and player.points == best.points]
    if view.phase is not Phase.OVER:
        lead = f"Scored as it stood after round {ROUND_LIMIT_FOR_AIS}. "
    else:
        lead = "Nobody could move, so the game was scored. " if best.points < WINNING_POINTS else ""
    if len(winners) > 1:
        return "A shared victory", f"{lead}{names} are tied on {points} and on {cards} bought."
    if level:
        fewest = min(len(player.cards) for player in level)
        return (
            f"{names} wins",
            f"{lead}Tied on {points}, but with fewer cards bought: {len(best.cards)} against {fewest}.",
        )
    return f"{names} wins", f"{lead}{points}." if lead else f"{points} in {view.round} rounds."


class ResultsScene(Scene):
    opaque = False

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._match = match
        self._view = match.view
        self._verdict = verdict(match)
        self._age = 0.0
        # Begun now, so that accuracies reach the statistics and the review is ready sooner.
        self.analysis = Analysis(match.for_review(), app.library)
        if match.winners:
            app.sounds.play("victory")

    def update(self, seconds: float) -> bool:
        self._age += seconds
        return self.analysis.poll()

    def on_exit(self) -> None:
        self.app.finish_grading(self.analysis)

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
            helped = " Assisted: used a hint, or undid a move that revealed a card." * (seat in self._match.assisted)
            frame.add(Hotspot(f"result {seat}", rect, tip=_ACCURACY + helped, focusable=False))
            if seat in self._match.winners and progress < 1:
                _draw_sparkles(canvas, rect, progress)
        button_row(frame, frames.footer(room, room.w - 20), self._buttons(), 21)

    def _buttons(self) -> list[Button]:
        app, match = self.app, self._match

        def rematch(same_deal: bool) -> None:
            app.go.table(match.rematch(same_deal=same_deal))

        return [
            Button(
                "Review",
                lambda: app.go.review(self.analysis),
                primary=True,
                tip="See where the game was won and lost",
                refusal="" if match.moves_played else "No move was played.",
            ),
            Button("Rematch", partial(rematch, False), tip="The same table and a new deal. The next player starts."),
            Button("Same deal", partial(rematch, True), tip="A rematch with these very cards, in the same order"),
            Button("See the table", self.close),
            Button("Main menu", app.scenes.home),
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
        role = words.role(sitter) + (" · assisted" if seat in self._match.assisted else "")
        canvas.text(role, (rect.centerx, rect.y + 236), theme.SMALL, CENTRE)
        draw_score(canvas, player.points, (rect.centerx, rect.y + 302), 128)
        from_nobles = sum(NOBLES[noble].points for noble in player.nobles)
        lines = [
            f"{words.plural(len(player.cards), 'card')}: {words.plural(player.points - from_nobles, 'point')}",
            f"{words.plural(len(player.nobles), 'noble')}: {from_nobles} points" if player.nobles else "No nobles",
        ]
        for index, line in enumerate(lines):
            canvas.text(line, (rect.centerx, rect.y + 382 + 29 * index), theme.BODY.at(23), CENTRE)
        accuracies = self.analysis.accuracies
        if accuracies and accuracies[seat] is not None:
            canvas.text(
                f"Accuracy {accuracies[seat]:.0f}%",
                (rect.centerx, rect.y + 448),
                theme.STRONG.at(23).ink(theme.THINKING),
                CENTRE,
            )
        elif not accuracies and not self.analysis.failed:
            canvas.text("Grading the moves…", (rect.centerx, rect.y + 448), theme.ASIDE.ink(theme.FAINT), CENTRE)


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
