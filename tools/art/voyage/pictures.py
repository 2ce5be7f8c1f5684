"""The pictures in voyage/, and the reaches' seas in table/."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from tools.art.colour import LAMP, NIGHT, PEARL, Tone, part, radial
from tools.art.files import Pictures
from tools.art.glass import Glass
from tools.art.glass_renderer import fire
from tools.art.scenery.built import lamp_boat
from tools.art.shapes import angular, hoop, oval, spokes
from tools.art.table.title import SAIL, TIMBER
from tools.art.voyage import embers, frost, home, isles, morning, seas, sounds
from tools.art.voyage.shore import surf

_QUALITY = 72  # There are many of these, and none has a number to be read on it.
_REACHES = (
    (home.ISLANDS, part(seas.BLUE, 0.2, 0.9)),
    (sounds.ISLANDS, part(seas.GREEN, 0.15, 1)),
    (frost.ISLANDS, part(seas.VIOLET, 0.15, 0.85)),
    (embers.ISLANDS, part(seas.RED, 0.2, 1)),
    (morning.ISLANDS, part(seas.DAWN, 0.1, 0.8)),
)


def _boat() -> Image.Image:
    glass = Glass(184, 156, 1.3, gauge=1.5)
    lamp_boat(glass, 96, 130, 1, SAIL, TIMBER)
    with glass.at(100, 136, 1.3):
        surf(glass, -36, 36)
    return fire(glass)


def _compass() -> Image.Image:
    glass = Glass(150, 150, 1.6, gauge=1.3)
    with glass.at(75, 75):
        glass.pane(oval(0, 0, 50), NIGHT(0.5), spokes(0, 0, 0, 50, 8, 22))
        glass.pane(hoop(0, 0, 54, 43), NIGHT(0.9), spokes(0, 0, 30, 60, 16, 11))
        for turn in *range(45, 360, 90), *range(0, 360, 90):
            tone, length = (PEARL, 56) if turn % 90 else (LAMP, 72)
            with glass.at(turn=turn):
                for side in glass.both_sides():
                    glass.pane(angular(f"0,0 0,{-length} 16,-16"), tone(0.6 + side * 0.2), lit=0.15)
    return fire(glass)


def _star(tone: Tone, lit: float) -> Image.Image:
    glass = Glass(44, 44, 3, gauge=0.8)
    for point in range(5):
        with glass.at(22, 24, 1, point * 72):
            for side in glass.both_sides():
                glass.pane(angular("0,0 0,-21 6.2,-8.5"), tone(0.7 + side * 0.16), lead=1.1, lit=lit)
    return fire(glass, vary=0.3)


def _bead(tone: Tone, lit: float) -> Image.Image:
    glass = Glass(12, 12, 3)
    glass.pane(oval(6, 6, 4.8), radial(5, 5, 6, tone(1), tone(0.55)), lead=1.1, lit=lit, flat=0)
    return fire(glass, vary=0)


def _small(draw: Callable[[], Image.Image]) -> Image.Image:
    picture = draw()
    picture.info["quality"] = _QUALITY
    return picture


def _islands() -> Pictures:
    pictures = {}
    for islands, tone in _REACHES:
        for index, (name, island) in enumerate(islands.items()):
            pictures[f"voyage/{name}"] = partial(isles.lit, island, tone, isles.GLORIES[index % len(isles.GLORIES)])
            pictures[f"voyage/{name}-dark"] = partial(isles.dark, island)
    return pictures


_LARGE = {**_islands(), **{f"table/reach-{name}": sea for name, sea in seas.SEAS.items()}}
PICTURES: Pictures = {
    **{name: partial(_small, draw) for name, draw in _LARGE.items()},
    "voyage/boat": _boat,
    "voyage/compass": _compass,
    "voyage/star": partial(_star, LAMP, 0.3),
    "voyage/star-dark": partial(_star, part(PEARL, -0.15, 0.45), 0),
    "voyage/bead": partial(_bead, LAMP, 0.4),
    "voyage/bead-dark": partial(_bead, part(PEARL, 0, 0.7), 0),
}
