"""The small lights that many pictures share."""

from tools.art.colour import LAMP, NIGHT, PEARL, WOOD, Ink, Tone, linear, radial
from tools.art.glass import Glass
from tools.art.shapes import box, oval, star


def spark(glass: Glass, x: float, y: float, radius: float, ink: Ink = "#fff6d8") -> None:
    glass.pane(star(x, y, radius, radius * 0.4), ink, lead=0.9, lit=0.8)


def flame(glass: Glass, x: float, y: float, radius: float, lead: float = 1) -> None:
    with glass.at(x, y, radius):
        glass.pane(".1,-1.5! .3,-.75 .72,.1 .5,.8 0,1 -.55,.76 -.7,.1 -.3,-.7", LAMP(0.62), lead=lead, lit=1)
        glass.pane(".04,-.55! .38,.35 0,.85 -.36,.35", "#fffef4", lead=0, lit=1, flat=0)


def globe(glass: Glass, x: float, y: float, radius: float, light: float = 0.7) -> None:
    """A round paper lantern."""
    ink = radial(x, y, radius * 1.2, LAMP(1), LAMP(light), LAMP(light - 0.3))
    glass.pane(oval(x, y, radius, radius * 1.12), ink, lead=1.1, lit=0.8, flat=0)
    glass.trace(oval(x, y, radius * 0.5, radius * 1.12), radius * 0.08, LAMP(0.15), 0.6)
    for end in (y - radius * 1.12, y + radius * 1.12):
        glass.lead(f"M{x - radius * 0.35} {end} L{x + radius * 0.35} {end}", 2)
    glass.lamp(x, y, radius * 3, 0.25)


def lantern(glass: Glass, x: float, y: float, size: float, metal: Tone = WOOD, *, lit: bool = True) -> None:
    """A hand lantern: at size 1, from 64 above its middle to 47 below."""
    with glass.at(x, y, size):
        casing = linear(-25, 0, 25, 0, metal(0.7), metal(0.25))
        shine = radial(0, 8, 40, *(map(LAMP, (1, 0.7, 0.4)) if lit else map(NIGHT, (0.9, 0.6, 0.3))))
        glass.lead(oval(0, -56, 8), 2.6)
        glass.pane("|0,-27! 21,-27! 29,4 19,36! 0,36!", shine, lead=2.2, lit=0.55 * lit, flat=0.3)
        glass.cut("10,-27 16,4 10,36;-10,-27 -16,4 -10,36", lead=1.5)
        glass.pane("|0,-49! 7,-48! 14,-37 29,-27! 27,-22! 0,-22!", casing, "4,-48 10,-22;-4,-48 -10,-22", lead=2)
        glass.pane("|0,34! 22,34! 21,40! 27,47! 0,47!", casing, "-22,40 22,40", lead=2)
        glass.pane(box(-5, 22, 10, 12), PEARL(0.9), lead=1)
        if lit:
            flame(glass, 0, 9, 11)
            glass.lamp(0, 6, 48, 0.4)
