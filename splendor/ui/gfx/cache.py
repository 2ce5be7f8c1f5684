"""Keeping finished surfaces, within a memory budget."""

from collections import OrderedDict
from collections.abc import Hashable

from pygame import Surface

_MARK = object()


class SurfaceCache:
    """Forgets the surfaces unused for longest once they weigh more than `budget` bytes."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._weight = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable) -> Surface | None:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
        return surface

    def keep(self, key: Hashable, surface: Surface) -> Surface:
        """Store a surface that `get` did not find, and hand it back."""
        self._surfaces[key] = surface
        self._weight += _weight(surface)
        return surface

    def clear(self) -> None:
        self._surfaces.clear()
        self._weight = 0

    def make_room(self, weight: int) -> None:
        """Free memory before a large surface is made, so that it does not come on top of a full cache."""
        while self._weight + weight > self._budget and next(iter(self._surfaces), _MARK) is not _MARK:
            self._weight -= _weight(self._surfaces.popitem(last=False)[1])

    def trim(self) -> None:
        """Come back within the budget, sparing whatever was used since the last trim.

        A frame that needs more than the budget would otherwise make all its surfaces again, every time.
        """
        self.make_room(0)
        self._surfaces.setdefault(_MARK, Surface((0, 0)))
        self._surfaces.move_to_end(_MARK)


def _weight(surface: Surface) -> int:
    return surface.get_pitch() * surface.height
