"""Puts the view, the room and the jewels together. The left two fifths stay dark, for the menu."""

import numpy as np
from PIL import Image

from tools.art.canvas import Canvas, radial
from tools.art.chips import draw_coin_lying
from tools.art.colour import faded
from tools.art.gems import sparkle
from tools.art.noise import blurred
from tools.art.palette import BLACK, FACETS
from tools.art.shapes import curve, oval
from tools.art.title import loggia
from tools.art.title.jewels import REACH, traced_gem
from tools.art.title.view import harbour_view

SIZE, SCALE = (768, 432), 5
# Back to front: the gem, its centre, its radius and its pose. All survive a crop to 4:3 or to 21:9.
JEWELS = (
    ("onyx", 404, 322, 19, (10, 44, -14)),
    ("emerald", 606, 318, 34, (32, 40, 8)),
    ("sapphire", 455, 333, 32, (-28, 38, -10)),
    ("ruby", 530, 324, 47, (8, 30, 6)),
    ("diamond", 590, 356, 25, (8, 62, 30)),
    ("emerald", 416, 364, 8, (70, 44, -20)),
    ("sapphire", 642, 370, 9, (50, 40, 10)),
    ("diamond", 500, 374, 8, (0, 56, -30)),
    ("ruby", 372, 348, 8, (30, 44, 0)),
)
# Where each pile stands, and how many coins it has.
COINS = ((684, 320, 11), (654, 330, 7), (700, 344, 4), (372, 326, 2), (668, 356, 1), (440, 384, 1), (552, 384, 2))


def _coins(canvas: Canvas) -> None:
    random = np.random.default_rng(3)
    for x, y, count in COINS:
        radius = 14 + (y - 320) * 0.05
        canvas.fill(oval(x + 2, y + 5, radius * 1.1, radius * 0.5), BLACK, 0.75, 2.4)
        for index in range(count):
            with canvas.at(x + random.normal(0, 0.7), y - index * radius * 0.17, radius):
                draw_coin_lying(canvas, random.uniform(0, 45))


def _pearls(canvas: Canvas) -> None:
    string = np.vstack([curve("440 344 470 402 560 420 610 396", 200), curve("610 396 640 380 690 400 730 372", 200)])
    travelled = np.cumsum(np.hypot(*np.diff(string, axis=0).T))
    for x, y in string[np.searchsorted(travelled, np.arange(0, travelled[-1], 6.6))]:
        canvas.fill(oval(x + 0.8, y + 3, 3.6, 1.8), BLACK, 0.7, 1)
        lustre = radial((x - 1, y - 1.3), 5, ["#ffffff", "#ecdcc8", "#8a7a78", "#c89868"], (0.05, 0.3, 0.72, 1))
        canvas.fill(oval(x, y, 3.3), lustre)


def _jewels(canvas: Canvas) -> None:
    for gem, x, y, radius, pose in JEWELS:
        foot = y + radius * 0.7
        canvas.fill(oval(x + radius * 0.1, foot, radius, radius * 0.3), BLACK, 0.8, radius * 0.12)
        if gem != "onyx":
            # The sunset shines through the stone onto the cloth.
            with canvas.at(x + radius * 0.2, foot + radius * 0.2, squash=0.3):
                canvas.glow(0, 0, radius * 1.4, FACETS[gem](0.55), 0.9)
        reach = radius * REACH
        canvas.place(traced_gem(gem, pose, round(2 * reach * SCALE)), (x - reach, y - reach, 2 * reach, 2 * reach))
        sparkle(canvas, x - radius * 0.42, y - radius * 0.42, radius * 0.3)


def title_picture() -> Image.Image:
    canvas = Canvas(*SIZE, SCALE)
    canvas.cover(BLACK)
    canvas.place(harbour_view(SCALE * 1.2), (310, 0, 420, 312))
    loggia.arch(canvas)
    loggia.curtain(canvas)
    loggia.table(canvas)
    _coins(canvas)
    _pearls(canvas)
    _jewels(canvas)
    colours = canvas.colours()
    canvas.paste(colours + blurred(np.clip(colours - 170, 0, None), 18) * 0.4)
    canvas.cover(radial((510, 220), 520, [faded("#010508", dark) for dark in (0, 0.5)], (0.35, 1)))
    # Grain hides the banding that compression would leave in so much dark cloth.
    canvas.paste(canvas.colours() + np.random.default_rng(1).normal(0.5, 1.3, (*colours.shape[:2], 1)))
    return canvas.picture()
