"""A canvas with one colour ramp, one sun and one source of chance, so that all the parts of a picture agree."""

from typing import TypeVar

import numpy as np

from tools.art.canvas import Canvas
from tools.art.colour import Array, Colour, Ramp, mix, rgb
from tools.art.noise import blurred, fractal, smoothstep
from tools.art.shapes import oval

Choice = TypeVar("Choice")

LAMPLIGHT = "#ffcf6e"
FIRELIGHT = "#ff9f3a"
# From the nearest shadow to the sun's disc.
RAMPS = {
    "diamond": Ramp("#161b2e #414f70 #8294b6 #c5cde0 #f6e9dc #fffdf6"),
    "sapphire": Ramp("#040d26 #0e2b63 #2360ad #6aa8de #dde6e2 #fff5d8"),
    "emerald": Ramp("#03150e #0a3a2b #1c7450 #6db683 #e6e9a6 #fffadc"),
    "ruby": Ramp("#1a050c #560f20 #a82832 #e8704a #fcc683 #fff4d2"),
    "onyx": Ramp("#060509 #191622 #383244 #706578 #c4ad92 #fdf0cf"),
}


class Stage(Canvas):
    """Colours are asked for by tone, 0 to 1; the farther away a thing is, the higher its tone."""

    def __init__(self, size: tuple[int, int], scale: float, gem: str, seed: int, take: int = 0) -> None:
        super().__init__(*size, scale)
        self.gem, self.take = gem, take
        self.tone = RAMPS[gem]
        self.random = np.random.default_rng(seed)
        self.x, self.y = self.grid()
        self.sun = (0.0, 0.0)
        # 1 when the light comes from the right, -1 from the left.
        self.sunward = -1

    def pick(self, *choices: Choice) -> Choice:
        """This take's choice. The cards that share a composition are its takes, numbered from 0."""
        return choices[self.take % len(choices)]

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.random.random()

    def near(self, value: float, spread: float) -> float:
        return self.between(value - spread, value + spread)

    def noise(self, tall: float, wide: float, octaves: int = 5, ridged: bool = False) -> Array:
        """Noise over the whole stage, with features about `tall` by `wide` units."""
        return fractal(self.random, self.x.shape, self.height / tall, self.width / wide, octaves, ridged)

    def tinted(self, tone: float, colour: Colour, share: float) -> Array:
        """A material of its own colour, seen in this picture's light."""
        return mix(self.tone(tone), rgb(colour) * min(1.1, max(0, tone) * 1.7), share)

    def stone(self, tone: float) -> Array:
        return mix(self.tone(tone), rgb("#f3d7a8") * min(1, max(0, tone) * 1.25), 0.3)

    def timber(self, tone: float) -> Array:
        return self.tinted(tone, "#b8742e", 0.62)

    def lamp(self, x: float, y: float, reach: float = 9) -> None:
        self.glow(x, y, reach, FIRELIGHT, 0.8)
        self.fill(oval(x, y, reach * 0.14), LAMPLIGHT, 0.9, reach * 0.08)
        self.glow(x, y, reach * 0.25, "#fff4d0")

    def develop(self, focus_x: float, focus_y: float) -> None:
        """Add bloom, a vignette about the focus, and grain."""
        colours = self.colours()
        colours += blurred(np.clip(colours - 195, 0, None), 14) * 0.3
        distance = np.hypot((self.x - focus_x) / self.width * 1.7, (self.y - focus_y) / self.height * 1.75)
        grain = 0.01 * self.random.standard_normal(self.x.shape, np.float32) + 0.01 * self.noise(2.6, 3, 1)
        self.paste(colours * ((1 - 0.34 * smoothstep(0.5, 1.3, distance)) * (1 + grain))[..., None])
