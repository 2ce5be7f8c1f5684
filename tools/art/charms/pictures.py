"""The charms' pictures, by their names under assets/images. A function is named as its charm's id."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from tools.art.canvas import Canvas
from tools.art.charms import gear, shore, sky
from tools.art.files import Pictures
from tools.art.glass import Glass
from tools.art.glass_renderer import fire
from tools.art.shapes import oval, path, polar

_WIDTH, _PIXELS, _RIM = 212, 384, 7
# A square with scooped corners, so that a charm is never taken for a round portrait.
_OUTLINE = path("|0,-100! 70,-100! 80,-80 100,-70! 100,70! 80,80 70,100! 0,100!")
_SUBJECTS = (*gear.SUBJECTS, *shore.SUBJECTS, *sky.SUBJECTS)


def charm(subject: Callable[[Glass], None]) -> Image.Image:
    glass = Glass(_WIDTH, _WIDTH, 2.6, seed=sum(subject.__name__.encode()), gauge=1.35, grain=1.4)
    with glass.at(_WIDTH / 2, _WIDTH / 2, clip=_OUTLINE):
        subject(glass)
        glass.lead(_OUTLINE, 3)
    canvas, half = Canvas(_WIDTH, _WIDTH, _PIXELS / _WIDTH), _WIDTH / 2
    with canvas.at(half, half, clip=_OUTLINE):
        canvas.put(fire(glass, vary=0.6, bloom=0.2), -half, -half, _WIDTH, _WIDTH)
    with canvas.at(half, half):
        canvas.pewter(_OUTLINE, _RIM)
        for corner in range(4):
            stud = polar(0, 0, 124, 45 + 90 * corner)
            canvas.fill(oval(*stud, 7), "#ffc850")
            canvas.pewter(oval(*stud, 7.5), 3)
    return canvas.picture()


PICTURES: Pictures = {f"charms/{each.__name__.replace('_', '-')}": partial(charm, each) for each in _SUBJECTS}
