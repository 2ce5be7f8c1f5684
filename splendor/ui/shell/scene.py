"""Scenes, and the stack that one loop drives."""

from collections.abc import Hashable, Iterable
from functools import cached_property

import pygame

from splendor.text.language import tr, trc
from splendor.ui.audio.mood import Mood
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Common, SpotId
from splendor.ui.widgets.button import Button
from splendor.ui.widgets.scroll import Scroll


class Scene:
    """A screen or dialog.

    Only the top scene is updated and gets input. One that is not `opaque` is drawn over those below.
    """

    opaque = True
    stack: "SceneStack"  # Set as the scene is pushed.

    @cached_property
    def page(self) -> Scroll:
        """How its page or side panel is stretched and scrolled."""
        return Scroll(Common.SHEET)

    @property
    def mood(self) -> Mood | None:
        """What the music should be. With None it is up to the scenes below."""
        return None

    @property
    def whose_turn(self) -> tuple[int, str] | None:
        """Between people, the seat and name of the one who is to act."""
        return None

    def stage(self, spot: SpotId | None) -> Hashable:
        """A value that changes when a press on `spot` comes to mean something else, for `InputGuard`."""
        return None

    def draw(self, frame: Frame) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether the scene needs another frame even without input."""
        return False

    def on_event(self, event: pygame.Event) -> bool:
        """Handle a key, typed text, a mouse press or a dropped file before the controls do.

        Returns whether it was used.
        """
        return False

    def shortcuts(self) -> Iterable[Button]:
        """The buttons whose `keys` work now, drawn or not. A key that `on_event` leaves presses its button."""
        return ()

    def on_late_press(self) -> None:
        """Called for a click or key that was meant for an earlier screen. At most it may skip an animation."""

    def on_interrupted(self, why: str) -> None:
        """Called when the player may be unable to go on, as when a controller is unplugged."""

    def on_enter(self) -> None:
        """Called when Enter is pressed with no control in focus."""

    def on_escape(self) -> None:
        self.close()

    def on_resume(self) -> None:
        """Called when the scene above closes."""

    def on_language(self) -> None:
        """Called when the language changes. A scene that can lie under Settings must renew any words that it keeps."""

    def on_exit(self) -> None:
        """Called when the scene leaves the stack for good: stop any background work."""

    def close(self) -> None:
        self.stack.remove(self)

    def back_button(self) -> Button:
        return Button(Common.BACK, trc("leave this screen", "Back"), self.close)


class Overlay(Scene):
    """A scene that is drawn over those below, such as a dialog."""

    opaque = False

    def cancel_button(self) -> Button:
        return Button(Common.CANCEL, tr("Cancel"), self.close)


class SceneStack:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def mood(self) -> Mood | None:
        return next((scene.mood for scene in reversed(self.scenes) if scene.mood is not None), None)

    def visible(self) -> list[Scene]:
        floor = max(index for index, scene in enumerate(self.scenes) if scene.opaque)
        return self.scenes[floor:]

    def push(self, scene: Scene) -> None:
        scene.stack = self
        self.scenes.append(scene)

    def remove(self, scene: Scene) -> None:
        """Close a scene and all above it. The bottom one stays."""
        if scene in self.scenes[1:]:
            self.cut_to(self.scenes.index(scene))
            self.top.on_resume()

    def home(self, then: Scene | None = None) -> None:
        """Go back to the bottom scene, and on to another if one is given."""
        self.cut_to(1)
        if then is None:
            self.top.on_resume()
        else:
            self.push(then)

    def cut_to(self, depth: int) -> None:
        while len(self.scenes) > depth:
            self.scenes.pop().on_exit()
