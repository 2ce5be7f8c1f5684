"""Large gems, traced ray by ray through their facets. At this size, painted facets would look like paper."""

from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

from tools.art.colour import Array
from tools.art.gems import MIDDLES, OUTLINES
from tools.art.noise import smoothstep
from tools.art.shapes import ring

BOUNCES = 6
# The picture reaches this far from a stone's centre, in radii.
REACH = 1.25
# How much red, green and blue a radius of stone absorbs.
ABSORPTION = {
    "diamond": (0.05, 0.035, 0.015),
    "sapphire": (1.8, 0.75, 0.05),
    "emerald": (2, 0.18, 0.58),
    "ruby": (0.08, 2.1, 1.12),
    "onyx": (1.5, 1.5, 1.25),
}


@dataclass(frozen=True)
class Solid:
    """A convex stone: the points p with normals @ p + offsets <= 0."""

    normals: Array
    offsets: Array


def _corners(gem: str) -> Array:
    outline = ring(16, 1) if gem == "diamond" else OUTLINES[gem] - (0, MIDDLES[gem])
    if gem in ("emerald", "onyx"):
        steps = ((0.6, 0.3), (0.76, 0.24), (0.9, 0.13), (1, 0), (1, -0.04), (0.78, -0.33), (0.48, -0.56), (0.08, -0.72))
        tiers = [(outline * size, height) for size, height in steps]
    else:
        if gem == "ruby":
            # Twice the corners, bowed a little outward, give the largest stone enough facets to glitter.
            between = (outline + np.roll(outline, -1, 0)) / 2 * 1.025
            outline = np.stack([outline, between], 1).reshape(-1, 2)
        tips, sides = outline[::2], outline[1::2]
        tiers = [(tips * 0.56, 0.31), (sides * 0.78, 0.205), (outline, 0), (outline, -0.04)]
        tiers += [(sides * 0.66, -0.39), (tips * 0.33, -0.66), (tips * 0.01, -0.86)]
    return np.vstack([np.column_stack([points, np.full(len(points), height)]) for points, height in tiers])


def _cut(gem: str, pose: tuple[float, float, float]) -> Solid:
    corners = Rotation.from_euler("zxz", pose, degrees=True).apply(_corners(gem))
    planes = np.unique(ConvexHull(corners).equations.round(5), axis=0).astype(np.float32)
    return Solid(planes[:, :3], planes[:, 3])


def _room(directions: Array) -> Array:
    """The light arriving from each direction: a dim room, the sunset behind, and candles all round."""
    random = np.random.default_rng(8)
    lamps = random.standard_normal((26, 3)) + np.array((-0.2, -0.35, 0.45))
    lamps /= np.linalg.norm(lamps, axis=1, keepdims=True)
    tints = random.choice(np.array([(1, 0.86, 0.66), (1, 1, 1), (0.72, 0.86, 1)]), len(lamps))
    nearness = directions @ lamps.T.astype(np.float32)
    shine = smoothstep(0.9, 1, nearness) ** 3 * random.uniform(0.6, 3.2, len(lamps))
    sunset = smoothstep(0.3, 1, -0.7 * directions[:, 1:2] - 0.7 * directions[:, 2:]) * (1.3, 0.7, 0.4)
    return np.asarray(shine @ tints + sunset + 0.02 + 0.12 * smoothstep(0.5, -1, directions[:, 1:2]))


def _meet(rays: Array, normals: Array, ratio: float) -> tuple[Array, Array, Array]:
    """At a surface whose normals face the rays: the reflected rays, the refracted rays, and the share reflected."""
    cosine = -(rays * normals).sum(1, keepdims=True)
    squared = 1 - ratio**2 * (1 - cosine**2)
    onward = np.sqrt(np.clip(squared, 0, 1))
    head_on = ((1 - ratio) / (1 + ratio)) ** 2
    share = np.where(squared > 0, head_on + (1 - head_on) * (1 - np.minimum(cosine, onward)) ** 5, 1)
    return rays + 2 * cosine * normals, ratio * rays + (ratio * cosine - onward) * normals, share


def _trace(solid: Solid, gem: str, points: Array, normals: Array, index: float) -> Array:
    rays = np.zeros_like(points) - np.array((0, 0, 1), np.float32)
    glance, rays, share = _meet(rays, normals, 1 / index)
    # A full-strength reflection would veil the colour of the stone.
    light = _room(glance) * share * 0.3
    carried = (1 - share) * np.ones(3)
    for _ in range(BOUNCES):
        closing = rays @ solid.normals.T
        distances = np.where(closing > 1e-5, -(points @ solid.normals.T + solid.offsets) / np.maximum(closing, 1e-5), 9)
        travel = distances.min(1, keepdims=True)
        points = points + rays * travel
        carried *= np.exp(-travel * ABSORPTION[gem])
        rays, leaving, share = _meet(rays, -solid.normals[distances.argmin(1)], index)
        light += carried * (1 - share) * _room(leaving)
        carried *= share
    return np.asarray(light + carried * 0.15)


def traced_gem(gem: str, pose: tuple[float, float, float], pixels: int) -> Image.Image:
    """`pose` is the stone's spin about its own axis, its tilt back from the viewer, and its lean, in degrees."""
    solid = _cut(gem, pose)
    side = pixels * 3 // 2
    steps = np.linspace(-REACH, REACH, side, dtype=np.float32)
    result = np.zeros((side, side, 4))
    front = solid.normals[:, 2] > 0
    for row, y in enumerate(steps):
        flat = np.stack([steps, np.full_like(steps, y)], 1)
        depths = -(flat @ solid.normals[:, :2].T + solid.offsets) / (solid.normals[:, 2] + 1e-9)
        entry = depths[:, front].min(1)
        hit = entry > depths[:, ~front].max(1)
        points = np.column_stack([flat, entry])[hit]
        normals = solid.normals[front][depths[hit][:, front].argmin(1)]
        if gem == "diamond":
            # Each colour bends by its own amount, which is what gives a diamond its fire.
            colours = [_trace(solid, gem, points, normals, 2.39 + 0.025 * channel)[:, channel] for channel in range(3)]
            light = np.stack(colours, 1)
        else:
            light = _trace(solid, gem, points, normals, 1.9)
        result[row, hit] = np.column_stack([(1 - np.exp(-light * 1.7)) ** 0.72, np.ones(len(light))])
    return Image.fromarray((result * 255).astype(np.uint8)).resize((pixels, pixels), Image.Resampling.LANCZOS)
