"""Learning the game by playing one, with Pippo at your elbow."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import FRect

from splendor.ai.levels import Level
from splendor.engine.moves import Move, Reserve, Return, Take
from splendor.engine.pieces import Gem
from splendor.play.lessons import LESSONS, MOVES, Lesson, tutorial_record
from splendor.play.match import Match
from splendor.ui import theme
from splendor.ui.gfx.canvas import RIGHT, around
from splendor.ui.scenes.play import PlayScene
from splendor.ui.table import rail, spotlight
from splendor.ui.table.board import Board
from splendor.ui.table.prompt import Prompt
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.portrait import draw_cameo

if TYPE_CHECKING:
    from splendor.ui.app import App

_COACH = theme.LEATHER._replace(fill=("#F3E8CB", "#D9C69C"), width=2.5)
_INK = "#2A1C0C"
_POINTER = 96
_POINTER_SHADE = theme.ADVICE_GLOW._replace(colour="#04142EFF", spread=12)


class TutorialScene(PlayScene):
    spare_panels = 1

    def __init__(self, app: App) -> None:
        super().__init__(app, Match(tutorial_record(), library=None))
        self.number = 0
        self.turn.always_confirm = True  # The lessons speak of Confirm.
        self.pointing_at: FRect | None = None
        self.table.deal()

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.number]

    def play(self, move: Move) -> None:
        if move == MOVES[self.lesson.at]:
            super().play(move)
            self.number += 1
        else:
            self.turn.cancel()
            self.app.notices.refuse(f"Not that one just now. {self.lesson.task}")

    def advance(self) -> bool:
        played = self.match.moves_played
        self.turn.why_not = (
            "Read Pippo’s note, then click Next." if self.number < len(LESSONS) - 1 else "The game is over."
        )
        if self.table.busy:
            return False
        if played < self.lesson.at and self.match.person_to_move is None:
            self.table.point_at(MOVES[played], 0.7)
            super().play(MOVES[played])
        elif played < self.lesson.at:
            # Turns with nothing new to teach are skipped.
            for move in MOVES[played : self.lesson.at]:
                self.match.play(move)
            self.snap()
            self.table.announce(self.lesson.title, "We have both played on.")
        elif self.lesson.task and self.turn.draft is None:
            self.begin_decision()
        return False

    def on_enter(self) -> None:
        if self._waiting and not self.lesson.task:
            self._coach_buttons()[-1].press(self.app.notices)

    def on_escape(self) -> None:
        self.app.go.ask(
            "Leave the tutorial?", "You can start it again from the main menu.", Button("Leave", self.close)
        )

    def prompt(self, board: Board) -> Prompt:
        if not self._waiting:
            return Prompt("Watch the table", "Click anywhere to skip ahead.")
        if not self.lesson.task:
            return Prompt(self.lesson.title, "Read Pippo’s note, on the right.")
        prompt = super().prompt(board)
        # The usual advice on picking gems could suggest a move that the lesson would refuse.
        picking = self.turn.acting is not None and bool(self.turn.acting.gems) and not self.turn.acting.is_ready
        return replace(prompt, detail=self.lesson.task, warning=False) if picking or not prompt.buttons else prompt

    def draw_rail(self, board: Board) -> None:
        frame, go = board.frame, self.app.go
        self.table.chronicle.draw(frame, rail.draw_box(frame.canvas, board.layout, "Chronicle"))
        buttons = [
            Button("Rules", go.rules, icon="book", name="rail rules"),
            Button("Settings", go.settings, icon="gear", name="rail settings"),
            Button("Leave the tutorial", self.close, icon="close", name="rail leave"),
        ]
        rail.draw_buttons(frame, board.layout, buttons)
        self._draw_coach(board, board.layout.panels[-1].rect)
        if self._waiting:
            frame.on_top.insert(0, lambda: self._draw_rings(board))
            frame.on_top.append(lambda: self._draw_pointer(board))

    @property
    def _waiting(self) -> bool:
        return not self.table.busy and self.match.moves_played == self.lesson.at

    def _coach_buttons(self) -> list[Button]:
        if self.number == len(LESSONS) - 1:
            return [Button("Main menu", self.close), Button("Play Pippo", self._play_pippo, primary=True)]
        return [Button("Next", self._next, primary=True)]

    def _next(self) -> None:
        self.number += 1

    def _play_pippo(self) -> None:
        self.app.go.setup(Level.NOVICE)

    def _draw_coach(self, board: Board, rect: FRect) -> None:
        canvas = board.frame.canvas
        # While the table catches up, the note that was just acted on stays.
        number = self.number if self._waiting or not self.number else self.number - 1
        lesson = LESSONS[number]
        canvas.halo(rect, theme.SHADOW)
        canvas.plate(rect, _COACH)
        draw_cameo(canvas, Level.NOVICE.value, (rect.x + 46, rect.y + 42), 68)
        canvas.text(lesson.title, (rect.x + 88, rect.y + 42), theme.HEADING.at(28).ink(_INK), room=rect.w - 180)
        canvas.text(
            f"{number + 1} of {len(LESSONS)}", (rect.right - 18, rect.y + 43), theme.ASIDE.at(19).ink("#6B5634"), RIGHT
        )
        with canvas.faded(1 if self._waiting else 0.45):
            canvas.paragraph(
                lesson.text, (rect.x + 22, rect.y + 86), theme.BODY.at(25).ink(_INK), rect.w - 44, leading=1.24
            )
            foot = FRect(rect.x + 22, rect.bottom - 74, rect.w - 44, 56)
            if lesson.task:
                canvas.paragraph(
                    lesson.task, (foot.x, foot.y - 4), theme.COUNT.at(25).ink("#12467A"), foot.w, leading=1.2
                )
            elif self._waiting:
                button_row(board.frame, foot, self._coach_buttons())

    def _shown(self, board: Board) -> FRect | None:
        panel = board.layout.panels[0]
        places = {
            "score": around((panel.rect.right - 50, panel.header.centery), 78, 58),
            "bonus ruby": panel.bonuses[Gem.RUBY],
        }
        spot = board.frame.spots.get(self.lesson.shows)
        return spot.rect if spot else places.get(self.lesson.shows)

    def _draw_rings(self, board: Board) -> None:
        if self.lesson.task:
            spotlight.draw_spotlight(board, MOVES[self.lesson.at])
        elif rect := self._shown(board):
            spotlight.ring(board.frame.canvas, rect)

    def _next_click(self, board: Board) -> FRect | None:
        """The one thing to click or look at now, whatever has been clicked so far."""
        draft, spots = self.turn.draft, board.frame.spots
        if draft is None:
            return self._shown(board)
        move = MOVES[self.lesson.at]
        if isinstance(move, Take | Return):
            wanted, prefix = (move.gems, "pile") if isinstance(move, Take) else (move.tokens, "chip")
            if not wanted.covers(draft.tokens):
                names = ["Cancel", "Reset"]
            else:
                names = [f"{prefix} {gem.word}" for gem in (wanted - draft.tokens).kinds()] or ["Confirm"]
        else:
            verb = "Reserve" if isinstance(move, Reserve) else "Buy"
            card = getattr(move, "card", None)
            piece = "held 0 0" if card in draft.player.hand else f"card {card}"
            names = [f"{piece}/{verb.lower()}", verb if draft.card == card else piece]
        return next((spots[name].rect for name in names if name in spots), None)

    def _draw_pointer(self, board: Board) -> None:
        self.pointing_at = self._next_click(board)
        if rect := self.pointing_at:
            canvas, bob = board.frame.canvas, 6 * math.sin((1 - board.frame.breath()) * 18)
            # It comes from a side where it hides no words. The picture points down, so it is turned.
            if self.lesson.shows == "score":
                centre, turns = (rect.centerx, rect.bottom + 64 + bob), 2
            elif rect.colliderect(board.layout.bar):
                centre, turns = (rect.centerx, board.layout.bar.top - _POINTER / 2 + bob), 0
            else:
                clearance = 68 if rect.colliderect(board.layout.tray) else 22  # A pile has a label beside it.
                centre, turns = (rect.left - _POINTER / 2 - clearance + bob, rect.centery), 1
            shade = (_POINTER - 10, 34) if turns % 2 else (34, _POINTER - 10)
            canvas.halo(around(centre, *shade), _POINTER_SHADE, 17)
            canvas.icon("ornaments/pointer", centre, _POINTER, turns=turns)
