"""The game's identity on the desktop, its last words, and opening a folder in the file manager."""

import contextlib
import os
import subprocess
import sys
from pathlib import Path

TITLE = "Skerryglass"


class NoDisplay(Exception):
    """There is no screen to open a window on."""


def complain(message: str) -> None:
    if sys.stderr is not None:  # A windowed executable has none.
        print(message, file=sys.stderr)


def alert(message: str) -> None:
    """On the terminal, and in a box of the system's own if there is a screen."""
    complain(message)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with contextlib.suppress(Exception):
        import pygame

        pygame.display.message_box(TITLE, message, message_type="error")


def open_folder(folder: Path) -> bool:
    try:
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            subprocess.Popen(
                [opener, folder], env=_own_environment(), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
            )
    except OSError:
        return False
    return True


def _own_environment() -> dict[str, str]:
    """The environment for a file manager, without the packaged game's library path, which would break it."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG", "")
    return environment
