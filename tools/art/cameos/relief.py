"""A height map with a colour at each point, and the tools that carve it."""

import random

import numpy as np
from PIL import Image
from scipy import ndimage

from tools.art.canvas import Canvas
from tools.art.colour import Array, Ramp, rgb
from tools.art.noise import blurred, depth_inside, smoothstep
from tools.art.palette import POLISHED_GOLD
from tools.art.shapes import Shape, curve, numbers, oval

WIDTH, HEIGHT = 200, 260
SCALE = 3

SKIN = "#fbf1e0"
HAIR = "#ead3aa"
CLOTH = "#f0e2c8"
PEARL = "#fffdf6"
GOLD = "#e8b84e"
GROOVE = "#7d5f44"
SHELL_SHADES = Ramp("#5c463c #947c68 #c4b09a #e8dccb #ffffff")


class Relief:
    def __init__(self, seed: str) -> None:
        self.stencil = Canvas(WIDTH, HEIGHT, SCALE)
        self.chance = random.Random(seed)
        self._x, self._y = self.stencil.grid()
        self.height = np.zeros_like(self._x)
        self.coverage = np.zeros_like(self._x)
        self._gilded = np.zeros_like(self._x)
        self._colours = np.zeros((*self._x.shape, 3), np.float32) + rgb(SKIN).astype(np.float32)

    def _spot(self, x: float, y: float, wide: float, tall: float) -> Array:
        return np.asarray(np.exp(-(((self._x - x) / wide) ** 2) - ((self._y - y) / tall) ** 2))

    def inflated(self, mask: Array, radius: float) -> Array:
        """0 at the mask's edge, rounding over to 1 at `radius` inside it."""
        inward = np.clip(depth_inside(mask) / SCALE / radius, 0, 1)
        return blurred(np.sqrt(inward * (2 - inward)), max(0.5, radius * 0.075) * SCALE)

    def swell(self, x: float, y: float, wide: float, tall: float, rise: float) -> None:
        self.height += rise * self._spot(x, y, wide, tall)

    def push(self, x: float, y: float, reach: float, right: float, down: float) -> None:
        """Slide what has been carved near a point, like clay. This is what makes one profile unlike another."""
        pull = self._spot(x + right, y + down, reach, reach)
        source = np.array([self._y - pull * down, self._x - pull * right]) * SCALE
        for layer in (self.height, self.coverage, *np.moveaxis(self._colours, 2, 0)):
            layer[:] = ndimage.map_coordinates(layer, source, order=1, mode="nearest")

    def engrave(
        self, *lines: Shape, width: float = 0.8, depth: float = 0.9, stain: float = 0.25, soft: float = 0.45
    ) -> None:
        cut = blurred(self.stencil.mask(*lines, width=width), soft * SCALE)
        self.height -= depth * cut
        self._colours += (rgb(GROOVE) - self._colours) * (cut * stain)[..., None]

    def add(self, *shapes: Shape, colour: str = CLOTH, rise: float = 3, radius: float = 7, width: float = 0) -> Array:
        """Lay a rounded piece over what is there, and return its mask. With a width, the shapes are cords."""
        mask = self.stencil.mask(*shapes, width=width)
        top = blurred(self.height, 3 * SCALE) + 0.6 + self.inflated(mask, radius) * rise
        self.height += (top - self.height) * mask
        self._colours += (rgb(colour) - self._colours) * mask[..., None]
        self._gilded += ((colour == GOLD) - self._gilded) * mask
        self.coverage = np.maximum(self.coverage, mask)
        return mask

    def cord(self, *lines: Shape, width: float = 4.5, colour: str = GOLD) -> None:
        self.add(*lines, colour=colour, rise=width * 0.36, radius=width / 2, width=width)

    def gild(self, mask: Array) -> None:
        """Lay gold thread on a surface without rounding it off."""
        self.height += blurred(mask, 0.5 * SCALE)
        self._gilded = np.maximum(self._gilded, mask)

    def comb(self, mask: Array, first: str, last: str, count: int, wave: float = 1.3, depth: float = 1.15) -> None:
        """Cut strands or folds into a piece, each a blend of the first and last curves."""
        along = np.linspace(0, 1, 44)
        strands = []
        for share, controls in enumerate(np.linspace(numbers(first), numbers(last), count)):
            phase = along * 15 + share * 4 / count
            ripple = np.stack([np.sin(phase), np.cos(phase)], 1) * np.sqrt(np.abs(np.sin(along * np.pi)))[:, None]
            strands.append(curve(controls, len(along)) + wave * ripple + self.chance.uniform(-0.4, 0.4))
        fine = blurred(self.stencil.mask(*strands, width=0.8), 0.45 * SCALE)
        bold = blurred(self.stencil.mask(*strands[::3], width=1.6), 0.8 * SCALE)
        cut = (fine * 0.7 + bold) * mask
        self.height -= cut * depth
        self._colours *= 1 - cut[..., None] * np.array((0.1, 0.13, 0.18), np.float32)

    def drape(self, mask: Array, first: str, last: str, count: int) -> None:
        """Broad soft folds, where `comb` would look like hair."""
        blends = np.linspace(numbers(first), numbers(last), count)
        folds = [curve(controls + self.chance.uniform(-2, 2), 30) for controls in blends]
        self.height -= blurred(self.stencil.mask(*folds, width=2.6), 1.3 * SCALE) * mask * 3

    def beads(self, string: str, count: int, radius: float, colour: str = PEARL) -> None:
        self.add(
            *(oval(x, y, radius) for x, y in curve(string, count)), colour=colour, rise=radius * 1.1, radius=radius
        )

    def jewel(self, x: float, y: float, radius: float, colour: str) -> None:
        self.add(oval(x, y, radius), colour=GOLD, rise=2.5, radius=radius * 0.6)
        self.add(oval(x, y, radius * 0.58), colour=colour, rise=2, radius=radius * 0.58)

    def scatter(self, mask: Array, spacing: float) -> Array:
        """Points on a loose honeycomb, wherever the mask covers."""
        points = [
            (x + row % 2 * spacing / 2 + self.chance.uniform(-1, 1), y + self.chance.uniform(-1, 1))
            for row, y in enumerate(np.arange(2, HEIGHT - 2, spacing * 0.9))
            for x in np.arange(2, WIDTH - spacing, spacing)
        ]
        return np.array([(x, y) for x, y in points if mask[int(y * SCALE), int(x * SCALE)] > 0.9])

    def curls(self, centres: Array, radius: float) -> None:
        for start in range(2):
            self.add(*(oval(x, y, radius) for x, y in centres[start::2]), colour=HAIR, rise=2, radius=radius)
        along = np.linspace(0, 1, 22)
        spirals = []
        for centre in centres:
            angle = self.chance.uniform(0, 6) + along * 8
            spirals.append(
                centre + np.stack([np.cos(angle), np.sin(angle)], 1) * (radius * (0.1 + 0.8 * along))[:, None]
            )
        self.engrave(*spirals)

    def lit(self, facing: int) -> Image.Image:
        """The finished carving with its shadow, looking right (1) or left (-1)."""
        height = blurred(self.height, 0.3 * SCALE)
        down, right = np.gradient(height, 1 / SCALE)
        slope = np.sqrt(1 + right**2 + down**2)
        # The light is a little in front of the face, whichever way it looks, so that the features are never in shade.
        daylight = np.clip((0.6 * down - 0.42 * right + 0.68) / slope, 0, 1)
        crevice = np.clip((blurred(height, 2.6 * SCALE) - height) * 0.3, 0, 0.6)
        gleam = (np.clip((0.33 * down - 0.23 * right + 0.915) / slope, 0, 1) ** 36)[..., None]
        tones = np.clip(daylight * 1.2 - crevice * 0.8, 0, 1)
        shell = self._colours * SHELL_SHADES(tones) / 255 + gleam * 16
        colours = shell + (POLISHED_GOLD(tones * 0.92) + gleam * 70 - shell) * self._gilded[..., None]

        canvas = Canvas(WIDTH, HEIGHT, SCALE)
        shadow = ndimage.shift(blurred(self.coverage, 3 * SCALE), (4 * SCALE, SCALE * facing), order=0)
        canvas.paste(np.zeros_like(colours), shadow[:, ::facing] * 0.7)
        # Thin shell lets the ground show through.
        canvas.paste(colours[:, ::facing], (self.coverage * (0.55 + 0.45 * smoothstep(0, 5, height)))[:, ::facing])
        return canvas.picture()
