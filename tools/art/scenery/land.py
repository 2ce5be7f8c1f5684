"""Sea, rock and growing things."""

from math import atan2, degrees

import numpy as np

from tools.art.backgrounds import swell
from tools.art.colour import LAMP, PEARL, Ink, Tone, down, linear
from tools.art.glass import Glass
from tools.art.shapes import along, angular, oval, taper


def sea(glass: Glass, y: float, tone: Tone, glint: float = 0, light: float = 0.55, step: float = 12) -> None:
    """Crests from y to the foot of a card, with lamplight on them below x = `glint`."""
    levels = np.arange(y, 226, step)
    for row, level in enumerate(levels):
        ink = tone(light - 0.3 * row / len(levels) + 0.12 * (row % 2))
        swell(glass, level, ink, 1.6 + row * 0.6, 30 + row * 7, 52, crest=True)
        if glint:
            x, reach = glint + glass.between(-5, 5), glass.between(13, 21)
            ripple = taper(f"{x - reach},{level + 7} {x},{level + 7.5} {x + reach},{level + 6}", 5.5)
            glass.pane(ripple, LAMP(0.78 - row * 0.07), lead=1, lit=0.35)


def hill(glass: Glass, y: float, ink: Ink, tilt: float = 0) -> None:
    swell(glass, y - tilt * 125, ink, 4, 130, 60, tilt=tilt, lead=1.5)


def breaker(glass: Glass, x: float, y: float, size: float, tone: Tone, flip: float = 1) -> None:
    """A wave that curls to the right, with its foot at (x, y)."""
    with glass.at(x, y, size, flip=flip):
        body = "-70,20! -44,-14 -22,-52 8,-66 32,-52 30,-34! 16,-42 4,-30 14,-4 60,20!"
        flow = "-46,20 -22,-22 -4,-50 22,-52;-20,20 -10,-18 0,-42;-50,-12 -26,-6 10,-8"
        glass.pane(body, down(-66, 20, tone(0.85), tone(0.35)), flow, lead=1.8)
        for foam in (-22, -53, 5), (-12, -62, 6), (0, -66, 7), (13, -65, 7), (25, -58, 7), (32, -47, 6), (31, -36, 5):
            glass.pane(oval(*foam), PEARL(0.95), lead=1)


def rock(glass: Glass, corners: str, tone: Tone) -> None:
    """A crag through some corners, split into facets that catch the light from the upper left."""
    outline = angular(corners)
    bounds = outline.getBounds()
    left, top, right, foot = bounds.left(), bounds.top(), bounds.right(), bounds.bottom()
    cracks = []
    for word in corners.split()[1:-1:2]:
        x, y = map(float, word.split(","))
        inward = 1 if x < bounds.centerX() else -1
        kink_x, kink_y = x + inward * glass.between(6, 12), y + glass.between(12, 22)
        cracks.append(f"M{x} {y} L{kink_x} {kink_y} L{kink_x - inward * 9} {foot + 1}")
        cracks.append(f"M{kink_x} {kink_y} L{kink_x + inward * 70} {kink_y + glass.between(-30, 40)}")
    glass.pane(outline, linear(left, top, right, foot, tone(1), tone(0.25)), *cracks, lead=1.9, flat=0.8)


def peak(glass: Glass, x: float, foot: float, height: float, reach: float, tone: Tone) -> None:
    """A mountain with a lit side, a dark side and a cap of snow."""
    with glass.at(x, foot, reach / 50, squash=height / reach):
        glass.pane(angular("0,-50 50,0 -50,0"), tone(1), "M-8 -30 L-18 -12 L-14 0")
        glass.pane(angular("0,-50 50,0 10,0 -3,-22"), tone(0.4), lead=1)
        glass.pane(angular("0,-50 20,-30 7,-33 1,-25 -7,-33 -21,-29"), PEARL(0.92), "0,-50 1,0", lead=1.2)


def pine(glass: Glass, x: float, foot: float, height: float, ink: Ink) -> None:
    with glass.at(x, foot, height / 60):
        for lift, size in (0, 1), (-15, 0.8), (-29, 0.6):
            with glass.at(0, lift, size):
                glass.pane("|0,-46! 7,-22 19,0! 0,-3", ink, "0,-46 0,0", lead=1.2)


def leaf(glass: Glass, x: float, y: float, length: float, turn: float, ink: Ink, girth: float = 11) -> None:
    with glass.at(x, y, length / 27, turn):
        glass.pane(taper("0,0 13,-1.5 27,0", girth), ink, lead=1.15)
        glass.brush("1,0 13,-1.5 25,0", 1.3, alpha=0.55)


def sprig(glass: Glass, line: str, pairs: int, length: float, tone: Tone) -> None:
    """Pairs of leaves along a stem, smaller toward its tip."""
    points, normals = next(along(line, pairs + 1))
    for index in range(1, pairs + 1):
        (x, y), (aside_x, aside_y) = points[index], normals[index]
        heading = degrees(atan2(aside_x, -aside_y))
        for spread in (-48, 48) if index < pairs else (-42, 42, 0):
            leaf(glass, x, y, length * (1 - 0.3 * index / pairs), heading + spread, tone(glass.between(0.35, 0.9)))
    glass.lead(line, 1.6)


def reeds(glass: Glass, tone: Tone, *blades: tuple[float, float, float]) -> None:
    """Blades from the foot of a card, each by its x, height and lean."""
    for x, height, lean in blades:
        blade = taper(f"{x},228 {x + lean * 0.2},{228 - height * 0.6} {x + lean},{228 - height}", 8, 8, 0)
        glass.pane(blade, tone(glass.between(0.3, 0.8)), lead=1.1)


def kelp(glass: Glass, tone: Tone, *fronds: tuple[float, float]) -> None:
    for x, height in fronds:
        line = " ".join(f"{x + 5 * (-1) ** step},{230 - height * step / 4}" for step in range(5))
        glass.pane(taper(line, 6, 11, 9, 0), tone(glass.between(0.3, 0.8)), lead=1.1)
