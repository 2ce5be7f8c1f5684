"""The game itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from splendor.engine.moves import Move
from splendor.engine.state import Phase
from splendor.play.advice import advise
from splendor.play.match import Match
from splendor.ui.keys import with_command
from splendor.ui.scenes.pause import PauseScene, SaveAsScene
from splendor.ui.scenes.play import PlayScene
from splendor.ui.scenes.results import ResultsScene, verdict
from splendor.ui.table import rail
from splendor.ui.table.board import Board
from splendor.ui.table.hints import HintList
from splendor.ui.table.prompt import Prompt, draw_handover
from splendor.ui.widgets.button import Button

if TYPE_CHECKING:
    from splendor.ui.app import App

_HANDOVER = 1.7


class TableScene(PlayScene):
    def __init__(self, app: App, match: Match) -> None:
        self.hints: HintList | None = None
        self._handover = 0.0  # Seconds for which the next person's name is still shown.
        self._announced = False
        super().__init__(app, match)
        if match.moves_played == 0 and not match.finished:
            self.table.deal()

    def snap(self) -> None:
        self._close_hints()
        self._announced = False
        super().snap()

    def play(self, move: Move) -> None:
        super().play(move)
        self._close_hints()
        self._handover = 0

    def update(self, seconds: float) -> bool:
        self._handover = max(0.0, self._handover - seconds)
        thinking = super().update(seconds)
        if self.match.finished and not self.table.busy and not self._announced:
            self._announced = True
            self._show_results()
        return thinking

    def begin_decision(self) -> None:
        super().begin_decision()
        if self.table.view.phase is Phase.ACTION:
            self.app.sounds.play("turn")
            self._handover = _HANDOVER if len(self.match.people) > 1 else 0

    def on_exit(self) -> None:
        self._close_hints()
        super().on_exit()

    def on_escape(self) -> None:
        if self.hints:
            self._close_hints()
        else:
            self._pause()

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN:
            undo, redo, hint, _ = self._rail_buttons()
            if with_command(event) and event.key == pygame.K_s:
                self.app.scenes.push(SaveAsScene(self.app, self.match))
                return True
            shifted = event.mod & pygame.KMOD_SHIFT
            keys = (
                {pygame.K_z: redo if shifted else undo, pygame.K_y: redo} if with_command(event) else {pygame.K_h: hint}
            )
            if event.key in keys:
                keys[event.key].press(self.app.notices)
                return True
        return super().on_event(event)

    def draw_rail(self, board: Board) -> None:
        frame, layout = board.frame, board.layout
        room = rail.draw_box(frame.canvas, layout, "Hints" if self.hints else "Chronicle")
        if self.hints:
            self.hints.draw(board, room)
        else:
            self.table.chronicle.draw(frame, room)
        rail.draw_buttons(frame, layout, self._rail_buttons())
        if self._handover and frame.live:
            frame.moving = True
            alpha = 1 if frame.calm else min(1, self._handover / 0.25, (_HANDOVER - self._handover) / 0.15)
            if alpha and self.turn.draft and self.turn.draft.is_empty:
                draw_handover(frame.canvas, layout.bar, self.table.view.to_move or 0, self.mover_name, alpha)

    def prompt(self, board: Board) -> Prompt:
        if self.match.finished and not self.table.busy:
            return Prompt(*verdict(self.match), buttons=[Button("Results", self._show_results, primary=True)])
        return super().prompt(board)

    def _rail_buttons(self) -> list[Button]:
        match = self.match
        no_undo = "" if match.allow_undo else "Undo was turned off for this game."
        undo = no_undo or ("" if match.can_undo else "There is no move of yours to take back.")
        redo = no_undo or ("" if match.can_redo else "There is nothing to redo.")
        hint = "" if self.turn.draft else "Hints come on your own turn."
        hint = hint if match.allow_hints else "Hints were turned off for this game."
        return [
            Button(
                "Undo",
                self._undo,
                refusal=undo,
                icon="undo",
                tip="Back to your last decision (Ctrl+Z)",
                name="rail undo",
            ),
            Button("Redo", self._redo, refusal=redo, icon="redo", tip="Forward again (Ctrl+Y)", name="rail redo"),
            Button(
                "Close" if self.hints else "Hint",
                self._toggle_hints,
                refusal=hint,
                icon="close" if self.hints else "hint",
                name="rail hint",
                tip="" if self.hints else "Show the best moves (H). A win then counts as assisted.",
            ),
            Button("Menu", self._pause, icon="menu", tip="Save, settings and rules (Esc)", name="rail menu"),
        ]

    def _undo(self) -> None:
        self.match.undo()
        self.snap()

    def _redo(self) -> None:
        self.match.redo()
        self.snap()

    def _toggle_hints(self) -> None:
        if self.hints:
            self._close_hints()
        elif self.turn.draft:
            self.hints = HintList(advise(self.match, self.turn.draft))

    def _close_hints(self) -> None:
        if self.hints:
            self.hints.advice.cancel()
        self.hints = None

    def _pause(self) -> None:
        self.app.scenes.push(PauseScene(self.app, self.match, self.snap))

    def _show_results(self) -> None:
        self.app.scenes.push(ResultsScene(self.app, self.match))
