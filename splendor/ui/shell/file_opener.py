"""Opening a file that was dropped, named on the command line or chosen from a list."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from splendor.play.match.help import cost_of_looking
from splendor.play.match.match import Match
from splendor.play.review.game_review import GameReview
from splendor.play.study.opening import study_of_record
from splendor.storage.errors import SaveError
from splendor.storage.file_kinds import FileKind, kind_of
from splendor.storage.library import Library
from splendor.storage.saves.record import Record
from splendor.text.files import FileFault
from splendor.text.language import listed, tr, trc
from splendor.text.punctuation import joined
from splendor.ui.shell.hotspot import Action
from splendor.ui.shell.navigation import Navigation


@dataclass
class FileOpener:
    """`_before_import` clears the way for a person's file, and then calls what it is given."""

    _go: Navigation
    _library: Library
    _before_import: Callable[[Action], None]

    def open_file(self, path: Path) -> None:
        match kind_of(path):
            case FileKind.CHALLENGE:
                from splendor.ui.challenges.accept_dialog import open_challenge

                open_challenge(self._go, self._library, path)
            case FileKind.PERSON:
                from splendor.ui.profiles.transfer import begin_import

                begin_import(self._go, self._library, path, self._before_import)
            case FileKind.STUDY:
                self.study_file(path)
            case FileKind.PROFILE:
                # Translators: a title: the files hold only part of somebody's profile.
                self._go.tell(tr("Only part of a person"), tr(FileFault.ONLY_A_PROFILE))
            case _:
                self._open_save(path)

    def study_file(self, path: Path) -> None:
        if kind_of(path) is FileKind.STUDY or path.parent == self._library.studies.folder:
            try:
                self._go.study(self._library.studies.open(path))
            except SaveError as error:
                self._go.tell(tr("This study cannot be opened"), f"{path.name}\n{error}")
        elif record := self._read(path):
            self._study_game(record)

    def review_file(self, path: Path) -> None:
        record = self._read(path)
        # Asking the match, not the file's heading, keeps a live game's secrets out of the review.
        if record and Match(record, None).finished and record.game.cursor:
            self._go.review(GameReview(record, self._library), owned=True)
        elif record:
            self._go.tell(tr("Nothing to review"), tr("Only a finished game with at least one move can be reviewed."))

    def _open_save(self, path: Path) -> None:
        """The open game is replaced only once the whole file has been replayed and found good."""
        if record := self._read(path):
            self._as_its_owner(record, partial(self._go.table, record, only_looking=record.file is None))

    def _study_game(self, record: Record) -> None:
        game = record.setup.copy_of or record.id

        def open_study() -> None:
            self._library.live.note_help(game)
            self._go.study(study_of_record(record, self._library.studies))

        if cost := cost_of_looking(self._library, game):
            text = joined(tr("This game is still going, so studying it counts as help."), cost)
            self._go.ask(tr("Study this game?"), text, trc("verb", "Study"), open_study)
        else:
            open_study()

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
            names=listed(owner.shown_name for owner in owners),
            name=people.current.shown_name,
        )
        self._go.ask(tr("Somebody else’s game"), text, tr("Play as {name}", name=owners[0].shown_name), switch)

    def _read(self, path: Path) -> Record | None:
        try:
            return self._library.open(path)
        except SaveError as error:
            self._go.tell(tr("This game cannot be opened"), f"{path.name}\n{error}")
            return None
