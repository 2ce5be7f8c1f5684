"""Cancelling a search from another thread."""


class Stop:
    """A flag that the search looks at every few milliseconds."""

    def __init__(self) -> None:
        self._set = False

    def set(self) -> None:
        self._set = True

    def is_set(self) -> bool:
        return self._set
