"""Opening scenes. Each is made here, and given just what it uses.

Each is imported when it is first opened, so that the menu waits for none of them.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from pkgutil import resolve_name

from splendor.ai.opponents.levels import is_compiled
from splendor.content.cast import Character
from splendor.play.match.help import cost_of_looking
from splendor.play.match.match import Match
from splendor.play.modes.commands import Command
from splendor.play.modes.mode import Mode
from splendor.play.review.game_review import GameReview
from splendor.play.setup.share_codes import BadCode
from splendor.play.study.opening import study_of_record
from splendor.play.study.session import StudySession
from splendor.storage.challenges import Challenge
from splendor.storage.errors import SaveError
from splendor.storage.file_kinds import FileKind, kind_of
from splendor.storage.library import Library
from splendor.storage.saves.record import Record, Seat
from splendor.storage.settings import Settings
from splendor.storage.studies.study import Study
from splendor.storage.transfer.copied_folders import mark_people
from splendor.text.files import FileFault
from splendor.text.language import listed, tr, trc
from splendor.ui.menu.scene import MenuScene
from splendor.ui.rules.scene import RulesScene
from splendor.ui.saves.unsaved_dialog import UnsavedScene
from splendor.ui.shell.controls import Action, Controls
from splendor.ui.shell.dialog import DialogScene
from splendor.ui.shell.notices import Notices
from splendor.ui.shell.scene import Scene, SceneStack
from splendor.ui.shell.window import Window
from splendor.ui.widgets.button import Button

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
            names = listed(person.name for person in copied)
            text = tr("A folder was copied here from another computer: {names}.", names=names)
            self.tell(tr("Only part of a person"), text + "\n" + tr(FileFault.ONLY_A_PROFILE))

    def main_menu(self) -> None:
        self._leave_table(self._scenes.home)

    def quit(self) -> None:
        stop = partial(setattr, self, "running", False)

        def unless_progress_is_lost() -> None:
            if self._library.flush():
                stop()
            else:
                text = tr("Your latest progress cannot be saved just now. If you quit, it may be lost.")
                self.ask(tr("Quit without saving?"), text, tr("Quit anyway"), stop)

        match = self._open_match()  # A game that cannot be saved has a question of its own.
        self._leave_table(
            stop if match and match.saver.unsaved and not match.saver.autosave() else unless_progress_is_lost
        )

    def setup(self, opponent: Character | None = None) -> None:
        from splendor.ui.setup.scene import SetupScene

        self._leave_table(
            lambda: self._scenes.home(SetupScene(self, self._library, self._settings, self._controls, opponent))
        )

    def table(self, record: Record, *, only_looking: bool = False) -> None:
        """A save that is `only_looking` gets no autosave until something changes."""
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

        self._leave_table(open_table)

    def push_table(self, mode: Mode) -> None:
        self._scenes.push(self._table(mode))

    def show(self, scene: Scene) -> None:
        self._scenes.push(scene)

    def feature(self, name: str, **options: object) -> None:
        self._leave_table(lambda: self._scenes.home(resolve_name(FEATURES[name])(self, self._library, **options)))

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
        self._leave_table(lambda: self._scenes.home(self._table(Tutorial())))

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
        from splendor.ui.results.scene import ResultsScene

        # Begun now, so that accuracies reach the statistics and the review is ready sooner.
        review = GameReview(mode.match.for_review(), self._library)
        self._scenes.push(
            ResultsScene(self, mode, button_for, review, self._settings, self._notices.sounds, self.finish_grading)
        )

    def review(self, review: GameReview, *, owned: bool = False) -> None:
        self.study(study_of_record(review.record, self._library.studies), review, owned=owned)

    def studies(self) -> None:
        from splendor.ui.study.list_scene import StudiesScene

        self._scenes.push(StudiesScene(self, self._library))

    def study(self, study: Study, review: GameReview | None = None, *, owned: bool = False) -> None:
        from splendor.ui.study.scene import StudyScene

        session = StudySession(study, self._library.studies)
        self._scenes.push(StudyScene(self, session, self._settings, self._controls, self._notices, review, owned=owned))

    def study_file(self, path: Path) -> None:
        if kind_of(path) is FileKind.STUDY or path.parent == self._library.studies.folder:
            try:
                self.study(self._library.studies.open(path))
            except SaveError as error:
                self.tell(tr("This study cannot be opened"), f"{path.name}\n{error}")
        elif record := self._read(path):
            self._study_game(record)

    def ask_to_lose_study(self, then: Action) -> None:
        text = tr("Its latest changes could not be written. If you leave now, they are lost.")
        self.ask(tr("The study is not saved"), text, tr("Leave anyway"), then)

    def _study_game(self, record: Record) -> None:
        game = record.setup.copy_of or record.id

        def open_study() -> None:
            self._library.live.note_help(game)
            self.study(study_of_record(record, self._library.studies))

        if cost := cost_of_looking(self._library, game):
            text = " ".join((tr("This game is still going, so studying it counts as help."), cost))
            self.ask(tr("Study this game?"), text, trc("verb", "Study"), open_study)
        else:
            open_study()

    def open_file(self, path: Path) -> None:
        match kind_of(path):
            case FileKind.CHALLENGE:
                from splendor.ui.challenges.accept_dialog import open_challenge

                open_challenge(self, self._library, path)
            case FileKind.PERSON:
                from splendor.ui.profiles.transfer import begin_import

                begin_import(self, self._library, path, self._before_import)
            case FileKind.STUDY:
                self.study_file(path)
            case FileKind.PROFILE:
                self.tell(tr("Only part of a person"), tr(FileFault.ONLY_A_PROFILE))
            case _:
                self._open_save(path)

    def _before_import(self, then: Action) -> None:
        """The file may hold the open game, further on. Whoever comes has no need of the tutorial."""

        def from_the_menu() -> None:
            self._settings.tutorial_offered = True
            self._scenes.home()
            then()

        self._leave_table(from_the_menu)

    def _open_save(self, path: Path) -> None:
        """The open game is replaced only once the whole file has been replayed and found good."""
        if record := self._read(path):
            self._as_its_owner(record, partial(self.table, record, only_looking=record.file is None))

    def review_file(self, path: Path) -> None:
        record = self._read(path)
        # Asking the match, not the file's heading, keeps a live game's secrets out of the review.
        if record and Match(record, None).finished and record.game.cursor:
            self.review(GameReview(record, self._library), owned=True)
        elif record:
            self.tell(tr("Nothing to review"), tr("Only a finished game with at least one move can be reviewed."))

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
        match = self._open_match()
        return match is not None and match.saver.autosave() and not match.finished

    def _as_its_owner(self, record: Record, then: Action) -> None:
        """Somebody else's unfinished game is played on only as them, since its result will be theirs."""
        people = self._library.people
        owners = people.roster().owners(record.seats, record.saved_at)
        if record.status.finished or not owners or people.current.id in {owner.id for owner in owners}:
            then()
            return

        def switch() -> None:
            people.switch(owners[0])
            then()

        text = tr(
            "This game belongs to {names}, and you are playing as {name}.",
            names=listed(owner.name for owner in owners),
            name=people.current.name,
        )
        self.ask(tr("Somebody else’s game"), text, tr("Play as {name}", name=owners[0].name), switch)

    def _table(self, mode: Mode) -> Scene:
        from splendor.ui.table.scene import TableScene

        return TableScene(self, mode, self._settings, self._controls, self._notices)

    def _leave_table(self, then: Action) -> None:
        """Do something that closes the open game, asking first if moves or its result would be lost."""
        for question in [scene for scene in self._scenes.scenes if isinstance(scene, UnsavedScene)]:
            question.close()  # Asking twice, as by a double-click on the window's close button, is no answer.

        def leave() -> None:
            self._library.close()
            then()

        match = self._open_match()
        if match and match.saver.unsaved and not match.saver.autosave():
            self._scenes.push(UnsavedScene(self, match, then))
        elif all(session.save() for session in self._open_studies()):
            leave()
        else:
            self.ask_to_lose_study(leave)

    def _open_studies(self) -> list[StudySession]:
        return [session for scene in self._scenes.scenes if (session := getattr(scene, "session", None))]

    def _open_match(self) -> Match | None:
        modes = (getattr(scene, "mode", None) for scene in self._scenes.scenes)
        return next((mode.match for mode in modes if mode and mode.match.saver.is_kept), None)

    def _read(self, path: Path) -> Record | None:
        try:
            return self._library.open(path)
        except SaveError as error:
            self.tell(tr("This game cannot be opened"), f"{path.name}\n{error}")
            return None
