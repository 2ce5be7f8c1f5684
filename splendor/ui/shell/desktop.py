"""The game's identity on the desktop, and opening a folder in the file manager."""

import os
import subprocess
import sys
from pathlib import Path

TITLE = "Skerryglass"


class NoDisplay(Exception):
    """There is no screen to open a window on."""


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
