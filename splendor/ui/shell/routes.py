"""Opening scenes. Each is made here, and given just what it uses.

Each is imported when it is first opened, so that the menu waits for none of them, nor for the AI.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from splendor.content.cast import Character
from splendor.engine.state import State
from splendor.play.setup.share_codes import BadCode
from splendor.storage.challenges import Challenge
from splendor.storage.library import Library
from splendor.storage.saves.record import Record, Seat
from splendor.storage.settings import Settings
from splendor.storage.studies.study import Study
from splendor.storage.transfer.copied_folders import mark_people
from splendor.text.files import FileFault
from splendor.text.language import listed, tr
from splendor.ui.menu.scene import MenuScene
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.dialog import DialogScene
from splendor.ui.shell.exit_guard import ExitGuard
from splendor.ui.shell.hotspot import Action
from splendor.ui.shell.notices import Notices
from splendor.ui.shell.scene import Scene, SceneStack
from splendor.ui.shell.window import Window
from splendor.ui.widgets.button import Button

if TYPE_CHECKING:
    from splendor.play.editor.editor import Editor
    from splendor.play.match.match import Match
    from splendor.play.modes.commands import Command
    from splendor.play.modes.mode import Mode
    from splendor.play.review.game_review import GameReview
    from splendor.ui.shell.file_opener import FileOpener

# The first screen of each way to play. It is called with the navigation and the library.
FEATURES = {
    "daily": "splendor.ui.daily.scene:DailyScene",
    "expeditions": "splendor.ui.expeditions.scene:expeditions_scene",
    "puzzles": "splendor.ui.puzzles.scene:PuzzlesScene",
    "voyage": "splendor.ui.voyage.scene:voyage_scene",
}


@dataclass
class Routes:
    """Implements `Navigation`."""

    _scenes: SceneStack
    _library: Library
    _settings: Settings
    _window: Window
    _controls: Controls
    _notices: Notices
    running: bool = True
    _grading: GameReview | None = None
    _editor: Editor | None = None  # One for all its scenes, kept even if its file cannot be written.

    def __post_init__(self) -> None:
        self._guard = ExitGuard(self, self._scenes, self._library)

    @cached_property
    def _files(self) -> FileOpener:
        from splendor.ui.shell.file_opener import FileOpener

        return FileOpener(self, self._library, self._before_import)

    def start(self) -> None:
        self._scenes.push(MenuScene(self, self._library, self._settings))

    def welcome(self) -> None:
        """Ask the first launch's questions, unless they were answered or anybody has played here."""
        library, person = self._library, self._library.people.current
        if self._settings.tutorial_offered or person.experience or library.people.all() != [person]:
            return
        if library.is_blank(person) and not library.saves():
            from splendor.ui.welcome.scene import WelcomeScene

            self._scenes.push(WelcomeScene(self, library, self._settings, self._controls))

    def tell_of_copied_people(self) -> None:
        if copied := mark_people(self._library):
            names = listed(person.shown_name for person in copied)
            text = tr("A folder was copied here from another computer: {names}.", names=names)
            self.tell(tr("Only part of a person"), text + "\n" + tr(FileFault.ONLY_A_PROFILE))

    def main_menu(self) -> None:
        self._guard.leave(self._scenes.home)

    def quit(self) -> None:
        self._guard.quit(partial(setattr, self, "running", False))

    def setup(self, opponent: Character | None = None) -> None:
        from splendor.ui.setup.scene import SetupScene

        self._guard.leave(
            lambda: self._scenes.home(SetupScene(self, self._library, self._settings, self._controls, opponent))
        )

    def table(self, record: Record, *, only_looking: bool = False) -> None:
        from splendor.ai.opponents.levels import is_compiled
        from splendor.play.modes.for_save import mode_for
        from splendor.ui.saves.unfinished_dialog import question_before
        from splendor.ui.setup.options import SLOW_AI

        def open_table() -> None:
            if question := question_before(self, self._library, record):
                self._scenes.push(question)
                return
            mode = mode_for(record, self._library)
            if not (mode.match.finished or only_looking):
                mode.match.saver.autosave()
            if len(mode.match.human_seats) < len(record.seats) and not is_compiled():
                self._notices.say(tr(SLOW_AI))
            self._scenes.home(self._table(mode))

        self._guard.leave(open_table)

    def push_table(self, mode: Mode) -> None:
        self._scenes.push(self._table(mode))

    def show(self, scene: Scene) -> None:
        self._scenes.push(scene)

    def feature(self, name: str, **options: object) -> None:
        self._guard.leave(lambda: self._scenes.home(resolve_name(FEATURES[name])(self, self._library, **options)))

    def people(self) -> None:
        from splendor.ui.profiles.scene import PeopleScene

        self._scenes.push(PeopleScene(self, self._library, self._controls, self._notices))

    def exercises(self, person: str | None = None) -> None:
        from splendor.ui.review.exercises_scene import ExercisesScene

        self._scenes.push(ExercisesScene(self, self._library, person))

    def tutorial(self) -> None:
        from splendor.play.tutorial.mode import Tutorial

        self._settings.tutorial_offered = True
        self._library.save_settings(self._settings)
        self._guard.leave(lambda: self._scenes.home(self._table(Tutorial())))

    def save_as(self, match: Match) -> None:
        from splendor.ui.table.pause_menu import SaveAsScene

        self._scenes.push(SaveAsScene(self, match, self._controls, self._notices))

    def challenge(self, challenge: Challenge, persons: Sequence[Seat] = ()) -> None:
        from splendor.ui.challenges.send_dialog import SendScene

        try:
            self._scenes.push(SendScene(self, self._library.path, challenge, persons))
        except BadCode as error:
            self.tell(tr("This game cannot be sent"), str(error))

    def results(self, mode: Mode, button_for: Callable[[Command], Button]) -> None:
        from splendor.play.review.game_review import GameReview
        from splendor.ui.results.scene import ResultsScene

        # Begun now, so that accuracies reach the statistics and the review is ready sooner.
        review = GameReview(mode.match.for_review(), self._library)
        self._scenes.push(
            ResultsScene(self, mode, button_for, review, self._settings, self._notices.sounds, self.finish_grading)
        )

    def review(self, review: GameReview, *, owned: bool = False) -> None:
        from splendor.play.study.opening import study_of_record

        self.study(study_of_record(review.record, self._library.studies), review, owned=owned)

    def studies(self) -> None:
        from splendor.ui.study.list_scene import StudiesScene

        self._scenes.push(StudiesScene(self, self._library))

    def editor(self, state: State | None = None) -> None:
        from splendor.play.editor.editor import Editor
        from splendor.ui.editor.scene import EditorScene

        self._editor = editor = self._editor or Editor(self._library.sketches)
        if state:
            editor.load(state)
        else:
            editor.reread()
        self._scenes.push(EditorScene(self, editor, self._library, self._settings, self._controls, self._notices))

    def study(self, study: Study, review: GameReview | None = None, *, owned: bool = False) -> None:
        from splendor.play.study.session import StudySession
        from splendor.ui.study.scene import StudyScene

        session = StudySession(study, self._library.studies)
        self._scenes.push(StudyScene(self, session, self._settings, self._controls, self._notices, review, owned=owned))

    def ask_to_lose_study(self, then: Action) -> None:
        text = tr("Its latest changes could not be written. If you leave now, they are lost.")
        self.ask(tr("The study is not saved"), text, tr("Leave anyway"), then)

    def open_file(self, path: Path) -> None:
        self._files.open_file(path)

    def study_file(self, path: Path) -> None:
        self._files.study_file(path)

    def review_file(self, path: Path) -> None:
        self._files.review_file(path)

    def _before_import(self, then: Action) -> None:
        """The file may hold the open game, further on. Whoever comes has no need of the tutorial."""

        def from_the_menu() -> None:
            self._settings.tutorial_offered = True
            self._scenes.home()
            then()

        self._guard.leave(from_the_menu)

    def saves(self) -> None:
        from splendor.ui.saves.scene import SavesScene

        self._scenes.push(SavesScene(self, self._library, self._notices))

    def statistics(self) -> None:
        from splendor.ui.profiles.statistics_scene import StatisticsScene

        self._scenes.push(StatisticsScene(self, self._library.account))

    def settings(self) -> None:
        from splendor.ui.settings.scene import SettingsScene

        self._scenes.push(SettingsScene(self._library, self._settings, self._window, self._notices.sounds))

    def rules(self) -> None:
        """Opens the rules from anywhere, or closes them if they are open."""
        from splendor.ui.rules.scene import RulesScene

        if opened := [scene for scene in self._scenes.scenes if isinstance(scene, RulesScene)]:
            opened[0].close()
        else:
            self._scenes.push(RulesScene())

    def tell(self, title: str, text: str) -> None:
        self._scenes.push(DialogScene(title, text))

    def ask(self, title: str, text: str, yes: str, then: Action) -> None:
        self._scenes.push(DialogScene(title, text, (yes, then)))

    def finish_grading(self, review: GameReview | None) -> None:
        """See one review through after its scene has gone, so that its accuracies still reach the statistics."""
        if self._grading:
            self._grading.cancel()
        self._grading = review

    def poll(self) -> bool:
        """Returns whether work is going on behind the scenes."""
        if self._grading and not self._grading.poll():
            self._grading = None
        return self._grading is not None

    def save_open_game(self) -> bool:
        """Returns whether Continue will find it."""
        match = self._guard.open_match()
        return match is not None and match.saver.autosave() and not match.finished

    def _table(self, mode: Mode) -> Scene:
        from splendor.ui.table.scene import TableScene

        return TableScene(self, mode, self._settings, self._controls, self._notices)
