"""An island's two pictures: by moonlight, and lit, with a glory of glass behind it and lamplight on the water."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from tools.art.colour import LAMP, Tone, linear, radial, ramp
from tools.art.glass import Glass
from tools.art.glass_renderer import fire
from tools.art.shapes import angular, box, common, oval, polar, polygon, spokes

Drawing = Callable[[Glass], None]
WIDTH, HEIGHT, WATERLINE, SCALE = 220, 200, 166, 2.2
_HEART, _RADIUS = -62, 84  # Of the glory.
_MOONLIGHT = ramp("#0c1034 #28347c #5068b8 #90a8e0 #d8e4fc")


def _rings(glass: Glass, tone: Tone) -> None:
    for radius, light in (84, 0.3), (72, 0.46), (58, 0.62), (42, 0.78), (24, 0.92):
        glass.pane(
            oval(0, 0, radius), tone(light), spokes(0, 0, 0, radius, radius // 4, radius * 9), lead=1.1, lit=0.06
        )


def _rays(glass: Glass, tone: Tone) -> None:
    glass.pane(oval(0, 0, 84), tone(0.3), spokes(0, 0, 0, 84, 24, 7.5))
    for ray in range(24):
        dimmer = ray % 2 * 0.18
        wedge = polygon([(0, 0), polar(0, 0, 75, ray * 15), polar(0, 0, 75, ray * 15 + 15)])
        ink = radial(0, 0, 75, tone(1 - dimmer), tone(0.8 - dimmer), tone(0.55 - dimmer))
        glass.pane(wedge, ink, oval(0, 0, 44 + ray % 2 * 12), lead=1, lit=0.06, flat=0.5)


def _petals(glass: Glass, tone: Tone) -> None:
    glass.pane(oval(0, 0, 84), tone(0.28), spokes(0, 0, 0, 84, 16, 11.25))
    for reach, turn, light in (82, 0, 0.48), (64, 11.25, 0.66), (44, 0, 0.85):
        for petal in range(16):
            with glass.at(0, 0, reach / 82, petal * 22.5 + turn):
                glass.pane("|0,-82! 13,-62 0,0!", tone(light), lead=1, lit=0.06)


GLORIES = (_rings, _rays, _petals)


def _glory(glass: Glass, tone: Tone, cut: Callable[[Glass, Tone], None]) -> None:
    above_water = box(-200, -200, 400, 200 - _HEART)
    with glass.at(0, _HEART, clip=above_water):
        for ray in range(-4, 5):
            with glass.at(turn=ray * 22.5 - 90):
                reach = 94 if ray % 2 else 102
                blade = angular(f"70,0 84,-5 {reach},0 84,5")
                glass.pane(blade, linear(80, 0, reach, 0, LAMP(0.9), LAMP(0.55)), lead=1, lit=0.5, flat=0)
        cut(glass, tone)
    with glass.at(0, _HEART):
        glass.lead(common(oval(0, 0, _RADIUS), above_water), 1.7)
    for y, places in (9, (-58, -20, 22, 60)), (16, (-38, 0, 40)), (24, (-18, 20)):
        for x in places:
            with glass.at(x + glass.between(-3, 3), y):
                ripple = "M-24 4 C-12 3 -6 -5 2 -6 C6 -2 13 3 24 4 C10 7 -10 7 -24 4 Z"
                glass.pane(ripple, LAMP(glass.between(0.5, 0.75)), lead=1, lit=0.3)


def _blank() -> Glass:
    return Glass(WIDTH, HEIGHT, SCALE, gauge=0.9)


def _stand(glass: Glass, island: Drawing) -> None:
    glass.random = np.random.default_rng(1)  # The same cracks in both pictures.
    island(glass)


def lit(island: Drawing, tone: Tone, cut: Callable[[Glass, Tone], None]) -> Image.Image:
    glass = _blank()
    with glass.at(WIDTH / 2, WATERLINE):
        _glory(glass, tone, cut)
        _stand(glass, island)
    return fire(glass, vary=0.8, bloom=0.2, relief=0.3)


def dark(island: Drawing) -> Image.Image:
    glass = _blank()
    with glass.at(WIDTH / 2, WATERLINE):
        _stand(glass, island)
    # With no lamp behind it, glass keeps only a trace of its colour, and what glowed is darkest of all.
    colours, glow = glass.colours.pixels[..., :3], glass.plan.pixels[..., 1]
    grey = colours @ (0.35, 0.45, 0.2) * (1 - glow / 255 * 0.6)
    blues = np.array([_MOONLIGHT(level / 255)[:3] for level in range(256)])[grey.astype("B")]
    kept = (0.34 * (1 - glow / 255) ** 4)[..., None]
    colours[:] = (blues * (1 - kept) + colours * kept) * (glass.colours.pixels[..., 3:] / 255)
    glow[:] = 0
    glass.lamps.clear()
    return fire(glass, vary=0.6, bloom=0.1, relief=0.3)
