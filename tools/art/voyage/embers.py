"""The islands of the fourth reach: fire and black rock."""

from itertools import pairwise

from tools.art.colour import LAMP, PEARL, down, linear, part, radial
from tools.art.glass import Glass
from tools.art.lights import flame, globe
from tools.art.scenery.built import courses, house, lighthouse
from tools.art.scenery.creatures import eye
from tools.art.scenery.fire import blaze, glowing, orb
from tools.art.scenery.land import rock
from tools.art.scenery.sky import beads, stars
from tools.art.shapes import along, angular, arch, box, polygon, spokes, taper
from tools.art.voyage.shore import BASALT, CHALK, HEATHER, JADE, OCHRE, RED, SLATE, TEAL, VIOLET, cap, steps, surf


def cinder(glass: Glass) -> None:
    for turn, reach in (-54, 40), (54, 40), (-28, 50), (28, 50), (0, 56):
        with glass.at(0, -68, 1, turn):
            glass.pane(f"|0,{-reach} 6,{8 - reach} 0,0!", down(-reach, 0, LAMP(0.45), LAMP(1)), lit=0.6, lead=1.1)
            stars(glass, (0, -reach - 8, 5))
    cone = "-92,4! -48,-28 -16,-76! 0,-73 16,-76! 46,-30 92,4!"
    glass.pane(cone, linear(-60, -60, 70, 0, BASALT(1), BASALT(0.3)), spokes(0, -104, 0, 160, 20), lead=2)
    lava = angular("-16,-76 0,-73 16,-76 35,-44 21,-51 23,-26 10,-45 3,-12 -7,-46 -21,-28 -20,-52 -35,-45")
    glowing(glass, lava, "-4,-74 -7,-46;5,-74 10,-45", lead=1.4)
    house(glass, -52, 0, 0.26, TEAL, PEARL(0.8))
    surf(glass, -80, 80)


def bell(glass: Glass) -> None:
    with glass.at(-12, -78, 0.76):
        glass.pane(box(-34, -32, 68, 84), CHALK(0.8), courses(-32, 50, 16, 24), lead=2)
        glass.pane(arch(-25, -26, 50, 66, 24), BASALT(0.2), lead=1.8)
        with glass.at(0, -16, 1, 12):
            orb(glass, 4, 46, 5)
            glowing(glass, "|0,0 12,7 15,28 23,42! 0,44", "-20,33 0,35 20,33")
        glass.pane("|0,-78! 16,-52 46,-30! 0,-30!", TEAL(0.6), "0,-78 14,-30;0,-78 -14,-30", lead=2)
    house(glass, 46, -18, 0.32, OCHRE, TEAL(0.7))
    rock(glass, "-72,4 -56,-16 -48,-40 22,-40 28,-20 66,-18 78,4", BASALT)
    cap(glass, "-51,-39 -12,-43 25,-39", 6, HEATHER)
    steps(glass, -24, 4, 6, 2.4, LAMP)
    surf(glass, -66, 72)


def anvil(glass: Glass) -> None:
    blaze(glass, 12, -68, 0.74)
    outline = "-90,-70! -40,-72! 70,-72! 70,-54! 40,-48 28,-32 42,-14 62,4! -46,4! -24,-14 -14,-32 -28,-48 -60,-54"
    glass.pane(outline, linear(-70, -70, 60, 4, SLATE(1), SLATE(0.3)), lead=2, flat=0.85)
    glass.cut("-90,-60 70,-60;-40,-72 -32,-46;6,-72 6,-50 -14,-36;44,-72 38,-48;6,-50 30,-36;-26,-14 44,-14")
    glowing(glass, arch(-3, -34, 20, 36, 12), "7,-34 7,2")
    stars(glass, (-30, -98, 6), (52, -106, 7), (-46, -84, 4), (62, -86, 4))
    rock(glass, "-78,4 -68,-14 -54,-10 -46,4", BASALT)
    surf(glass, -70, 62)


def kites(glass: Glass) -> None:
    glass.lead("-52,-62 -22,-76 22,-104;-52,-62 10,-56 66,-68", 1.1)
    for x, y, size, turn, tone in (24, -106, 0.66, 32, TEAL), (68, -68, 0.44, 44, JADE):
        with glass.at(x, y, size, turn):
            for index, (start, end) in enumerate(pairwise(("0,-44", "36,-4", "0,56", "-36,-4", "0,-44"))):
                cloth = part(LAMP, 0.2, 0.95) if index % 2 else tone
                glass.pane(angular(f"0,-4 {start} {end}"), radial(0, -4, 56, cloth(1), cloth(0.4)), lead=1.7, lit=0.3)
            orb(glass, 0, -4, 9)
    house(glass, -58, -52, 0.4, OCHRE, PEARL(0.9))
    rock(glass, "-88,4 -84,-28 -88,-52 -32,-52 -6,-34 30,-18 62,-10 80,4", BASALT)
    cap(glass, "-90,-51 -36,-54 -4,-36 30,-21 64,-11", 7, HEATHER)
    for x, y in (-16, -80), (14, -56):
        globe(glass, x, y, 5)
    surf(glass, -80, 74)


def organ(glass: Glass) -> None:
    back = (-44, -78), (44, -70), (-22, -100), (22, -92), (0, -114)
    front = (-72, -30), (72, -24), (-54, -46), (54, -40), (-32, -34), (32, -50), (-11, -58), (11, -26)
    for index, (x, top) in enumerate((*back, *front)):
        tone = VIOLET if index < len(back) else SLATE
        for side in -1, 1:
            facet = polygon([(x, top + 4), (x + side * 11, top), (x + side * 11, 4), (x, 4)])
            glass.pane(facet, tone(0.6 - side * 0.22), f"{x - 12},{top * 0.5} {x + 12},{top * 0.5 + 3}", lead=1.3)
        glass.pane(polygon([(x - 11, top), (x, top - 4), (x + 11, top), (x, top + 4)]), LAMP(0.6), lead=1.2, lit=0.3)
        if index < len(back):
            flame(glass, x, top - 9, 9)
            glass.lamp(x, top - 10, 22, 0.3)
    surf(glass, -76, 76)


def serpent(glass: Glass) -> None:
    lighthouse(glass, 14, -104, 0.56, VIOLET)
    rock(glass, "-26,4 -16,-30 -8,-52 36,-52 44,-24 54,4", BASALT)
    coils = (
        ("56,4 60,-22 72,-32 83,-20 85,4", 11),
        ("-24,-4 12,-18 48,-38", 15),
        ("-52,4 -56,-24 -36,-56 -38,-88 -56,-98", 18),
    )
    for line, girth in coils:
        points, normals = next(along(line, 12))
        for index in range(3, 10, 2):
            tip = points[index] + normals[index] * (girth / 2 + 9) * (-1 if girth > 16 else 1)
            glass.pane(polygon([points[index - 2], tip, points[index + 2]]), LAMP(0.5), lead=1)
        ribs = (
            polygon([at - aside * 12, at + aside * 12], False)
            for at, aside in zip(points[::2], normals[::2], strict=True)
        )
        glass.pane(taper(line, girth * 1.1, girth * 0.85), down(-100, 4, JADE(0.9), JADE(0.35)), *ribs, lead=1.8)
    glass.pane("-46,-102 -60,-108 -72,-101 -88,-96! -86,-89! -66,-89! -78,-79! -58,-81 -46,-88", JADE(0.85), lead=1.8)
    beads(glass, LAMP(0.8), (-62, -98, 3.8))
    eye(glass, -62, -98, 1.9)
    glass.pane(taper("-54,-105 -46,-116 -32,-119", 7, 0), RED(0.7), lead=1.1)
    orb(glass, -84, -70, 6)
    surf(glass, -62, 80)


ISLANDS = {"cinder": cinder, "bell": bell, "anvil": anvil, "kites": kites, "organ": organ, "serpent": serpent}
