"""What a controller's buttons do. They move the keyboard's focus, and press controls by their `Purpose`."""

from weakref import WeakKeyDictionary

import pygame
from pygame import Vector2

from splendor.text.language import tr
from splendor.ui.shell.controls import Controls, Device
from splendor.ui.shell.hotspot import Hotspot, Purpose, Role
from splendor.ui.shell.ids import SpotId, whole_of
from splendor.ui.shell.input_guard import InputGuard
from splendor.ui.shell.keys import Keyboard
from splendor.ui.shell.notices import Notices
from splendor.ui.shell.pads import DIRECTIONS, SCROLLS, Family, Pad, PadButton, Pads
from splendor.ui.shell.scene import Scene, SceneStack

EVENTS = (
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
)
_PRESSES = {
    PadButton.X: Purpose.MAIN,
    PadButton.Y: Purpose.SECOND,
    PadButton.B: Purpose.BACK,
    PadButton.MENU: Purpose.MENU,
    PadButton.VIEW: Purpose.HINT,
    PadButton.LEFT_TRIGGER: Purpose.UNDO,
    PadButton.RIGHT_TRIGGER: Purpose.REDO,
    PadButton.LEFT_SHOULDER: Purpose.PREVIOUS,
    PadButton.RIGHT_SHOULDER: Purpose.NEXT,
}
# Where a button has nothing to press, it takes the focus round these.
_JUMPS = {PadButton.LEFT_SHOULDER: Purpose.ON_OFFER, PadButton.RIGHT_SHOULDER: Purpose.SUPPLY}


def target_of(button: PadButton, controls: Controls) -> Hotspot | None:
    """The control that a button would press or jump to now, which is where its glyph is drawn."""
    here = controls.spot(controls.focus)
    if button is PadButton.A:
        return here if here and here.on_click else None
    if button in _PRESSES and (spots := controls.serving(_PRESSES[button])):
        centre = Vector2(here.rect.center if here else (0, 0))
        return min(
            spots,
            key=lambda spot: (
                spot.state.disabled,
                whole_of(spot.id) != controls.focus,
                centre.distance_to(spot.rect.center),
            ),
        )
    stops = controls.serving(_JUMPS[button]) if button in _JUMPS else []
    start = next((index + 1 for index, spot in enumerate(stops) if spot is here), 0)
    return next((spot for spot in stops[start:] + stops[:start] if spot is not here), None)


class PadInput:
    """Any pad works anywhere, except that between people who hold one each, a pad waits for its holder's turn.

    A pad belongs to the person on whose turn it is first used. Opening any dialog forgets whose it is.
    """

    def __init__(
        self, scenes: SceneStack, controls: Controls, keyboard: Keyboard, guard: InputGuard, notices: Notices
    ) -> None:
        self.pads = Pads()
        self.family = Family.XBOX  # Of the pad that was last touched.
        self._scenes = scenes
        self._controls = controls
        self._keyboard = keyboard
        self._guard = guard
        self._notices = notices
        self._holders: dict[Pad, int] = {}
        self._scene: Scene | None = None
        self._left_on: WeakKeyDictionary[Scene, SpotId] = WeakKeyDictionary()

    def on_event(self, event: pygame.Event) -> None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self.pads.add(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            if (pad := self.pads.remove(event.instance_id)) and pad.used:
                self._holders.pop(pad, None)
                self._notices.say(why := tr("A controller was disconnected."))
                self._scenes.top.on_interrupted(why)
        elif press := self.pads.read(event):
            self._press(*press)

    def update(self, seconds: float) -> None:
        if press := self.pads.repeat(seconds):
            self._press(*press)

    def keep_focus(self) -> bool:
        """Call once a frame is laid out. While a pad is in use something has the focus. Returns whether it moved."""
        controls, scene = self._controls, self._scenes.top
        is_new, self._scene = scene is not self._scene, scene
        if is_new:
            self._holders.clear()
        if controls.device is not Device.PAD:
            return False
        before = controls.focus
        if (is_new or before is None) and (start := self._start_in(scene)):
            controls.set_focus(start.id)
        if controls.focus is not None:
            self._left_on[scene] = controls.focus
        return controls.focus != before

    def _start_in(self, scene: Scene) -> Hotspot | None:
        """Where the focus last was, or else an empty field, or else the main button."""
        spots = self._controls.focusable()
        empty = [spot for spot in spots if spot.role is Role.TEXT_FIELD and not spot.state.value]
        last = [spot for spot in spots if spot.id == self._left_on.get(scene)]
        main = [spot for spot in spots if spot.purpose is Purpose.MAIN]
        offered = [spot for spot in spots if spot.purpose in _JUMPS.values()]
        return next(iter(last + empty + main + offered + spots), None)

    def _press(self, pad: Pad, button: PadButton) -> None:
        controls = self._controls
        controls.reset_idle()
        self.family = pad.family
        if controls.device is not Device.PAD:
            controls.use(Device.PAD)
            self.keep_focus()
            if button is PadButton.A or button in DIRECTIONS:
                return  # This press only shows where the focus is.
        if button is not PadButton.MENU and not self._may_act(pad):
            return
        target = target_of(button, controls)
        if button in DIRECTIONS:
            self._guard.other_key()
            controls.arrow(*DIRECTIONS[button])
        elif button in SCROLLS:
            controls.scroll(SCROLLS[button])
        elif button is PadButton.A:
            self._type(pygame.K_SPACE)
        elif button is PadButton.B or (button is PadButton.MENU and target is None):
            self._type(pygame.K_ESCAPE)
        elif target and target.purpose in _JUMPS.values():
            self._guard.other_key()
            controls.set_focus(target.id)
        elif target and self._is_meant(button):
            self._notices.dismiss_refusal()
            controls.click(target.id)
        else:
            self._scenes.top.on_late_press()

    def _is_meant(self, button: PadButton) -> bool:
        if button in (PadButton.X, PadButton.Y):
            return self._guard.means_key()
        self._guard.other_key()
        return not self._guard.scene_is_new

    def _type(self, key: int) -> None:
        """Act as that key. `pad` tells a field that is being edited that this is no space."""
        self._notices.dismiss_refusal()
        event = pygame.Event(pygame.KEYDOWN, key=key, mod=0, pad=True)
        self._keyboard.press(event, self._scenes.top)
        self._keyboard.release(event)

    def _may_act(self, pad: Pad) -> bool:
        if (turn := self._scenes.top.whose_turn) is None:
            return True
        seat, name = turn
        if self._holders.setdefault(pad, seat) == seat or seat not in self._holders.values():
            return True
        if self._notices.current is None:
            self._notices.say(tr("{name} is playing, on another controller. To swap, pause and resume.", name=name))
        return False
