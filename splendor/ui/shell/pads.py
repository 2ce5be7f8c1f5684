"""Game controllers as they come and go, with their sticks, triggers and buttons turned into presses."""

import logging
import os
from dataclasses import dataclass, field
from enum import Enum, auto

import pygame
from pygame._sdl2 import controller

from splendor.ui.shell import sdl

_log = logging.getLogger(__name__)
_PUSHED, _RELEASED = 18_000, 11_000  # Of 32,767. The gap keeps a trembling stick from pressing twice.
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.11


class PadButton(Enum):
    """Named as on an Xbox pad. The left stick counts as the direction pad, and the right stick scrolls."""

    A = auto()
    B = auto()
    X = auto()
    Y = auto()
    VIEW = auto()
    MENU = auto()
    LEFT_SHOULDER = auto()
    RIGHT_SHOULDER = auto()
    LEFT_TRIGGER = auto()
    RIGHT_TRIGGER = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    SCROLL_UP = auto()
    SCROLL_DOWN = auto()


class Family(Enum):
    """Whose markings a pad's buttons have. The Steam Deck and unknown pads count as Xbox."""

    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()


DIRECTIONS = {PadButton.LEFT: (-1, 0), PadButton.RIGHT: (1, 0), PadButton.UP: (0, -1), PadButton.DOWN: (0, 1)}
SCROLLS = {PadButton.SCROLL_UP: -1, PadButton.SCROLL_DOWN: 1}
BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: PadButton.A,
    pygame.CONTROLLER_BUTTON_B: PadButton.B,
    pygame.CONTROLLER_BUTTON_X: PadButton.X,
    pygame.CONTROLLER_BUTTON_Y: PadButton.Y,
    pygame.CONTROLLER_BUTTON_BACK: PadButton.VIEW,
    pygame.CONTROLLER_BUTTON_START: PadButton.MENU,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: PadButton.LEFT_SHOULDER,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: PadButton.RIGHT_SHOULDER,
    pygame.CONTROLLER_BUTTON_DPAD_UP: PadButton.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: PadButton.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: PadButton.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: PadButton.RIGHT,
}
# Each way that an axis can be pushed, by stick or trigger. Of one stick's ways only one counts at a time.
AXES = (
    {
        PadButton.LEFT: (pygame.CONTROLLER_AXIS_LEFTX, -1),
        PadButton.RIGHT: (pygame.CONTROLLER_AXIS_LEFTX, 1),
        PadButton.UP: (pygame.CONTROLLER_AXIS_LEFTY, -1),
        PadButton.DOWN: (pygame.CONTROLLER_AXIS_LEFTY, 1),
    },
    {
        PadButton.SCROLL_UP: (pygame.CONTROLLER_AXIS_RIGHTY, -1),
        PadButton.SCROLL_DOWN: (pygame.CONTROLLER_AXIS_RIGHTY, 1),
    },
    {PadButton.LEFT_TRIGGER: (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1)},
    {PadButton.RIGHT_TRIGGER: (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1)},
)
# By SDL_GameControllerType.
_FAMILIES = dict.fromkeys((3, 4, 7), Family.PLAYSTATION) | dict.fromkeys((5, 11, 12, 13), Family.NINTENDO)


@dataclass(eq=False)
class Pad:
    device: controller.Controller  # Kept, since SDL reports only on pads that are open.
    family: Family
    used: bool = False
    axes: dict[int, int] = field(default_factory=dict)
    pushed: set[PadButton] = field(default_factory=set)


Press = tuple[Pad, PadButton]


class Pads:
    def __init__(self) -> None:
        self.attached: dict[int, Pad] = {}  # By SDL's instance id.
        self._started = False
        self._held: Press | None = None
        self._until_repeat = 0.0

    @property
    def is_repeating(self) -> bool:
        return self._held is not None

    def start(self) -> None:
        """Begin to look for pads. It can be slow, so the first frame does not wait for it."""
        if not self._started:
            self._started = True
            # Otherwise Steam's keyboard would open over ours. Steam+X still brings it.
            os.environ.setdefault("SDL_ENABLE_SCREEN_KEYBOARD", "0")
            try:
                controller.init()
            except pygame.error:
                _log.exception("Controllers cannot be used")

    def close(self) -> None:
        self.attached.clear()
        self._held = None
        if self._started:
            controller.quit()

    def add(self, index: int) -> None:
        try:
            device = controller.Controller(index)
        except pygame.error:  # It has gone again, or the system does not let us open it.
            _log.exception("A controller could not be opened")
        else:
            instance, kind = sdl.describe_pad(index)
            self.attached.setdefault(instance, Pad(device, _FAMILIES.get(kind, Family.XBOX)))

    def remove(self, instance: int) -> Pad | None:
        if pad := self.attached.pop(instance, None):
            pad.device.quit()
            if self._held and self._held[0] is pad:
                self._held = None
        return pad

    def read(self, event: pygame.Event) -> Press | None:
        """The press that a button's or an axis's event amounts to, if any."""
        if (pad := self.attached.get(event.instance_id)) is None:
            return None
        if event.type == pygame.CONTROLLERAXISMOTION:
            return self._read_axis(pad, event.axis, event.value)
        if (button := BUTTONS.get(event.button)) is None:
            return None
        if event.type == pygame.CONTROLLERBUTTONDOWN:
            return self._press(pad, button)
        self._release(pad, button)
        return None

    def repeat(self, seconds: float) -> Press | None:
        """Let time pass. A direction that is held is pressed again and again."""
        self._until_repeat -= seconds
        if self._until_repeat > 0:
            return None
        self._until_repeat = _NEXT_REPEAT
        return self._held

    def _read_axis(self, pad: Pad, axis: int, value: int) -> Press | None:
        pad.axes[axis] = value
        for ways in AXES:
            push = {button: pad.axes.get(its_axis, 0) * sign for button, (its_axis, sign) in ways.items()}
            for button in [each for each in ways if each in pad.pushed and push[each] < _RELEASED]:
                pad.pushed.remove(button)
                self._release(pad, button)
            furthest = max(push, key=push.__getitem__)
            if push[furthest] > _PUSHED and pad.pushed.isdisjoint(ways):
                pad.pushed.add(furthest)
                return self._press(pad, furthest)
        return None

    def _press(self, pad: Pad, button: PadButton) -> Press:
        pad.used = True
        self._held = (pad, button) if button in DIRECTIONS or button in SCROLLS else None
        self._until_repeat = _NEXT_REPEAT if button in SCROLLS else _FIRST_REPEAT
        return pad, button

    def _release(self, pad: Pad, button: PadButton) -> None:
        if self._held == (pad, button):
            self._held = None
