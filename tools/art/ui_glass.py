"""The glass that buttons and pages are made of, and the light that a winner's windows throw on the sea."""

from functools import partial

import numpy as np
from PIL import Image

from tools.art.backgrounds import halo, swell
from tools.art.colour import LAMP, NIGHT, PEARL, Tone, down, mix, ramp
from tools.art.files import Pictures
from tools.art.glass import Glass
from tools.art.glass_renderer import fire
from tools.art.lights import lantern, spark
from tools.art.shapes import EVERYWHERE, arch, oval, polygon, spline, spokes, star, taper

SCALE = 2
LONGEST = 1800  # No page is wider. A shorter strip is cut from the middle.
BORDER, TRANSOM = 20, 100
TEAL = ramp("#03141f #07384c #0f6f7e #3fbfae #c4f8e0")
VIOLET = ramp("#0c0622 #261456 #4c2c94 #8a62d4 #dcc8ff")
BARS = {"night": ("#13184c", "#0b0e32"), "lamp": ("#ffc648", "#ee981c"), "aurora": ("#74ccc8", "#3494ac")}
SEATS = (
    ramp("#160418 #44103a #7c2050 #c8508c #ffd0e4"),
    ramp("#02101c #06304a #0c5468 #2ca4b4 #c8f4f4"),
    ramp("#160a08 #40220c #744410 #c88a34 #ffe4b0"),
    ramp("#0a0620 #20144e #3e2a84 #7c62d0 #dcd0ff"),
)
GLINTS = {
    "diamond": ramp("#747c9c #b8c2d8 #e2e8f2 #ffffff"),
    "sapphire": ramp("#101f98 #1258de #38b0f8 #b0e8ff"),
    "emerald": ramp("#035236 #0c9846 #78da5c #d8ffb0"),
    "ruby": ramp("#78082a #d4162e #ff6a3c #ffc090"),
    "onyx": ramp("#38353e #6e6878 #b8b4c0 #e4e0ea"),
}


def bar(top: str, bottom: str) -> Image.Image:
    """One uncut sheet, so that no lead crosses a label."""
    glass = Glass(520, 110, SCALE, seed=3, grain=2.4)
    glass.pane(EVERYWHERE, down(0, 110, top, bottom), lead=0, flat=0)
    return fire(glass, vary=0.4, bloom=0.03).convert("RGB")


def end(tone: Tone) -> Image.Image:
    """The chevron at the left end of a wide button. It is the same upside down, so a half turn makes the other."""
    glass = Glass(36, 64, 4, seed=5)
    with glass.at(0, 32, 32):
        glass.pane("-.1,-1.1! .46,-1.1! 1.04,0! .46,1.1! -.1,1.1!", tone(0.42), "0,0 1.1,0", lead=1.8, lit=0.01)
        glass.pane("0,-.62! .46,0! 0,.62! -.4,0!", LAMP(0.8), lit=0.3)
    return fire(glass, vary=0.5, bloom=0.05)


def border() -> Image.Image:
    """A chain of long panes, with a small light at each link."""
    glass, middle, link = Glass(LONGEST, BORDER, SCALE, seed=7), BORDER / 2, 100
    glass.pane(EVERYWHERE, NIGHT(0.3), lead=0)
    for index, x in enumerate(range(0, LONGEST, link)):
        corners = ((8, middle), (20, -1), (link - 20, -1), (link - 8, middle), (link - 20, 21), (20, 21))
        tone = (NIGHT, TEAL, NIGHT, VIOLET)[int(abs(index - LONGEST / link / 2 + 0.5)) % 4]
        joint = f"M{x + link / 2} -2 L{x + link / 2} 22"
        glass.pane(polygon((x + across, y) for across, y in corners), tone(0.46), joint, lead=1.4)
        glass.pane(star(x, middle, 8.5, 6), LAMP(0.62), lead=1.3, lit=0.2)
    return fire(glass, vary=1.1, bloom=0.1).convert("RGB")


def corner() -> Image.Image:
    glass = Glass(40, 40, 4, seed=2)
    glass.pane(EVERYWHERE, VIOLET(0.5), spokes(20, 20, 0, 40, 4, 45), lead=0)
    glass.pane(oval(20, 20, 13), NIGHT(0.72), lead=1.2)
    glass.pane(star(20, 20, 19, 6.5), LAMP(0.78), lead=1.1, lit=0.4)
    return fire(glass).convert("RGB")


def transom() -> Image.Image:
    """Behind a page's title: a faint aurora over the sea, and darkest in the middle."""
    glass, middle = Glass(LONGEST, TRANSOM, SCALE, seed=11), LONGEST / 2
    glass.pane(EVERYWHERE, down(0, TRANSOM, NIGHT(0.12), NIGHT(0.24)), lead=0, flat=0)
    with glass.at(middle):
        for side in glass.both_sides():
            hem = [(250, -8), (350, 34), (470, 56), (590, 38), (700, 52), (900, 30)]
            curtain = spline([*hem, (900, -20), (250, -20)], corners=(0, 5, 6, 7))
            strips = (f"M{x + 8} -5 L{x - 4} 70" for x in range(270, 900, 17))
            tone = TEAL if side < 0 else VIOLET
            glass.pane(curtain, down(-6, 58, NIGHT(0.22), tone(0.4), tone(0.72)), *strips, lead=1.3, flat=0.2)
            for x, y, radius in ((330, 62, 5), (415, 68, 3.5), (592, 58, 6)):
                spark(glass, x, y, radius)
    for y, light in ((84, 0.42), (93, 0.33)):
        swell(glass, y, NIGHT(light), 2.6, 46, 46, right=LONGEST + 20, crest=True, lead=1.1)
    return fire(glass, vary=0.7, bloom=0.1).convert("RGB")


def wing(side: int) -> Image.Image:
    """A lantern in its rings, for one end of the transom."""
    glass = Glass(140, TRANSOM, 3, seed=4)
    with glass.at(70, 0, flip=side), glass.at(-70):
        for inner, outer, light in ((62, 84, 0.44), (40, 62, 0.62), (0, 40, 0.84)):
            joints = spokes(48, 50, inner, outer, int(outer / 3.6), outer)
            glass.pane(oval(48, 50, outer), NIGHT(light), joints, lead=1.4)
        glass.lead("M48 -2 L48 12", 2)
        lantern(glass, 48, 55, 0.68, PEARL)
    return fire(glass)


def niche(seat: int) -> Image.Image:
    """An arched window in a seat's colour, with its rings about the place of a portrait."""
    tone, glass = SEATS[seat], Glass(380, 240, SCALE, seed=seat, gauge=1.3, grain=1.5)
    glass.pane(EVERYWHERE, tone(0.2), spokes(190, 300, 0, 500, 44), oval(190, 300, 322), lead=0)
    window = arch(14, 6, 352, 300, 150)
    with glass.at(clip=window):
        halo(glass, 190, 128, tone, (80, 116, 142, 172), 40, light=0.82, dark=0.36)
    glass.lead(window, 2.6)
    for x in (34, 346):
        spark(glass, x, 34, 11, mix(tone(1), LAMP(0.8), 0.5))
    return fire(glass, vary=0.9, bloom=0.15).convert("RGB")


def glint(tone: Tone, seed: int) -> Image.Image:
    """A lit window's reflection: ripples of its colour, with lamplight among them."""
    glass = Glass(130, 200, SCALE, seed)
    for row, y in enumerate(np.geomspace(68, 250, 13) - 60):
        x, reach = 65 + glass.between(-13, 13), glass.between(40, 52) - row * 1.9
        line = f"{x - reach},{y + 1} {x - reach / 3},{y - 2} {x + reach / 3},{y + 2} {x + reach},{y - 1}"
        glass.pane(taper(line, 9 - row / 5), LAMP(0.72) if row % 4 == 2 else tone(0.8 - row * 0.05), lead=1.1, lit=0.25)
    return fire(glass)


PICTURES: Pictures = {
    **{f"glazing/bar-{name}": partial(bar, *colours) for name, colours in BARS.items()},
    "glazing/end-night": partial(end, VIOLET),
    "glazing/end-lamp": partial(end, LAMP),
    "glazing/border": border,
    "glazing/border-upright": lambda: border().transpose(Image.Transpose.TRANSPOSE),
    "glazing/corner": corner,
    "glazing/transom": transom,
    "glazing/wing-left": partial(wing, 1),
    "glazing/wing-right": partial(wing, -1),
    **{f"glazing/niche-{seat}": partial(niche, seat) for seat in range(len(SEATS))},
    **{f"glazing/glint-{gem}": partial(glint, tone, seed) for seed, (gem, tone) in enumerate(GLINTS.items())},
}
