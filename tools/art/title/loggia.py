"""The room in front of the view: a moulded arch, a velvet curtain and a table."""

import numpy as np
from scipy import ndimage

from tools.art.canvas import Canvas, across, downward, gilt
from tools.art.cloth import damask
from tools.art.colour import Array, Ramp, faded
from tools.art.gilding import bead
from tools.art.noise import blurred, fractal, smoothstep
from tools.art.palette import BLACK
from tools.art.scenery.treasures import TURNED_GOLD
from tools.art.shapes import curve, oval, rect

ARCH_X, ARCH_SPRING, ARCH_RADIUS = 520, 196, 172
SILL = 300
STONE = Ramp("#040406 #1c1416 #4a3028 #a8683c #ffd08a")
VELVET = Ramp("#010508 #061c22 #16434a #3c7c78 #e0c490")
# The moulding in section: distance from the opening, and the tone of the stone there.
MOULDING = (
    (0, 0.95), (1, 0.72), (7, 0.56), (7.6, 0.9), (9, 0.42), (11, 0.16), (12, 0.62), (14, 0.4), (15, 0.14),
    (22, 0.24), (23, 0.62), (25, 0.42), (29, 0.26), (30, 0.5), (32, 0.3), (33, 0.06), (42, 0.2), (150, 0.08),
)  # fmt: skip
TIE_X, TIE_Y = 306, 226
LAUREL = "M-5 0 Q-1 -4.4 5 -2.8 Q1 .4 -5 0 Q-1 4.4 5 2.8 Q1 -.4 -5 0Z"


def _grain(canvas: Canvas, seed: int, size: float, octaves: int) -> Array:
    return fractal(np.random.default_rng(seed), canvas.pixels.shape, canvas.height / size, canvas.width / size, octaves)


def arch(canvas: Canvas) -> None:
    x, y = canvas.grid()
    right, up = x - ARCH_X, np.clip(ARCH_SPRING - y, 0, None)
    outward = np.hypot(right, up) - ARCH_RADIUS
    tones = np.interp(outward, *np.transpose(MOULDING)).astype(np.float32)
    # Joints radiate round the arch and run level down the piers.
    course = np.where(up > 0, np.arctan2(up, right) * 19 / np.pi, (y - ARCH_SPRING) / 26)
    joints = smoothstep(0.03, 0.01, np.abs(course - np.round(course)))
    tones *= (1 - 0.45 * joints) * (1 + 0.07 * _grain(canvas, 2, 9, 5)) * (0.62 + 0.38 * smoothstep(0, 230, y))
    canvas.paste(STONE(tones), np.clip(outward * canvas.scale, 0, 1))
    for turn in np.arange(-60, 90, 3.1):
        with canvas.at(ARCH_X, ARCH_SPRING, turn=turn), canvas.at(0, -ARCH_RADIUS - 18.5):
            canvas.fill(LAUREL, downward(-4, 4, "#4a300c", "#8d6425", "#c8983a"))
    with canvas.at(ARCH_X + ARCH_RADIUS, ARCH_SPRING):
        for step, overhang in enumerate((7, 4.5, 2)):
            ledge = rect(-overhang, step * 4.5, 36 + 2 * overhang, 4.5, 1.6)
            canvas.shadow(ledge, 1.5)
            canvas.fill(ledge, across(-overhang, 44, STONE(0.92), STONE(0.5), STONE(0.36), STONE(0.25), STONE(0.16)))
            canvas.fill(ledge, downward(step * 4.5, step * 4.5 + 4.5, faded(BLACK, 0), faded(BLACK, 0.5)))


def _curtain_edge(y: Array) -> Array:
    """The x of the curtain's hem, swept aside by its tie."""
    above, below = np.clip(1 - y / TIE_Y, 0, 1), np.clip(y - TIE_Y, 0, None)
    return np.asarray(TIE_X + 28 + 104 * above**0.62 + 20 * (1 - np.exp(-below / 30)))


def curtain(canvas: Canvas) -> None:
    x, y = canvas.grid()
    edge = _curtain_edge(y)
    # The pinch at the tie eases out with distance from the hem.
    eased = ndimage.gaussian_filter1d(edge[:, 0], 34 * canvas.scale, mode="nearest")[:, None]
    share = x / (eased + (edge - eased) * smoothstep(90, 0, edge - x))
    # Only the folds near the hem follow it; the rest hang straight, to stay calm behind the menu.
    along = x + (share * 380 - x) * smoothstep(0.3, 1, share)
    phase = (along / 380) ** 2.2 * 58 + along / 22 + _grain(canvas, 4, 190, 2) * 0.8
    folds = np.sin(phase + 0.6 * np.sin(phase)) * 0.5 + 0.5
    daylight = 0.24 + 0.76 * smoothstep(0.62, 1.02, share)
    pile = blurred(damask(canvas.width * 2.5, canvas.height * 2.5, canvas.scale / 2.5), 2)
    tones = 0.1 + daylight * (0.08 + 0.44 * folds**1.5) * (1 + pile * 0.13) + 0.008 * _grain(canvas, 5, 1, 1)
    canvas.paste(np.zeros((*x.shape, 3), np.float32), smoothstep(16, -4, x - edge) * 0.5)
    canvas.paste(VELVET(tones), np.clip((edge - x) * canvas.scale, 0, 1))

    heights = np.arange(-4, SILL + 30, 0.5)
    hem = np.stack([_curtain_edge(heights), heights], 1)
    for inset, width, opacity in ((0, 3, 1), (7, 0.7, 0.6)):
        canvas.stroke(hem - (inset, 0), downward(0, SILL, "#4a300c", "#c8983a", "#8d6425"), width, opacity)
    for hem_x, hem_y in hem[::2]:
        canvas.stroke([(hem_x, hem_y), (hem_x + 2.6, hem_y + 4)], "#d3a851", 0.45, 0.75)
    _tassel(canvas)


def _tassel(canvas: Canvas) -> None:
    with canvas.at(TIE_X + 28, TIE_Y):
        for index, (x, y) in enumerate(curve("-40 -14 -26 0 -8 5 3 0", 22)):
            with canvas.at(x, y, turn=30):
                canvas.fill(oval(0, 0, 1.3, 2.8), gilt(-2, -3, 5, 8), min(1, index / 12))
        canvas.stroke("M2 0 Q4 10 3 22", "#b3863a", 1.2)
        canvas.fill("M0 28 L6 28 Q9 40 9 50 Q3 52 -3 50 Q-3 40 0 28Z", across(9, -3, *TURNED_GOLD))
        for thread in np.linspace(-5, 5, 9):
            canvas.stroke([(3 + thread / 2, 29), (3 + thread * 1.1, 50)], "#3a2206", 0.3, 0.7)
        bead(canvas, 3, 25, 3.8)


def table(canvas: Canvas) -> None:
    x, y = canvas.grid()
    nearness = np.clip((y - SILL) / (canvas.height - SILL), 0, 1)
    pool = np.exp(-(((x - ARCH_X) / (170 + nearness * 50)) ** 2)) * (1 - nearness * 0.62)
    rumples = fractal(np.random.default_rng(6), x.shape, 22, 7, 3)
    tones = 0.1 + pool * (0.56 + rumples * 0.04 + _grain(canvas, 7, 0.7, 1) * 0.014)
    colours = VELVET(tones) + (pool**2 * np.exp(-nearness * 4))[..., None] * np.array((170, 56, 0), np.float32)
    # The table's far edge is lost in the dark toward the left.
    softness = 0.2 + 60 * smoothstep(350, 230, x)
    canvas.paste(colours, np.clip((y - SILL) / softness, 0, 1))
    sill = across(345, 720, faded("#d3a851", 0), "#ffe0a0", "#d3a851", "#74501c")
    canvas.stroke([(345, SILL), (canvas.width, SILL)], sill, 1.2)
