"""What the islands are made of. Each is drawn about the middle of its waterline, up to 92 aside and 140 high."""

from tools.art.colour import PEARL, WOOD, Tone, linear, ramp
from tools.art.glass import Glass
from tools.art.lights import globe
from tools.art.scenery.built import spar
from tools.art.shapes import along, box, path, polygon, taper

SLATE = ramp("#14143c #3c3c80 #8484c0")
SANDSTONE = ramp("#381428 #8c4438 #e09c68")
MOSSY = ramp("#0c2030 #28586c #78a8a8")
BASALT = ramp("#10081c #38204c #80588c")
CHALK = ramp("#484078 #a898c4 #fcecec")
ICE = ramp("#203c98 #4890e0 #a4e4f8 #f8ffff")
GRASS = ramp("#0a4428 #24963c #a4dc54")
JADE = ramp("#04404c #10a084 #9cf4c0")
HEATHER = ramp("#401458 #a03c9c #f4a4d4")
RED = ramp("#400818 #c02430 #ff7c50")
TEAL = ramp("#08303c #148ca0 #78dcd8")
OCHRE = ramp("#502808 #c88420 #f8d070")
VIOLET = ramp("#201060 #6440c8 #c4a8fc")


def cap(glass: Glass, line: str, depth: float, tone: Tone) -> None:
    """Turf or snow that lies along the top of a rock, and hangs over it in lobes."""
    bounds = path(line, False).getBounds()
    lobes = max(2, round(bounds.width() / 19))
    points = next(along(line, lobes + 1))[0]
    top = next(along(line, 30))[0]
    outline = polygon(top, closed=False)
    for index in range(lobes, 0, -1):
        (x0, y0), (x1, y1) = points[index], points[index - 1]
        sag = depth * glass.between(1.3, 2)
        outline.cubicTo(x0, y0 + sag, x1, y1 + sag, x1, y1 + depth * 0.6 * (index > 1))
    joints = (f"{x + 4},{y - 6} {x},{y + depth}" for x, y in points[1:-1])
    ink = linear(bounds.left(), bounds.top(), bounds.right(), bounds.bottom() + depth, tone(1), tone(0.45))
    glass.pane(outline.close(), ink, *joints, lead=1.4)


def surf(glass: Glass, left: float, right: float) -> None:
    """Small waves that break along the waterline."""
    count = max(1, round((right - left) / 27))
    for index in (*range(0, count + 1, 2), *range(1, count + 1, 2)):
        with glass.at(left + (right - left) * index / count, 3 + index % 2 * 3, glass.between(0.9, 1.1)):
            crest = "M-20 4 C-10 3 -5 -6 2 -7 C5 -2 11 3 20 4 C8 7 -8 7 -20 4 Z"
            glass.pane(crest, ICE(glass.between(0.45, 0.85)), lead=1.2)


def lamp_post(glass: Glass, x: float, foot: float, height: float) -> None:
    spar(glass, f"{x},{foot} {x},{foot - height}", 3, WOOD(0.6))
    globe(glass, x, foot - height - 4, 6.5)


def steps(glass: Glass, x: float, foot: float, count: int, lean: float, tone: Tone, width: float = 22) -> None:
    for step in range(count):
        tread = box(x + lean * step - width / 2 + step / 2, foot - 6.5 * (step + 1), width - step, 6.5)
        glass.pane(tread, tone(0.55 + step * 0.04), lead=1.1, lit=0.2)


def smoke(glass: Glass, x: float, y: float) -> None:
    glass.pane(taper(f"{x},{y} {x - 5},{y - 9} {x + 7},{y - 17} {x + 5},{y - 27}", 3, 9, 0), PEARL(0.85), lead=1)
