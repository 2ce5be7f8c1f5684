"""What every scene with a live table shares: turns, AI replies, motion and the keys for moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from splendor.engine.moves import Move, Reserve, ReserveBlind
from splendor.engine.pieces import KINDS, WINNING_POINTS
from splendor.engine.state import Phase
from splendor.play.draft import Draft
from splendor.play.match import Match
from splendor.ui import theme
from splendor.ui.frame import Frame
from splendor.ui.keys import ENTER, with_command
from splendor.ui.stack import Scene
from splendor.ui.table import rail, words
from splendor.ui.table.board import Board
from splendor.ui.table.layout import table_layout
from splendor.ui.table.panel import Status
from splendor.ui.table.prompt import Prompt, draw_prompt, prompt_for
from splendor.ui.table.tabletop import Tabletop
from splendor.ui.table.turn import Turn

if TYPE_CHECKING:
    from splendor.ui.app import App

ANIMATION_SPEEDS = {"slow": 0.65, "normal": 1.0, "fast": 2.0}
_AI_HOLDS = {"slow": 1.5, "normal": 0.6, "fast": 0.15}
_STATUS = theme.SMALL.at(20).ink("#D0C5AA")


class PlayScene(Scene):
    spare_panels = 0  # Room left under the players for something else.

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.turn = Turn(app.notices, app.settings, self.play)
        self.table = Tabletop(match.seats, match.nobles, match.view, self.turn, app.sounds)
        self._blink = 0.0
        self._played_by = ""
        self.snap()

    def snap(self) -> None:
        """Show the game as it stands, with no motion."""
        self.turn.draft = None
        self.table.show(self.match.view, self.match.events)

    def play(self, move: Move) -> None:
        beats = self.match.play(move)
        self._played_by = self.mover_name
        self.turn.draft = None
        self.table.tell(beats, self.app.canvas)

    def update(self, seconds: float) -> bool:
        self._blink += seconds
        self.table.timeline.update(seconds * ANIMATION_SPEEDS[self.app.settings.animation_pace])
        return self.advance()

    def advance(self) -> bool:
        """Hand the turn to whoever is next, once the table has caught up. Returns whether an AI is thinking."""
        reply = self.match.think()
        if self.match.ai_failed:
            self.match.ai_failed = False
            self.app.notices.say("The AI met an error, so a simpler one made this move. The details are in the log.")
        if self.table.busy or self.match.finished:
            self.turn.why_not = (
                "The game is over." if self.match.finished else "One moment: the pieces are still moving."
            )
            return False
        if reply is not None:
            settings = self.app.settings
            self.table.point_at(reply, _AI_HOLDS[settings.ai_pace] * ANIMATION_SPEEDS[settings.animation_pace])
            PlayScene.play(self, reply)
        elif self.match.person_to_move is None:
            self.turn.why_not = f"It is {self.mover_name}’s turn."
            return True
        elif self.turn.draft is None:
            self.begin_decision()
        return False

    def begin_decision(self) -> None:
        self.turn.draft = Draft(self.match.own_view(), shared=self.match.viewer is None)
        if self.turn.draft.secrets and self.app.controls.hovered.startswith("held "):
            self.app.controls.move(None)  # It was the last player who left the pointer there.
        self.app.stir()

    def on_exit(self) -> None:
        self.match.stop_thinking()

    def on_event(self, event: pygame.Event) -> bool:
        hovered = self.app.controls.hovered
        if event.type == pygame.MOUSEBUTTONDOWN:
            # The rail's buttons act at once. So do the piles when the wait is over: they cannot have moved.
            if self.table.busy and not hovered.startswith(("rail ", "chronicle")):
                self._skip()
                return not (hovered.startswith("pile ") and self.turn.draft)
            return False
        return event.type == pygame.KEYDOWN and not with_command(event) and self._press(event.key, hovered)

    def draw(self, frame: Frame) -> None:
        layout = table_layout(frame.canvas.rect.size, len(self.match.seats) + self.spare_panels)
        board = self.table.draw(frame, layout, self._focus(), self.status)
        draw_prompt(frame, layout.bar, self.prompt(board))
        rail.draw_heading(frame.canvas, layout, *self.heading())
        self.draw_rail(board)

    def draw_rail(self, board: Board) -> None:
        raise NotImplementedError

    @property
    def mover_name(self) -> str:
        return self.table.names[self.table.view.to_move or 0]

    def heading(self) -> tuple[str, str, bool]:
        view = self.table.view
        if self.match.finished and not self.table.busy:
            return f"Round {view.round}", "The game is over", False
        if self._last_round():
            return "Final round", f"{words.plural(len(view.players) - (view.to_move or 0), 'turn')} left to play", True
        return f"Round {view.round}", f"First to {WINNING_POINTS} ends the game", False

    def prompt(self, board: Board) -> Prompt:
        if self.turn.draft:
            title = "Your turn" if self.match.viewer is not None else f"{self.mover_name}, your turn"
            return prompt_for(board, self.turn.draft, f"{title}, the last one" if self._last_round() else title)
        if self.table.busy:
            dealing = self.match.moves_played == 0
            return Prompt("Dealing" if dealing else f"{self._played_by} plays", "Click anywhere to skip ahead.")
        return Prompt(f"{self.mover_name} is thinking", "Meanwhile, point at anything to look at it more closely.")

    def status(self, seat: int) -> Status:
        view, sitter = self.table.view, self.match.seats[seat]
        if seat in view.winners:
            return "Winner", theme.STRONG.at(20).ink("#FFE08A")
        if view.to_move == seat and not self.match.finished:
            if sitter.level is None:
                return "Your turn", theme.STRONG.at(20).ink("#FFE08A")
            if not self.table.busy:
                return "AI · thinking " + "·" * (int(self._blink * 3) % 4), theme.STRONG.at(20).ink(theme.THINKING)
        if self._last_round() and seat > (view.to_move or 0):
            return "One turn left", theme.STRONG.at(20).ink(theme.WARNING)
        return words.role(sitter), _STATUS

    def _last_round(self) -> bool:
        view = self.table.view
        return any(player.points >= WINNING_POINTS for player in view.players[: view.to_move or 0])

    def _focus(self) -> int | None:
        return self.table.view.to_move if self.match.viewer is None else self.match.viewer

    def _skip(self) -> None:
        self.table.timeline.skip()
        self.advance()

    def _press(self, key: int, hovered: str) -> bool:
        draft, focus = self.turn.draft, self.app.controls.focus
        if key in (*ENTER, pygame.K_SPACE) and self.table.busy and not hovered.startswith("rail "):
            self._skip()
        elif key == pygame.K_ESCAPE and draft and not draft.is_empty:
            self.turn.cancel()
        elif key in ENTER and draft and draft.is_ready and (focus is None or _is_part_of(draft, focus)):
            self.turn.confirm()
        elif pygame.K_1 <= key < pygame.K_1 + len(KINDS):
            gem = KINDS[key - pygame.K_1]
            if focus is not None:
                self.app.controls.move(None)  # Enter must now confirm these gems, not click what had the focus.
            if draft and draft.view.phase is Phase.RETURN:
                self.turn.click_token(draft.view.to_move or 0, gem)
            else:
                self.turn.click_pile(gem)
        elif key == pygame.K_r and draft and (draft.card or draft.deck) and draft.card not in draft.player.hand:
            self.turn.play(Reserve(draft.card) if draft.card else ReserveBlind(draft.deck or 0))
        else:
            return False
        return True


def _is_part_of(draft: Draft, piece: str) -> bool:
    """Whether the piece in focus is one that the move is made of, so that Enter may confirm it."""
    hand = draft.player.hand
    card = f"held {draft.view.seat} {hand.index(draft.card)}" if draft.card in hand else f"card {draft.card}"
    return piece in (card, f"deck {draft.deck}") or (bool(draft.gems) and piece.startswith("pile "))
