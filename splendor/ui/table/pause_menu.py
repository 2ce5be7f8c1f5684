"""The pause menu, and saving under a name."""

from enum import Enum, auto
from functools import partial

import pygame
from pygame import FRect

from splendor.engine.state import Phase
from splendor.play.match.match import Match
from splendor.play.modes.commands import StartGame
from splendor.storage.errors import SaveError
from splendor.storage.saves.record import MAX_TITLE
from splendor.storage.saves.titles import shown_title, stored_title, suggested_title
from splendor.text.game_kinds import KIND_LABELS
from splendor.text.house_rules import sentences
from splendor.text.language import listed, tr, trc
from splendor.text.punctuation import joined
from splendor.text.voyage import restart_question
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Action
from splendor.ui.shell.ids import Common
from splendor.ui.shell.keys import ENTER
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.notices import Notices
from splendor.ui.shell.scene import Overlay
from splendor.ui.table.clocks_dialog import ClocksScene
from splendor.ui.table.step_away_dialog import SteppingAwayScene
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.text_field import TextField


class Id(Enum):
    TITLE = auto()
    RESUME = auto()
    SAVE_AS = auto()
    SAVED_GAMES = auto()
    SETTINGS = auto()
    HOUSE_RULES = auto()
    STEP_AWAY = auto()
    LEAVE_FOR_LATER = auto()
    CLOCKS = auto()
    STOP_AND_SCORE = auto()
    RESTART = auto()
    GIVE_UP = auto()
    SAVE = auto()


class PauseScene(Overlay):
    def __init__(
        self, go: Navigation, match: Match, on_ended: Action, why: str = "", restart: StartGame | None = None
    ) -> None:
        """`why` is the reason, if the game has paused by itself. Only an island has a `restart`."""
        self._go = go
        self._match = match
        self._on_ended = on_ended
        self._why = why
        self._restart = restart

    def draw(self, frame: Frame) -> None:
        go = self._go
        leave_tip, over = (
            # Translators: “Continue” is a button of the main menu.
            tr("Back to the main menu. Continue brings you here again."),
            tr("The game is already over.") if self._match.finished else "",
        )
        nobody = "" if self._match.human_seats else tr("There is no person at this table to time.")
        buttons = [
            Button(Id.RESUME, tr("Resume"), self.close, primary=True),
            Button(Id.SAVE_AS, tr("Save as…"), partial(go.save_as, self._match)),
            Button(Id.SAVED_GAMES, tr("Saved games"), go.saves),
            Button(Common.RULES, tr("Rules"), go.rules),
            Button(Id.SETTINGS, tr("Settings"), go.settings),
            Button(Id.CLOCKS, tr("Clocks…"), self._show_clocks, refusal=self._why_fixed or nobody),
            Button(Id.LEAVE_FOR_LATER, tr("Leave for later"), go.main_menu, tip=leave_tip),
            Button(
                Id.STOP_AND_SCORE,
                # Translators: end the game and count the points.
                tr("Stop and score now"),
                self._ask_to_stop,
                refusal=self._why_fixed or self._why_not_score,
            ),
            Button(Id.GIVE_UP, tr("Give up"), self._ask_to_give_up, refusal=over),
        ]
        if self._restart:
            ask = partial(go.ask, *restart_question(), partial(self._start_over, self._restart))
            buttons.insert(-1, Button(Id.RESTART, tr("Restart"), ask, refusal=over))
        if twists := self._match.setup.twists:
            show = partial(go.tell, tr("House rules"), "\n".join(sentences(twists, len(self._match.seats))))
            buttons.insert(4, Button(Id.HOUSE_RULES, tr("House rules"), show))
        if len(self._match.human_seats) > 1 and not self._match.finished:
            tip = tr("Hand a seat to an AI, or take it back.")
            seats = SteppingAwayScene(self._match, self.close)
            # Translators: leave the table for a while, and let an AI play.
            buttons.insert(-3, Button(Id.STEP_AWAY, tr("Step away…"), partial(go.show, seats), tip=tip))
        resume, *others = buttons
        rows = [[resume], *(others[start : start + 2] for start in range(0, len(others), 2))]
        room = frames.dialog(frame, tr("Paused"), 1040, 264 + 80 * len(rows)).inflate(-50, 0)
        column = FRect(room.x, room.y + 6, room.w, room.h - 86)
        for row, rect in zip(rows, split(column, len(rows), 16, down=True), strict=True):
            button_row(frame, rect, row, theme.LABEL.x_large)
        note, ink = (
            (self._why, theme.LAMPLIGHT) if self._why else (tr("The game saves itself after every move."), theme.MIST)
        )
        frame.canvas.paragraph(
            note, (room.centerx, column.bottom + 24), theme.BODY.medium.ink(ink), room.w, CENTRE, height=62
        )

    def on_enter(self) -> None:
        self.close()

    def on_language(self) -> None:
        self._why = ""

    def _ask_to_give_up(self) -> None:
        text = tr("The game ends here for everyone, with no winner. It stays among your saved games, to be reviewed.")
        if self._match.help.rated:
            text = joined(text, tr("It counts as a loss for your rating."))
        elif not self._match.is_practice and (cost := KIND_LABELS[self._match.setup.origin.kind].loss_cost):
            text = joined(text, tr(cost))
        self._go.ask(tr("Give up this game?"), text, tr("Give up"), self._give_up)

    def _give_up(self) -> None:
        self.close()
        self._match.give_up()
        self._on_ended()

    def _start_over(self, restart: StartGame) -> None:
        self._give_up()
        self._go.table(restart.deal())

    @property
    def _why_fixed(self) -> str:
        """Why the game's clocks and length cannot be changed. Empty if they can."""
        if self._match.finished:
            return tr("The game is already over.")
        if self._match.help.rated:
            return tr("A rated game is played out as it was set up.")
        return "" if self._match.is_casual else tr("This game is played out as it was set up.")

    @property
    def _why_not_score(self) -> str:
        view = self._match.view
        if view.phase is Phase.NOBLE:
            return tr("A noble is waiting to be chosen. Finish this turn first.")
        return "" if any(player.points for player in view.players) else tr("Nobody has a point yet.")

    def _show_clocks(self) -> None:
        self._go.show(ClocksScene(self._match.seats, self._match.set_clock))

    def _ask_to_stop(self) -> None:
        match = self._match
        text = [tr("The game ends here, and whoever has the most points wins.")]
        if seat := match.view.to_move:
            text.append(tr("Yet to play in this round: {names}.", names=listed(match.names[seat:])))
        if len(match.human_seats) < len(match.seats):
            text.append(tr("With an AI at the table, a win counts as assisted."))
        self._go.ask(tr("Stop and score now?"), joined(*text), tr("Stop and score"), self._stop)

    def _stop(self) -> None:
        self.close()
        self._match.stop_and_score()
        self._on_ended()


class SaveAsScene(Overlay):
    def __init__(self, go: Navigation, match: Match, controls: Controls, notices: Notices) -> None:
        self._go = go
        self._controls = controls
        self._notices = notices
        self._match = match
        self._suggestion = suggested_title(match.seats)
        self._field = TextField(Id.TITLE, shown_title(self._suggestion, match.seats), MAX_TITLE)
        self._field.begin()

    def draw(self, frame: Frame) -> None:
        room = frames.dialog(frame, tr("Save this game"), 860, 420)
        frame.canvas.text(tr("A name for the list of saved games"), (room.x + 4, room.y + 16), theme.CAPTION.medium)
        self._field.draw(frame, FRect(room.x, room.y + 42, room.w, 62), tr("A name for the list of saved games"))
        buttons = [self.cancel_button(), Button(Id.SAVE, trc("verb", "Save"), self._save, primary=True)]
        button_row(frame, frames.footer(room, 540), buttons)

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key in ENTER and self._controls.focus is not Common.CANCEL:
            self._save()
            return True
        return self._field.on_event(event)

    def on_exit(self) -> None:
        self._field.end()

    def _save(self) -> None:
        title = stored_title(self._field.text, self._suggestion, self._match.seats) or self._suggestion
        try:
            self._match.saver.save_as(title)
        except SaveError as error:
            self._go.tell(tr("Not saved"), str(error))
        else:
            self.close()
            self._notices.say(tr("Saved as “{title}”.", title=shown_title(title, self._match.seats)))
