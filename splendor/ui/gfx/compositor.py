"""Putting a frame on the screen by repainting only where it differs from the frame before."""

from collections import Counter
from itertools import accumulate

from pygame import Rect, Surface

Area = tuple[int, int, int, int]
# A surface, where it goes, how opaque it is from 0 to 255, and the area of the screen that it shows in.
Stamp = tuple[Surface, int, int, int, Area]
_MOST_PATCHES = 48
_SLACK = 4000  # Painting this many pixels costs about as much as starting another patch.


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Stamp] | None = None

    def forget(self) -> None:
        """The screen no longer holds the last frame, so the next one is painted whole."""
        self._shown = None

    def paint(self, screen: Surface, stamps: list[Stamp]) -> bool:
        """Repaint what differs from the last frame. Returns whether anything did."""
        shown, self._shown = self._shown, list(stamps)
        if shown is None:
            patches = [screen.get_rect()]
        else:
            patches = _merged([Rect(stamp[4]) for stamp in _changed(shown, stamps)])
        if not patches:
            return False
        # A window with alpha comes with blending off, and pygame then clears the alpha of each pixel that it blends.
        _blend_by_own_alpha(screen)
        extents = [Rect(stamp[4]) for stamp in stamps]
        for patch in patches:
            for index in patch.collidelistall(extents):
                surface, x, y, alpha, _ = stamps[index]
                screen.set_clip(patch.clip(extents[index]))
                if alpha == 255:
                    screen.blit(surface, (x, y))
                else:
                    surface.set_alpha(alpha)
                    screen.blit(surface, (x, y))
                    _blend_by_own_alpha(surface)
        screen.set_clip(None)
        return True


def edges(size: tuple[int, int], rim: int) -> tuple[Area, ...]:
    """The four sides of a surface, or all of it if there is no `rim` or it leaves too little out to be worth it."""
    width, height = size
    across, down = width - 2 * rim, height - 2 * rim
    if not rim or across <= 0 or across * down < 2 * _SLACK:
        return ((0, 0, width, height),)
    return (0, 0, width, rim), (0, height - rim, width, rim), (0, rim, rim, down), (width - rim, rim, rim, down)


def _blend_by_own_alpha(surface: Surface) -> None:
    """Set how a surface is blitted. One with no alpha is copied, which is twenty times as quick as blending."""
    surface.set_alpha(255 if surface.get_masks()[3] else None)


def _changed(before: list[Stamp], after: list[Stamp]) -> list[Stamp]:
    """The stamps that came, went, or moved over or under others."""
    pairs = enumerate(zip(before, after, strict=False))
    alike = next((index for index, (old, new) in pairs if old != new), min(len(before), len(after)))
    before, after = before[alike:], after[alike:]
    # Counted, because a second veil over the first is a change too.
    changed = {stamp for stamp, _ in Counter(before).items() ^ Counter(after).items()}
    before, after = ([stamp for stamp in stamps if stamp not in changed] for stamps in (before, after))
    return list(changed) if before == after else [*changed, *_overtakers(before, after)]


def _overtakers(before: list[Stamp], after: list[Stamp]) -> list[Stamp]:
    """The stamps that changed their place in the drawing order: those that rose, or else those that sank."""
    places = {stamp: index for index, stamp in enumerate(before)}
    was = [places[stamp] for stamp in after]
    rose = [before[place] for place, top in zip(was, accumulate(was, max), strict=True) if place < top]
    was.reverse()
    sank = [before[place] for place, bottom in zip(was, accumulate(was, min), strict=True) if place > bottom]
    twins = [stamp for index, stamp in enumerate(before) if places[stamp] != index]
    return min(rose, sank, key=len) + twins


def _merged(changes: list[Rect]) -> list[Rect]:
    """Join changes that overlap, unless that takes in more than painting the overlap twice would."""
    patches: list[Rect] = []
    for change in sorted(filter(None, changes), key=_area, reverse=True):
        for index in change.collidelistall(patches):
            joined = change.union(patches[index])
            if _area(joined) <= _area(change) + _area(patches[index]) + _SLACK:
                patches[index] = joined
                break
        else:
            patches.append(change)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]


def _area(rect: Rect) -> int:
    return rect.w * rect.h
