"""What marks a seat in its own colour: a person's emblem, and the band behind a name."""

from PIL import Image

from tools.art.backgrounds import halo
from tools.art.colour import LAMP, PEARL, down, mix, part, ramp
from tools.art.glass import Glass
from tools.art.glass_renderer import fire
from tools.art.lights import lantern
from tools.art.pieces.medallion import medallion, round_window
from tools.art.shapes import EVERYWHERE, oval, spokes

# The second colour of each is the seat's own.
SEATS = (
    ramp("#300820 #7c2050 #c44884 #ffc0d8"),
    ramp("#03202c #0c5468 #20a0b4 #b0f0ec"),
    ramp("#2c1604 #744410 #b87424 #f4cc88"),
    ramp("#160c3c #3e2a84 #785cd4 #d4c4fc"),
)
EMBLEM_PIXELS = 384
BAND_WIDTH, BAND_HEIGHT = 458, 64


def emblem(seat: int) -> Image.Image:
    with round_window(seed=seat, scale=2.4, gauge=2) as glass:
        halo(glass, 0, 0, SEATS[seat], (52, 76), 48, light=0.8, dark=0.4)
        lantern(glass, 0, 10, 1.36, part(PEARL, 0, 0.4))
    return medallion(glass, EMBLEM_PIXELS, rim=7)


def band(seat: int) -> Image.Image:
    """One plain pane behind the name, and rings of light about the score at the right."""
    glass, tone = Glass(BAND_WIDTH, BAND_HEIGHT, 2, seed=seat, grain=2.2), SEATS[seat]
    x, y = BAND_WIDTH - 38, BAND_HEIGHT / 2
    glass.pane(EVERYWHERE, down(0, BAND_HEIGHT, tone(0.27), tone(0.15)), flat=0)
    for radius, light in ((132, 0.27), (96, 0.34), (62, 0.42)):
        joints = spokes(x, y, 0, radius, radius // 7, radius)
        glass.pane(oval(x, y, radius), mix(tone(light), LAMP(0.6), light - 0.27), joints, lead=1.2)
    return fire(glass, vary=0.4, bloom=0.05)
