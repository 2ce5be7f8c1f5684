"""Keeps a screen reader up to date with the scene on top, speaks its news, and does what the reader asks."""

from collections.abc import Hashable
from enum import Enum, auto

import pygame
from accesskit import Action
from pygame import FRect

from splendor.text.language import tr
from splendor.text.reading import length_in_letters
from splendor.ui.gfx.transcript import Live, Transcript
from splendor.ui.screen_reader.adapter import REQUEST, Adapter
from splendor.ui.screen_reader.nodes import Announcement, Nodes
from splendor.ui.screen_reader.tree import Item, Kind, items_of, sentences, undrawn
from splendor.ui.shell.controls import Controls, Device
from splendor.ui.shell.desktop import TITLE
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role
from splendor.ui.shell.ids import whole_of
from splendor.ui.shell.notices import Notices
from splendor.ui.shell.pads import BUTTONS, DIRECTIONS
from splendor.ui.shell.scene import Scene, SceneStack

_WAKE = pygame.event.custom_type()
_WINDOW_EVENTS = pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST, pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED
_MOVING_FOCUS = pygame.K_TAB, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN
_PRESSES = pygame.KEYDOWN, pygame.MOUSEBUTTONUP, pygame.CONTROLLERBUTTONDOWN
_LINGERS = 1.5  # Seconds for which an announcement stays in the tree: on Windows the reader comes back for its words.
_BRIEF = 500  # Letters of a screen's text that are spoken unasked.
_PAGE = 4  # Notches of the wheel.


class Id(Enum):
    SCENE = auto()


class ScreenReader:
    """Until a reader comes, nothing is noted, built or sent."""

    def __init__(self, adapter: Adapter | None, scenes: SceneStack, controls: Controls, notices: Notices) -> None:
        self.tree: Item | None = None
        self._adapter = adapter
        self._scenes = scenes
        self._controls = controls
        self._notices = notices
        self._nodes = Nodes()
        self._announcements: list[Announcement] = []
        self._scene: Scene | None = None
        self._standing: set[str] = set()  # The text that was there in the last frame.
        self._pressed = False
        self._opened_with: set[str] | None = None  # The text so far offered, until a new scene comes to rest.

    @property
    def is_on(self) -> bool:
        return self._notices.unspoken is not None

    def turn(self, on: bool) -> None:
        self._notices.unspoken = [] if on else None
        self.tree, self._scene, self._nodes, self._announcements = None, None, Nodes(), []
        if on and self._adapter:
            self._adapter.follow_window()

    def poll(self) -> None:
        """Call it between frames. It wakes the loop if the reader needs one."""
        if self._adapter and (on := self._adapter.take_change()) is not None:
            self.turn(on)
        elif not (self._announcements and self._controls.now - self._announcements[0].time > _LINGERS):
            return
        pygame.event.post(pygame.Event(_WAKE))

    def on_event(self, event: pygame.Event) -> bool:
        """Returns whether it was for the reader alone."""
        if not self.is_on:
            return False
        if event.type == REQUEST:
            self._answer(event)
            return True
        if event.type == pygame.KEYDOWN and event.key == pygame.K_F6:
            self._notices.announce(self._all_text())
            return True
        if event.type in _WINDOW_EVENTS and self._adapter:
            self._adapter.follow_window()
        walks = event.type == pygame.KEYDOWN and event.key in _MOVING_FOCUS and self._controls.focus is not None
        walks |= event.type == pygame.CONTROLLERBUTTONDOWN and BUTTONS.get(event.button) in DIRECTIONS
        self._pressed |= event.type in _PRESSES and not walks
        return False

    def follow(self, frame: Frame, transcript: Transcript) -> None:
        """Tell the reader of a frame that has just been drawn."""
        scene, now = self._scenes.top, self._controls.now
        items = items_of(transcript, frame.spots)
        items += undrawn(scene.shortcuts(), items, self._notices)
        title = items[0].name if items and items[0].role is Kind.TEXT else TITLE
        role = Kind.SCREEN if scene.opaque else Kind.DIALOG
        self.tree = Item((Id.SCENE, id(scene)), role, title, FRect(frame.canvas.rect), children=items)

        news, self._notices.unspoken = self._notices.unspoken or [], []
        text = sentences(
            [*(notice.text for notice in news), *self._new_text(scene, self.tree, transcript, frame.moving)]
        )
        self._announcements = [each for each in self._announcements if now - each.time <= _LINGERS]
        if text:
            self._announcements.append(Announcement(text, any(notice.refusal for notice in news), now))
        update = self._nodes.update(self.tree, self._focus(self.tree), self._announcements, frame.canvas.zoom)
        if update is not None and self._adapter:
            self._adapter.send(update)

    def _focus(self, tree: Item) -> Hashable:
        """A field takes typing although nothing has the keyboard's focus."""
        if self._controls.focus is None:
            return next((item.key for item in tree.walk() if item.spot and item.spot.state.selection), None)
        return self._controls.focus

    def _new_text(self, scene: Scene, tree: Item, transcript: Transcript, moving: bool) -> list[str]:
        """A scene's live text as it appears or, if it has none, the text that came by opening it or by a press.

        What fades in as a scene opens, as the results do, is spoken once it is at rest.
        """
        live = [entry.text for entry in transcript if isinstance(entry, Live)]
        texts = live or [item.name for item in tree.walk() if item.role is Kind.TEXT]
        before, opened = self._standing, scene is not self._scene
        wanted, self._pressed = opened or self._pressed, False
        self._scene, self._standing = scene, set(texts)
        if opened:
            before = self._opened_with = set()
        elif self._opened_with is not None and not (moving or live):
            before, wanted = self._opened_with, True
        new = [text for text in dict.fromkeys(texts) if text not in before]
        if self._opened_with is not None:
            self._opened_with = self._opened_with.union(new if wanted else ()) if moving else None
        return new if live else _briefly([text for text in new if any(map(str.isalpha, text))]) if wanted else []

    def _all_text(self) -> str:
        items = self.tree.walk() if self.tree else ()
        return sentences(
            text for item in items if item.role in (Kind.TEXT, Role.INFO) for text in (item.name, item.description)
        )

    def _answer(self, request: pygame.Event) -> None:
        item, controls = self._nodes.items.get(request.target), self._controls
        if item is None or self._scenes.top is not self._scene:
            return
        if item.spot is None:
            if request.action == Action.CLICK:
                self._scenes.top.on_late_press()  # "Click anywhere to skip ahead."
            return
        spot, action, value = controls.spot(item.spot.id) or item.spot, request.action, request.value
        is_drawn = spot.id in controls.spots
        if not is_drawn and spot.rect:
            return  # It has gone since the reader was told of it.
        controls.reset_idle()
        controls.use(Device.MOUSE)
        self._pressed |= action != Action.FOCUS
        if action == Action.FOCUS and is_drawn:
            controls.set_focus(spot.id)
        elif action == Action.CLICK and is_drawn:
            controls.invoke(spot.id)
        elif action == Action.CLICK and spot.on_click:
            spot.on_click()
        elif action == Action.SET_VALUE and isinstance(value, str) and spot.role is Role.TEXT_FIELD:
            controls.invoke(spot.id)
            self._scenes.top.on_event(pygame.Event(pygame.KEYDOWN, key=pygame.K_a, mod=pygame.KMOD_CTRL))
            self._scenes.top.on_event(pygame.Event(pygame.TEXTINPUT, text=value))
        elif action == Action.SET_VALUE and isinstance(value, float) and isinstance(spot.state.value, float | int):
            self._step(spot, round(max(0.0, min(value, 100.0)) / 10 - spot.state.value * 10))
        elif action in (Action.INCREMENT, Action.SCROLL_DOWN):
            self._step(spot, 1)
        elif action in (Action.DECREMENT, Action.SCROLL_UP):
            self._step(spot, -1)

    def _step(self, spot: Hotspot, steps: int) -> None:
        """Move a slider by tenths, or a list by a page."""
        area = self._controls.spot(whole_of(spot.id))
        if spot.on_nudge:
            spot.on_nudge(steps)
        elif steps and area and area.on_wheel:
            area.on_wheel(_PAGE if steps > 0 else -_PAGE)


def _briefly(texts: list[str]) -> list[str]:
    room = _BRIEF
    for index, text in enumerate(texts):
        if room <= 0:
            return [*texts[:index], tr("Press F6 to hear the whole screen.")]
        room -= length_in_letters(text)
    return texts
