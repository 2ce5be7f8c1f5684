"""Boats, bridges and stairs: the lit ways between islands."""

from tools.art.backgrounds import halo, rays, swell
from tools.art.cards.hues import Hues
from tools.art.colour import LAMP, WOOD, down, linear, mix, part
from tools.art.glass import Glass
from tools.art.lights import globe, lantern
from tools.art.scenery.built import courses, house, hull, lamp_boat, lamp_room, spar
from tools.art.scenery.creatures import eye, fish
from tools.art.scenery.fire import glowing, hung, orb
from tools.art.scenery.land import leaf, pine, rock, sea
from tools.art.scenery.sky import bands, beads, birds, moon, stars
from tools.art.shapes import angular, box, hoop, minus, oval, points_on, polygon, spokes, taper


def square_sail(glass: Glass, hues: Hues) -> None:
    halo(glass, 66, 152, hues.sky, (20, 42, 68, 98, 130), 36)
    sea(glass, 168, hues.water)
    lamp_boat(glass, 114, 184, 0.68, lambda light: mix(hues.figure(light), LAMP(0.9), light * 0.6))
    sea(glass, 192, hues.water, 80, 0.5)
    stars(glass, (84, 40, 7), (74, 96, 7), (150, 82, 5))


def night_fishing(glass: Glass, hues: Hues) -> None:
    halo(glass, 132, 96, hues.sky, (22, 42, 66, 94), 34)
    for row in range(5):
        swell(glass, 144 + row * 17, hues.water(0.62 - row * 0.1), 3, 60)
    glass.pane(taper("88,134 98,90 118,70 134,76", 5, 2.5), WOOD(0.6), lead=1.1)
    hung(glass, 133, 76, 98, 13)
    with glass.at(100, 144, 0.74):
        hull(glass, WOOD)
    glass.pane(taper("106,126 76,170", 3, 3, 4, 9), WOOD(0.85), lead=1.1)
    for x, y, size, turn in (124, 174, 1.15, -24), (96, 196, 1, -14), (138, 202, 1.05, -50):
        fish(glass, x, y, size, turn, LAMP(0.7))


def sloop(glass: Glass, hues: Hues) -> None:
    bands(glass, hues.sky, 0.25, 0.75, -0.12)
    moon(glass, 136, 104, 23)
    sea(glass, 178, hues.water)
    with glass.at(106, 192, 1, -6):
        main = down(-110, -20, hues.figure(1), hues.figure(0.5))
        glass.pane("-2,-112! -2,-22! -48,-24! -32,-72", main, courses(-90, -30, 22), lead=1.9)
        glowing(glass, "4,-102! 34,-66 52,-22! 8,-26! 12,-62", "4,-102 26,-58 28,-24")
        spar(glass, "0,-116 0,-8", 3.5, WOOD(0.5))
        glass.pane("-48,-16! 0,-13 56,-20! 36,6! -38,6!", hues.dark(0.8), "-48,-9 0,-6 54,-13", lead=2)
        orb(glass, 0, -118, 5)
    sea(glass, 197, hues.water, 124, 0.6)


def lightship(glass: Glass, hues: Hues) -> None:
    rays(glass, 106, 102, hues.sky, 20, 110, light=0.85)
    sea(glass, 172, hues.water)
    glass.lead("M56 166 L106 112 L160 160", 1)
    for x, y in (70, 151), (84, 136), (128, 132), (144, 146):
        glass.pane(polygon([(x - 5, y), (x + 5, y), (x, y + 12)]), LAMP(0.6), lead=0.9, lit=0.3)
    glass.pane(angular("100,116 112,116 118,166 94,166"), hues.figure(0.8), courses(128, 160, 13))
    glass.pane(box(80, 160, 54, 16, 2), hues.figure(1), "98,160 98,176;116,160 116,176")
    glass.pane("54,168! 106,175 162,162! 146,202! 64,202!", hues.accent(0.45), "54,176 106,182 160,171", lead=2)
    beads(glass, LAMP(0.85), *((x, 189, 4) for x in range(76, 140, 19)))
    lamp_room(glass, 106, 102, 1.15, hues.accent)
    sea(glass, 201, hues.water, 106, 0.5)


def swan_prow(glass: Glass, hues: Hues) -> None:
    halo(glass, 78, 140, hues.sky, (24, 46, 72, 102), 34)
    sea(glass, 184, hues.water, 74)
    neck = "136,196 112,170 122,130 122,96 102,82 88,96"
    glass.pane(taper(neck, 40, 22, 15, 14, 17), hues.figure(0.9), courses(110, 190, 22), lead=2)
    glass.pane("82,94! 93,102! 76,116!", LAMP(0.4), lead=1.2)
    eye(glass, 94, 91, 2.6)
    glass.pane("98,164! 130,176 175,172! 175,216! 122,216! 102,194", WOOD(0.58), lead=2)
    glass.cut("98,176 130,188 175,184;102,190 134,200 175,197")
    for turn in -62, -42, -22:
        leaf(glass, 124, 176, 52, turn, hues.figure(0.55 - turn / 140), 8)
    hung(glass, 77, 114, 142, 13)
    sea(glass, 208, hues.water, light=0.5)
    stars(glass, (84, 42, 7), (150, 92, 6))


def lantern_bridge(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 196, hues.sky, (44, 70, 96, 122, 150), 36, dark=0.2)
    sea(glass, 184, hues.water, 106, step=11)
    span = minus("-5,176! 44,154 106,132 162,150 200,176! 200,200! -5,200!", oval(106, 196, 42))
    glass.pane(span, hues.dark(0.9), spokes(106, 196, 40, 130, 20), lead=2)
    glass.pane(minus(hoop(106, 196, 54, 42), box(0, 200, 200, 90)), hues.figure(0.7), spokes(106, 196, 40, 70, 22, 8))
    glass.pane(taper("-5,168 44,146 106,124 162,142 200,168", 7, 7), WOOD(0.7), spokes(106, 300, 0, 200, 50))
    for x, y, radius in (66, 110, 10), (106, 92, 13), (146, 108, 10):
        glass.pane(box(x - 2, y, 4, 30), WOOD(0.45), lead=1.1)
        globe(glass, x, y, radius)
        cap = [(x, y - radius * 1.8), (x + radius * 1.1, y - radius * 0.8), (x - radius * 1.1, y - radius * 0.8)]
        glass.pane(polygon(cap), hues.dark(0.7))
    stars(glass, (84, 40, 8))


def rope_bridge(glass: Glass, hues: Hues) -> None:
    halo(glass, 140, 92, hues.sky, (24, 46, 72, 102), 36, light=0.8)
    sea(glass, 190, hues.water, 104)
    rail, deck = "58,134 104,136 146,104", "58,158 104,158 146,128"
    for (x, y), (_, foot) in zip(points_on(rail, 9), points_on(deck, 9), strict=True):
        glass.lead(f"{x},{y} {x},{foot}", 1.2)
    spar(glass, rail, 3, LAMP(0.8))
    glass.pane(taper(deck, 9, 9), LAMP(0.6), spokes(80, 40, 0, 150, 64), lit=0.2, lead=1.4)
    rock(glass, "-5,226 -5,150 34,150 68,157 64,180 76,204 72,226", part(hues.dark, 0.3, 1))
    rock(glass, "130,226 128,196 140,166 136,128 172,122 172,226", part(hues.dark, 0.3, 1))
    for x, top in (62, 122), (142, 94):
        spar(glass, f"{x},{top} {x},{top + 36}", 5, WOOD(0.6))
        globe(glass, x, top - 4, 10)
    hung(glass, 104, 161, 177, 7)
    birds(glass, (84, 46, 10), (96, 96, 13), ink=hues.figure(1))


def jetty(glass: Glass, hues: Hues) -> None:
    rays(glass, 106, 146, hues.sky, 22, 125, light=0.88)
    moon(glass, 106, 140, 21)
    sea(glass, 148, hues.water)
    glass.pane(angular("99,148 113,148 152,226 60,226"), down(148, 226, LAMP(0.8), WOOD(0.55)), lead=1.9)
    glass.cut(*(f"50,{y} 160,{y}" for y in (156, 165, 176, 190, 207)))
    for size in 0.6, 1:
        with glass.at(106, 134, size):
            for _ in glass.both_sides():
                spar(glass, "43,-16 43,84", 7, WOOD(0.4))
                globe(glass, 43, -26, 13)
    stars(glass, (84, 42, 7), (106, 88, 8))


def cliff_stair(glass: Glass, hues: Hues) -> None:
    halo(glass, 130, 96, hues.sky, (28, 50, 76, 104), 36, light=0.85)
    sea(glass, 186, hues.water)
    rock(glass, "54,226 68,186 88,160 92,134 108,112 172,108 172,226", hues.dark)
    for step in range(10):
        x = 76 + step * 11 if step < 6 else 131 - (step - 5) * 5
        glass.pane(box(x, 208 - step * 10.6, 32 - step, 10.6), LAMP(0.5 + step * 0.04), lead=1.3, lit=0.25)
    house(glass, 126, 113, 0.4, hues.figure, hues.accent(0.6))
    for x, y in (72, 180), (98, 146):
        spar(glass, f"{x},{y} {x},{y + 28}", 3.5, WOOD(0.6))
        globe(glass, x, y, 8)
    birds(glass, (72, 100, 11), (84, 46, 9), ink=hues.figure(1))


def sea_arch(glass: Glass, hues: Hues) -> None:
    halo(glass, 104, 150, hues.sky, (24, 44, 74, 100, 126), 34, light=0.95, dark=0.35)
    sea(glass, 182, hues.water, 104)
    span = "44,208 52,150 60,112 84,92 128,88 154,104 172,150 172,208 140,208 138,150 124,120 92,118 74,146 72,208"
    glass.pane(angular(span), linear(60, 90, 160, 210, hues.figure(0.6), hues.figure(0)), lead=2.1, flat=0.85)
    glass.cut(spokes(104, 160, 20, 110, 13, 4, 14), "50,200 64,130 106,103 146,124 156,206")
    pine(glass, 132, 93, 30, hues.leaf(0.5))
    pine(glass, 88, 94, 40, hues.leaf(0.4))
    lantern(glass, 106, 152, 0.52, hues.dark)
    sea(glass, 204, hues.water, 104, 0.45)
