"""A window of leaded glass. Lay panes back to front, cut them, paint on them, then `glass_renderer.fire` it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from math import hypot

import numpy as np
import skia

from tools.art.canvas import Canvas
from tools.art.colour import GLOW, INK, Colour, Ink, rgba
from tools.art.image_maths import Field
from tools.art.shapes import Shape, path, taper

# Lead at least this wide outlines a figure, and the glass about a figure is darkened.
FIGURE_LEAD = 1.8


@dataclass(frozen=True)
class Lamp:
    """A light whose glow spills over glass and lead alike. Its place and reach are in pixels."""

    x: float
    y: float
    reach: float
    tint: Field
    power: float


class Glass:
    def __init__(
        self, width: float, height: float, scale: float, seed: int = 0, gauge: float = 1, grain: float = 1
    ) -> None:
        """`scale` is pixels to the unit; `gauge` thickens all the lead, and `grain` coarsens the streaks."""
        self.width, self.height, self.scale, self.gauge, self.grain = width, height, scale, gauge, grain
        self.random = np.random.default_rng(seed)
        self.matting = 0.42
        self.lamps: list[Lamp] = []
        self.last: Shape = None
        # In the plan, red is lead, green is a pane's own glow, and blue is how far it takes one colour.
        self.colours, self.plan, self.paintwork = (Canvas(width, height, scale) for _ in range(3))

    def between(self, low: float, high: float) -> float:
        return float(self.random.uniform(low, high))

    @contextmanager
    def at(
        self,
        x: float = 0,
        y: float = 0,
        size: float = 1,
        turn: float = 0,
        flip: float = 1,
        squash: float = 1,
        clip: Shape = None,
    ) -> Iterator[None]:
        """As `Canvas.at`. Lead the outline of a clip afterwards, or colour leaks across it."""
        with ExitStack() as stack:
            for layer in (self.colours, self.plan, self.paintwork):
                stack.enter_context(layer.at(x, y, size, turn, flip, squash, clip))
            yield

    def both_sides(self) -> Iterator[int]:
        """Run a loop's body twice, once mirrored."""
        for side in (-1, 1):
            with self.at(flip=side):
                yield side

    def lead(self, line: Shape, width: float = 1.2) -> None:
        """Lead keeps its width however much the drawing is scaled."""
        matrix = self.plan.skia.getTotalMatrix()
        self.plan.line(line, "#f00", width * self.gauge * self.scale / hypot(matrix.getScaleX(), matrix.getSkewY()))

    def pane(self, shape: Shape, ink: Ink, *cuts: Shape, lead: float = 1.6, lit: float = 0, flat: float = 0.65) -> None:
        """Lay glass over whatever was there. `lit` makes it glow; `flat` pulls each piece toward one colour."""
        self.last = shape = path(shape)
        if lead >= FIGURE_LEAD and not lit:
            with self.paintwork.at(0.8, 2):
                self.paintwork.fill(shape, "#0c0618", self.matting, 3)
        self.colours.fill(shape, ink)
        self.plan.fill(shape, (0, lit * 255, flat * 255))
        self.paintwork.fill(shape, "#000", mode="DstOut")
        self.cut(*cuts)
        if lead:
            self.lead(shape, lead)

    def cut(self, *lines: Shape, lead: float = 1) -> None:
        """Divide the last pane."""
        if lines:
            with self.plan.at(clip=self.last):
                for line in lines:
                    self.lead(line, lead * self.between(0.85, 1.15))

    def paint(self, shape: Shape, ink: Ink = INK, alpha: float = 1, blur: float = 0) -> None:
        self.paintwork.fill(shape, ink, alpha, blur)

    def trace(self, line: Shape, width: float, ink: Ink = INK, alpha: float = 0.8) -> None:
        """Paint a line of even width."""
        self.paintwork.line(line, ink, width, alpha)

    def brush(self, line: Shape, width: float, ink: Ink = INK, alpha: float = 0.8) -> None:
        """Paint a line that swells in the middle."""
        self.paint(taper(line, width), ink, alpha)

    def shade(self, shape: Shape, ink: Ink = INK, alpha: float = 0.4, blur: float = 3) -> None:
        """Paint softly, within the last pane."""
        with self.paintwork.at(clip=self.last):
            self.paint(shape, ink, alpha, blur)

    def fur(self, x: float, y: float, count: int, length: float, ink: Ink = INK, alpha: float = 0.3) -> None:
        """Brush hairs over the last pane, combed away from (x, y)."""
        bounds = self.last.getBounds()
        with self.paintwork.at(clip=self.last):
            for _ in range(count):
                spot = self.random.uniform((bounds.left(), bounds.top()), (bounds.right(), bounds.bottom()))
                away = spot - (x, y)
                half = away / hypot(*away) * length * self.between(0.3, 0.6)
                aside = half[::-1] * (1, -1)
                hair = skia.Path().moveTo(*spot - half).quadTo(*spot + aside * 0.25, *spot + half)
                self.paint(hair.quadTo(*spot + aside * 0.03, *spot - half), ink, alpha)

    def lamp(self, x: float, y: float, reach: float, power: float = 0.5, colour: Colour = GLOW) -> None:
        matrix = self.colours.skia.getTotalMatrix()
        place = matrix.mapXY(x, y)
        self.lamps.append(Lamp(place.fX, place.fY, matrix.mapRadius(reach), rgba(colour)[:3].astype("f") / 255, power))
