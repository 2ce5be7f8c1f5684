"""The sun returns over the skerries. The sea is left calm, for the winner's windows."""

from math import exp

from PIL import Image

from tools.art.canvas import Canvas
from tools.art.colour import LAMP, PEARL, Rgba, down, linear, part, ramp
from tools.art.glass import Glass
from tools.art.glass_renderer import fire
from tools.art.scenery.built import house, lighthouse
from tools.art.scenery.land import peak, pine, rock
from tools.art.scenery.sky import stars, sun
from tools.art.shapes import EVERYWHERE, angular, box, oval, spokes
from tools.art.table.ripples import ROWS, ripples

SKY = ramp("#0c0c40 #241c78 #5830a0 #b04898 #f07868 #ffb860 #ffe8a8")
ISLE = ramp("#0c0828 #281850 #603880")
WATER = ramp("#060824 #0c1448 #202078 #603898 #c86098")
SUN_X, HORIZON = 320, 151


def _skerries(glass: Glass) -> None:
    for x, height, reach in (196, 12, 34), (156, 20, 40), (452, 11, 30), (490, 18, 36):
        peak(glass, x, HORIZON + 2, height, reach, part(ISLE, 0.3, 1.2))
    for x, foot, height in (8, 144, 24), (56, 146, 18), (618, 142, 26), (633, 144, 20):
        pine(glass, x, foot, height, "#144058")
    lighthouse(glass, 30, 106, 0.38, part(ISLE, 0.3, 1.1))
    rock(glass, "-9,156 -9,142 14,140 44,140 62,144 90,147 108,156", ISLE)
    rock(glass, "536,156 552,147 580,145 596,140 624,139 649,142 649,156", ISLE)
    walls = ramp("#300818 #a02830 #e86040")
    for x, foot in (76, 152), (568, 152), (586, 150), (604, 148):
        house(glass, x, foot, 0.15, walls, PEARL(0.75))


def _shine(x: float, y: float) -> float:
    near = (y - HORIZON) / 60
    return 1.1 * exp(-(((x - SUN_X) / (52 - min(near, 1) * 22)) ** 2) - near * near * 1.2)


def dawn() -> Image.Image:
    glass = Glass(640, 360, 3, 5, 0.66, 0.8)

    def water(x: float, y: float) -> Rgba:
        glow = exp(-(((x - SUN_X) / 260) ** 2) - (y - HORIZON) / 56)
        return WATER(0.26 + 0.72 * glow + glass.between(-0.04, 0.05))

    # The light lies low and wide, which leaves the top dark for a headline.
    glass.pane(EVERYWHERE, SKY(0), spokes(SUN_X, HORIZON + 90, 0, 600, 64))
    for band in range(14, 0, -1):
        joints = spokes(SUN_X, HORIZON + 90, 0, 600, 52, glass.between(0, 90))
        glass.pane(oval(SUN_X, HORIZON, 50 + band * 36, 22 + band * 10), SKY(1.1 - band * 0.115), joints, lead=1.1)
    for ray, reach in (-5, 240), (-3, 130), (3, 130), (5, 240):
        with glass.at(SUN_X, HORIZON, 1, ray * 15 - 90):
            blade = angular(f"40,0 {reach * 0.55},-4 {reach},0 {reach * 0.55},4")
            glass.pane(blade, linear(60, 0, reach, 0, LAMP(0.9), LAMP(0.5)), lead=1, lit=0.4, flat=0)
    sun(glass, SUN_X, HORIZON - 6, 1.04)
    stars(glass, (24, 22, 3), (74, 44, 2.4), (120, 16, 2.4), (616, 20, 3), (572, 46, 2.4), (524, 14, 2.4))
    glass.pane(box(-9, HORIZON, 660, 220), WATER(0.75), spokes(SUN_X, -200, 0, 600, 90))
    ripples(glass, HORIZON, range(1, 2), water, _shine)
    _skerries(glass)
    ripples(glass, HORIZON, range(2, ROWS), water, _shine)
    canvas = Canvas(640, 360, glass.scale)
    canvas.put(fire(glass, vary=0.6, bloom=0.2, relief=0.4), 0, 0, 640, 360)
    canvas.fill(EVERYWHERE, down(175, 250, "#0a0e3400", "#0a0e3490"))
    canvas.fill(EVERYWHERE, down(30, 66, "#0a0a3480", "#0a0a3400"))
    return canvas.picture()
