"""Putting a frame on the screen by repainting only where it differs from the frame before."""

from collections import Counter

from pygame import Rect, Surface

Clip = tuple[int, int, int, int]
# A surface, where it goes, how opaque it is from 0 to 255, and what it is clipped to.
Stamp = tuple[Surface, int, int, int, Clip | None]
_MOST_PATCHES = 48


class Compositor:
    def __init__(self) -> None:
        self._shown: set[tuple[Stamp, int]] | None = None

    def forget(self) -> None:
        """The screen no longer holds the last frame, so the next one is painted whole."""
        self._shown = None

    def paint(self, screen: Surface, stamps: list[Stamp]) -> bool:
        """Returns whether anything changed."""
        # Counted, because a second veil over the first is a change too.
        shown, self._shown = self._shown, set(Counter(stamps).items())
        changes = [screen.get_rect()] if shown is None else [_extent(stamp) for stamp, _ in shown ^ self._shown]
        patches = _merged(changes)
        if not patches:
            return False
        extents = [_extent(stamp) for stamp in stamps]
        for patch in patches:
            for index in patch.collidelistall(extents):
                surface, x, y, alpha, _ = stamps[index]
                screen.set_clip(patch.clip(extents[index]))
                if alpha == 255:
                    screen.blit(surface, (x, y))
                else:
                    surface.set_alpha(alpha)
                    screen.blit(surface, (x, y))
                    surface.set_alpha(255)
        screen.set_clip(None)
        return True


def _extent(stamp: Stamp) -> Rect:
    surface, x, y, _, clip = stamp
    extent = Rect((x, y), surface.size)
    return extent.clip(clip) if clip else extent


def _merged(changes: list[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for change in filter(None, changes):
        while (touched := change.collidelist(patches)) >= 0:
            change.union_ip(patches.pop(touched))
        patches.append(change)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
