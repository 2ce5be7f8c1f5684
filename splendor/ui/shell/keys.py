"""The keys that work in every scene, on any keyboard layout."""

import sys
import unicodedata
from dataclasses import dataclass, field

import pygame

from splendor.ui.shell.controls import Controls
from splendor.ui.shell.hotspot import Action
from splendor.ui.shell.input_guard import InputGuard
from splendor.ui.shell.notices import Notices
from splendor.ui.shell.scene import Scene
from splendor.ui.widgets.button import Button

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
PRESSING = (*ENTER, pygame.K_SPACE)
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_PAGES = {pygame.K_PAGEUP: -4, pygame.K_PAGEDOWN: 4}
_REPEATING = (*_ARROWS, *_PAGES, pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_z, pygame.K_y)
_KEYPAD = dict(zip(range(pygame.K_KP1, pygame.K_KP0 + 1), b"1234567890", strict=True))
_US_LAYOUT = dict(enumerate(b"abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A))


def with_command(event: pygame.Event) -> bool:
    """Whether Ctrl is held, or Cmd on macOS.

    AltGr does not count: Windows reports it as Ctrl+Alt, and it types letters.
    """
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not event.mod & pygame.KMOD_ALT


def shortcut_key(key: int, scancode: int) -> int:
    """The key that a press counts as: a Latin letter as itself on any layout, any other as the US key in its place."""
    if key in _KEYPAD:
        return _KEYPAD[key]
    if 0 < key < 128 or key > sys.maxunicode or scancode not in _US_LAYOUT:
        return key
    is_latin = unicodedata.name(chr(key), "").startswith("LATIN")
    return key if is_latin and scancode < pygame.KSCAN_1 else _US_LAYOUT[scancode]


@dataclass
class Keyboard:
    """Routes key presses.

    A held key repeats only if it steps through something, and only in the scene where it went down.
    """

    _controls: Controls
    _notices: Notices
    _input_guard: InputGuard
    rules: Action
    full_screen: Action
    mac_full_screen: Action
    composing: bool = False  # An input method has unfinished text, and the keys are its own.
    _held: dict[int, Scene] = field(default_factory=dict)

    def press(self, event: pygame.Event, scene: Scene) -> None:
        key = shortcut_key(event.key, event.dict.get("scancode", 0))
        if key not in self._held:
            self._held[key] = scene
        # pygame repeats by a timer, which runs on through a slow frame although the key has been let go.
        elif not (key in _REPEATING and self._held[key] is scene and pygame.key.get_pressed()[event.key]):
            return
        if self.composing:
            return
        if key == pygame.K_F11 or (key in ENTER and event.mod & pygame.KMOD_ALT):
            self.full_screen()
        elif key == pygame.K_f and event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_GUI:
            self.mac_full_screen()
        elif key == pygame.K_F1:
            self.rules()
        elif self._is_meant(key):
            pressed = pygame.Event(pygame.KEYDOWN, key=key, mod=event.mod, pad=event.dict.get("pad", False))
            _press_key(scene, self._controls, self._notices, pressed)
        else:
            scene.on_late_press()

    def release(self, event: pygame.Event) -> None:
        self._held.pop(shortcut_key(event.key, event.dict.get("scancode", 0)), None)

    def _is_meant(self, key: int) -> bool:
        if key in PRESSING:
            return self._input_guard.means_key()
        self._input_guard.other_key()
        return not self._input_guard.scene_is_new


def _press_key(scene: Scene, controls: Controls, notices: Notices, event: pygame.Event) -> None:
    if scene.on_event(event):
        pass
    elif event.key == pygame.K_ESCAPE:
        scene.on_escape()
    elif button := _button_for(event, scene):
        button.press(notices)
    elif event.key == pygame.K_TAB:
        controls.tab(-1 if event.mod & pygame.KMOD_SHIFT else 1)
    elif event.key in _ARROWS:
        controls.arrow(*_ARROWS[event.key])
    elif event.key in _PAGES:
        controls.scroll(_PAGES[event.key])
    elif event.key in PRESSING and controls.focus is not None:
        controls.activate()
    elif event.key in ENTER:
        scene.on_enter()


def _button_for(event: pygame.Event, scene: Scene) -> Button | None:
    """Shift is ignored unless a shortcut names it."""
    buttons = {key: button for button in scene.shortcuts() for key in button.keys}
    ctrl, name = "ctrl+" * with_command(event), pygame.key.name(event.key)
    shifted = buttons.get(f"{ctrl}shift+{name}") if event.mod & pygame.KMOD_SHIFT else None
    return shifted or buttons.get(ctrl + name)
