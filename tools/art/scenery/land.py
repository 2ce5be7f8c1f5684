"""Mountains, hills, cliffs, dunes and crystals."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from tools.art.canvas import Canvas, downward
from tools.art.colour import Array
from tools.art.gems import sparkle
from tools.art.noise import blurred, depth_inside, fractal, smoothstep
from tools.art.palette import FACETS
from tools.art.scenery.stage import Stage
from tools.art.shapes import Points, numbers

# A summit's x, its height and its half-width.
Peak = tuple[float, float, float]


def mountains(stage: Stage, foot: float, peaks: Sequence[Peak], tone: float, snowline: float = 0) -> None:
    """A height field lit by its slope, and seen from a little above."""
    shape = (round(130 * stage.scale), stage.x.shape[1])
    depth = np.linspace(-70, 24, shape[0], dtype=np.float32)[:, None]

    def rough(down: float, wide: float, octaves: int, ridged: bool = False) -> Array:
        return fractal(stage.random, shape, down, stage.width / wide, octaves, ridged)

    x = stage.x[:1] + rough(3, 35, 3) * 3
    cones = [tall * np.clip(1 - np.hypot((x - at) / wide, depth / 66), 0, 1) ** 1.2 for at, tall, wide in peaks]
    height = np.max(cones, 0)
    height += rough(4, 22, 6, ridged=True) * (1 + height * 0.075)
    away, right = np.gradient(height, 95 / shape[0], 1 / stage.scale)
    lit = smoothstep(0.05, 0.75, (0.3 - right * stage.sunward * 0.9 - away * 0.12) / np.sqrt(1 + right**2 + away**2))
    tones = tone + (0.62 - tone * 0.75) * (lit - 0.35)
    if snowline:
        tones += smoothstep(-3, 3, height - snowline + rough(14, 8, 3) * 5) * (0.08 + 0.2 * lit)
    haze = np.exp(-np.clip(height, 0, None) / 14) * 0.7
    tones += (tone + 0.2 - tones) * haze

    # Each pixel shows the nearest ground that rises as high as it.
    skyline = np.minimum.accumulate(foot - depth * 0.25 - height, 0)
    rows = np.stack([np.searchsorted(-column, -stage.y[:, 0]) for column in skyline.T], 1)
    seen = np.take_along_axis(tones, np.minimum(rows, shape[0] - 1), 0)
    stage.paste(stage.tone(blurred(seen, 0.5)), np.clip((stage.y - skyline[-1]) * stage.scale, 0, 1))


def far_range(stage: Stage, foot: float, height: float, tone: float = 0.53, snowy: bool = False) -> None:
    """A chance line of mountains, kept low where the sun is."""
    peaks = []
    for x in np.arange(stage.between(0, 30), stage.width + 30, 58):
        tall = height * stage.between(0.7, 1.1)
        if abs(x - stage.sun[0]) < 34:
            tall = min(tall, max(8, foot - stage.sun[1] - 12))
        peaks.append((float(x), tall, stage.between(48, 72)))
    mountains(stage, foot, peaks, tone, height * 0.6 if snowy else 0)


def hill(stage: Stage, heights: Sequence[float], tone: float) -> Array:
    """Rolling ground through evenly spaced heights. Returns its crest, for planting on."""
    x = np.arange(-2, stage.width + 3)
    y = ndimage.gaussian_filter1d(np.interp(x, np.linspace(0, stage.width, len(heights)), heights), 7, mode="nearest")
    crest = np.stack([x, y + fractal(stage.random, (1, len(x)), 1, stage.width / 18, 4)[0]], 1)
    ground = np.vstack([crest, [(stage.width + 2, stage.height), (-2, stage.height)]])
    stage.fill(ground, downward(min(heights), max(heights) + 34, stage.tone(tone + 0.07), stage.tone(tone - 0.06)))
    stage.stroke(crest, stage.tone(tone + 0.3), 0.6, 0.5)
    with stage.inside(ground):
        for left, top in stage.random.choice(crest, 2 * len(crest)):
            top += stage.between(1, 44)
            dash = [(left, top), (left + stage.between(1, 5), stage.near(top, 0.5))]
            stage.stroke(dash, stage.tone(tone + stage.between(-0.1, 0.16)), 0.6, 0.4)
    return crest


def jagged(stage: Stage, corners: str | Points) -> Array:
    """An outline with its edges broken up."""
    points = np.reshape(numbers(corners), (-1, 2)) if isinstance(corners, str) else np.array(corners, float)
    for spread in (2.2, 1.2, 0.55):
        middles = (points[:-1] + points[1:]) / 2 + stage.random.normal(0, spread, (len(points) - 1, 2))
        points = np.vstack([np.stack([points[:-1], middles], 1).reshape(-1, 2), points[-1:]])
    return points


def rock(stage: Stage, corners: str | Points, tone: float, contrast: float = 0.4, hole: str = "") -> None:
    """A crag, given as "x y, x y, ...", with perhaps an opening through it."""
    stencil = Canvas(stage.width, stage.height, stage.scale)
    mask = stencil.mask(jagged(stage, corners))
    if hole:
        mask *= 1 - stencil.mask(jagged(stage, hole))
    height = stage.noise(40, 25, 5, ridged=True) * 5.4 + np.sqrt(blurred(depth_inside(mask), 1) / stage.scale) * 4
    height += stage.noise(9, 50, 3, ridged=True) * 0.7
    down, right = np.gradient(height, 1 / stage.scale)
    lit = (down * 0.6 - right * 0.8 * stage.sunward) / np.sqrt(1 + right**2 + down**2)
    daylight = np.clip(1.3 - (stage.y - 80) / 170, 0.3, 1)
    stage.paste(stage.tone(tone + contrast * (smoothstep(-0.1, 0.8, lit) * 0.9 + lit * 0.12 - 0.15) * daylight), mask)


def dune(stage: Stage, x: float, y: float, tone: float) -> None:
    windward = f"M-5 {y + 16} C{x - 50} {y + 14} {x - 30} {y} {x} {y}"
    sand = f"{windward} C{x + 30} {y} {x + 50} {y + 8} 200 {y + 8} L200 240 L-5 240Z"
    stage.fill(sand, downward(y, y + 46, stage.tinted(tone + 0.26, "#f0c070", 0.25), stage.tone(tone)))
    with stage.inside(sand):
        for _ in range(90):
            with stage.at(stage.between(40, 180), y + stage.between(6, 50)):
                stage.stroke("M0 0 Q4 -1.6 8 -.4 Q12 .8 16 -.4", stage.tone(tone - 0.08), 0.35, 0.45)
    lee = f"{windward} C{x - 22} {y + 12} {x + 34} {y + 20} {x - 20} {y + 56} L-5 250Z"
    stage.fill(lee, downward(y, y + 56, stage.tone(tone - 0.06), stage.tone(tone - 0.2)))


def crystals(stage: Stage, x: float, y: float, size: float, turn: float = 0) -> None:
    """A cluster of the card's own gem, growing from the ground."""
    facets = FACETS[stage.gem]
    with stage.at(x, y, size, turn):
        stage.glow(0, -7, 24, facets(0.75), 0.6)
        for lean, length in ((-52, 9), (48, 10), (-24, 15), (24, 13), (0, 20)):
            tip = -length * stage.between(0.8, 1.15)
            with stage.at(lean * 0.06, 0, turn=stage.near(lean, 7)):
                for edge, light, dark in ((-2.8, 0.92, 0.45), (2.8, 0.5, 0.12), (1, 0.7, 0.3)):
                    face = [(edge * 0.8, 0), (edge, tip + 4), (0, tip), (-0.9, tip + 4.6), (-0.7, 0)]
                    stage.fill(face, downward(tip, 0, facets(light), facets(dark)))
                stage.stroke([(-2.8, tip + 4), (-0.9, tip + 4.6), (1, tip + 4), (2.8, tip + 4)], facets(0.95), 0.25)
        sparkle(stage, 0, -16, 3.6)
