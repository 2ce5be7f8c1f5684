"""The islands of the last reach: wonders."""

from tools.art.colour import LAMP, PEARL, WOOD, down, part, radial
from tools.art.glass import Glass
from tools.art.scenery.built import courses, spar, window
from tools.art.scenery.creatures import eye
from tools.art.scenery.fire import glowing, orb
from tools.art.scenery.land import leaf, pine, rock
from tools.art.scenery.sky import cloud, moon, stars, sunburst
from tools.art.shapes import angular, box, hoop, minus, oval, polar, polygon, spokes, taper
from tools.art.voyage.shore import (
    CHALK,
    GRASS,
    HEATHER,
    ICE,
    JADE,
    RED,
    SANDSTONE,
    SLATE,
    TEAL,
    VIOLET,
    cap,
    lamp_post,
    steps,
    surf,
)


def gate(glass: Glass) -> None:
    glass.pane(oval(0, -78, 52), TEAL(0.7), spokes(0, -78, 38, 60, 16, 11), lead=2.1)
    glass.pane(oval(0, -78, 39), VIOLET(0.15), spokes(10, -86, 0, 70, 7, 0, 30), lead=1.8)
    moon(glass, 0, -80, 25)
    glass.pane(angular("-8,-135 8,-135 5,-115 -5,-115"), LAMP(0.55), lit=0.3)
    for x in -66, 66:
        lamp_post(glass, x, -14, 24)
    rock(glass, "-84,4 -74,-16 -44,-20 -32,-34 32,-34 44,-20 74,-16 84,4", CHALK)
    steps(glass, 0, 4, 6, 0, LAMP, 40)
    surf(glass, -76, 76)


def skyholm(glass: Glass) -> None:
    rock(glass, "-58,-70 58,-70 46,-50 30,-44 20,-28 0,-12 -14,-34 -38,-44", SANDSTONE)
    pine(glass, -42, -72, 36, JADE(0.5))
    pine(glass, 44, -72, 30, JADE(0.4))
    for x, top in (-17, -102), (17, -106), (0, -118):
        glass.pane(box(x - 8.5, top, 17, -70 - top), PEARL(0.95))
        glass.pane(polygon([(x - 12, top), (x, top - 21), (x + 12, top)]), TEAL(0.6))
        window(glass, x, top + 14, 8, 14)
    cap(glass, "-62,-70 0,-75 62,-70", 7, GRASS)
    glass.pane(taper("30,-68 39,-44 40,4", 8, 11, 14), ICE(0.75), "34,-68 40,4", lit=0.3, lead=1.2)
    cloud(glass, -52, -26, 0.8, CHALK)
    cloud(glass, 66, -40, 0.55, CHALK)
    surf(glass, 14, 66)


def orrery(glass: Glass) -> None:
    with glass.at(0, -84):
        glass.pane("|0,40! 5,40! 7,52 26,64! 0,64!", LAMP(0.4), "0,40 0,64", lead=1.8)
        glass.pane(oval(0, 0, 46), VIOLET(0.15), spokes(0, 0, 0, 60, 8))
        for radius in 49, 32:
            glass.pane(hoop(0, 0, radius, radius - 6), LAMP(0.52), spokes(0, 0, 20, 60, 12, radius), lead=1.2)
        with glass.at(turn=-20):
            ring = minus(oval(0, 0, 74, 21), oval(0, -1, 66, 15))
            glass.pane(ring, TEAL(0.7), lead=1.1)
            sunburst(glass, 0, 0, 22, 12)
            glass.pane(minus(ring, box(-80, -40, 160, 40)), TEAL(0.9), spokes(0, 0, 9, 80, 8, 20), lead=1.1)
        for turn, radius, tone in (-62, 9, ICE), (52, 10, RED), (222, 8, JADE):
            x, y = polar(0, 0, 46, turn)
            glass.pane(oval(x, y, radius), radial(x - 3, y - 3, radius * 1.5, tone(1), tone(0.4)), flat=0, lit=0.3)
    rock(glass, "-62,4 -50,-14 -30,-22 30,-22 52,-12 62,4", SLATE)
    surf(glass, -58, 58)


def nest(glass: Glass) -> None:
    with glass.at(0, -80, 0.9):
        for _ in glass.both_sides():
            for feather, tip in enumerate(("54,14", "72,-4", "78,-26", "72,-48", "56,-64")):
                line = f"4,2 {32 + feather},{8 - feather * 7} {tip}"
                glass.pane(taper(line, 9, 18, 0), radial(0, 0, 84, LAMP(0.9), RED(0.6)), lit=0.3, lead=1.3, flat=0.3)
            glass.pane("4,-8! 22,-14 38,-30! 34,-4 8,12!", TEAL(0.8), lead=1.2)
        for turn in -90, -60, -30:
            leaf(glass, 1, -40, 19, turn, RED(0.6))
        glowing(glass, "-18,-35! -8,-41 2,-44 8,-34 6,-18 13,2 0,34! -13,2 -4,-20 -6,-31!")
        eye(glass, -2, -37, 2)
    rock(glass, "-52,4 -34,-16 -24,-42 24,-42 32,-20 54,4", part(SLATE, 0.1, 1))
    glass.pane("-38,-58! 0,-52 38,-58! 28,-38 0,-32 -28,-38", WOOD(0.5), lead=1.8)
    for twig in "-44,-60 -8,-48 34,-54", "44,-60 10,-43 -36,-48", "-32,-42 0,-35 34,-43":
        glass.pane(taper(twig, 7), WOOD(glass.between(0.65, 0.9)), lead=1.1)
    surf(glass, -50, 50)


def hourglass(glass: Glass) -> None:
    with glass.at(0, -74):
        glass.pane("|0,-50! 27,-50! 25,-24 4,0! 25,24 27,50! 0,50!", ICE(0.6), "0,-50 0,50", lead=1.9)
        glowing(glass, "|0,-26! 24,-28! 16,-12 0,2!")
        glass.pane(box(-2, 0, 4, 30), LAMP(0.9), lead=0.9, lit=1)
        glowing(glass, "|0,24! 14,34 27,50! 0,50!")
        for x in -35, 35:
            spar(glass, f"{x},-52 {x},52", 6, RED(0.55))
        for y in -59, 50:
            glass.pane(box(-43, y, 86, 9, 3), WOOD(0.7), f"-14,{y} -14,{y + 9};14,{y} 14,{y + 9}", lead=1.8)
    stars(glass, (-60, -92, 7), (62, -64, 6))
    glass.pane("-88,4! -58,-16 -20,-15 20,-4 30,4!", LAMP(0.42), "-58,-16 -44,4", lead=1.6)
    glass.pane("-26,4! 14,-14 54,-20 88,4!", LAMP(0.55), "14,-14 24,4;54,-20 56,4", lead=1.6)
    surf(glass, -78, 78)


def last_light(glass: Glass) -> None:
    for x, top in (-50, -62), (50, -56):
        glass.pane(box(x - 9, top, 18, -top - 14), PEARL(0.8))
        glass.pane(polygon([(x - 13, top), (x, top - 22), (x + 13, top)]), RED(0.5))
        window(glass, x, top + 14, 8, 14)
    glass.pane(angular("|0,-70 18,-70 28,-20 0,-20"), PEARL(0.9), courses(-70, -20, 12, 18), lead=1.9)
    window(glass, 0, -38, 14, 24)
    with glass.at(0, -100, 0.58):
        ribs = (f"-50,{y} 0,{y * 1.12} 50,{y}" for y in range(-44, 50, 15))
        ink = radial(0, 0, 62, LAMP(0.9), ICE(0.9), ICE(0.4))
        glass.pane("|0,-54 26,-48 46,-22 46,22 32,50! 0,52", ink, *ribs, lead=2, lit=0.2)
        glass.pane("|0,-70! 14,-56 34,-46! 0,-48!", RED(0.55))
        glass.pane(oval(0, 0, 29), LAMP(0.6), spokes(0, 0, 0, 30, 8), lit=0.7, lead=1.3)
        orb(glass, 0, 0, 17)
    glass.pane(box(-27, -73, 54, 7, 2), down(-73, -66, RED(0.8), RED(0.4)))
    rock(glass, "-90,4 -78,-14 -40,-20 -30,-26 30,-26 42,-18 78,-14 90,4", SLATE)
    cap(glass, "-80,-14 -58,-20 -34,-22", 5, HEATHER)
    cap(glass, "36,-21 58,-19 80,-14", 5, HEATHER)
    steps(glass, 0, 4, 5, 0, LAMP, 26)
    surf(glass, -80, 80)


ISLANDS = {
    "gate": gate,
    "skyholm": skyholm,
    "orrery": orrery,
    "nest": nest,
    "hourglass": hourglass,
    "last-light": last_light,
}
