"""Each reach's sky and sea. The sky is the glory of it; the sea is left quiet, for the islands and their names."""

from collections.abc import Callable
from math import exp

from PIL import Image

from tools.art.backgrounds import halo, swell
from tools.art.canvas import Canvas
from tools.art.colour import LAMP, Rgba, Tone, down, fade, linear, mix, part, ramp
from tools.art.glass import Glass
from tools.art.glass_renderer import fire
from tools.art.scenery.creatures import constellation, whale
from tools.art.scenery.land import peak
from tools.art.scenery.sky import birds, cloud, curtain, moon, stars, sun, sunburst
from tools.art.shapes import EVERYWHERE, angular, box, oval, spokes, star, taper
from tools.art.table.ripples import ROWS, ripples

HORIZON = 104
BLUE = ramp("#07072a #12125a #1c2c98 #3a6cd8 #a8d8f4 #fff4c8")
GREEN = ramp("#06102c #083060 #0c8088 #30d898 #e0ffc0")
VIOLET = ramp("#0a0830 #241870 #5c38b8 #a888ec #f0e4ff")
ROSE = ramp("#0c0c40 #241870 #6030a8 #c858c0 #ffc8e0")
FROST = ramp("#0a0830 #241870 #4048c0 #68b0f0 #e8fcff")
RED = ramp("#14041c #480828 #a01430 #f05030 #ffc880")
DAWN = ramp("#0c0c40 #2c1c80 #7034a8 #c84c94 #f88868 #ffc870 #fff0c0")


def _far_isles(glass: Glass, tone: Tone, *isles: tuple[float, float]) -> None:
    for x, high in isles:
        with glass.at(x, HORIZON + 1, high / 10):
            glass.pane(angular("-24,0 -13,-6 -4,-10 5,-7 12,-8 25,0"), tone(0.1), "-4,-10 -1,0;12,-8 10,0", lead=1.4)


def _finish(glass: Glass, sea: Tone, sky: Tone, light_x: float, gold: float = 0) -> Image.Image:
    """Lay the sea under a finished sky. It is paler below the light, which with `gold` also gilds it."""

    def nearness(x: float, y: float) -> float:
        return exp(-(((x - light_x) / (50 + (y - HORIZON) * 0.5)) ** 2) - (y - HORIZON) / 110)

    def water(x: float, y: float) -> Rgba:
        far = exp((HORIZON - y) / 60)
        colour = sea(0.22 + 0.24 * far + 0.4 * nearness(x, y) + glass.between(-0.05, 0.06))
        return mix(colour, sky(0.62), 0.55) if glass.between(0, 1) < 0.4 * far * far else colour

    glass.pane(box(-9, HORIZON, 660, 280), sea(0.6), spokes(light_x, -200, 0, 600, 120))

    def shine(x: float, y: float) -> float:
        return gold * exp(-(((x - light_x) / 56) ** 2) - ((y - HORIZON) / 24) ** 2)

    # More rows than usual, so that the ripples stay small beside the islands.
    ripples(glass, HORIZON, range(1, ROWS + 14), water, shine, depth=1.1)
    canvas = Canvas(640, 360, glass.scale)
    canvas.put(fire(glass, vary=0.7, bloom=0.22, relief=0.3), 0, 0, 640, 360)
    calm = HORIZON + 36 * bool(gold)  # A veil quiets the sea, but not the gold, which it would turn to mud.
    canvas.fill(EVERYWHERE, down(calm, calm + 44, fade(sea(0.16), 0), fade(sea(0.16), 0.5)))
    canvas.fill(EVERYWHERE, down(280, 360, "#05061c00", "#05061c90"))
    return canvas.picture()


def _blank(seed: int) -> Glass:
    return Glass(640, 360, 3, seed, 0.56, 0.8)


def home() -> Image.Image:
    glass = _blank(1)
    halo(glass, 330, 46, BLUE, (26, 38, 51, 65, *range(80, 400, 17)), 22, 2, light=0.6, dark=0.14)
    hem = "-9,88 60,72 130,86 200,70 260,84 330,78 400,62 470,80 560,60 650,76"
    curtain(glass, hem, 50, ROSE, 120, 330, 0.65, lambda x: min(1, 0.62 + x / 600))
    hem = "120,-20 190,10 240,44 300,30 380,24 430,40 500,22 650,36"
    curtain(glass, hem, 50, GREEN, 90, 330, 0.65, lambda x: min(1, max(0.2, (x - 130) / 110)))
    for radius, light in (48, 0.42), (39, 0.58), (30, 0.76):
        glass.pane(oval(330, 52, radius), BLUE(light), spokes(330, 52, 0, radius, radius // 2, radius), lead=1.1)
    moon(glass, 330, 52, 21)
    for x, y, size in (280, 84, 0.6), (378, 88, 0.7):
        cloud(glass, x, y, size, part(BLUE, 0.2, 0.78))
    stars(
        glass, (232, 20, 4), (264, 30, 2.6), (398, 16, 3.4), (462, 62, 3), (206, 62, 3), (150, 80, 2.6), (16, 66, 2.6)
    )
    _far_isles(glass, BLUE, (14, 10), (140, 7), (446, 9), (560, 11))
    return _finish(glass, ramp("#04061e #08144c #0c3084 #1468b0 #58c4e0"), BLUE, 330)


def sounds() -> Image.Image:
    glass = _blank(2)
    halo(glass, 300, 130, GREEN, range(40, 420, 20), 26, 2, light=0.42, dark=0.05)
    curtain(glass, "-9,92 70,80 150,92 230,84 310,94 400,78 480,90 650,70", 40, part(GREEN, 0, 0.8), 120, 320, 0.6)
    hem = "-9,-30 150,-10 220,34 290,62 360,44 420,30 480,44 650,20"
    curtain(glass, hem, 62, GREEN, 110, 320, 0.7, lambda x: min(1, max(0.2, (x - 150) / 110)))
    with glass.at(372, 62, 0.5, -10, -1):
        whale(glass, part(BLUE, 0.3, 0.8), ramp("#3c58b0 #98c0f0 #f0f8ff"))
    stars(glass, (250, 14, 3), (330, 16, 3.4), (452, 14, 2.8), (456, 62, 2.6), (186, 54, 2.6))
    _far_isles(glass, GREEN, (30, 8), (206, 6), (540, 9))
    return _finish(glass, ramp("#03101c #052838 #085058 #108878 #60d8b0"), GREEN, 290)


def frost() -> Image.Image:
    glass = _blank(3)
    halo(glass, 300, 58, VIOLET, (20, 32, 45, *range(60, 400, 17)), 22, 6, light=0.62, dark=0.05)
    hem = "-9,84 60,70 130,84 200,72 270,86 350,80 420,66 500,84 580,66 650,78"
    curtain(glass, hem, 54, FROST, 120, 320, 0.65, lambda x: min(1, 0.6 + x / 500))
    for radius, light in (44, 0.45), (35, 0.6), (26, 0.78):
        glass.pane(oval(300, 58, radius), VIOLET(light), spokes(300, 58, 0, radius, radius // 2, radius), lead=1.1)
    tails = ("380,56 470,60", 0.6), ("350,24 400,-14", 0.6), ("378,44 480,30", 0.85), ("368,28 440,-4", 0.85)
    for line, light in tails:
        breaks = (oval(300, 58, reach + glass.between(-9, 9)) for reach in (40, 75, 110))
        glass.pane(taper(f"300,58 {line}", 13, 14, 0), ROSE(light + 0.1), *breaks, lit=0.2, lead=1.2)
    glass.pane(taper("300,58 372,36 470,8", 14, 11, 0), LAMP(0.78), oval(300, 58, 50), oval(300, 58, 96), lit=0.4)
    sunburst(glass, 300, 58, 19)
    stars(glass, (236, 22, 3.6), (270, 14, 2.6), (440, 76, 3), (216, 52, 2.6))
    ice = ramp("#283890 #6088d8 #c0e0f8")
    for x, height in (8, 20), (38, 13), (140, 12), (232, 15), (252, 10), (372, 13), (396, 21), (456, 17), (560, 19):
        peak(glass, x, HORIZON + 1, height, height * 1.5, ice)
    return _finish(glass, ramp("#080828 #141858 #283890 #5078c8 #b0dcf8"), VIOLET, 300)


def embers() -> Image.Image:
    glass = _blank(4)
    glass.pane(EVERYWHERE, RED(0.1))
    for row in range(10):
        ink = linear(
            0, 0, 640, 0, *(RED(0.06 + row * 0.05 + row % 2 * 0.05 + lift) for lift in (0, 0.04, 0.24, 0.06, 0))
        )
        swell(glass, row * 11.5 - 8, ink, 4, 130, 34, right=660, lead=1.1)
    with glass.at(322, 50):
        glass.pane(oval(0, 0, 44), RED(0.66), spokes(0, 0, 0, 50, 20), lead=1.1)
        for ray in range(20):
            with glass.at(0, 0, 0.78 - ray % 2 * 0.14, ray * 18):
                glass.pane("-7,-30! -6,-46 5,-64! 4,-46 7,-30!", LAMP(0.72 - ray % 2 * 0.25), lead=1.1, lit=0.3)
        glass.pane(oval(0, 0, 26), LAMP(0.85), lit=1)
        glass.pane(oval(-1, 1, 23), VIOLET(0.1), spokes(-1, 1, 0, 24, 7, 0, 50))
        glass.pane(star(17, -17, 13, 3.6), LAMP(1), lit=1, lead=1)
        glass.lamp(17, -17, 24)
    birds(glass, (240, 44, 8), (256, 30, 6), (408, 36, 9), (428, 54, 6), ink=RED(0.02))
    for x, height in (20, 16), (212, 14), (236, 9), (420, 12), (452, 20):
        glass.pane(
            angular(f"{x - height * 2},105 {x - 3},{105 - height} {x + 3},{105 - height} {x + height * 2},105"),
            RED(0.12),
        )
        glass.pane(
            angular(f"{x - 3},{105 - height} {x + 3},{105 - height} {x + 1},{113 - height}"),
            LAMP(0.5),
            lit=0.6,
            lead=0.8,
        )
    return _finish(glass, ramp("#0c0418 #240830 #481044 #881c48 #e05858"), RED, 322)


def _morning(risen: bool) -> Image.Image:
    glass, x = _blank(5), 300
    glass.pane(EVERYWHERE, DAWN(0.1 * risen), spokes(x, HORIZON + 90, 0, 600, 64))
    for band in range(13, 0, -1):
        joints = spokes(x, HORIZON + 90, 0, 600, 64, glass.between(0, 90))
        light = 1.1 - band * 0.075 if risen else 0.9 - band * 0.07
        glass.pane(oval(x, HORIZON, 24 + band * 27, 4 + band * 9), DAWN(light), joints, lead=1.1)
    if risen:
        for ray, reach in (-5, 190), (-3.6, 130), (3.6, 130), (5, 190):
            with glass.at(x, HORIZON - 8, 1, ray * 16 - 90):
                blade = angular(f"40,0 {reach * 0.55},-4 {reach},0 {reach * 0.55},4")
                glass.pane(blade, linear(60, 0, reach, 0, LAMP(0.9), LAMP(0.5)), lead=1, lit=0.4, flat=0)
        sun(glass, x, HORIZON - 12, 1)
    else:
        for turn in range(-72, 73, 18):
            with glass.at(x, HORIZON + 14, 1, turn):
                tall = 62 if turn % 36 else 86
                glass.pane(
                    angular(f"|0,{-tall} 2.6,-34 0,0"), down(-tall, -14, DAWN(0.7), LAMP(0.85)), lead=1, lit=0.25
                )
        sunburst(glass, 388, 28, 11)
        constellation(glass, (418, 44, 4), (436, 26, 4), (456, 32, 3), (466, 12, 4))
        stars(glass, (232, 16, 3), (340, 12, 2.6), (20, 70, 2.6))
    for across, y, size in (196, 76, 0.7), (420, 80, 0.8), (70, 88, 0.6):
        cloud(glass, across, y, size, part(DAWN, 0.25, 0.8))
    return _finish(glass, ramp("#08082c #181458 #342484 #7440a0 #e078a0"), DAWN, x, 1.3 if risen else 0)


SEAS: dict[str, Callable[[], Image.Image]] = {
    "home": home,
    "sounds": sounds,
    "frost": frost,
    "embers": embers,
    "morning": lambda: _morning(risen=False),
    "sunrise": lambda: _morning(risen=True),
}
