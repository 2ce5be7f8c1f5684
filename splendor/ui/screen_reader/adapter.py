"""The connection, by accesskit, to UI Automation on Windows, NSAccessibility on macOS and AT-SPI elsewhere."""

import sys
from collections import deque
from functools import partial
from typing import Any

import accesskit
import pygame

REQUEST = pygame.event.custom_type()  # A reader wants an `action` done to the node `target`, perhaps with a `value`.


class Adapter:
    """Make it before the window is first shown: on Windows accesskit stops the program otherwise."""

    def __init__(self, window: pygame.Window) -> None:
        # On Linux, accesskit calls `came` from its own thread while it holds a lock that its methods wait for without
        # letting go of the GIL. So `came` runs no Python code, during which it could lose the GIL, and no method is
        # called until it has run. Its None tells accesskit that the tree will follow.
        self._changes: deque[bool] = deque()
        came, went = partial(self._changes.append, True), partial(self._changes.append, False)
        self._window = window
        self._native: Any
        if sys.platform == "win32":
            self._native = accesskit.windows.SubclassingAdapter(window.handle, came, _post)
        elif sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")  # SDL focuses the window, not its view.
            self._native = accesskit.macos.SubclassingAdapter.for_window(window.handle, came, _post)
        else:
            self._native = accesskit.unix.Adapter(came, _post, went)

    def take_change(self) -> bool | None:
        """True if a reader has come, False if it has gone, and None if nothing has changed."""
        change = None
        while self._changes:
            change = self._changes.popleft()
        return change

    def send(self, update: Any) -> None:
        if not self._changes:  # Otherwise the reader is a new one, which needs the whole tree.
            _raise(self._native.update_if_active(lambda: update))

    def follow_window(self) -> None:
        """Pass on what the system does not tell accesskit itself."""
        if sys.platform == "darwin":
            _raise(self._native.update_view_focus_state(self._window.focused))
        elif sys.platform != "win32":
            place = pygame.Rect(self._window.position, self._window.size)
            bounds = accesskit.Rect(*place.topleft, *place.bottomright)
            self._native.set_root_window_bounds(bounds, bounds)
            self._native.update_window_focus_state(self._window.focused)


def _post(request: Any) -> None:
    """It may be called on another thread."""
    value = request.data[1] if request.data else None
    pygame.event.post(pygame.Event(REQUEST, action=request.action, target=request.target, value=value))


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()
