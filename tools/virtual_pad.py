"""A controller made by SDL's virtual joystick, so that its events come the way a real one's do."""

import ctypes
import os
from collections import deque
from collections.abc import Iterator
from copy import copy

from splendor.engine.moves import Buy, ChooseNoble, Move, Pass, Reserve, ReserveBlind, Return, Take
from splendor.ui.shell.hotspot import Purpose
from splendor.ui.shell.ids import SpotId
from splendor.ui.shell.input_guard import SLOWEST_RUN
from splendor.ui.shell.pad_input import target_of
from splendor.ui.shell.pads import AXES, BUTTONS, DIRECTIONS, PadButton
from splendor.ui.shell.sdl import _sdl
from tools.ui_driver import UiDriver, spelt

_GAME_CONTROLLER, _AXES, _BUTTONS = 1, 6, 15
_FULL = 32767
_TRIGGERS = (4, 5)
_NUMBERS = {button: number for number, button in BUTTONS.items()}
_WAYS = {button: way for ways in AXES for button, way in ways.items()}
_sdl.SDL_JoystickOpen.restype = ctypes.c_void_p


class VirtualPad:
    """It is plugged in as it is made. `presses` counts what it has pressed."""

    def __init__(self, ui: UiDriver) -> None:
        os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"  # With no desktop the window never has the focus.
        self.ui = ui
        self.presses = 0
        self._seen_from: dict[SpotId | None, list[tuple[PadButton, SpotId]]] = {}
        ui.app.pad_input.pads.start()
        index = _sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTONS, 0)
        self._instance = _sdl.SDL_JoystickGetDeviceInstanceID(index)
        self._joystick = ctypes.c_void_p(_sdl.SDL_JoystickOpen(index))
        for trigger in _TRIGGERS:
            self.tilt(trigger, -_FULL)

    def unplug(self) -> None:
        indexes = range(_sdl.SDL_NumJoysticks())
        index = next(each for each in indexes if _sdl.SDL_JoystickGetDeviceInstanceID(each) == self._instance)
        _sdl.SDL_JoystickClose(self._joystick)
        _sdl.SDL_JoystickDetachVirtual(index)
        self.ui.step()

    def tilt(self, axis: int, value: int) -> None:
        _sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, ctypes.c_int16(value))
        self.ui.step()

    def hold(self, button: PadButton, down: bool = True) -> None:
        if button in _NUMBERS:
            _sdl.SDL_JoystickSetVirtualButton(self._joystick, _NUMBERS[button], down)
            self.ui.step()
        else:
            axis, sign = _WAYS[button]
            self.tilt(axis, sign * _FULL if down else -_FULL * (axis in _TRIGGERS))

    def press(self, *buttons: PadButton, after: float = 2 * SLOWEST_RUN) -> None:
        for button in buttons:
            self.ui.app.input_guard.wait(after)
            self.hold(button)
            self.hold(button, down=False)
            self.presses += 1

    def go_to(self, name: str, *, shoulders: bool = True) -> None:
        """Take the focus there by the shortest way, found again after each press since pieces grow when pointed at."""
        self._seen_from = {}
        for _ in range(40):
            if self.ui.focus == name.lower():
                self._seen_from = {}
                return
            here = self.ui.app.controls.focus
            self._seen_from[here] = list(self._steps_from(here, shoulders))
            self.press(self._way(name.lower(), shoulders)[0])
        raise AssertionError(f"the focus never came to {name}")

    def select(self, *names: str) -> None:
        for name in names:
            self.go_to(name)
            self.press(PadButton.A)

    def play(self, move: Move, *, shoulders: bool = True) -> None:
        """Make a move with the pad alone. Gems are picked from the end of the row that is nearer the focus."""
        picks: list[str] = []
        match move:
            case Take(gems):
                picks = [f"pile {gem.word}" for gem in gems.each()]
            case Return(tokens):
                picks = [f"chip {gem.word}" for gem in tokens.each()]
            case Buy(card, keep) if keep:
                picks = [self.ui.place_of(card), *(f"chip {gem.word}" for gem in keep.each())]
            case Buy(card):
                self.go_to(self.ui.place_of(card), shoulders=shoulders)
            case Reserve(card):
                self.go_to(f"card {card}", shoulders=shoulders)
            case ReserveBlind(level):
                self.go_to(f"deck {level}", shoulders=shoulders)
            case ChooseNoble(noble):
                self.go_to(f"noble {noble}", shoulders=shoulders)
            case Pass():
                pass
        if isinstance(move, Take | Return) and len(self._way(picks[-1], shoulders)) < len(
            self._way(picks[0], shoulders)
        ):
            picks.reverse()
        for name in picks:
            self.go_to(name, shoulders=shoulders)
            self.press(PadButton.A)
        is_reserving = isinstance(move, Reserve | ReserveBlind)
        self.press(PadButton.Y if is_reserving else PadButton.A if isinstance(move, ChooseNoble) else PadButton.X)

    def out_of_reach(self) -> list[str]:
        """The controls that take the focus, but to which no run of directions leads."""
        ways = self._ways(shoulders=False)
        return [name for name, spot in self.ui.spots.items() if spot.focusable and name not in ways]

    def _way(self, name: str, shoulders: bool) -> list[PadButton]:
        ways = self._ways(shoulders, until=name)
        assert name in ways, f"no way leads from {self.ui.focus} to {name}"
        return ways[name]

    def _ways(self, shoulders: bool, until: str = "") -> dict[str | None, list[PadButton]]:
        ways: dict[str | None, list[PadButton]] = {self.ui.focus: []}
        queue = deque([self.ui.app.controls.focus])
        while queue and until not in ways:
            here = queue.popleft()
            for button, there in self._seen_from.get(here) or self._steps_from(here, shoulders):
                if spelt(there) not in ways:
                    ways[spelt(there)] = [*ways[spelt(here)], button]
                    queue.append(there)
        return ways

    def _steps_from(self, here: SpotId | None, shoulders: bool) -> Iterator[tuple[PadButton, SpotId]]:
        controls = copy(self.ui.app.controls)
        controls.focus = here
        if spot := controls.spot(here):
            for button, (dx, dy) in DIRECTIONS.items():
                if not (dx and spot.on_nudge) and (there := controls.neighbour(spot, dx, dy)):
                    yield button, there.id
        for button in (PadButton.LEFT_SHOULDER, PadButton.RIGHT_SHOULDER) * shoulders:
            if (there := target_of(button, controls)) and there.purpose in (Purpose.ON_OFFER, Purpose.SUPPLY):
                yield button, there.id
