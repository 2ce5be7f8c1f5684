"""What the animals have in common: their colours, eyes, noses, fur and feathers. Eyes and hair are paint, not lead."""

from collections.abc import Iterable

from tools.art.backgrounds import swell
from tools.art.colour import LAMP, Colour, Ink, Tone, down, part, ramp
from tools.art.glass import Glass
from tools.art.shapes import Shape, common, oval, path, points_on, star, taper

RUST = ramp("#3c1004 #96300a #e0661a #ffa040 #ffe0a8")
TAWNY = ramp("#34180a #844818 #cc8c3c #f6c878 #fff6dc")
UMBER = ramp("#1c0a08 #50220e #92481a #d08838 #f8d088")
PEAT = ramp("#140a0a #38201a #684028 #a07044 #e0b884")
SLATE = ramp("#161a30 #3c486c #7888ac #bcc8dc #f8faff")
JET = ramp("#06060e #14142c #2a2c58 #505c9c #a0b0e8")
GREEN = ramp("#02180f #064430 #12805a #48bc7c #c0f0b0")
WATER = ramp("#04183c #0a447c #1880b4 #58c4e0 #e0faff")
DARK_EYE, AMBER_EYE = part(UMBER, 0, 0.55), part(LAMP, 0.2, 1)
CREAM, SNOW, SOOT = "#fff3dc", "#fffcf4", "#1a1218"


def eye(glass: Glass, x: float, y: float, radius: float, iris: Tone, lids: Shape = None, pupil: float = 0.55) -> None:
    opening = oval(x, y, radius) if lids is None else path(lids)
    glass.paint(opening, down(y - radius, y + radius, iris(0.25), iris(0.8)))
    with glass.at(clip=opening):
        glass.paint(oval(x, y, radius * pupil, radius * max(pupil, 0.66)), "#08060a")
    glass.trace(opening, 2.1, "#0c080c", 1)
    # The light comes from the left in a mirrored eye too.
    side = 1 if glass.paintwork.skia.getTotalMatrix().getScaleX() > 0 else -1
    glass.paint(oval(x - radius * 0.3 * side, y - radius * 0.28, max(1.2, radius * 0.17)), "#fff")


def nose(glass: Glass, x: float, y: float, width: float, ink: Colour = SOOT) -> None:
    with glass.at(x, y, width / 10):
        glass.paint("|0,-5.5 8,-4.5 10,-1 5,4.5 0,7.5", ink)
        glass.brush("-6,-2 0,-3.4 3,-2.6", 1.8, "#fff", 0.5)


def mouth(glass: Glass, y: float, drop: float, width: float) -> None:
    """Seen from the front, and turned down at the ends: nobody here smiles."""
    for _ in glass.both_sides():
        glass.trace(f"M0 {y} L0 {y + drop * 0.6} Q{width * 0.4} {y + drop * 1.1} {width} {y + drop}", 1.8, SOOT, 1)


def whiskers(glass: Glass, x: float, y: float, reach: float, droop: float = 6, ink: Colour = "#fff") -> None:
    for row in (-1, 0, 1):
        line = f"{x},{y + row * 2} {x + reach / 2},{y + row * 4.5 + droop * 0.2} {x + reach},{y + row * 8 + droop}"
        glass.brush(line, 1.4, ink, 0.9)


def marking(glass: Glass, body: Shape, patch: Shape, ink: Ink, *cuts: Shape, flat: float = 0.1) -> None:
    """A pane of another colour, trimmed to the body that wears it."""
    glass.pane(common(body, patch), ink, *cuts, lead=1.05, flat=flat)


def locks(glass: Glass, lines: str, width: float, tone: Tone) -> None:
    """Tufts of fur or long feathers, a pane each, laid in the order of the lines."""
    for line in lines.split(";"):
        glass.pane(taper(line, width), tone(glass.between(0, 1)), lead=1, flat=0.3)
        glass.brush(line, 1.2, alpha=0.35)


def feathers(glass: Glass, y: float, xs: Iterable[float], tone: Tone, size: float = 1.1, turn: float = 0) -> None:
    """A row of breast feathers. Lay the lowest row first."""
    for x in xs:
        with glass.at(x, y, size, turn):
            ink = down(-4, 17, tone(glass.between(0.3, 0.6)), tone(glass.between(0.65, 0.9)))
            glass.pane("|0,-16! 10,-14! 9,4 0,17!", ink, lead=1.1, flat=0.2)
            glass.brush("0,0 0,13", 2, alpha=0.55)


def spots(glass: Glass, count: int, largest: float, ink: Colour, alpha: float) -> None:
    """Dapple the last pane."""
    bounds = glass.last.getBounds()
    for _ in range(count):
        x, y = glass.between(bounds.left(), bounds.right()), glass.between(bounds.top(), bounds.bottom())
        radius = glass.between(0.4, 1) * largest
        glass.shade(oval(x, y, radius, radius * glass.between(0.6, 1)), ink, alpha, 0.25)


def chain(glass: Glass, line: str, beads: int = 7) -> None:
    """The Night Court's chain: beads of lamp glass, and a star."""
    places = points_on(line, beads).tolist()
    glass.trace(line, 2, SOOT, 1)
    for x, y in places:
        glass.pane(oval(x, y, 4.4), LAMP(0.64), lead=0.9, lit=0.6)
    x, y = places[beads // 2]
    glass.pane(star(x, y + 2, 12, 6), LAMP(0.92), lead=1.1, lit=0.8)
    glass.lamp(x, y + 2, 16, 0.3)


def waves(glass: Glass, y: float) -> None:
    swell(glass, y, WATER(0.66), 4, 40, 50, -120, 120, crest=True)
    swell(glass, y + 12, WATER(0.42), 4, 40, 50, -120, 120, crest=True)
