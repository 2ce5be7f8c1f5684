"""The window on the desktop: its size, full screen and high-DPI displays."""

import os

import pygame

from splendor.storage.settings import Settings
from splendor.ui.gfx.assets import ASSETS
from splendor.ui.gfx.shapes import Size

SMALLEST = (1280, 720)
_BARS = 70  # The height of a title bar and a task bar.


class Window:
    def __init__(self, settings: Settings) -> None:
        # Without these Windows stretches a blurry low-resolution picture, and hides the list of IME candidates.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        # A desktop finds the icon by this name. Importing pygame has set it to the script's.
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "Splendor"
        # Not pygame.init(): starting the mixer can take seconds where there is no audio device.
        pygame.display.init()
        pygame.font.init()
        self._settings = settings
        self.native = pygame.Window("Splendor", _opening_size(settings), resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST
        self.native.set_icon(pygame.transform.smoothscale(pygame.image.load(ASSETS / "images/icon.png"), (128, 128)))
        self.native.get_surface()  # Pictures cannot be converted until the window has a surface.
        pygame.key.set_repeat(400, 45)
        pygame.key.stop_text_input()
        if settings.full_screen:
            self.set_full_screen(True)

    @property
    def screen(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        """Pixels to a point of the mouse's position: 2 on a Retina display."""
        return self.screen.width / self.native.size[0]

    def set_full_screen(self, on: bool) -> None:
        self._settings.full_screen = on
        if on:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def resize(self, size: Size) -> None:
        self.set_full_screen(False)
        self.native.restore()
        self.native.size = size
        self.native.position = pygame.WINDOWPOS_CENTERED

    def remember_size(self) -> None:
        if not self._settings.full_screen:
            self._settings.window_size = self.native.size


def largest_size() -> Size:
    """What fits, with its title bar, on the main monitor, where the window opens."""
    width, height = pygame.display.get_desktop_sizes()[0]
    return max(SMALLEST[0], width), max(SMALLEST[1], height - _BARS)


def _opening_size(settings: Settings) -> Size:
    if settings.window_size:
        # The monitor that the size was chosen on may be gone.
        (width, height), desktop = settings.window_size, largest_size()
        width, height = min(width, desktop[0]), min(height, desktop[1])
    else:
        desktop = pygame.display.get_desktop_sizes()[0]
        unit = int(min(desktop[0] / 16, desktop[1] / 9) * 0.85)
        width, height = 16 * unit, 9 * unit
    return max(width, SMALLEST[0]), max(height, SMALLEST[1])
