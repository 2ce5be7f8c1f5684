"""The menu's window: a lamp-boat makes for a relit island, and its wake is light."""

from math import exp, sin

from PIL import Image

from tools.art.backgrounds import halo
from tools.art.canvas import Canvas
from tools.art.colour import LAMP, PEARL, Rgba, linear, mix, part, ramp
from tools.art.glass import Glass
from tools.art.glass_renderer import fire
from tools.art.image_maths import smooth
from tools.art.scenery.built import house, lamp_boat, lighthouse
from tools.art.scenery.creatures import whale
from tools.art.scenery.land import peak, pine, rock
from tools.art.scenery.sky import curtain, stars
from tools.art.shapes import EVERYWHERE, angular, box, oval, spokes
from tools.art.table.ripples import ROWS, ripples

SKY = ramp("#07072a #12125a #1c2c98 #3a6cd8 #a8d8f4 #fff4c8")
ISLE = ramp("#06061e #1c1e58 #4c4c9c")
WATER = ramp("#04061e #08144c #0c3084 #1468b0 #58c4e0")
ROSE_LIGHTS = ramp("#0c0c40 #241870 #6030a8 #c858c0 #ffc8e0")
GREEN_LIGHTS = ramp("#080c38 #0c2c78 #0c8098 #30d898 #e0ffc0")
SAIL = ramp("#6c2850 #d06830 #ffb850 #fff0c0")
TIMBER = ramp("#0c0610 #38181a #80401e #c88034 #f0c070")
HORIZON, LIGHT_X, LIGHT_Y = 229, 562, 96


def _sky(glass: Glass) -> None:
    halo(glass, LIGHT_X, 150, SKY, range(60, 620, 22), 30, 2, light=0.5, dark=-0.05)
    rose = "-9,60 80,30 180,50 250,128 310,176 380,164 440,176 520,156 650,176"
    green = "-9,-30 200,-14 270,30 330,84 400,72 460,44 530,56 650,24"
    curtain(glass, rose, 62, ROSE_LIGHTS, 110, 420, 0.7, lambda x: 0.16 + 0.84 * float(smooth(225, 345, x)))
    curtain(glass, green, 74, GREEN_LIGHTS, 100, 420, 0.7, lambda x: 0.3 + 0.7 * float(smooth(220, 320, x)))
    for radius, light in (68, 0.28), (57, 0.42), (45, 0.56), (33, 0.72), (22, 0.88):
        joints = spokes(LIGHT_X, LIGHT_Y, 0, radius, int(radius / 2.6), radius * 9)
        glass.pane(oval(LIGHT_X, LIGHT_Y, radius), SKY(light), joints, lead=1.2, lit=light * 0.1)
    for ray in range(12):
        reach = (92, 46, 62, 46, 62, 46)[ray % 6]
        with glass.at(LIGHT_X, LIGHT_Y, 1, ray * 30):
            blade = angular(f"10,0 26,{-reach / 22} {reach},0 26,{reach / 22}")
            glass.pane(blade, linear(10, 0, reach, 0, LAMP(1), LAMP(0.55)), lead=1, lit=0.5, flat=0)
    belly = ramp("#3c58b0 #98c0f0 #f0f8ff")
    with glass.at(390, 103, 0.72, -14, -1):
        whale(glass, part(SKY, 0.3, 0.8), belly)
    with glass.at(334, 150, 0.29, -20, -1):
        whale(glass, part(SKY, 0.45, 0.85), belly)
    stars(glass, (300, 196, 3), (356, 196, 4), (474, 122, 3), (626, 150, 3), (470, 18, 3.5), (340, 24, 3))
    stars(glass, (610, 12, 3), (404, 30, 2.4), (286, 112, 2.6), (26, 196, 2.2), (270, 184, 2.4))


def _far_isles(glass: Glass) -> None:
    for x, height, reach in (30, 22, 60), (150, 15, 60):
        corners = f"{x - reach},232 {x - 22},{232 - height * 0.7} {x},{232 - height} {x + 28},224 {x + reach},232"
        rock(glass, corners, part(ISLE, 0.15, 0.4))
    for x, height, reach in (290, 20, 30), (338, 18, 26), (316, 30, 32):
        peak(glass, x, 232, height, reach, part(ISLE, 0.1, 0.8))
    for x in 298, 311, 334:
        house(glass, x, 230, 0.085, TIMBER, PEARL(0.7))


def _island(glass: Glass) -> None:
    for x, foot, height in (600, 182, 30), (616, 194, 34), (632, 204, 30), (530, 196, 22):
        pine(glass, x, foot, height, "#0c6060")
    lighthouse(glass, LIGHT_X, LIGHT_Y, 0.84, part(ISLE, 0.2, 1.1))
    rock(glass, "516,230 526,196 536,190 542,176 584,174 596,182 612,194 645,204 645,230", ISLE)
    for step in range(11):
        tread = box(557 + 13 * sin(step * 0.42) - step * 0.3, 175 + step * 5.4, 10 + step * 0.7, 5.4)
        glass.pane(tread, LAMP(0.74 - step * 0.025), lead=1, lit=0.2)
    walls = ramp("#300818 #a02830 #e86040"), ramp("#08303c #14788c #60c8c8"), ramp("#402008 #b87820 #f0c060")
    for index, (x, foot) in enumerate(((546, 208), (596, 208), (618, 220))):
        house(glass, x, foot, 0.21, walls[index], PEARL(0.7))
    rock(glass, "498,252 508,230 522,222 536,209 558,210 556,236 548,252", part(ISLE, 0.1, 0.85))
    rock(glass, "574,252 582,224 586,209 606,209 610,221 645,220 645,252", part(ISLE, 0.1, 0.85))
    for index, (x, foot) in enumerate(((528, 243), (549, 241), (590, 243), (610, 245), (631, 244))):
        house(glass, x, foot, 0.2 + index % 2 * 0.03, walls[(index + 2) % 3], PEARL(0.7))
    glass.pane(box(512, 243, 135, 5), TIMBER(0.6), spokes(580, -200, 0, 500, 220), lead=1.2)


def _shine(x: float, y: float) -> float:
    near = (y - 262) / 98
    wake = exp(-(((x - (400 - 100 * near + 70 * near * near + 22 * sin(near * 8))) / (18 + 36 * abs(near))) ** 2))
    return max(wake * (near > -0.04), 0.8 * exp(-(((x - LIGHT_X) / 20) ** 2)) * (y > 246))


def title() -> Image.Image:
    glass = Glass(640, 360, 6, 11, 0.6, 0.8)

    def water(x: float, y: float) -> Rgba:
        blue = WATER(0.14 + 0.34 * float(smooth(160, 460, x)) + _shine(x, y) * 0.3 + glass.between(-0.06, 0.12))
        # Here and there a ripple takes the colour of the lights above it.
        if x > 270 and glass.between(0, 1) < 0.16:
            return mix(blue, (ROSE_LIGHTS if y < 262 else GREEN_LIGHTS)(0.62), 0.7)
        return blue

    _sky(glass)
    _far_isles(glass)
    glass.pane(box(-9, HORIZON, 660, 140), WATER(0.2))
    ripples(glass, HORIZON, range(1, 7), water, _shine)
    _island(glass)
    ripples(glass, HORIZON, range(7, 13), water, _shine)
    lamp_boat(glass, 452, 266, 0.88, SAIL, TIMBER)
    ripples(glass, HORIZON, range(13, ROWS), water, _shine)
    glass.lamp(LIGHT_X, LIGHT_Y, 56, 0.3)
    canvas = Canvas(640, 360, glass.scale)
    canvas.put(fire(glass, vary=0.85, relief=0.4), 0, 0, 640, 360)
    # The wordmark and the buttons go on the left.
    canvas.fill(EVERYWHERE, linear(0, 0, 320, 0, "#06082490", "#06082490", "#06082478", "#05061c00"))
    return canvas.picture()
