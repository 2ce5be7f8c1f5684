"""A round window in a ring of pewter. It is drawn about the origin, out to a radius of 100."""

from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image

from tools.art.canvas import Canvas
from tools.art.glass import Glass
from tools.art.glass_renderer import fire
from tools.art.shapes import oval

WIDTH = 204


@contextmanager
def round_window(seed: int, scale: float, gauge: float) -> Iterator[Glass]:
    glass = Glass(WIDTH, WIDTH, scale, seed, gauge, grain=1.4)
    with glass.at(WIDTH / 2, WIDTH / 2, clip=oval(0, 0, 99)):
        yield glass
        glass.lead(oval(0, 0, 98), 3)


def medallion(glass: Glass, pixels: int, rim: float, vary: float = 0.75) -> Image.Image:
    canvas = Canvas(WIDTH, WIDTH, pixels / WIDTH)
    edge = oval(WIDTH / 2, WIDTH / 2, WIDTH / 2 - rim * 0.8)
    with canvas.at(clip=edge):
        canvas.put(fire(glass, vary=vary, bloom=0.2), 0, 0, WIDTH, WIDTH)
    canvas.pewter(edge, rim)
    return canvas.picture()
