"""The six stones: the outline and the colours of each. An outline alone must tell a stone at 14 pixels."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from tools.art.canvas import Canvas
from tools.art.colour import LAMP, Tone, linear, ramp
from tools.art.shapes import Points, Shape, points_on, polar, polygon

# The share of its picture that a piece spans, along its longer side.
SPAN = 0.9
RIM_SHADOW = "#07070f"


@dataclass(frozen=True)
class Stone:
    """`corners` run clockwise, about a unit from the origin. `heart` is the y of the stone's widest ground."""

    word: str
    corners: Points
    tone: Tone
    heart: float = 0
    corners_to_a_facet: int = 1

    @property
    def outline(self) -> Shape:
        return polygon(self.corners)

    def shrunk(self, share: float) -> Points:
        heart = np.array((0, self.heart))
        return np.asarray(heart + (self.corners - heart) * share)


_DROP = "M0 -1.2 C.3 -.8 .86 -.42 .86 .2 C.86 .7 .48 1.04 0 1.04 C-.48 1.04 -.86 .7 -.86 .2 C-.86 -.42 -.3 -.8 0 -1.2 Z"

DIAMOND = Stone(
    "diamond",
    np.array([(-0.66, -0.84), (0.66, -0.84), (1.12, -0.26), (0, 1.08), (-1.12, -0.26)]),
    ramp("#4c6090 #98b0d8 #d4e4f8 #f4faff #ffffff"),
    heart=-0.14,
)
SAPPHIRE = Stone(
    "sapphire",
    points_on(_DROP, 61)[:-1],
    ramp("#040c3c #0b2896 #1558dc #44a2f8 #c4ecff"),
    heart=0.16,
    corners_to_a_facet=6,
)
EMERALD = Stone(
    "emerald",
    np.array([(0.54, -1), (0.74, -0.8), (0.74, 0.8), (0.54, 1), (-0.54, 1), (-0.74, 0.8), (-0.74, -0.8), (-0.54, -1)]),
    ramp("#012416 #045c34 #0ca458 #5ce69a #e6fff0"),
)
RUBY = Stone(
    "ruby",
    np.array([(0.6, -0.84), (1.12, 0), (0.6, 0.84), (-0.6, 0.84), (-1.12, 0), (-0.6, -0.84)]),
    ramp("#33030f #880822 #dc1838 #ff6c70 #ffe4dc"),
)
ONYX = Stone(
    "onyx",
    np.array([(0, -1.14), (1.14, 0), (0, 1.14), (-1.14, 0)]),
    ramp("#020203 #0e0d12 #26242d #6c6778 #f2ecf0"),
)
GOLD = Stone("gold", np.array([polar(0, 0, (1.14, 0.74)[i % 2], i * 22.5 - 90) for i in range(16)]), LAMP)
STONES = (DIAMOND, SAPPHIRE, EMERALD, RUBY, ONYX, GOLD)


@contextmanager
def fitted(canvas: Canvas, extent: Points, margin: float) -> Iterator[None]:
    """On a canvas one unit square, draw so that some points and a margin round them are centred and span SPAN."""
    low, high = extent.min(0), extent.max(0)
    size = SPAN / (max(high - low) + 2 * margin)
    x, y = 0.5 - (low + high) / 2 * size
    with canvas.at(x, y, size):
        yield


def rim(canvas: Canvas, outline: Shape, width: float) -> None:
    """Bright metal between two dark lines, so that it shows on any ground. It reaches `width` beyond the outline."""
    canvas.line(outline, RIM_SHADOW, width * 2)
    canvas.line(outline, linear(-1, -1, 1, 1, "#fff", "#e4e8f0", "#b4bccc", "#c8cedc", "#8a92a6"), width * 1.1)
