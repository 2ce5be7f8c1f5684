"""Light effects after a move. They fade while play goes on, and delay nothing."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2

from splendor.ui.gfx.canvas import Canvas, around
from splendor.ui.shell.frame import ease_out
from splendor.ui.sprites.ring import place_on_ring
from splendor.ui.table.layout import TableLayout
from splendor.ui.theme import table as table_theme

# Motion names places and not pixels, so that it survives a resize.
Anchor = Callable[[TableLayout], FRect]
FLARE, FLARE_SIZE = "ornaments/flare", (230, 230)
SPARKLE, SPARKLE_SIZE = "ornaments/sparkle", 34
_RISE = 0.12  # The share of its time in which a flare reaches its height.
_SPARKS = 6


@dataclass(frozen=True, slots=True)
class Flare:
    """A burst of light with sparks. It also lights the arched bonus `window` that it is over, if any."""

    at: Anchor
    seconds: float = 0.7
    window: bool = False

    def draw(self, canvas: Canvas, layout: TableLayout, progress: float) -> None:
        rect, spread = self.at(layout), ease_out(progress)
        strength = min(progress / _RISE, ((1 - progress) / (1 - _RISE)) ** 2)
        if self.window:
            canvas.pane(rect, table_theme.FLARING_WINDOW, strength * 0.8)
        size = min(FLARE_SIZE[0], rect.w * 3.4) * (0.6 + 0.4 * spread)
        canvas.moving(FLARE, around(rect.center, size), FLARE_SIZE, strength)
        for spark in range(_SPARKS):
            flung = rect.w * 0.4 + spread * (46 if spark % 2 else 30)
            x, y = Vector2(flung, 0).rotate(360 * spark / _SPARKS + 15) + rect.center
            canvas.icon(SPARKLE, (x, y), SPARKLE_SIZE, math.sin(spread * math.pi))


@dataclass(frozen=True, slots=True)
class Filling:
    """A spark runs round a seat's score ring, and lights a pane for each point from `before` to `after`."""

    seat: int
    before: int
    after: int
    goal: int

    @property
    def seconds(self) -> float:
        return 0.25 + 0.1 * (self.after - self.before)

    def unlit(self, progress: float) -> int:
        return round((self.after - self.before) * (1 - progress))

    def draw(self, canvas: Canvas, layout: TableLayout, progress: float) -> None:
        ring = layout.panels[self.seat].score
        head = place_on_ring(ring.center, ring.w, self.before + (self.after - self.before) * progress, self.goal)
        strength = min(1, 2 * math.sin(progress * math.pi))
        canvas.icon(FLARE, head, 64, strength)
        canvas.icon(SPARKLE, head, SPARKLE_SIZE, strength)


Light = Flare | Filling
