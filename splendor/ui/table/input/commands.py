"""The table's built-in commands, and turning any command into a button."""

from dataclasses import dataclass, replace
from functools import partial
from typing import assert_never

from splendor.play.modes.commands import Builtin, Command, OpenFeature, OpenStudy, StartGame, hint_command
from splendor.play.modes.mode import Mode
from splendor.play.modes.table_extras import TableExtras
from splendor.play.voyage.mode import IslandGame
from splendor.text.language import tr, trc
from splendor.ui.shell.hotspot import Action
from splendor.ui.shell.ids import Nth
from splendor.ui.shell.navigation import Navigation
from splendor.ui.table.coach.coaching import Coaching
from splendor.ui.table.ids import TableId
from splendor.ui.table.input.composer import Composer
from splendor.ui.table.pause_menu import PauseScene
from splendor.ui.widgets.button import Button


@dataclass
class TableCommands:
    """`on_change` is called when a command has moved the match to another position."""

    _go: Navigation
    _mode: Mode
    _composer: Composer
    _coaching: Coaching
    on_change: Action
    on_leave: Action

    def __post_init__(self) -> None:
        self._match = self._mode.match

    def for_rail(self, extras: TableExtras) -> list[Button]:
        return [replace(button, id=Nth(TableId.RAIL, button.id)) for button in map(self.button, extras.commands)]

    def button(self, command: Builtin | Command) -> Button:
        it = self._builtin(command) if isinstance(command, Builtin) else command
        return Button(it.id, it.label, self._action(it), it.primary, it.refusal, it.icon, it.tip, keys=it.keys)

    def shortcuts(self) -> list[Button]:
        extras = self._mode.table_extras()
        commands = [*extras.commands, *(each for box in (extras.message, extras.note) if box for each in box.commands)]
        if self._match.saver.is_kept:
            commands.append(Builtin.SAVE_AS)
        coach = self._coaching.threats_button(), self._coaching.show_me_button(), self._coaching.outlook_button()
        return [*map(self.button, commands), *filter(None, coach)]

    def show_results(self) -> None:
        self._go.results(self._mode, self.button)

    def pause(self, why: str = "") -> None:
        restart = self._mode.restart if isinstance(self._mode, IslandGame) else None
        self._go.show(PauseScene(self._go, self._match, self.on_change, why, restart))

    def escape(self) -> None:
        if self._coaching.close():
            return
        if button := next((each for each in self.shortcuts() if "escape" in each.keys), None):
            button.action()
        elif question := self._mode.table_extras().leave_question:
            self._go.ask(*question, trc("verb", "Leave"), self.on_leave)
        else:
            self.on_leave()

    def _action(self, command: Command) -> Action:
        match command.action:
            case Builtin() as builtin:
                return self._action(self._builtin(builtin))
            case OpenFeature(name, options):
                return partial(self._go.feature, name, **options)
            case StartGame(deal):
                return lambda: self._go.table(deal())
            case OpenStudy(make):
                return lambda: self._go.study(make())
            case action:
                return action

    def _builtin(self, id: Builtin) -> Command:
        match id:
            case Builtin.UNDO:
                refusal = "" if self._match.history.can_undo else tr("There is no move of yours to take back.")
                tip = tr("Back to your last decision")
                return Command(id, tr("Undo"), self._undo, "undo", False, self._no_undo or refusal, tip, ("ctrl+z",))
            case Builtin.REDO:
                refusal = "" if self._match.history.can_redo else tr("There is nothing to redo.")
                tip, keys = tr("Forward again"), ("ctrl+y", "ctrl+shift+z")
                return Command(id, tr("Redo"), self._redo, "redo", False, self._no_undo or refusal, tip, keys)
            case Builtin.HINT if self._coaching.hints:
                return replace(hint_command(self._coaching.close_hints, ""), label=trc("verb", "Close"), icon="close")
            case Builtin.HINT:
                refusal = "" if self._composer.draft else tr("Hints come on your own turn.")
                refusal = refusal if self._match.setup.allow_hints else tr("Hints were turned off for this game.")
                tip = tr("Show the best moves. A win then counts as assisted.")
                return hint_command(self._coaching.open_hints, refusal, tip)
            case Builtin.MENU:
                # Translators: what the Menu button leads to.
                tip = tr("Save, settings and rules")
                return Command(id, tr("Menu"), self.pause, "menu", tip=tip, keys=("escape",))
            case Builtin.RULES:
                return Command(id, tr("Rules"), self._go.rules, icon="book")
            case Builtin.SETTINGS:
                return Command(id, tr("Settings"), self._go.settings, icon="gear")
            case Builtin.BACK:
                return Command(id, trc("leave this screen", "Back"), self.on_leave, icon="left")
            case Builtin.RESULTS:
                return Command(id, tr("Results"), self.show_results, primary=True)
            case Builtin.SAVE_AS:
                return Command(id, tr("Save as…"), partial(self._go.save_as, self._match), keys=("ctrl+s",))
            case _:
                assert_never(id)

    @property
    def _no_undo(self) -> str:
        return "" if self._match.setup.allow_undo else tr("Undo was turned off for this game.")

    def _undo(self) -> None:
        if self._match.history.undo_unrates:
            self._coaching.after_asking(tr("Take back your move?"), tr("Undo"), self._take_back)
            return
        if (seat := self._match.history.undo_exposes) is None:
            self._take_back()
            return
        text = tr(
            "Going back further would let everyone see a card that {name} reserved blind. "
            "The log will show it, and a win by anyone else will count as assisted.",
            name=self._match.names[seat],
        )
        self._go.ask(tr("Undo and show a secret?"), text, tr("Undo"), self._take_back)

    def _take_back(self) -> None:
        self._match.history.undo()
        self.on_change()

    def _redo(self) -> None:
        self._match.history.redo()
        self.on_change()
