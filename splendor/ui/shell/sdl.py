"""SDL 2 functions that pygame does not expose, called in the copy of SDL that it has loaded."""

import ctypes
import sys
from enum import IntFlag

import pygame
import pygame.base

# Windows finds a loaded library by its bare name. Elsewhere a module leads to the libraries that it is linked with.
_sdl = ctypes.CDLL("SDL2" if sys.platform == "win32" else pygame.base.__file__)
_sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p


class WindowState(IntFlag):
    MINIMISED = 0x40
    MAXIMISED = 0x80


def sleep_until_event(milliseconds: int) -> None:
    """Sleep until an event comes, leaving it in the queue. `pygame.event.wait` would poll every millisecond."""
    _sdl.SDL_WaitEventTimeout(None, milliseconds)


def usable_area() -> pygame.Rect:
    """The main monitor, less its task bars, docks and menu bar."""
    area = (ctypes.c_int * 4)()
    _sdl.SDL_GetDisplayUsableBounds(0, area)
    return pygame.Rect(*area)


def describe_pad(index: int) -> tuple[int, int]:
    """The instance id and the SDL_GameControllerType of a controller."""
    return _sdl.SDL_JoystickGetDeviceInstanceID(index), _sdl.SDL_GameControllerTypeForIndex(index)


def state_of(window: pygame.Window) -> WindowState:
    return WindowState(_sdl.SDL_GetWindowFlags(ctypes.c_void_p(_sdl.SDL_GetWindowFromID(window.id))))
