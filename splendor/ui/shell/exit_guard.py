"""Saving the open game and studies before they are left, and asking first if that fails."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from splendor.storage.library import Library
from splendor.text.language import tr
from splendor.ui.saves.unsaved_dialog import UnsavedScene
from splendor.ui.shell.hotspot import Action
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import SceneStack

if TYPE_CHECKING:
    from splendor.play.match.match import Match
    from splendor.play.study.session import StudySession


@dataclass
class ExitGuard:
    _go: Navigation
    _scenes: SceneStack
    _library: Library

    def leave(self, then: Action) -> None:
        """Do something that closes the open game, asking first if moves or its result would be lost."""
        for question in [scene for scene in self._scenes.scenes if isinstance(scene, UnsavedScene)]:
            question.close()  # Asking twice, as by a double-click on the window's close button, is no answer.

        def close() -> None:
            self._library.close()
            then()

        match = self.open_match()
        if match and match.saver.unsaved and not match.saver.autosave():
            self._scenes.push(UnsavedScene(self._go, match, then))
        elif all(session.save() for session in self._open_studies()):
            close()
        else:
            self._go.ask_to_lose_study(close)

    def quit(self, stop: Action) -> None:
        def unless_progress_is_lost() -> None:
            if self._library.flush():
                stop()
            else:
                text = tr("Your latest progress cannot be saved just now. If you quit, it may be lost.")
                self._go.ask(tr("Quit without saving?"), text, tr("Quit anyway"), stop)

        match = self.open_match()  # A game that cannot be saved has a question of its own.
        self.leave(stop if match and match.saver.unsaved and not match.saver.autosave() else unless_progress_is_lost)

    def open_match(self) -> Match | None:
        modes = (getattr(scene, "mode", None) for scene in self._scenes.scenes)
        return next((mode.match for mode in modes if mode and mode.match.saver.is_kept), None)

    def _open_studies(self) -> list[StudySession]:
        return [session for scene in self._scenes.scenes if (session := getattr(scene, "session", None))]
