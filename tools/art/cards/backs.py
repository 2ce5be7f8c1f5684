"""The backs: midnight, twilight and first light, with one, two and three lamps."""

from PIL import Image

from tools.art.backgrounds import halo
from tools.art.cards.frame import EDGE, HEIGHT, SCALE, WIDTH, mounted, rim
from tools.art.colour import PEARL, part, ramp
from tools.art.glass import Glass
from tools.art.glass_renderer import fire
from tools.art.lights import lantern
from tools.art.scenery.land import sea
from tools.art.shapes import EVERYWHERE, arch, spokes

TONES = {
    1: ramp("#060a1c #101c3c #223e60 #44749c #88b4cc"),
    2: ramp("#0c0820 #201442 #3e2470 #6c48a0 #a884cc"),
    3: ramp("#120a20 #2c143c #6c3034 #b86c28 #e8ac50"),
}
LAMPS = {
    1: ((84, 102, 0.72),),
    2: ((60, 106, 0.58), (108, 106, 0.58)),
    3: ((52, 122, 0.46), (116, 122, 0.46), (84, 80, 0.5)),
}


def back(level: int) -> Image.Image:
    glass, tone = Glass(WIDTH, HEIGHT, SCALE, level, 0.9), TONES[level]
    glass.pane(EVERYWHERE, tone(0.16), *(f"{x},0 {x + run},225" for x in range(-140, 320, 28) for run in (-140, 140)))
    glass.pane(arch(17, 13, 134, 199, 75), tone(0.66), spokes(84, 112, 0, 200, 26, 7))
    with glass.at(clip=(opening := arch(23, 20, 122, 186, 70))):
        halo(glass, 84, 100, tone, (30, 50, 72), 36, light=0.85, dark=0.2)
        sea(glass, 158, tone, light=0.32, step=16)
        for x, y, size in LAMPS[level]:
            glass.lead(f"{x},0 {x},{y - 62 * size}", 1.6)
            lantern(glass, x, y, size, part(PEARL, 0, 0.4))
    glass.lead(opening, 2.4)
    canvas = mounted(fire(glass, vary=0.55, bloom=0.1, dusk=0.2))
    # A deck must not draw the eye from the cards beside it.
    canvas.fill(EDGE, tone(0.12), 0.26)
    rim(canvas)
    return canvas.picture()
