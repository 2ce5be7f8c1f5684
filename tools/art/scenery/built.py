"""Houses, lighthouses and boats."""

from tools.art.colour import LAMP, NIGHT, PEARL, WOOD, Ink, Tone, down, linear, radial
from tools.art.glass import Glass
from tools.art.lights import flame, globe
from tools.art.shapes import Shape, angular, arch, box, oval, spokes, taper


def courses(top: float, bottom: float, step: float, brick: float = 0) -> str:
    """Cuts for planks, or with `brick` for stonework."""
    cuts = []
    for row in range(int((bottom - top) / step) + 1):
        y = top + row * step
        cuts.append(f"M-200 {y} L200 {y}")
        if brick:
            cuts += [f"M{(n + row % 2 / 2) * brick} {y} L{(n + row % 2 / 2) * brick} {y + step}" for n in range(-9, 12)]
    return " ".join(cuts)


def spar(glass: Glass, line: Shape, width: float, ink: Ink) -> None:
    """A pole, beam or rope."""
    glass.pane(taper(line, width, width), ink, lead=1.15)


def window(glass: Glass, x: float, y: float, width: float, height: float) -> None:
    """A lit window about (x, y), with glazing bars if there is room."""
    ink = radial(x, y, height * 0.7, LAMP(1), LAMP(0.58))
    glass.pane(arch(x - width / 2, y - height / 2, width, height, width / 2), ink, lead=1.2, lit=0.9, flat=0.3)
    if width > 13:
        glass.cut(f"{x},{y - height} {x},{y + height};{x - width},{y} {x + width},{y}", lead=1.2)
    glass.lamp(x, y, height * 1.1, 0.3)


def house(glass: Glass, x: float, foot: float, size: float, wall: Tone, roof: Ink) -> None:
    """A gable end: at size 1, 76 wide and 108 high."""
    with glass.at(x, foot, size):
        planks = courses(-65, 0, 13) if size > 0.5 else "0,-94 0,0"
        glass.pane(angular("|0,-94 38,-48 38,0 0,0"), down(-90, 0, wall(0.62), wall(0.38)), planks, lead=1.8)
        glass.pane("|0,-110! 22,-77 50,-46! 39,-38! 0,-86!", roof, "0,-110 0,-86", lead=1.6)
        if size > 0.5:
            window(glass, 0, -37, 36, 46)
        else:
            glass.pane(arch(-16, -54, 32, 42, 16), LAMP(0.85), lead=1, lit=1)
            glass.lamp(0, -32, 60, 0.35)


def lamp_room(glass: Glass, x: float, y: float, size: float, roof: Tone) -> None:
    with glass.at(x, y, size):
        glass.pane(angular("|0,10 18,10 17,14 12,19 0,19"), roof(0.6))
        shine = radial(0, 0, 16, LAMP(1), LAMP(0.7))
        glass.pane(box(-11, -11, 22, 21), shine, "-5,-11 -5,10;5,-11 5,10", lit=1, flat=0)
        glass.lead("M-17 10 L-17 4 L-11 4 M17 10 L17 4 L11 4 M0 -32 L0 -24")
        glass.pane("|0,-26! 8,-19 15,-10! 0,-10!", roof(0.5), "0,-26 0,-10")
        glass.lamp(0, 0, 40, 0.5)


def lighthouse(glass: Glass, x: float, y: float, size: float, band: Tone) -> None:
    """A banded tower whose lamp is at (x, y), and whose foot is 96 below at size 1."""
    with glass.at(x, y, size):
        with glass.at(clip=(shaft := angular("|0,14 11,14 21,96 0,96"))):
            for storey in range(6):
                top = 6 + storey * 16
                ink = linear(-18, 0, 18, 0, *((band(0.8), band(0.4)) if storey % 2 else (PEARL(1), PEARL(0.55))))
                glass.pane(f"-24,{top + 5}! 0,{top + 2} 24,{top - 5}! 24,110! -24,110!", ink, "4,10 7,100", flat=0.3)
        glass.lead(shaft, 1.9)
        for level in 37, 70:
            glass.pane(arch(-5, level - 5, 7, 11, 4), LAMP(0.7), lead=1, lit=0.8)
    lamp_room(glass, x, y, size, band)


def hull(glass: Glass, wood: Tone) -> None:
    """A clinker hull from x = -55 to 66, whose waterline is y = 10."""
    strakes = "-54,-18 -34,-6 4,-2 42,-6 64,-18;-50,-8 -30,2 4,5 40,2 60,-8;-16,-4 -16,4;24,-3 24,4;6,5 6,14"
    ink = linear(-50, -20, 50, 14, wood(0.8), wood(0.5), wood(0.3))
    glass.pane("-55,-27! -36,-13 4,-9 42,-13 66,-27! 56,-2 34,13 -26,13 -48,-2", ink, strakes, lead=2)
    gunwale = taper("-55,-27 -36,-13 4,-9 42,-13 66,-27", 3, 4.5, 3)
    glass.pane(gunwale, LAMP(0.45), spokes(4, -100, 60, 140, 28), lead=1.1)


def lamp_boat(glass: Glass, x: float, y: float, size: float, sail: Tone, wood: Tone = WOOD) -> None:
    """Bound right under a square sail, with its lantern hung astern."""
    with glass.at(x, y, size):
        glass.lead("4,-112 66,-38;4,-112 -46,-14", 0.9)
        glass.pane(taper("4,-122 4,0", 2.4, 4), wood(0.4), lead=1.1)
        glass.pane("4,-123! 16,-125 34,-117! 18,-117 4,-114!", LAMP(0.5), lead=1)
        cloth = "-26,-100! 6,-104 34,-110! 52,-70 46,-26! 12,-32 -24,-22! -17,-60"
        seams = "-12,-104 0,-62 -6,-22;4,-106 17,-66 12,-28;20,-110 35,-68 30,-26"
        glass.pane(cloth, radial(-10, -46, 84, sail(1), sail(0.62), sail(0.2)), seams, lead=1.9, lit=0.1, flat=0.45)
        glass.pane(oval(16, -66, 19), NIGHT(0.5), spokes(16, -62, 0, 30, 7, 13), lead=1.3)
        flame(glass, 16, -63, 12.5)
        glass.pane(taper("-31,-99 6,-104 39,-111", 3, 4, 3), wood(0.4), lead=1.1)
        glass.pane(taper("-46,-8 -54,-34 -54,-58 -65,-70 -77,-63", 9, 5, 3.5, 3), wood(0.6), lead=1.3)
        glass.pane(taper("54,-8 66,-26 66,-42 72,-50 78,-45 73,-41", 9, 6, 4, 1.5), wood(0.45), lead=1.3)
        hull(glass, wood)
        glass.lead("-77,-63 -77,-56", 1.4)
        globe(glass, -77, -43, 12, 0.8)
        glass.lamp(-77, -43, 40)
