"""The islands of the first reach: turf, cottages and lighthouses."""

from tools.art.colour import LAMP, PEARL, WOOD, down, part
from tools.art.glass import Glass
from tools.art.lights import globe
from tools.art.scenery.built import courses, house, lamp_room, lighthouse, spar, window
from tools.art.scenery.fire import hung, orb
from tools.art.scenery.land import leaf, pine, rock
from tools.art.scenery.sky import beads, birds
from tools.art.shapes import angular, box, points_on, polar, spokes, taper, union
from tools.art.voyage.shore import (
    CHALK,
    GRASS,
    JADE,
    OCHRE,
    RED,
    SANDSTONE,
    SLATE,
    TEAL,
    cap,
    lamp_post,
    smoke,
    steps,
    surf,
)


def landing(glass: Glass) -> None:
    pine(glass, -66, -24, 52, JADE(0.35))
    pine(glass, 24, -34, 58, JADE(0.5))
    glass.pane(box(-8, -98, 9, 26), SLATE(0.9))
    smoke(glass, -3, -99)
    house(glass, -22, -36, 0.66, RED, PEARL(0.9))
    for x in 56, 70, 84:
        spar(glass, f"{x},-14 {x},6", 4, WOOD(0.45))
    lamp_post(glass, 84, -16, 24)
    spar(glass, "40,-15 90,-15", 5, WOOD(0.8))
    rock(glass, "-88,4 -80,-20 -56,-35 -20,-38 18,-36 44,-22 56,4", SLATE)
    cap(glass, "-82,-21 -56,-37 -20,-40 18,-38 46,-22", 8, GRASS)
    steps(glass, -10, 4, 6, -2.4, LAMP)
    house(glass, 26, -6, 0.32, TEAL, PEARL(0.8))
    house(glass, -56, -4, 0.3, OCHRE, PEARL(0.8))
    surf(glass, -80, 60)


def stack(glass: Glass) -> None:
    rock(glass, "-72,4 -66,-30 -56,-48 -44,-44 -36,4", part(CHALK, 0, 0.8))
    rock(glass, "36,4 44,-24 58,-32 68,-14 76,4", part(CHALK, 0, 0.7))
    glass.pane(box(-9, -104, 22, 18), RED(0.6))
    lamp_room(glass, 2, -114, 0.78, RED)
    rock(glass, "-36,4 -24,-24 -28,-50 -20,-70 -24,-88 28,-88 24,-62 32,-40 28,-20 42,4", CHALK)
    cap(glass, "-27,-87 2,-92 31,-87", 7, GRASS)
    cap(glass, "-66,-37 -56,-50 -42,-45", 5, GRASS)
    birds(glass, (-52, -84, 15), (54, -70, 17), (62, -102, 11), (-40, -112, 10), ink=PEARL(1))
    surf(glass, -66, 70)


def mill(glass: Glass) -> None:
    with glass.at(-14, -88):
        glass.pane(angular("|0,0 12,0 21,58 0,58"), PEARL(0.85), courses(12, 58, 14), lead=1.9)
        glass.pane("|0,-13 11,-8 15,5! 0,5!", RED(0.5))
        window(glass, 0, 45, 12, 20)
        for sail in range(4):
            with glass.at(turn=40 + sail * 90):
                glass.pane(box(0, -50, 16, 38), down(-50, -10, LAMP(0.5), LAMP(0.95)), courses(-38, -20, 13), lit=0.4)
                spar(glass, "0,0 0,-52", 3.4, WOOD(0.5))
        orb(glass, 0, 0, 5.5)
    house(glass, 48, -20, 0.36, RED, PEARL(0.9))
    rock(glass, "-90,4 -80,-12 -40,-22 30,-20 78,-12 90,4", SANDSTONE)
    glass.pane("-84,-10! -52,-27 -14,-34 30,-26! 0,-8 -40,-5", GRASS(0.75), spokes(-14, -70, 0, 90, 16), lead=1.5)
    glass.pane("-18,-6! 18,-24 52,-23 84,-10! 36,-4", OCHRE(0.8), spokes(80, -70, 0, 120, 30), lead=1.5)
    surf(glass, -80, 80)


def sisters(glass: Glass) -> None:
    rail, deck = "-30,-68 0,-60 32,-80", "-30,-52 0,-44 32,-64"
    for (x, y), (_, foot) in zip(points_on(rail, 7), points_on(deck, 7), strict=True):
        glass.lead(f"{x},{y} {x},{foot}", 1.2)
    spar(glass, rail, 2.6, LAMP(0.8))
    glass.pane(taper(deck, 6, 6), LAMP(0.6), spokes(0, -140, 0, 150, 60), lit=0.2, lead=1.3)
    hung(glass, 0, -41, -26, 7)
    house(glass, -54, -52, 0.44, TEAL, PEARL(0.9))
    house(glass, 54, -66, 0.44, RED, PEARL(0.9))
    rock(glass, "-88,4 -78,-24 -80,-52 -26,-52 -30,-28 -18,4", SLATE)
    rock(glass, "18,4 32,-30 28,-66 80,-66 76,-36 90,4", SLATE)
    cap(glass, "-83,-51 -54,-56 -24,-51", 7, GRASS)
    cap(glass, "25,-65 54,-70 83,-65", 7, GRASS)
    surf(glass, -80, 80)


def rowan(glass: Glass) -> None:
    limbs = taper("0,-58 -22,-80 -44,-88", 8, 3), taper("2,-62 24,-82 44,-88", 8, 3)
    glass.pane(union(taper("2,-18 -2,-42 3,-64 -1,-100", 26, 11, 9, 5), *limbs), WOOD(0.5), lead=1.8)
    for reach, count in (32, 11), (17, 8), (2, 5):
        for index in range(count):
            turn = 174 + 192 * index / (count - 1)
            x, y = polar(0, -84, reach, turn)
            leaf(glass, x * 1.2, y, 25, turn, GRASS(glass.between(0.35, 0.7) + (32 - reach) / 100), 16)
    beads(glass, RED(0.65), *((x, y, 4) for x, y in ((-34, -104), (-10, -120), (20, -114), (40, -96), (4, -96))))
    for x, top, y in (-50, -78, -58), (-24, -72, -50), (26, -72, -52), (52, -78, -62):
        hung(glass, x, top, y, 6.5)
    rock(glass, "-74,4 -62,-14 -30,-24 28,-24 60,-14 74,4", SANDSTONE)
    cap(glass, "-66,-14 -32,-26 0,-29 32,-26 64,-14", 7, GRASS)
    surf(glass, -68, 68)


def candle_rock(glass: Glass) -> None:
    lighthouse(glass, 10, -112, 0.82, RED)
    house(glass, -34, -26, 0.36, TEAL, PEARL(0.9))
    rock(glass, "-70,4 -60,-24 -16,-28 -10,-38 34,-36 44,-18 62,-12 72,4", SLATE)
    steps(glass, 20, 4, 6, -2, LAMP, 18)
    globe(glass, 56, -20, 5)
    surf(glass, -66, 68)


ISLANDS = {
    "landing": landing,
    "stack": stack,
    "mill": mill,
    "sisters": sisters,
    "rowan": rowan,
    "candle": candle_rock,
}
