"""Enamel chips and gold coins: the large ones of the supply and the small tokens of a player's panel."""

import math

import numpy as np
from PIL import Image

from tools.art.canvas import Canvas, across, gilt, linear, radial
from tools.art.colour import faded, mix, rgb
from tools.art.gems import MIDDLES, draw_gem
from tools.art.palette import BLACK, ENAMEL, WHITE
from tools.art.shapes import lozenge, oval, rect, ring, union

SIZE = 320
RADIUS = 150
COIN_FACE = ("#fff2b8", "#e9bb4a", "#b27d20", "#eecb68", "#9a6816")
# The dished middle of a chip, from its centre outward, chosen to set off the gem that lies on it.
WELLS = {
    "diamond": ("#8494b4", "#c9d2e2"),
    "sapphire": ("#f4f6f4", "#9db8dc"),
    "emerald": ("#f6f8e8", "#9cc8a4"),
    "ruby": ("#fff4e6", "#e0a89c"),
    "onyx": ("#c4bec6", "#4c4753"),
    "gold": ("#d9a333", "#8f5e12"),
}


def _inlay(gem: str) -> str:
    return "#a07c34" if gem == "diamond" else "#e9cb80"


def _edge(canvas: Canvas, gem: str, tilt: float, thickness: float, turn: float) -> None:
    side = union(oval(0, thickness, 1, tilt), rect(-1, 0, 2, thickness), oval(0, 0, 1, tilt))
    canvas.fill(side, ENAMEL[gem])
    with canvas.inside(side):
        pitch = 0.08 if gem == "gold" else math.pi / 6
        for angle in np.arange(math.radians(turn) % pitch, math.pi, pitch):
            x, y = math.cos(angle), tilt * math.sin(angle)
            if gem == "gold":
                canvas.stroke([(x, y), (x, y + thickness)], "#8a5a12", 0.02, 0.7)
            else:
                stud = thickness * 0.24
                canvas.fill(lozenge(x, y + thickness * 0.44, stud * math.sin(angle), stud), _inlay(gem))
        with canvas.inside(rect(-1, thickness, 2, 1)):
            canvas.stroke(oval(0, thickness - 0.026, 1, tilt), across(-1, 1, "#c09a48", "#f4d888", "#c09a48"), 0.028)
            # A dark lower lip keeps the chips of a stack countable.
            canvas.stroke(oval(0, thickness, 1, tilt), BLACK, 0.024, 0.75)
    canvas.fill(side, across(-1, 1, *(faded(BLACK, shade) for shade in (0.5, 0.05, 0.25, 0.45, 0.7))))


def _top(canvas: Canvas, gem: str, turn: float) -> None:
    enamel = rgb(ENAMEL[gem])
    if gem == "gold":
        canvas.fill(oval(0, 0, 1), linear((-0.8, -0.8), (0.8, 0.8), COIN_FACE))
        with canvas.at(turn=turn):
            for x, y in ring(36, 0.84):
                canvas.fill(oval(x + 0.008, y + 0.014, 0.045), "#6a420a")
                canvas.fill(oval(x, y, 0.038), radial((x - 0.01, y - 0.01), 0.05, ["#fffbe0", "#e9bb4a"]))
    else:
        canvas.fill(oval(0, 0, 1), linear((-0.7, -0.8), (0.7, 0.8), [mix(enamel, WHITE, 0.2), enamel, enamel * 0.7]))
        for step in range(12):
            with canvas.at(turn=turn + step * 30):
                canvas.fill(lozenge(0, -0.83, 0.035, 0.065), _inlay(gem))
                canvas.fill(oval(0.215, -0.802, 0.02), _inlay(gem))
                canvas.stroke("M.06 -.83 Q.12 -.86 .17 -.815 M.26 -.79 Q.32 -.81 .365 -.75", _inlay(gem), 0.012, 0.75)
        canvas.stroke("M-.8 -.25 C-.68 -.62 -.42 -.78 -.1 -.83", WHITE, 0.1, 0.28, 0.04)
    canvas.stroke(oval(0, 0, 0.975), gilt(-0.8, -0.8, 0.9, 1.2), 0.05)


def _well(canvas: Canvas, gem: str) -> None:
    well = oval(0, 0, 0.69)
    canvas.fill(well, radial((0.05, 0.1), 0.82, WELLS[gem]))
    for spoke in ring(48, 0.67):
        canvas.stroke([spoke * 0.3, spoke], WHITE if gem in ("diamond", "gold") else "#8a6a2a", 0.01, 0.2)
    with canvas.inside(well):
        canvas.stroke(oval(0.03, 0.06, 0.74), BLACK, 0.14, 0.5, 0.04)
    canvas.stroke(well, "#201404", 0.075, 0.55)
    canvas.stroke(well, gilt(-0.7, -0.7, 0.8, 0.9), 0.05)


def draw_chip(canvas: Canvas, gem: str, tilt: float, thickness: float, turn: float = 0) -> None:
    """A chip of radius one with its face centred on the origin. A tilt of 1 is seen from straight above."""
    _edge(canvas, gem, tilt, thickness, turn)
    with canvas.at(squash=tilt):
        _top(canvas, gem, turn)
        _well(canvas, gem)
    # The stone stands proud of the chip, so it is foreshortened less.
    with canvas.at(0, -MIDDLES.get(gem, 0) * 0.35, squash=(tilt + 1) / 2):
        draw_gem(canvas, gem, 0, 0, 0.56 if gem == "gold" else 0.49)


def draw_coin_lying(canvas: Canvas, turn: float) -> None:
    """A gold coin of radius one, seen from low down with its star flat on its face."""
    _edge(canvas, "gold", 0.45, 0.17, turn)
    with canvas.at(squash=0.45):
        _top(canvas, "gold", turn)
        _well(canvas, "gold")
        with canvas.at(turn=turn):
            draw_gem(canvas, "gold", 0, 0, 0.56)


def stacking_chip(gem: str, turn: float = 0) -> Image.Image:
    canvas = Canvas(SIZE, SIZE, 2)
    with canvas.at(160, 140, RADIUS):
        draw_chip(canvas, gem, 0.8, 0.2, turn)
    return canvas.picture(2)


def flat_chip(gem: str) -> Image.Image:
    canvas = Canvas.centred(SIZE, SIZE, 2)
    with canvas.at(size=RADIUS):
        draw_chip(canvas, gem, 0.95, 0.1)
    return canvas.picture(2)


def token(gem: str) -> Image.Image:
    canvas = Canvas.centred(160, 160, 2)
    enamel, face = rgb(ENAMEL[gem]), oval(0, 0, 1)
    with canvas.at(size=66):
        canvas.fill(oval(0.02, 0.15, 0.98), BLACK, 0.7, 0.03)
        canvas.fill(oval(0, 0.13, 1), across(-1, 1, enamel * 0.4, enamel * 0.62, enamel * 0.4, enamel * 0.25))
        canvas.stroke(oval(0, 0.13, 0.98), "#8d6425", 0.04)
        canvas.fill(face, linear((-1, -1), (1, 1), [mix(enamel, WHITE, 0.22), enamel, enamel * 0.68]))
        canvas.stroke("M-.8 -.25 C-.68 -.62 -.42 -.78 -.1 -.83", WHITE, 0.1, 0.25, 0.05)
        canvas.stroke(oval(0, 0, 0.96), gilt(-1, -1, 1, 1.4), 0.09)
        canvas.stroke(oval(0, 0, 0.8), "#5a4010" if gem in ("diamond", "gold") else WHITE, 0.03, 0.3)
    return canvas.picture(2)
