"""The ways from one scene to another, kept in one place so that scenes need not import each other."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from splendor.ai.levels import Level, is_compiled
from splendor.play.analysis import Analysis
from splendor.play.match import Match
from splendor.storage.errors import SaveError
from splendor.storage.record import Record
from splendor.ui.controls import Action
from splendor.ui.scenes.about import AboutScene
from splendor.ui.scenes.dialog import DialogScene
from splendor.ui.scenes.menu import MenuScene
from splendor.ui.scenes.review import ReviewScene
from splendor.ui.scenes.rules import RulesScene
from splendor.ui.scenes.saves import SavesScene
from splendor.ui.scenes.settings import SettingsScene
from splendor.ui.scenes.setup import SLOW_AI, SetupScene
from splendor.ui.scenes.statistics import StatisticsScene
from splendor.ui.scenes.table import TableScene
from splendor.ui.scenes.tutorial import TutorialScene
from splendor.ui.widgets.button import Button

if TYPE_CHECKING:
    from splendor.ui.app import App

_UNSAVED = "Leave without saving?"


class Routes:
    def __init__(self, app: App) -> None:
        self._app = app
        self._scenes = app.scenes

    def start(self) -> None:
        self._scenes.push(MenuScene(self._app))

    def setup(self, level: Level | None = None) -> None:
        self._scenes.home(SetupScene(self._app, level))

    def table(self, record: Record, *, only_looking: bool = False) -> None:
        """A save that is `only_looking` gets no autosave until something changes."""

        def sit_down() -> None:
            match = Match(record, self._app.library)
            if not (match.finished or only_looking):
                match.autosave()
            if len(match.people) < len(match.seats) and not is_compiled():
                self._app.notices.say(SLOW_AI)
            self._scenes.home(TableScene(self._app, match))

        self.leave_table(sit_down)

    def leave_table(self, then: Action) -> None:
        """Do something that closes the open game, asking first if moves would be lost."""
        match = self._open_match()
        asked = isinstance(self._scenes.top, DialogScene) and self._scenes.top.title == _UNSAVED
        if match and match.unsaved and not match.autosave() and not asked:
            text = "This game cannot be saved just now. If you leave, the moves since it was last saved are lost."
            self.ask(_UNSAVED, text, Button("Leave", then))
        else:
            then()

    def open_file(self, path: Path) -> None:
        """The open game is replaced only once the whole file has been replayed and found good."""
        if record := self._read(path):
            self.table(record, only_looking=record.slot is None)

    def review(self, analysis: Analysis) -> None:
        self._scenes.push(ReviewScene(self._app, analysis, owns_analysis=False))

    def review_file(self, path: Path) -> None:
        record = self._read(path)
        # Asking the match, not the file's heading, keeps a live game's secrets out of the review.
        if record and Match(record, None).finished and record.game.cursor:
            self._scenes.push(ReviewScene(self._app, Analysis(record, self._app.library), owns_analysis=True))
        elif record:
            self.tell("Nothing to review", "Only a finished game with at least one move can be reviewed.")

    def tutorial(self) -> None:
        self._app.settings.tutorial_offered = True
        self._app.save_settings()
        self._scenes.home(TutorialScene(self._app))

    def saves(self) -> None:
        self._scenes.push(SavesScene(self._app))

    def statistics(self) -> None:
        self._scenes.push(StatisticsScene(self._app))

    def settings(self) -> None:
        self._scenes.push(SettingsScene(self._app))

    def about(self) -> None:
        self._scenes.push(AboutScene(self._app))

    def rules(self) -> None:
        """Opens the rules from anywhere, or closes them if they are open."""
        opened = [scene for scene in self._scenes.scenes if isinstance(scene, RulesScene)]
        if opened:
            opened[0].close()
        else:
            self._scenes.push(RulesScene(self._app))

    def tell(self, title: str, text: str) -> None:
        self._scenes.push(DialogScene(self._app, title, text))

    def ask(self, title: str, text: str, yes: Button) -> None:
        self._scenes.push(DialogScene(self._app, title, text, yes))

    def save_open_game(self) -> bool:
        match = self._open_match()
        return match is not None and match.autosave()

    def _open_match(self) -> Match | None:
        matches = (scene.match for scene in self._scenes.scenes if isinstance(scene, TableScene))
        return next((match for match in matches if not match.finished), None)

    def _read(self, path: Path) -> Record | None:
        try:
            return self._app.library.open(path)
        except SaveError as error:
            self.tell("This game cannot be opened", f"{path.name}\n{error}")
            return None
