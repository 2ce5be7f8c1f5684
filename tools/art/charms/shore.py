"""Charms that come from the creatures and plants of the shore."""

from tools.art.backgrounds import halo, rays
from tools.art.charms.tones import BONE, COPPER, GREEN, ICE, RED, ROSE, SEA, SLATE, TEAL, VIOLET, waves
from tools.art.colour import LAMP, NIGHT, PEARL, WOOD, down, linear, radial
from tools.art.glass import Glass
from tools.art.scenery.creatures import eye
from tools.art.scenery.fire import candle, orb
from tools.art.scenery.sky import beads, stars
from tools.art.shapes import box, oval, polar, spline, spokes, taper, union


def twin_mussels(glass: Glass) -> None:
    halo(glass, 0, 0, BONE, (48, 78, 108), 44, light=0.95, dark=0.45)
    waves(glass, 62, TEAL(0.62), TEAL(0.45))
    shell = "0,0! -8,-30 -14,-84 -4,-128 24,-138 50,-110 56,-68 30,-26"
    for x, y, turn, tone in (-62, 60, 2, VIOLET), (-34, 66, 42, SEA):
        with glass.at(x, y, 1.04, turn):
            glass.pane(shell, tone(0.2), lead=2.3)
            # Each year's growth is the whole shell again, a little smaller.
            for size, light in (0.86, 0.5), (0.72, 0.28), (0.56, 0.62), (0.4, 0.38), (0.24, 0.85):
                with glass.at(size=size):
                    glass.pane(
                        shell, linear(-14, -90, 56, -70, tone(light + 0.12), tone(light - 0.1)), lead=1.1, flat=0.2
                    )
            glass.brush("-3,-60 -4,-98 8,-122", 5, "#fff", 0.55)
    orb(glass, 54, 58, 14)
    stars(glass, (36, -72, 12))


def whale_fluke(glass: Glass) -> None:
    halo(glass, 0, 10, LAMP, (44, 72, 100), 44, light=0.95, dark=0.4)
    waves(glass, 50, SEA(0.6))
    for side in glass.both_sides():
        fluke = "0,-24! 14,-42 52,-46 88,-68! 80,-26 50,0 22,18 20,50 30,90! 0,90!"
        glass.pane(
            fluke, SEA(0.24 - side * 0.07), "6,0 40,-22 86,-64;0,24 24,18;30,-46 30,-14 34,10;60,-50 58,-10", lead=2.3
        )
        glass.brush("16,-36 50,-40 80,-58", 5, ICE(0.7), 0.8)
        beads(glass, ICE(0.8), (72, 8, 5), (56, 24, 5.5), (78, 28, 4))
    waves(glass, 66, SEA(0.7), SEA(0.45))
    for x, y, size in (-36, 68, 10), (36, 68, 10), (-19, 66, 12), (19, 66, 12), (0, 68, 12):
        glass.pane(oval(x, y, size), PEARL(0.95), lead=1.1)


def kelp_frond(glass: Glass) -> None:
    rays(glass, 30, -110, NIGHT, 26, 230, light=0.7, dark=0.2)
    blades = (
        ("-6,70 -40,44 -52,6 -76,-26", 0.6),
        ("-4,72 34,54 52,22 80,2", 0.55),
        ("-2,36 26,8 34,-34 62,-66", 0.72),
        ("-4,26 -28,-6 -30,-46 -52,-76", 0.68),
        ("0,0 4,-30 -2,-62 10,-98", 0.82),
    )
    glass.pane(taper("-10,106 -4,60 -3,20 0,-6", 15, 9), GREEN(0.5), lead=1.8)
    for line, light in blades:
        glass.pane(taper(line, 6, 30, 36, 24, 0), down(-90, 80, GREEN(light + 0.1), GREEN(light - 0.1)), line, lead=2)
    for x, y in (-18, 62), (14, 64), (-13, 18), (11, 24):
        orb(glass, x, y, 8.5)
    beads(glass, ICE(0.6), (70, 56, 6), (-66, 52, 7), (-54, 74, 4))


def raven_quill(glass: Glass) -> None:
    halo(glass, 0, 0, VIOLET, (46, 76, 104), 50, light=1, dark=0.6)
    with glass.at(-2, 2, 1, 42):
        vanes = (
            "0,-118! -24,-84 -36,-40! -22,-26! -36,-24! -33,14 -22,44 0,62!",
            "0,-118! 22,-92 34,-54 36,-6! 20,8! 34,10! 22,42 0,62!",
        )
        for side, vane in zip((-1, 1), vanes, strict=True):
            barbs = (f"0,{y} {side * 22},{y - 14} {side * 42},{y - 36}" for y in range(-66, 60, 22))
            glass.pane(vane, down(-110, 60, SLATE(0.42 - side * 0.12), SEA(0.16 - side * 0.1)), *barbs, lead=2.3)
        glass.pane(taper("0,-96 0,20 0,86", 1, 8, 10), PEARL(0.9), lead=1.1)
        glass.pane("|0,78! 8,78! 10,94 0,118!", LAMP(0.62), lit=0.5, lead=1.7)
        glass.lamp(0, 94, 30, 0.3)
    stars(glass, (-56, -52, 17), (58, 56, 13), ink=LAMP(0.7))


def starfish(glass: Glass) -> None:
    halo(glass, 0, 4, TEAL, (50, 80, 110), 44, light=0.34, dark=0.14)
    with glass.at(0, 6, 1, 10):
        outline = spline([polar(0, 0, reach, 72 * arm + turn - 90) for arm in range(5) for reach, turn in _ARM])
        glass.pane(
            outline, radial(0, 0, 92, RED(0.92), RED(0.66)), spokes(0, 0, 0, 50, 5, -54), oval(0, 0, 54), lead=2.3
        )
        for arm in range(5):
            beads(glass, BONE(0.95), *((*polar(0, 0, out, 72 * arm - 90), 8.4 - out / 15) for out in (28, 45, 63, 77)))
        orb(glass, 0, 0, 13)


_ARM = (56, -17), (86, -5), (86, 5), (56, 17), (37, 36)  # Each point's reach and angle.


def tern_egg(glass: Glass) -> None:
    halo(glass, 0, -6, ROSE, (66, 92, 118), 50, light=0.5, dark=0.2)
    glass.pane(oval(0, 48, 78, 26), WOOD(0.4), lead=2)
    shell = radial(-16, -30, 110, ICE(1), TEAL(0.9), TEAL(0.62))
    glass.pane("|0,-84 30,-64 52,-4 44,44 0,68", shell, lead=2.3, flat=0)
    for spot in (
        (-14, -54, 5),
        (16, -46, 7),
        (-32, -24, 6),
        (30, 26, 7),
        (-20, 28, 8),
        (2, -66, 3),
        (4, 34, 4),
        (34, -22, 4),
    ):
        glass.shade(oval(*spot, spot[2] * 0.8), WOOD(0.35), 0.85, 0.6)
    crack = "-52,2! -32,-8! -18,8! 0,-14! 16,6! 32,-8! 52,2!"
    glass.pane(taper(crack, 3, 9, 9, 3), LAMP(0.75), lit=0.9, lead=1)
    glass.lamp(0, -2, 44, 0.25)
    twigs = (
        "-86,34 -40,60 30,62",
        "86,34 40,62 -30,66",
        "-80,54 -20,80 56,74",
        "82,54 24,82 -54,78",
        "-44,88 0,90 44,86",
    )
    for index, twig in enumerate(twigs):
        glass.pane(taper(twig, 5, 16, 14, 4), WOOD(0.95 - index * 0.07), lead=1.5)


def herring(glass: Glass) -> None:
    halo(glass, 0, 0, SEA, (50, 80, 110), 44, bend=24, light=0.5, dark=0.12)
    with glass.at(2, 0, 1.06, -32):
        for fin in "-58,2! -96,-30! -84,4 -96,36!", "-22,-24! -14,-52! 20,-28!", "-26,22! -26,44! 0,28!":
            glass.pane(fin, RED(0.62), spokes(-50 if "96" in fin else 0, 2, 0, 70, 16), lead=1.9)
        body = "-70,3! -30,-22 24,-32 68,-20 94,2! 66,24 20,33 -30,24"
        glass.pane(body, down(-30, 30, ICE(0.5), PEARL(1), PEARL(0.7)), lead=2.3, flat=0.2)
        glass.cut(
            *(f"{x},{y - 11} {x - 8},{y} {x},{y + 11}" for x in range(-34, 44, 18) for y in (-3, 19)), "-66,4 0,8 48,8"
        )
        glass.pane("-70,3! -30,-22 24,-32 52,-27! 46,-13! 0,-14", TEAL(0.55), "-20,-26 -24,-8;14,-34 10,-12", lead=1.2)
        glass.pane("52,-27! 68,-20 94,2! 66,24 52,28! 43,0", PEARL(0.92), lead=1.6)
        glass.pane("42,10! 16,14 14,28! 30,24", RED(0.7), lead=1.2)
        glass.pane(oval(68, -4, 9), LAMP(0.7), lit=0.6, lead=1.1)
        eye(glass, 68, -4, 5)
    beads(glass, LAMP(0.8), (56, 44, 8), (36, 68, 5.5), (-52, -54, 8), (-28, -72, 5))
    glass.lamp(56, 44, 26, 0.3)


def shed_antler(glass: Glass) -> None:
    halo(glass, 10, -10, GREEN, (48, 78, 108), 46, light=0.42, dark=0.12)
    antler = union(
        taper("-44,74 -6,48 28,8 44,-36 38,-88", 26, 22, 20, 15, 1),
        taper("-26,62 -52,30 -70,-10", 18, 15, 1),
        taper("0,42 -22,0 -34,-54", 18, 15, 1),
        taper("26,10 6,-30 0,-78", 17, 14, 1),
        taper("34,-4 64,-22 80,-58", 16, 13, 1),
    )
    cuts = "-26,44 -4,66;2,22 26,36;24,-22 54,-14;-66,28 -44,16;-36,-2 -12,-10;-8,-32 16,-38;26,-50 54,-48"
    glass.pane(antler, down(-80, 80, BONE(1), BONE(0.55)), cuts, lead=2.3)
    glass.brush("-32,68 -2,46 26,14", 3, BONE(0), 0.5)
    with glass.at(-47, 75, 1, -32):
        glass.pane(box(-7, -19, 14, 38, 7), COPPER(0.6), "-8,-6 8,-6;-8,7 8,7", lead=1.9)
    glass.lead("58,-16 58,30", 1.4)
    orb(glass, 58, 44, 16)


def moth_candle(glass: Glass) -> None:
    halo(glass, 0, 24, VIOLET, (44, 74, 104), 46, light=0.5, dark=0.12)
    with glass.at(0, -38):
        for _ in glass.both_sides():
            glass.pane("4,4! 44,2 62,20 50,40 24,34", GREEN(0.8), spokes(4, 2, 0, 80, 14), lead=2)
            glass.pane("4,-8! 36,-38 84,-44! 78,-14 52,6 4,8!", TEAL(0.88), spokes(0, 2, 0, 100, 20), lead=2.1)
            glass.pane(oval(54, -20, 10), ROSE(0.55), lead=1.2)
            glass.pane(taper("3,-22 10,-38 22,-50", 8), BONE(0.8), lead=1)
        glass.pane(oval(0, 4, 9, 24), BONE(0.85), "-10,4 10,4;-10,14 10,14", lead=1.8)
        glass.pane(oval(0, -18, 9), BONE(0.95), lead=1.6)
    candle(glass, 0, 58, 110, 38, BONE)


SUBJECTS = twin_mussels, whale_fluke, kelp_frond, raven_quill, starfish, tern_egg, herring, shed_antler, moth_candle
