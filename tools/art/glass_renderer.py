"""Turns a drawn window into a picture: finds its panes, gives each a thickness, and lights it from behind.

Colours here have the channel first, so that a field of one number for each pixel applies to all three.
"""

from functools import cache

import numpy as np
from PIL import Image
from scipy import ndimage

from tools.art.canvas import Canvas
from tools.art.glass import Glass
from tools.art.image_maths import Field, blur, noise, picture, resized, smooth
from tools.art.shapes import oval

SHEET = 1024
OPAL_TINTS = np.array([(1, 0.93, 0.97), (0.9, 1, 0.99), (0.95, 0.94, 1), (1, 0.99, 0.91), (1, 1, 1), (0.92, 0.97, 1)])
LEAD_TINT = np.array((0.98, 0.98, 1.06), "f")[:, None, None]


@cache
def _sheet() -> Field:
    """A sheet of streaky, hand-rolled glass from which every pane is cut."""
    random = np.random.default_rng(1)
    layers = ((24, 9, 0.7), (64, 12, 0.6), (150, 18, 0.36), (330, 34, 0.18))
    streaks = sum(noise(random, SHEET, SHEET, rows, columns) * weight for rows, columns, weight in layers)
    y, x = np.indices((SHEET, SHEET), "f")
    y += noise(random, SHEET, SHEET, 14, 16) * 12 + noise(random, SHEET, SHEET, 40, 44) * 2.2
    return np.asarray(ndimage.map_coordinates(streaks, [y, x], order=1, mode="mirror"))


def _planes(canvas: Canvas) -> Field:
    planes: Field = np.ascontiguousarray(np.moveaxis(canvas.pixels, 2, 0), "f")
    planes /= 255
    return planes


class Panes:
    """The regions that the lead encloses."""

    def __init__(self, lead: Field, gauge: float, random: np.random.Generator) -> None:
        self.random = random
        self._labels, found = ndimage.label(lead < 0.5)
        self.count = found + 1
        self.area = np.bincount(self._labels.ravel(), minlength=self.count) + 1e-6
        # Under the lead, a pixel belongs to the nearest pane.
        nearest = ndimage.distance_transform_edt(self._labels == 0, return_distances=False, return_indices=True)
        self.of_pixel = self._labels[nearest[0], nearest[1]].astype(np.intp)
        # How far a pixel is from the lead, in lead widths.
        self.depth = blur(ndimage.distance_transform_edt(self._labels).astype("f"), gauge * 0.6) / gauge

    def mean(self, field: Field) -> Field:
        return np.asarray(np.bincount(self._labels.ravel(), field.ravel(), self.count) / self.area, "f")

    def dice(self) -> Field:
        return np.asarray(self.random.standard_normal(self.count, np.float32))

    def spread(self, values: Field) -> Field:
        """From a number for each pane to a number for each pixel."""
        return np.asarray(values.astype("f").take(self.of_pixel))

    def grain(self, zoom: float) -> tuple[Field, Field]:
        """Streaks that run along each pane's long axis, and a slope from one side of it to the other."""
        y, x = np.indices(self.of_pixel.shape, "f")
        x -= self.spread(self.mean(x))
        y -= self.spread(self.mean(y))
        turn = 0.5 * np.arctan2(2 * self.mean(x * y), self.mean(x * x - y * y)) + self.dice() * 0.2
        cos, sin = self.spread(np.cos(turn) * zoom), self.spread(np.sin(turn) * zoom)
        row = y * cos - x * sin + self.spread(SHEET / 2 + self.dice() * 160)
        column = x * cos + y * sin + self.spread(SHEET / 2 + self.dice() * 160)
        streaks = ndimage.map_coordinates(_sheet(), [row, column], order=1, mode="mirror")
        span = np.sqrt(self.area + 30)
        return streaks, (x * self.spread(self.dice() / span) + y * self.spread(self.dice() / span)).clip(-1, 1)

    def solder(self, gauge: float) -> Field:
        """A blob wherever three panes meet."""
        pane = self.of_pixel
        a, b, c, d = pane[:-1, :-1], pane[1:, :-1], pane[:-1, 1:], pane[1:, 1:]
        unlike = (a != b).astype("B") + (a != c) + (a != d) + (b != c) + (b != d) + (c != d)
        joints = Canvas(pane.shape[1], pane.shape[0])
        for y, x in zip(*np.nonzero(unlike >= 5), strict=True):
            joints.fill(oval(x + 1, y + 1, gauge * self.random.uniform(0.95, 1.25)), "#fff")
        return joints.pixels[..., 3] * np.float32(1 / 255)


def _specks(random: np.random.Generator, like: Field, share: float, softness: float) -> Field:
    specks = np.zeros(like.size, "f")
    count = int(like.size * share)
    specks[random.integers(0, like.size, count)] = random.uniform(0.4, 1, count)
    return blur(specks.reshape(like.shape), softness)


def _lead_colour(lead: Field, solder: Field, gauge: float, silver: Field | float) -> Field:
    """Rounded metal, lit from the upper left."""
    slope_y, slope_x = np.gradient(blur(lead + solder * 0.5, gauge * 0.42) * gauge)
    shine = smooth(0.05, 0.75, slope_x * 0.6 + slope_y * 0.8) * smooth(0.55, 1, lead)
    return np.asarray((0.04 + silver * 0.36 + solder * 0.08 + shine * (0.33 + silver * 0.2)) * LEAD_TINT)


def _spill(glass: Glass, light: Field, glow: Field) -> Field:
    """The light that spreads over the lead, from bright panes and from lamps. It is soft, so it is found small."""
    height, width = glow.shape
    step = max(1, round(glass.scale * glass.gauge))
    hot = np.stack([np.asarray(Image.fromarray(plane * glow).reduce(step)) for plane in light])
    gauge = glass.scale * glass.gauge / step
    spill = np.stack([blur(plane, gauge * 1.6) * 0.35 + blur(plane, gauge * 7) * 0.55 for plane in hot])
    y, x = (np.indices(hot.shape[1:], "f") + 0.5) * step
    carry = 0.6 + np.asarray(Image.fromarray(light.max(0)).reduce(step)) * 0.9
    for lamp in glass.lamps:
        reach = np.exp(np.hypot(x - lamp.x, y - lamp.y) * (-2.4 / lamp.reach))
        spill += reach * lamp.power * carry * lamp.tint[:, None, None]
    return np.stack([resized(plane, width, height) for plane in spill])


def fire(
    glass: Glass,
    vary: float = 1,
    opal: float = 0,
    silver: float = 0,
    bloom: float = 0.3,
    dusk: float = 0,
    relief: float = 0,
) -> Image.Image:
    """The finished window.

    `vary` sets panes apart, `opal` gives white or black glass a play of colour, `silver` suits black glass, `dusk` dims
    the corners, and `relief` deepens pale panes toward their edges, which rounds a figure.
    """
    random, gauge, zoom = glass.random, glass.scale * glass.gauge, 3 / glass.scale / glass.grain
    lead, lit, flat, _ = _planes(glass.plan)
    height, width = lead.shape
    # Blurring and sharpening again fills the corners, as solder does.
    lead = np.maximum(lead, smooth(0.48, 0.66, blur(lead, 0.8 * gauge)))
    panes = Panes(lead, gauge, random)

    drawn = _planes(glass.colours)
    colour = drawn[:3]
    wild = vary * (0.35 + flat)
    streaks, slope = panes.grain(zoom)
    rim = np.exp(panes.depth / -2.1)
    thickness = (panes.spread(panes.dice().clip(-1.6, 1.6) * 0.14) + slope * 0.2) * wild + rim * 0.55 - 0.2
    thickness += streaks * (0.05 + wild * 0.075)
    thickness += noise(random, height, width, height * zoom / 5, width * zoom / 5) * 0.035
    if relief:
        shadow = np.roll(np.exp(panes.depth / -3.6), (-round(gauge), -round(gauge)), (0, 1))
        thickness += (shadow + streaks * 0.11) * smooth(0.55, 0.95, colour.max(0)) * (1 - lit * 0.7) * relief
    tints = 1 + (OPAL_TINTS[random.integers(0, len(OPAL_TINTS), panes.count)] - 1) * opal
    for plane, tint in zip(colour, tints.T, strict=True):
        plane += (panes.spread(panes.mean(plane)) - plane) * flat
        if opal and not silver:
            plane *= panes.spread(tint)
        # Thickness is an exponent, so thick glass is richer and not greyer.
        off_hue = panes.spread(panes.dice() * 0.095 * (1 - silver * 0.7)) * wild
        plane[:] = plane.clip(0.004, 0.995) ** np.exp(off_hue + thickness * (1 - silver * 0.5))
    colour *= 1 - rim * 0.16 * (1 - lit) + streaks * 0.014
    # The middle of a thin pane burns brighter without turning white.
    thin = smooth(0.5, 5, panes.depth) * 0.2 - thickness.clip(-1, 0) * 0.22
    brightest = colour.max(0)
    colour *= 1 + thin * (1 - brightest * brightest * brightest) * (1 - silver * 0.7)
    if dusk:
        y, x = np.indices(lead.shape, "f", sparse=True)
        colour *= 1 - dusk * smooth(0.2, 0.66, np.hypot(x / width - 0.6, (y / height - 0.58) * 1.15)) * (1 - lit)
    silvered: Field | float = 0
    if silver:
        # Black glass has an oily sheen and star dust in it, and black lead would not show against it.
        phase = streaks * 0.9 + panes.spread(panes.dice() * 2) + np.array((0, 2.1, 4.2), "f")[:, None, None]
        sheen = smooth(-0.6, 2.2, streaks) * smooth(0, 4, panes.depth)
        colour += (np.cos(phase) * (0.013 + sheen * opal * 0.07) + sheen * (0.1 + opal * 0.04)) * (1 - colour)
        colour += _specks(random, lead, 0.0004, 1.1) * 6
        silvered = smooth(0.45, 0.18, blur(colour.max(0), gauge * 1.5)) * silver
    seeds = _specks(random, lead, 0.0007 * zoom * zoom, 0.95 / zoom) * (6 / zoom / zoom)
    colour += (seeds * 0.42 - np.roll(seeds, round(1.6 / zoom), 0) * 0.2) * (colour * 0.7 + 0.25)
    paint = _planes(glass.paintwork)
    colour = colour * (1 - paint[3]) + paint[:3]

    solder = panes.solder(gauge)
    lead = np.maximum(lead, solder)
    light = colour * (1 - lead)
    colour = light + _lead_colour(lead, solder, gauge, silvered) * lead
    brightest = light.max(0)
    spill = _spill(glass, light, smooth(0.55, 1, brightest) * bloom + lit * 0.75)
    # Amber over dark glass makes mud, so dark glass takes less of it.
    spill *= (0.62 + 0.38 * smooth(0, 0.5, brightest)) * (1 - silvered * 0.55)
    colour = 1 - (1 - colour.clip(0, 1)) * (1 - spill.clip(0, 1))
    return picture(np.moveaxis(colour, 0, 2), np.maximum(drawn[3], lead))
