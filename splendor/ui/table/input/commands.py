"""The buttons that a mode offers beside the table, and their keys."""

from dataclasses import replace
from functools import partial
from typing import assert_never

import pygame

from splendor.play.modes.epilogue import Hall
from splendor.play.modes.mode import Command, Mode, Tool
from splendor.text.language import tr
from splendor.ui.shell.controls import Action
from splendor.ui.shell.ids import Nth
from splendor.ui.shell.keys import COMMAND_KEY, with_command
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.notices import Notices
from splendor.ui.table.coach.coaching import Coaching
from splendor.ui.table.ids import TableId
from splendor.ui.table.input.composer import Composer
from splendor.ui.widgets.button import Button


class Tools:
    """`on_change` is called when a tool has moved the match to another position."""

    def __init__(
        self,
        go: Navigation,
        mode: Mode,
        composer: Composer,
        coaching: Coaching,
        notices: Notices,
        *,
        on_change: Action,
        on_leave: Action,
    ) -> None:
        self._go = go
        self._mode = mode
        self._match = mode.match
        self._composer = composer
        self._coaching = coaching
        self._notices = notices
        self._on_change = on_change
        self._on_leave = on_leave

    def for_rail(self) -> list[Button]:
        buttons = (self.button(tool) for tool in self._mode.tools())
        return [replace(button, id=Nth(TableId.RAIL, button.id)) for button in buttons]

    def button(self, tool: Tool | Command) -> Button:
        if isinstance(tool, Tool):
            return self._usual(tool)
        action: Action
        if isinstance(tool.does, Hall):
            action = {Hall.VOYAGE: self._go.voyage, Hall.DAILY: self._go.daily}[tool.does]
        else:
            action = self._usual(tool.does).action if isinstance(tool.does, Tool) else tool.does
        return Button(tool.id, tool.label, action, tool.primary, tool.refusal, tool.icon)

    def press(self, event: pygame.Event) -> bool:
        """Returns whether the key belongs to a tool that is on offer."""
        if with_command(event) and event.key == pygame.K_s and self._match.is_kept:
            self._go.save_as(self._match)
            return True
        coaching = {pygame.K_t: self._coaching.threats_button, pygame.K_s: self._coaching.show_me_button}
        if not with_command(event) and event.key in coaching and (button := coaching[event.key]()):
            button.press(self._notices)
            return True
        undo = Tool.REDO if event.mod & pygame.KMOD_SHIFT else Tool.UNDO
        keys = {pygame.K_z: undo, pygame.K_y: Tool.REDO} if with_command(event) else {pygame.K_h: Tool.HINT}
        offered = {tool if isinstance(tool, Tool) else tool.id: tool for tool in self._mode.tools()}
        if event.key not in keys or keys[event.key] not in offered:
            return False
        self.button(offered[keys[event.key]]).press(self._notices)
        return True

    def escape(self) -> None:
        if self._coaching.close():
            return
        if Tool.MENU in self._mode.tools():
            self._pause()
        elif question := self._mode.leaving():
            self._go.ask(*question, tr("Leave"), self._on_leave)
        else:
            self._on_leave()

    def _usual(self, tool: Tool) -> Button:
        match tool:
            case Tool.UNDO:
                refusal = "" if self._match.can_undo else tr("There is no move of yours to take back.")
                tip = tr("Back to your last decision ({command}+Z)", command=COMMAND_KEY)
                return Button(tool, tr("Undo"), self._undo, False, self._no_undo or refusal, "undo", tip)
            case Tool.REDO:
                refusal = "" if self._match.can_redo else tr("There is nothing to redo.")
                tip = tr("Forward again ({command}+Y)", command=COMMAND_KEY)
                return Button(tool, tr("Redo"), self._redo, False, self._no_undo or refusal, "redo", tip)
            case Tool.HINT if self._coaching.hints:
                return Button(tool, tr("Close"), self._coaching.close_hints, icon="close")
            case Tool.HINT:
                refusal = "" if self._composer.draft else tr("Hints come on your own turn.")
                refusal = refusal if self._match.allow_hints else tr("Hints were turned off for this game.")
                tip = tr("Show the best moves (H). A win then counts as assisted.")
                return Button(tool, tr("Hint"), self._coaching.open_hints, False, refusal, "hint", tip)
            case Tool.MENU:
                return Button(tool, tr("Menu"), self._pause, icon="menu", tip=tr("Save, settings and rules (Esc)"))
            case Tool.RULES:
                return Button(tool, tr("Rules"), self._go.rules, icon="book")
            case Tool.SETTINGS:
                return Button(tool, tr("Settings"), self._go.settings, icon="gear")
            case Tool.BACK:
                return Button(tool, tr("Back"), self._on_leave, icon="left")
            case Tool.RESULTS:
                return Button(tool, tr("Results"), partial(self._go.results, self._match))
            case _:
                assert_never(tool)

    @property
    def _no_undo(self) -> str:
        return "" if self._match.allow_undo else tr("Undo was turned off for this game.")

    def _undo(self) -> None:
        if self._match.undo_unrates:
            self._coaching.after_asking(tr("Take back your move?"), tr("Undo"), self._take_back)
            return
        if (seat := self._match.undo_exposes) is None:
            self._take_back()
            return
        text = tr(
            "Going back further would let everyone see a card that {name} reserved blind. "
            "The log will show it, and a win by anyone else will count as assisted.",
            name=self._match.names[seat],
        )
        self._go.ask(tr("Undo and show a secret?"), text, tr("Undo"), self._take_back)

    def _take_back(self) -> None:
        self._match.undo()
        self._on_change()

    def _redo(self) -> None:
        self._match.redo()
        self._on_change()

    def _pause(self) -> None:
        self._go.pause(self._match, self._on_change)
