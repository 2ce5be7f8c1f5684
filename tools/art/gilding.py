"""Gilt scrollwork shared by cards and ornaments, and the lighting that makes flat shapes look like cast gold."""

import numpy as np

from tools.art.canvas import Canvas, Ink, across, gilt, radial
from tools.art.colour import Array, faded
from tools.art.noise import blurred, depth_inside
from tools.art.palette import GILT, POLISHED_GOLD
from tools.art.shapes import lozenge, oval, rect


def emboss(canvas: Canvas, bevel: float) -> None:
    """Turn everything on the canvas into gold with a rounded edge `bevel` units wide."""
    mask = canvas.coverage()
    rise = np.clip(depth_inside(mask) / (bevel * canvas.scale), 0, 1)
    height = blurred(rise * (2 - rise), canvas.scale * bevel * 0.12 + 0.8) * bevel * 0.7
    down, right = np.gradient(height, 1 / canvas.scale)
    lit: Array = (0.5 * right + 0.75 * down) / np.sqrt(1 + right**2 + down**2)
    rows = np.flatnonzero(mask.any(1))
    sheen = np.interp(np.arange(len(mask)), np.linspace(rows[0], rows[-1], 4), (0.98, 0.84, 0.64, 0.66))[:, None]
    colours = POLISHED_GOLD(sheen + lit * 0.62) + np.clip(lit - 0.35, 0, 1)[..., None] * 170
    canvas.pixels[..., :3] = np.clip(colours, 0, 255) * mask[..., None]


def corner_scroll(canvas: Canvas, ink: Ink) -> None:
    """The scroll for a top-left corner at the origin, 42 units each way."""
    canvas.fill("M3 3 C10 4 14 8 16 16 C8 14 4 10 3 3Z", ink)
    canvas.fill(oval(18.5, 18.5, 1.2), ink)
    for turn, flip in ((0, 1), (-90, -1)):
        with canvas.at(turn=turn, flip=flip):
            canvas.stroke("M9 3.5 C16 1 26 3 27 8 C27 13 20 13 20.5 9 M25 4.5 C30 2 35 2 40 3", ink, 1)
            canvas.fill(oval(21.3, 8.6, 1.3), ink)
            canvas.fill("M29 4 C33 3.5 36 5 37.5 8 C33.5 8.4 30.5 7 29 4Z", ink)


def divider(canvas: Canvas, width: float) -> None:
    """A rule centred on the origin, fading toward its ends."""
    for side in (1, -1):
        with canvas.at(flip=side):
            canvas.stroke([(34, 0), (width / 2, 0)], across(30, width / 2, GILT, faded(GILT, 0.1)), 1)
            with canvas.at(6, 0, 0.58):
                canvas.stroke("M0 0 C8 0 12 -7 20 -7 C27 -7 29 1 24 3 C20 4.5 18 0 21 -1.5", GILT, 1.6)
                canvas.stroke("M10 -3 C18 6 30 9 44 1", GILT, 1.6)
                canvas.fill("M30 5.5 C34 -2 42 -4 50 -2 C44 3 38 6 30 5.5Z", GILT)
                canvas.fill("M7 -1.5 C6 -7 9 -11 14 -13 C14 -8 12 -4 7 -1.5Z", GILT)
    canvas.fill(lozenge(0, 0, 4, 5), gilt(-4, -5, 8, 10))


def bead(canvas: Canvas, x: float, y: float, radius: float) -> None:
    canvas.fill(oval(x + radius * 0.22, y + radius * 0.32, radius * 1.2), "#4a2e0a", 0.85)
    canvas.fill(oval(x, y, radius), radial((x - radius / 3, y - radius * 0.4), radius * 1.4, ["#fffbe0", "#c8983a"]))


def frame(canvas: Canvas, radius: float) -> None:
    """The gilt edge of a card or tile that fills the canvas."""
    width, height = canvas.width, canvas.height
    canvas.stroke(rect(1.2, 1.2, width - 2.4, height - 2.4, radius - 1.2), gilt(0, 0, width, height), 2.4)
    canvas.stroke(rect(1.8, 1.8, width - 3.6, height - 3.6, radius - 1.8), "#fff3c4", 0.35, 0.4)
    canvas.stroke(rect(2.8, 2.8, width - 5.6, height - 5.6, radius - 2.8), "#140c04", 0.9, 0.6)
