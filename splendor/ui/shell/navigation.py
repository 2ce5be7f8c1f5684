"""Where a scene can send the player. `routes.py` knows how, so that scenes need not import each other."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from splendor.content.cast import Character
from splendor.engine.state import State
from splendor.storage.challenges import Challenge
from splendor.storage.saves.record import Record, Seat
from splendor.storage.studies.study import Study
from splendor.ui.shell.hotspot import Action
from splendor.ui.shell.scene import Scene
from splendor.ui.widgets.button import Button

if TYPE_CHECKING:
    from splendor.play.match.match import Match
    from splendor.play.modes.commands import Command
    from splendor.play.modes.mode import Mode
    from splendor.play.review.game_review import GameReview


class Navigation(Protocol):
    def main_menu(self) -> None: ...

    def quit(self) -> None: ...

    def setup(self, opponent: Character | None = None) -> None: ...

    def table(self, record: Record, *, only_looking: bool = False) -> None:
        """A save that is `only_looking` gets no autosave until something changes."""

    def push_table(self, mode: Mode) -> None:
        """Open a table over the present scene, which Back returns to."""

    def show(self, scene: Scene) -> None:
        """Open a scene over the present one."""

    def feature(self, name: str, **options: object) -> None:
        """Leave the table for the first screen of a way to play. `name` is a key of `routes.FEATURES`."""

    def people(self) -> None: ...

    def exercises(self, person: str | None = None) -> None:
        """For the person with that id, or else whoever is playing."""

    def tutorial(self) -> None: ...

    def save_as(self, match: Match) -> None: ...

    def challenge(self, challenge: Challenge, persons: Sequence[Seat] = ()) -> None:
        """Offer to send it to a friend. Give the `persons` who may also play it here, if it is yet to be played."""

    def results(self, mode: Mode, button_for: Callable[[Command], Button]) -> None: ...

    def review(self, review: GameReview, *, owned: bool = False) -> None: ...

    def open_file(self, path: Path) -> None: ...

    def review_file(self, path: Path) -> None: ...

    def studies(self) -> None: ...

    def editor(self, state: State | None = None) -> None:
        """Open the position editor over the present scene, on that position or else as it was left."""

    def study(self, study: Study) -> None:
        """Open the study table over the present scene."""

    def study_file(self, path: Path) -> None:
        """A study's file, or a save. For a game that is still going, the player is first told the cost."""

    def ask_to_lose_study(self, then: Action) -> None: ...

    def saves(self) -> None: ...

    def statistics(self) -> None: ...

    def settings(self) -> None: ...

    def rules(self) -> None: ...

    def tell(self, title: str, text: str) -> None: ...

    def ask(self, title: str, text: str, yes: str, then: Action) -> None: ...
