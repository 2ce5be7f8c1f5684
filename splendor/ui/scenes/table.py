"""A live table, for any mode: turns, replies, motion and the keys for moves."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

import pygame

from splendor.engine.moves import Move
from splendor.engine.state import Phase
from splendor.play.draft import Draft
from splendor.play.modes.mode import Decide, Leap, Mode, Over, Reply, Wait
from splendor.play.places import Held, Pile
from splendor.play.story import Beat
from splendor.storage.settings import Settings
from splendor.text.language import tr
from splendor.ui.audio.mood import Mood
from splendor.ui.controls import Controls
from splendor.ui.ending import ending_mood
from splendor.ui.frame import Frame
from splendor.ui.ids import SpotId, kind_of, whole_of
from splendor.ui.keys import PRESSING, with_command
from splendor.ui.notices import Notices
from splendor.ui.stack import Scene
from splendor.ui.table import captions, guide, move_keys, rail
from splendor.ui.table.bar import Prompt, draw_handover, draw_prompt
from splendor.ui.table.board import Board
from splendor.ui.table.composer import Composer
from splendor.ui.table.ids import TableId
from splendor.ui.table.layout import table_layout
from splendor.ui.table.prompt import prompt_for
from splendor.ui.table.tabletop import ANIMATION_SPEEDS, Tabletop
from splendor.ui.table.tools import Tools
from splendor.ui.ways import Ways

_AI_HOLDS = {"slow": 1.5, "normal": 0.6, "fast": 0.15}
_HANDOVER = 1.7


class TableScene(Scene):
    def __init__(self, go: Ways, mode: Mode, settings: Settings, controls: Controls, notices: Notices) -> None:
        self.mode = mode
        self.match = match = mode.match
        self.composer = Composer(notices, settings, self.play, always_confirm=mode.always_confirm)
        self.table = Tabletop(match.seats, match.nobles, match.view, self.composer, notices.sounds)
        self.tools = Tools(go, mode, self.composer, notices, on_change=self.snap, on_leave=self.close)
        self.guide = guide.Guide()
        self._go = go
        self._settings = settings
        self._controls = controls
        self._notices = notices
        self._blink = 0.0
        self._played_by = ""
        self._handover = 0.0  # Seconds for which the next person's name is still shown.
        self._announced = False
        self._turns_shown = self._pile_stage = 0
        self.snap()
        if mode.opens_with_deal and match.moves_played == 0 and not match.finished:
            self.table.deal()

    @property
    def mood(self) -> Mood:
        if self._announced:
            return ending_mood(self.match)
        return Mood.LAST_ROUND if self.table.view.last_round else Mood.TABLE

    def stage(self, spot: SpotId | None) -> Hashable:
        if _is_beside_the_table(spot):
            return None
        # A person alone among AIs may reach for the gems before their turn has come: the piles cannot have moved.
        if isinstance(spot, Pile) and self.match.viewer is not None:
            return self._pile_stage
        note = self.mode.note(not self.table.busy)
        return self._turns_shown, self.table.busy, note and note.progress

    def snap(self) -> None:
        """Show the game as it stands, with no motion."""
        self.tools.close_hints()
        self._announced = False
        self.composer.draft = None
        self.table.show(self.match.view, self.match.events, self.match.traces)

    def play(self, move: Move) -> None:
        """A person's move."""
        if objection := self.mode.objection(move):
            self.composer.cancel()
            self._notices.refuse(objection)
        else:
            self._tell(self.mode.play(move))
            self._pile_stage += 1

    def update(self, seconds: float) -> bool:
        self._blink += seconds
        self._handover = max(0.0, self._handover - seconds)
        self.table.timeline.update(seconds * ANIMATION_SPEEDS[self._settings.animation_pace])
        return self._advance()

    def on_late_press(self) -> None:
        if self.table.busy:
            self._skip()

    def on_enter(self) -> None:
        spoken = self.mode.note(not self.table.busy) or self.mode.message(not self.table.busy)
        if spoken and spoken.commands:
            self.tools.button(spoken.commands[-1]).press(self._notices)

    def on_escape(self) -> None:
        self.tools.escape()

    def on_exit(self) -> None:
        self.tools.close_hints()
        self.match.stop_thinking()

    def on_event(self, event: pygame.Event) -> bool:
        hovered = self._controls.hovered
        if event.type == pygame.MOUSEBUTTONDOWN:
            if not self.table.busy or _is_beside_the_table(hovered):
                return False
            self._skip()
            picks = isinstance(hovered, Pile) and self.match.viewer is not None and self.composer.acting is not None
            if not (picks or self._settings.confirm_moves):
                self._pile_stage += 1  # Drumming on a pile would take two.
            return not picks
        if event.type != pygame.KEYDOWN:
            return False
        if self.tools.press(event):
            return True
        if with_command(event):
            return False
        if event.key in PRESSING and self.table.busy and kind_of(self._controls.focus) is not TableId.RAIL:
            self._skip()
            return True
        return move_keys.press(event.key, self.composer, self._controls)

    def draw(self, frame: Frame) -> None:
        settled = not self.table.busy
        note = self.mode.note(settled)
        layout = table_layout(frame.canvas.rect.size, len(self.match.seats) + (note is not None))
        focus = self.table.view.to_move if self.match.viewer is None else self.match.viewer
        status = partial(captions.status, self.match, self.table.view, self._blink if settled else None)
        board = self.table.draw(frame, layout, focus, status)
        draw_prompt(frame, layout.bar, self.prompt(board, note.task if note else ""))
        rail.draw_heading(frame.canvas, layout, *captions.heading(self.mode, self.table.view, settled))
        self._draw_rail(board)
        if note:
            guide.draw_note(frame, layout.panels[-1].rect, note, list(map(self.tools.button, note.commands)))
        self.guide.point(board, self.mode.pointer() if settled else None)
        self._draw_handover(board)

    def prompt(self, board: Board, task: str = "") -> Prompt:
        if message := self.mode.message(not self.table.busy):
            return Prompt(message.title, message.detail, buttons=list(map(self.tools.button, message.commands)))
        if draft := self.composer.draft:
            greeting = self.mode.greeting() or captions.greeting(self.match, self.table.view)
            prompt = prompt_for(board, draft, greeting)
            # The usual advice on picking gems could suggest a move that the mode would refuse.
            picking = self.composer.acting is not None and bool(draft.gems) and not draft.is_ready
            return replace(prompt, detail=task, warning=False) if task and (picking or not prompt.buttons) else prompt
        if self.table.busy:
            title = tr("{name} plays", name=self._played_by) if self.match.moves_played else tr("Dealing")
            return Prompt(title, tr("Click anywhere to skip ahead."))
        title = tr("{name} is thinking", name=self._mover_name)
        return Prompt(title, tr("Meanwhile, point at anything to look at it more closely."))

    @property
    def _mover_name(self) -> str:
        return self.match.names[self.table.view.to_move or 0]

    def _tell(self, beats: list[Beat]) -> None:
        self._played_by = self._mover_name
        self._handover = 0
        self._turns_shown += 1
        self.composer.draft = None
        self.tools.close_hints()
        self.table.tell(beats)

    def _skip(self) -> None:
        self.table.timeline.skip()
        self._advance()

    def _advance(self) -> bool:
        """Do what the mode says comes next, once the table has caught up. Returns whether an AI is thinking."""
        self.mode.prepare()
        if self.match.ai_failed:
            self.match.ai_failed = False
            self._notices.say(tr("The AI met an error, so a simpler one made this move. The details are in the log."))
        moving = tr("One moment: the pieces are still moving.")
        self.composer.why_not = tr("The game is over.") if self.match.finished else moving
        if self.table.busy:
            return False
        match self.mode.next():
            case Reply(move):
                pace = self._settings
                self.table.point_at(move, _AI_HOLDS[pace.ai_pace] * ANIMATION_SPEEDS[pace.animation_pace])
                self._tell(self.match.play(move))
            case Leap(title, text):
                self.snap()
                self.table.announce(title, text)
            case Wait(why, thinking):
                self.composer.why_not = why
                return thinking
            case Decide() if self.composer.draft is None:
                self._begin_decision()
            case Over() if not self._announced:
                self._announced = True
                self._go.results(self.match)
        return False

    def _begin_decision(self) -> None:
        draft = self.composer.draft = Draft(self.match.own_view(), shared=self.match.viewer is None)
        if draft.secrets and isinstance(whole_of(self._controls.hovered), Held):
            self._controls.move(None)  # It was the last player who left the pointer there.
        self._controls.stir()
        if self.mode.announces_turns and draft.view.phase is Phase.ACTION:
            self._notices.sounds.play("turn")
            self._handover = _HANDOVER if len(self.match.people) > 1 else 0

    def _draw_rail(self, board: Board) -> None:
        frame, layout = board.frame, board.layout
        if self.tools.hints:
            self.tools.hints.draw(board, rail.draw_box(frame.canvas, layout, tr("Hints")))
        elif sidebar := self.mode.sidebar():
            self.guide.draw_sidebar(frame, rail.draw_box(frame.canvas, layout, sidebar.title), sidebar)
        else:
            self.table.logbook.draw(frame, rail.draw_box(frame.canvas, layout, tr("Logbook")))
        rail.draw_buttons(frame, layout, self.tools.for_rail())

    def _draw_handover(self, board: Board) -> None:
        frame, draft = board.frame, self.composer.draft
        if self._handover and frame.live:
            frame.moving = True
            alpha = 1 if frame.calm else min(1, self._handover / 0.25, (_HANDOVER - self._handover) / 0.15)
            if alpha and draft and draft.is_empty:
                draw_handover(frame.canvas, board.layout.bar, self.table.view.to_move or 0, self._mover_name, alpha)


def _is_beside_the_table(spot: SpotId | None) -> bool:
    """The rail's buttons and the log act at once, whatever the pieces are doing."""
    return kind_of(spot) is TableId.RAIL or whole_of(spot) is TableId.LOGBOOK
