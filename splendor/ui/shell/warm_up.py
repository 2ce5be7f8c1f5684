"""Getting ready, behind the first screen, what the other screens will need, so that none of them opens slowly."""

import gc
import pkgutil
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from importlib import import_module

from splendor.storage.library import Library
from splendor.ui.gfx.assets import pictures_like
from splendor.ui.gfx.canvas import Canvas

_PACKAGES = ("splendor.ui", "splendor.play")
# Functions that cache what they read from a file.
_CONTENT = (
    "splendor.content.voyage:the_voyage",
    "splendor.content.tutorial:tutorial_script",
    "splendor.content.puzzles:puzzles",
)
# The pictures that many screens use. They are kept whole.
_FURNITURE = (
    *("table/sea", "table/panel", "table/wood", "glazing/[!g]*", "icons/*", "ornaments/*", "gems/*", "pips/*"),
    *("portraits/*", "voyage/bead*", "voyage/star", "voyage/star-*", "voyage/boat", "voyage/compass"),
)
# Each is kept at half its size. A window that needs more decodes the few that it shows, since all would take 130 MB.
_PIECES = ("tokens/*", "backs/*", "cards/*", "charms/*")
_LARGEST_ZOOM_FOR_HALVES = 1.02
# Seconds. Each time that the window's thread lets go of the GIL, a busy worker may keep it for this long.
_SWITCH_INTERVAL = 0.0005


class WarmUp:
    """Imports, reads and decodes on a thread of its own. Nothing waits for it, and nothing depends on it.

    It ignores errors: whatever is damaged fails again, and is reported, when a screen asks for it.
    """

    def __init__(self, canvas: Canvas, library: Library) -> None:
        self._library = library
        self._canvas = canvas
        self._thread = ThreadPoolExecutor(1, "warm-up")
        self._last: Future[object] | None = None
        self._has_pieces = self._has_tidied = False

    @property
    def done(self) -> bool:
        return self._last is not None and self._last.done()

    def update(self) -> None:
        """Call between frames. The first call begins the work, and later ones follow the window's size."""
        pictures = self._canvas.pictures
        if self._last is None:
            sys.setswitchinterval(_SWITCH_INTERVAL)
            # What is loaded lives to the end, and each full collection would stop the window to look through it.
            gc.freeze()
            for name in pictures_like(*_FURNITURE):
                self._do(pictures.stock, name, 1)
            for package in _PACKAGES:
                self._do(_import_all, package)
            for reader in _CONTENT:
                self._do(_call, reader)
            self._do(_rate, self._library, self._library.people.current.id)
            self._do(gc.freeze)
        elif self.done and not self._has_tidied:
            self._has_tidied = True
            pictures.forget()  # The first screen decoded some of the stock for itself.
        wants_pieces = self._canvas.zoom <= _LARGEST_ZOOM_FOR_HALVES
        if wants_pieces != self._has_pieces:
            self._has_pieces = wants_pieces
            for name in pictures_like(*_PIECES):
                if wants_pieces:
                    self._do(pictures.stock, name, 2)
                else:
                    self._do(pictures.unstock, name)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _do(self, work: Callable[..., object], *arguments: object) -> None:
        self._last = self._thread.submit(work, *arguments)


def _import_all(package: str) -> None:
    for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
        import_module(module.name)


def _rate(library: Library, person: str) -> object:
    """Only the first reckoning of a long history is slow."""
    return library.account.standing(person).rating


def _call(function: str) -> None:
    pkgutil.resolve_name(function)()
