"""The keys that work in every scene."""

from collections.abc import Mapping

import pygame

from splendor.ui.controls import Action, Controls
from splendor.ui.stack import Scene

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_ONCE = (*ENTER, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_F1, pygame.K_F11, pygame.K_h, *range(pygame.K_1, pygame.K_7))
_PAGES = {pygame.K_PAGEUP: -4, pygame.K_PAGEDOWN: 4}


def with_command(event: pygame.Event) -> bool:
    """Ctrl, or Cmd on macOS. Not AltGr, which Windows reports as Ctrl+Alt and which types letters such as ż."""
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not event.mod & pygame.KMOD_ALT


class Keyboard:
    """A key that is held down repeats, unless repeating would flip something back and forth."""

    def __init__(self, controls: Controls, everywhere: Mapping[int, Action]) -> None:
        self._controls = controls
        self._everywhere = everywhere
        self._held: set[int] = set()

    def press(self, event: pygame.Event, scene: Scene) -> None:
        repeat = event.key in self._held
        self._held.add(event.key)
        # pygame repeats by a timer, which runs on through a slow frame although the key has been let go.
        if not repeat or (event.key not in _ONCE and pygame.key.get_pressed()[event.key]):
            if event.key in self._everywhere:
                self._everywhere[event.key]()
            else:
                _press_key(scene, self._controls, event)

    def release(self, event: pygame.Event) -> None:
        self._held.discard(event.key)


def _press_key(scene: Scene, controls: Controls, event: pygame.Event) -> None:
    if scene.on_event(event):
        pass
    elif event.key == pygame.K_ESCAPE:
        scene.on_escape()
    elif event.key == pygame.K_TAB:
        controls.tab(-1 if event.mod & pygame.KMOD_SHIFT else 1)
    elif event.key in _ARROWS:
        controls.arrow(*_ARROWS[event.key])
    elif event.key in _PAGES:
        controls.scroll(_PAGES[event.key])
    elif event.key in (*ENTER, pygame.K_SPACE) and controls.focus is not None:
        controls.activate()
    elif event.key in ENTER:
        scene.on_enter()
