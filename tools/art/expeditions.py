"""The pictures in expeditions/: the lantern that a loss puts out, and a charm that has not been seen yet."""

from PIL import Image

from tools.art.backgrounds import halo
from tools.art.charms.pictures import charm
from tools.art.colour import NIGHT, PEARL, part
from tools.art.files import Pictures
from tools.art.glass import Glass
from tools.art.glass_renderer import fire
from tools.art.lights import lantern
from tools.art.shapes import angular

_METAL = part(PEARL, 0, 0.55)


def _lantern(lit: bool) -> Image.Image:
    glass = Glass(76, 120, 2.2, gauge=1.1)
    lantern(glass, 38, 68, 1, _METAL, lit=lit)
    return fire(glass, vary=0.4)


def _unseen(glass: Glass) -> None:
    halo(glass, 0, 0, NIGHT, (52, 84, 116), 48, light=1, dark=0.55)
    for turn in range(0, 360, 90):
        with glass.at(turn=turn):
            for side in glass.both_sides():
                glass.pane(angular("0,0 0,-72 18,-18"), PEARL(0.35 + side * 0.15))


PICTURES: Pictures = {
    "expeditions/lantern": lambda: _lantern(True),
    "expeditions/lantern-dark": lambda: _lantern(False),
    "expeditions/unseen-charm": lambda: charm(_unseen),
}
