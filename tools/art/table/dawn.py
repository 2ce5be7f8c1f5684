"""The sun returns over the skerries. The sea is left calm, for the winner's windows."""

from math import exp

from PIL import Image

from tools.art.canvas import Canvas
from tools.art.colour import LAMP, Rgba, down, linear, part, ramp
from tools.art.glass import Glass
from tools.art.grounds import halo
from tools.art.kiln import fire
from tools.art.shapes import EVERYWHERE, angular, box
from tools.art.table.ripples import ROWS, ripples
from tools.art.things.built import house, lighthouse
from tools.art.things.land import peak, pine, rock
from tools.art.things.sky import birds, cloud, stars, sun

SKY = ramp("#0c0c40 #241c78 #5830a0 #b04898 #f07868 #ffb860 #ffe8a8")
CLOUD = ramp("#502878 #c05890 #ffb098 #ffe8c8")
ISLE = ramp("#0c0828 #281850 #603880")
WATER = ramp("#060824 #0c1448 #202078 #603898 #c86098")
SUN_X, HORIZON = 320, 150


def _skerries(glass: Glass) -> None:
    for x, height, reach in (196, 20, 38), (152, 34, 44), (452, 18, 34), (494, 30, 40):
        peak(glass, x, HORIZON + 2, height, reach, part(ISLE, 0.3, 1.2))
    for x, foot, height in (14, 134, 34), (32, 130, 26), (104, 142, 24), (612, 130, 36), (630, 136, 28):
        pine(glass, x, foot, height, "#144058")
    lighthouse(glass, 66, 74, 0.56, part(ISLE, 0.3, 1.1))
    rock(glass, "-9,160 -9,134 30,128 50,126 82,125 96,138 116,142 132,160", ISLE)
    rock(glass, "520,160 534,144 556,140 566,129 600,126 649,134 649,160", ISLE)
    walls = ramp("#300818 #a02830 #e86040")
    for x, foot in (36, 154), (92, 156), (548, 156), (582, 130), (578, 157), (612, 155):
        house(glass, x, foot, 0.19, walls, CLOUD(0.7))


def _shine(x: float, y: float) -> float:
    near = (y - HORIZON) / 60
    return 1.1 * exp(-(((x - SUN_X) / (52 - min(near, 1) * 22)) ** 2) - near * near * 1.2)


def dawn() -> Image.Image:
    glass = Glass(640, 360, 3, 5, 0.66, 0.8)

    def water(x: float, y: float) -> Rgba:
        glow = exp(-(((x - SUN_X) / 230) ** 2) - (y - HORIZON) / 52)
        return WATER(0.26 + 0.72 * glow + glass.between(-0.04, 0.05))

    halo(glass, SUN_X, HORIZON, SKY, range(70, 390, 22), 28, light=0.92, dark=-0.05)
    for ray in range(11):
        reach = 150 + abs(ray - 5) * 22
        with glass.at(SUN_X, HORIZON, 1, 195 + ray * 15):
            blade = angular(f"40,0 100,-3.6 {reach},0 100,3.6")
            glass.pane(blade, linear(60, 0, reach, 0, LAMP(0.95), LAMP(0.55)), lead=1, lit=0.4, flat=0)
    sun(glass, SUN_X, HORIZON - 4, 1.08)
    for x, y, size in (150, 62, 1.1), (206, 104, 0.7), (486, 50, 1.2), (446, 106, 0.75), (566, 82, 0.8):
        cloud(glass, x, y, size, CLOUD)
    birds(glass, (238, 44, 8), (258, 30, 6), (222, 26, 5), (404, 36, 7), ink=CLOUD(1))
    stars(glass, (24, 22, 3), (70, 14, 2.4), (616, 20, 3), (580, 34, 2.4))
    glass.pane(box(-9, HORIZON, 660, 220), WATER(0.5))
    ripples(glass, HORIZON, range(1, 3), water, _shine)
    _skerries(glass)
    ripples(glass, HORIZON, range(3, ROWS), water, _shine)
    canvas = Canvas(640, 360, glass.scale)
    canvas.put(fire(glass, vary=0.65, bloom=0.2), 0, 0, 640, 360)
    canvas.fill(EVERYWHERE, down(175, 250, "#0a0e3400", "#0a0e3490"))
    return canvas.picture()
