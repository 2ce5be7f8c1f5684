"""Cancelling a search from another thread."""

import time


class Stop:
    """A flag that the search looks at every few milliseconds."""

    def __init__(self) -> None:
        self._set = False

    def set(self) -> None:
        self._set = True

    def is_set(self) -> bool:
        return self._set


class Deadline(Stop):
    """A flag that sets itself after so many seconds."""

    def __init__(self, seconds: float) -> None:
        super().__init__()
        self._end = time.monotonic() + seconds

    def is_set(self) -> bool:
        return self._set or time.monotonic() >= self._end
