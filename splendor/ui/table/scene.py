"""A live table, for any mode: what is drawn on it, and where its input goes."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

import pygame

from splendor.engine.moves import Move
from splendor.play.match.targets import NobleTile, Pile
from splendor.play.modes.mode import Mode
from splendor.play.modes.table_extras import TableExtras
from splendor.storage.settings import Settings
from splendor.text.language import tr, trc
from splendor.ui.audio.mood import Mood, ending_mood
from splendor.ui.results.win_animation import DAWN
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import SpotId, kind_of, whole_of
from splendor.ui.shell.keys import PRESSING, with_command
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.notices import Notices
from splendor.ui.shell.scene import Scene
from splendor.ui.table.board import Board
from splendor.ui.table.coach.coaching import Coaching
from splendor.ui.table.coach.highlights import draw_guesses
from splendor.ui.table.director import Director
from splendor.ui.table.ids import TableId
from splendor.ui.table.input import move_keys
from splendor.ui.table.input.commands import TableCommands
from splendor.ui.table.input.composer import Composer
from splendor.ui.table.input.readouts import Readouts
from splendor.ui.table.layout import below_conditions, table_layout
from splendor.ui.table.narration import narration
from splendor.ui.table.panels import captions, guide, rail, recent_moves, turn_banner
from splendor.ui.table.panels.conditions import draw_conditions
from splendor.ui.table.panels.prompt import prompt_for
from splendor.ui.table.panels.prompt_bar import Prompt, draw_prompt
from splendor.ui.table.tabletop import Tabletop
from splendor.ui.widgets.button import Button
from splendor.ui.widgets.scroll import Scroll


class TableScene(Scene):
    def __init__(self, go: Navigation, mode: Mode, settings: Settings, controls: Controls, notices: Notices) -> None:
        self.mode = mode
        self.match = match = mode.match
        self.composer = Composer(notices, settings, self.play, always_confirm=mode.table_extras().always_confirm)
        self.table = Tabletop(match.seats, match.nobles, match.view, self.composer, notices.sounds)
        self.coaching = Coaching(go, mode, self.composer, settings, self._commit)
        self.commands = TableCommands(go, mode, self.composer, self.coaching, on_change=self.snap, on_leave=self.close)
        self.readouts = Readouts(go, self.table, controls, notices, self._time_left)
        self._conditions_scroll = Scroll(TableId.CONDITIONS)
        self.guide = guide.Guide()
        self.director = Director(
            mode,
            self.table,
            settings,
            controls,
            notices,
            on_moved=self.coaching.end_decision,
            on_over=self.commands.show_results,
            on_pause=self.commands.pause,
        )
        self._settings = settings
        self._controls = controls
        self._notices = notices
        self._blink = 0.0
        self._pile_stage = 0
        self.director.begin()

    @property
    def mood(self) -> Mood:
        if self.director.results_shown:
            return ending_mood(self.match)
        return Mood.LAST_ROUND if self.table.view.last_round else Mood.TABLE

    @property
    def extras(self) -> TableExtras:
        return self.mode.table_extras(settled=not self.table.busy)

    @property
    def whose_turn(self) -> tuple[int, str] | None:
        seat, people = self.table.view.to_move, self.match.human_seats
        return (seat, self.match.names[seat]) if len(people) > 1 and seat is not None and seat in people else None

    def stage(self, spot: SpotId | None) -> Hashable:
        if _is_beside_the_table(spot):
            return None
        # A person alone among AIs may reach for the gems before their turn has come: the piles cannot have moved.
        if isinstance(spot, Pile) and self.match.viewer is not None:
            return self._pile_stage
        note = self.extras.note
        return self.director.moves_shown, self.table.busy, note and note.progress, self.director.look

    def snap(self) -> None:
        self.director.snap()

    def play(self, move: Move) -> None:
        """A person's move."""
        if objection := self.mode.objection(move):
            self.composer.cancel()
            self._notices.refuse(objection)
        else:
            self.coaching.submit(move)

    def update(self, seconds: float) -> bool:
        self._blink += seconds
        return self.director.update(seconds) | self.coaching.update(seconds)

    def on_late_press(self) -> None:
        if self.table.busy:
            self.director.skip()

    def on_interrupted(self, why: str) -> None:
        if self.match.clock.in_use and not self.match.finished:
            self.commands.pause(why)

    def on_enter(self) -> None:
        self.director.end_look()
        spoken = self.extras.note or self.extras.message
        if spoken and spoken.commands:
            self.commands.button(spoken.commands[-1]).press(self._notices)

    def shortcuts(self) -> list[Button]:
        return [*self.readouts.buttons(), *self.commands.shortcuts()]

    def on_escape(self) -> None:
        self.commands.escape()

    def on_resume(self) -> None:
        self.director.resume()

    def on_language(self) -> None:
        self.mode.on_language()
        self.director.reword()
        if self.coaching.threats:
            self.coaching.threats.reword()

    def on_exit(self) -> None:
        self.coaching.end_decision()
        self.match.ai.stop()

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN:
            return self._press(self._controls.hovered)
        if event.type != pygame.KEYDOWN or with_command(event):
            return False
        if event.key in PRESSING and kind_of(self._controls.focus) is not TableId.RAIL:
            if self.table.busy:
                self.director.skip()
                return True
            if self.director.look and self._controls.focus is not TableId.PASS:
                self.director.press_during_look(wants_to_see=event.key == pygame.K_SPACE)
                return True
        return move_keys.press(event.key, self.composer, self._controls)

    def draw(self, frame: Frame) -> None:
        settled, director, extras = not self.table.busy, self.director, self.extras
        note = extras.note
        layout = table_layout(
            frame.canvas.rect.size, len(self.match.seats) + (note is not None), seats=self.table.seat_rules
        )
        focus = self.table.view.to_move if self.match.viewer is None else self.match.viewer
        status = partial(captions.status, self.match, self.table.view, self._blink if settled else None)
        board = self.table.draw(frame, layout, focus, status)
        director.speech.draw(frame, layout)
        self._draw_bar(board, extras)
        heading = captions.heading(self.match, extras.subtitle, self.table.view, settled)
        rail.draw_heading(frame.canvas, layout, *heading)
        if extras.guessed_cards:
            frame.on_top.insert(0, partial(draw_guesses, board, extras.guessed_cards))
        if note:  # Before the log, so that the keys scroll the note if it needs it.
            self.guide.draw_note(frame, layout.panels[-1].rect, note, list(map(self.commands.button, note.commands)))
        self._draw_rail(board, extras)
        self.guide.point(board, extras.pointer if settled else None)
        self._draw_turn(board, extras)
        if self.table.view.last_round:
            frame.canvas.prefetch(DAWN, frame.canvas.rect.size)

    def prompt(self, board: Board, extras: TableExtras) -> Prompt:
        if message := extras.message:
            return Prompt(message.title, message.detail, buttons=list(map(self.commands.button, message.commands)))
        if self.coaching.is_slow:
            # Translators: the guard is the setting “Blunder guard”.
            detail = tr("The guard is looking at this move.")
            return Prompt(tr("One moment"), detail)
        if draft := self.composer.draft:
            task = extras.note.task if extras.note else ""
            greeting = extras.turn_prompt or captions.greeting(self.match, self.table.view)
            prompt = prompt_for(board, draft, greeting)
            # The usual advice on picking gems could suggest a move that the mode would refuse.
            picking = self.composer.acting is not None and bool(draft.gems) and not draft.is_ready
            return replace(prompt, detail=task, warning=False) if task and (picking or not prompt.buttons) else prompt
        if self.table.busy:
            title = (
                tr("{name} plays", name=self.director.played_by)
                if self.match.moves_played
                else trc("the cards are being dealt", "Dealing")
            )
            return Prompt(title, tr("Click anywhere to skip ahead."))
        if look := self.director.look:
            return look.prompt(self.match.names[self.table.view.to_move or 0], self.director.end_look)
        title = tr("{name} is thinking", name=captions.player_for(self.match, self.table.view.to_move or 0))
        return Prompt(title, tr("Meanwhile, point at anything to look at it more closely."))

    def _time_left(self) -> int | None:
        seat = self.match.person_to_move
        own = None if seat is None else captions.time_shown(self.match, seat)
        return self.extras.time_left if own is None else own

    def _commit(self, move: Move) -> None:
        self.director.play(move)
        self._pile_stage += 1

    def _press(self, spot: SpotId | None) -> bool:
        """Returns whether the press only hurried things along."""
        look = self.director.look
        if _is_beside_the_table(spot):
            return False
        if not self.table.busy:
            if look and whole_of(spot) != look.place:
                self.director.end_look()
                return True
            return False
        self.director.skip()
        picks = isinstance(spot, Pile) and self.match.viewer is not None and self.composer.acting is not None
        if not (picks or self._settings.confirm_moves):
            self._pile_stage += 1  # Drumming on a pile would take two.
        return not picks

    def _draw_bar(self, board: Board, extras: TableExtras) -> None:
        prompt, draft, seat = self.prompt(board, extras), self.composer.acting, self.table.view.to_move or 0
        if (transcript := board.frame.canvas.transcript) is not None:
            transcript += narration(board, prompt, extras, settled=not self.table.busy)
        # Below a game's conditions the log may be too short to show a whole round.
        shows_recent = self.director.shows_whose_turn or (len(self.match.seats) > 2 and self.director.conditions.lines)
        if shows_recent and draft and not (prompt.buttons or self.coaching.is_slow):
            turns = recent_moves.turns_since(self.table.logbook.entries, seat)
            board.part(
                "recent moves", draft.view.last_round, recent_moves.draw_bar, seat, prompt.title, prompt.detail, turns
            )
        else:
            draw_prompt(board.frame, board.layout.bar, prompt)

    def _draw_rail(self, board: Board, extras: TableExtras) -> None:
        frame, layout, buttons = board.frame, board.layout, self.commands.for_rail(extras)
        if not self.coaching.draw(board):
            taken = draw_conditions(board, self.director.conditions, self._conditions_scroll, self.director.come_back)
            layout = below_conditions(layout, taken)
            if sidebar := extras.sidebar:
                self.guide.draw_sidebar(frame, rail.draw_box(frame.canvas, layout, sidebar.title), sidebar)
            else:
                room = rail.draw_box(frame.canvas, layout, tr("Logbook"))
                foot = self.coaching.foot_button() or next(iter(buttons[4:]), None)
                self.table.logbook.draw(frame, rail.draw_foot(frame, room, foot))
        rail.draw_buttons(frame, layout, buttons)

    def _draw_turn(self, board: Board, extras: TableExtras) -> None:
        director, draft, seat = self.director, self.composer.acting, self.table.view.to_move
        if extras.time_left is not None:
            turn_banner.draw_plaque(board, self.match.viewer or 0, extras.time_left)
            board.frame.wants_frame_soon |= self.composer.draft is not None
        if seat is None or self.match.finished:
            return
        if director.shows_whose_turn or self.match.clock.in_use:
            turn_banner.draw_plaque(board, seat, captions.time_shown(self.match, seat))
        if director.look and not self.table.busy:
            director.look.draw(board)
        if director.shows_whose_turn and draft and draft.is_empty:
            recent_moves.mark_new(board, director.new_cards)
            if director.ribbon and board.frame.live and not isinstance(self._controls.hovered, NobleTile):
                turn_banner.draw_ribbon(board, seat, director.ribbon)


def _is_beside_the_table(spot: SpotId | None) -> bool:
    """The rail's buttons and the log act at once, whatever the pieces are doing."""
    return kind_of(spot) is TableId.RAIL or whole_of(spot) is TableId.LOGBOOK
