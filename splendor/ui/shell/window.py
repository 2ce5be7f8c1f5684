"""The window on the desktop: its size, full screen and high-DPI displays."""

import os
import sys
from collections.abc import Callable

import pygame
from pygame import Rect

from splendor.storage.settings import SMALLEST_WINDOW, Settings
from splendor.text.language import tr
from splendor.ui.gfx.assets import ASSETS
from splendor.ui.gfx.shapes import Size
from splendor.ui.screen_reader.adapter import Adapter
from splendor.ui.shell import sdl
from splendor.ui.shell.desktop import TITLE, NoDisplay

_COMFORTABLE = (1280, 720)
_USUAL_SIZES = (_COMFORTABLE, (1600, 900), (1920, 1080), (2560, 1440))
_TITLE_BAR = 46  # As high as it is on Windows at 150%.
_TOP_BAR = 32  # Wayland does not tell of its panels.
_NOTCH = 40
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class Window:
    def __init__(self, settings: Settings, refuse: Callable[[str], object]) -> None:
        """`refuse` tells the player of something that the desktop would not do."""
        # Without these Windows stretches a blurry low-resolution picture, and hides the list of IME candidates.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        # A desktop finds the icon by this name, on Wayland too. Importing pygame has set it to the script's.
        os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_APP_NAME"] = TITLE
        # Not pygame.init(): starting the mixer can take seconds where there is no audio device.
        _open_display()
        pygame.font.init()
        self._settings = settings
        self._refuse = refuse
        place = _placed(settings.window_size or _first_size())
        self.native = pygame.Window(TITLE, place.size, place.topleft, resizable=True, allow_high_dpi=True, hidden=True)
        self._size = place.size  # Only a change of it is a choice, to be remembered.
        self.native.minimum_size = _placed(SMALLEST_WINDOW).size
        # Windows shows this at 16 to 32 pixels, and a dock shows it large.
        icon = "icon-plain.png" if sys.platform == "win32" else "icon.png"
        self.native.set_icon(pygame.transform.smoothscale(pygame.image.load(ASSETS / "images" / icon), (96, 96)))
        self.native.get_surface()  # Pictures cannot be converted until the window has a surface.
        # Only now: to give the window a surface, SDL may have replaced the system's window with another.
        self.adapter = None if pygame.display.get_driver() in _UNSEEN_DRIVERS else Adapter(self.native)
        self.native.show()
        self.native.position = place.topleft  # The first time, X11 put the title bar there.
        pygame.display.set_allow_screensaver(True)
        pygame.key.set_repeat(400, 45)
        pygame.key.stop_text_input()

    @property
    def screen(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels to a point of the mouse's position: 2 on a Retina display."""
        return self.screen.width / self.native.size[0]

    @property
    def in_a_space_of_its_own(self) -> bool:
        """Whether macOS's green button has made it full screen, which SDL reports only as a size."""
        (width, height), desktop = self.native.size, pygame.display.get_desktop_sizes()[0]
        return not self._settings.full_screen and width == desktop[0] and 0 <= desktop[1] - height <= _NOTCH

    def open_as_it_was_left(self) -> None:
        if self._settings.maximised:
            self.native.maximize()
        if self._settings.full_screen:
            self._settings.full_screen = False
            self.set_full_screen(True)

    def set_full_screen(self, on: bool) -> None:
        try:
            if on:
                self.native.set_fullscreen(desktop=True)
            else:
                self.native.set_windowed()
                if self._settings.full_screen and self._settings.maximised:
                    self.native.maximize()  # On X11, SDL forgets it on the way through full screen.
        except pygame.error as error:
            self._refuse(tr("The desktop would not switch full screen on or off: {why}", why=error))
        else:
            self._settings.full_screen = on

    def resize(self, size: Size) -> None:
        self._settings.maximised = False
        self.set_full_screen(False)
        self.native.restore()
        place = _placed(size)
        self.native.size, self.native.position = place.size, place.topleft

    def remember(self) -> None:
        """Store the window's size and state.

        Call it once a change has settled: the size may come before "maximised".
        """
        state = sdl.state_of(self.native)
        if not (self._settings.full_screen or sdl.WindowState.MINIMISED in state):
            self._settings.maximised = sdl.WindowState.MAXIMISED in state
            if not self._settings.maximised and self.native.size != self._size:
                self._settings.window_size = self._size = self.native.size


def sizes_on_offer() -> list[Size]:
    """The usual sizes that fit the main monitor, or else the one that fills it."""
    return [size for size in _USUAL_SIZES if _placed(size).size == size] or [_room().size]


def _open_display() -> None:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(str(error)) from error
    # With nothing better SDL takes a driver that shows nothing, which is right only if it was asked for.
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        pygame.display.quit()
        # Translators: ends “Skerryglass needs a screen for its window, and found none:”.
        raise NoDisplay(tr("no desktop answered"))


def _room() -> Rect:
    """Where the window's contents can be, under their title bar, on the main monitor."""
    area = sdl.usable_area()
    height = min(area.h, pygame.display.get_desktop_sizes()[0][1] - _TOP_BAR) - _TITLE_BAR
    return Rect(area.x, area.bottom - height, area.w, height)


def _placed(size: Size) -> Rect:
    """A window of that size, centred and cut down to the main monitor: the one that it was chosen on may be gone."""
    room, place = _room(), Rect((0, 0), size)
    place.center = room.center
    return place.clip(room)


def _first_size() -> Size:
    width, height = pygame.display.get_desktop_sizes()[0]
    unit = int(min(width / 16, height / 9) * 0.85)
    return max((16 * unit, 9 * unit), _COMFORTABLE)
