"""Lit homes, and things that glow in the grass about them."""

import numpy as np

from tools.art.backgrounds import halo, rays
from tools.art.cards.hues import Hues
from tools.art.colour import LAMP, PEARL, WOOD, down, radial
from tools.art.glass import Glass
from tools.art.scenery.built import courses, house, spar, window
from tools.art.scenery.fire import glowing, orb
from tools.art.scenery.land import hill, leaf, pine, reeds, sea, sprig
from tools.art.scenery.sky import bands, beads, crescent, disc, moon, scales, stars
from tools.art.shapes import EVERYWHERE, along, angular, arch, box, oval, spokes, star, taper


def cottage(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 140, hues.sky, (50, 68, 88, 110), 36, light=0.9)
    crescent(glass, 84, 48, 13)
    hill(glass, 160, hues.water(0.4))
    pine(glass, 156, 172, 80, hues.leaf(0.35))
    glass.pane(box(124, 96, 12, 34), hues.dark(1))
    glass.pane(taper("130,95 124,86 138,78 136,68", 3, 10, 0), PEARL(0.8), lead=1)
    house(glass, 106, 192, 0.98, WOOD, hues.figure(0.9))
    hill(glass, 192, hues.water(0.6))
    glass.pane(angular("90,192 122,192 144,226 72,226"), LAMP(0.62), "106,190 108,226;70,206 144,206", lit=0.3)


def stilt_hut(glass: Glass, hues: Hues) -> None:
    bands(glass, hues.sky, 0.3, 0.85)
    moon(glass, 76, 92, 17)
    sea(glass, 178, hues.water, 112)
    glass.lead("88,164 138,196;138,164 88,196", 1.8)
    for x in 86, 113, 140:
        spar(glass, f"{x},160 {x},202", 6, WOOD(0.5))
    glass.pane(box(82, 120, 64, 40), hues.figure(0.45), "98,120 98,160;114,120 114,160;130,120 130,160", lead=1.9)
    glass.pane(angular("90,94 138,94 156,124 72,124"), hues.dark(0.9), "M106 94 L100 124 M122 94 L128 124", lead=2)
    for x in 99, 129:
        window(glass, x, 141, 17, 23)
    spar(glass, "64,162 158,162", 7, WOOD(0.7))
    sea(glass, 204, hues.water, 112, 0.4)


def turf_house(glass: Glass, hues: Hues) -> None:
    rays(glass, 108, 170, hues.sky, 20, 140, light=0.7, dark=0.2)
    glass.pane(box(128, 104, 13, 30), hues.figure(0.4), "120,112 142,112")
    glass.pane(taper("134,102 128,92 142,84 140,72", 3, 10, 0), PEARL(0.9), lead=1)
    glass.pane("24,204! 60,150 106,108 152,142 190,204!", hues.leaf(0.7), spokes(108, 190, 0, 110, 16, 5, 14), lead=2)
    glass.pane(angular("106,126 146,166 146,204 66,204 66,166"), WOOD(0.6), "93,120 93,204;119,120 119,204", lead=1.9)
    for foot in 60, 152:
        spar(glass, f"{106 + (106 - foot) * 0.24},114 {foot},172", 6, hues.figure(0.9))
    window(glass, 106, 184, 22, 38)
    for x in 79, 133:
        window(glass, x, 181, 12, 18)
    orb(glass, 106, 151, 6)
    hill(glass, 205, hues.leaf(0.3))
    for x, y, reach in (106, 208, 15), (100, 218, 20):
        glass.pane(oval(x, y, reach, 4.5), LAMP(0.6), lit=0.3, lead=1.1)
    stars(glass, (84, 42, 7), (72, 98, 6))


def tent(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 190, hues.sky, (70, 94, 120, 148), 36, light=0.7)
    pine(glass, 150, 186, 80, hues.leaf(0.5))
    hill(glass, 186, hues.water(0.5))
    for line in "92,84 116,130", "120,84 96,130", "106,80 106,120":
        spar(glass, line, 4, WOOD(0.7))
    glowing(glass, "101,108! 111,108! 130,158 156,202! 56,202! 82,158", "103,108 82,202;109,108 130,202", lead=2)
    band = "79,164! 106,168 133,164! 139,176! 106,180 73,176!"
    glass.pane(band, hues.accent(0.5), "M79 176 L88 164 L96 180 M116 180 L124 164 L133 176", lead=1.1)
    glass.pane("106,146! 112,180 124,202! 88,202! 100,180", LAMP(1), lit=0.9)
    hill(glass, 205, hues.water(0.35))
    stars(glass, (84, 42, 7), (68, 106, 6), (146, 84, 5))


def window_cat(glass: Glass, hues: Hues) -> None:
    glass.pane(EVERYWHERE, radial(106, 140, 120, hues.sky(0.72), hues.sky(0.3)), courses(10, 225, 21, 36), flat=0.85)
    glass.pane(arch(58, 72, 98, 126, 50), hues.figure(0.6), spokes(107, 140, 0, 100, 16, 11), lead=2)
    glowing(glass, arch(67, 83, 80, 114, 43), "107,80 107,200;60,126 150,126;60,162 150,162")
    fur = hues.dark(0.25)
    glass.pane("106,150! 126,150! 136,176 136,196! 96,196! 97,174", fur, lead=1.2)
    glass.pane("101,122! 110,131! 120,131! 129,122! 131,144 115,156 99,144", fur, lead=1.2)
    for x in 108, 122:
        glass.paint(f"{x - 4},142! {x},139 {x + 4},142! {x},144.5", LAMP(0.8))
    glass.pane(box(52, 194, 110, 10, 2), hues.figure(0.8), "88,190 88,210;124,190 124,210", lead=1.8)
    glass.pane(taper("132,192 143,200 138,213 126,212", 8, 7, 5), fur, lead=1.1)


def mushrooms(glass: Glass, hues: Hues) -> None:
    rays(glass, 106, 130, hues.sky, 16, 120, 30, light=0.72, dark=0.22)
    reeds(glass, hues.leaf, (160, 90, -8), (150, 70, 16), (56, 56, 6))
    for x, y, size, turn in (108, 118, 1.05, 6), (74, 178, 0.48, -14), (140, 178, 0.46, 14):
        with glass.at(x, y, size, turn):
            glass.pane("-7,0! 7,0! 8,40 16,92! -8,92! -8,40", down(0, 90, LAMP(0.95), PEARL(0.6)), "-12,58 16,54")
            glass.pane("-8,22! 8,22! 14,35! 0,33 -14,36!", PEARL(0.9), lead=1.1)
            glass.pane(oval(0, 2, 42, 12), LAMP(0.72), spokes(0, 0, 4, 50, 14 if size > 1 else 6), lit=0.9)
            cap = down(-42, 0, hues.accent(0.85), hues.accent(0.45))
            glass.pane("|0,-42 22,-33 36,-14 47,2! 22,-2 0,-4", cap, "0,-42 14,-24 18,0;0,-42 -14,-24 -18,0", lead=2)
            beads(glass, LAMP(0.88), (-24, -14, 5.5), (1, -19, 7), (25, -14, 5), (-13, -31, 4), (15, -31, 3.6))
            glass.lamp(0, 8, 44, 0.3)
    hill(glass, 212, hues.dark(0.9))
    stars(glass, (84, 46, 7))


def bellflowers(glass: Glass, hues: Hues) -> None:
    scales(glass, 100, 136, hues.sky, 0.8, 0.45)
    disc(glass, 100, 140, 50, hues.figure(0.6))
    reeds(glass, hues.leaf, (136, 70, -26), (146, 96, 14))
    spar(glass, "140,226 142,140 128,88 104,76 92,90", 4.5, hues.leaf(0.6))
    spar(glass, "141,170 128,146 112,150", 3.5, hues.leaf(0.6))
    for x, y, size, turn in (92, 88, 1.08, 14), (112, 150, 0.86, 20):
        with glass.at(x, y, size, turn):
            orb(glass, 0, 45, 8)
            glowing(glass, "|0,0 14,8 17,30 28,44! 13,40! 0,48!", "3,0 9,20 13,40;-3,0 -9,20 -13,40", lead=1.9)
            glass.pane("|0,-4 10,0 14,12! 5,7! 0,13!", hues.leaf(0.7), lead=1.1)


def dandelion(glass: Glass, hues: Hues) -> None:
    bands(glass, hues.sky, 0.3, 0.6, -0.25)
    spar(glass, "102,226 98,180 102,134", 5, hues.leaf(0.8))
    for side in -1, 1:
        with glass.at(102, 222, 1, flip=side):
            glass.pane(angular("0,0 10,-18 15,-12 24,-28 28,-20 46,-32 38,-12 30,-14 26,-2 18,-6"), hues.leaf(0.7))
    glass.pane(oval(102, 134, 44), radial(102, 134, 46, hues.sky(0.85), hues.sky(0.55)), flat=0, lead=1.9)
    seeds = [(102, 134, index * 360 / count, reach) for count, reach in ((18, 42), (11, 28)) for index in range(count)]
    for x, y, turn, reach in *seeds, (146, 104, 40, 16), (128, 88, 20, 14), (84, 60, -10, 16):
        with glass.at(x, y, 1, turn):
            glass.trace(f"0,0 0,{-reach}", 1.1, "#fff", 0.9)
            glass.paint(star(0, -reach, 8.5, 1.8, 8), "#fff")
            glass.paint(oval(0, 0, 1.8, 3), LAMP(0.7))
    orb(glass, 102, 134, 12)


def fiddlehead(glass: Glass, hues: Hues) -> None:
    halo(glass, 104, 118, hues.sky, (44, 62, 84, 108), 34, light=0.46)
    stem = "116,228 122,180 136,134 128,98 100,86 76,102 76,132 98,144 116,132"
    points, normals = next(along(stem, 20))
    for index in range(1, 14):
        for side in (1, -1) if index < 6 else (-1,):
            heading = np.degrees(np.arctan2(*(normals[index] * -side)[::-1])) + side * 20
            x, y = points[index]
            leaf(glass, x, y, 36 - index * 1.7, heading, hues.leaf(glass.between(0.65, 1)), 10 + index * 0.4)
    glass.pane(taper(stem, 10, 10, 9, 4), hues.figure(0.75), spokes(104, 116, 20, 120, 14), lead=1.9)
    orb(glass, 102, 116, 17)
    stars(glass, (84, 42, 7))


def bright_nest(glass: Glass, hues: Hues) -> None:
    rays(glass, 106, 146, hues.sky, 18, 120, light=0.82)
    glass.pane(taper("175,214 120,200 60,206", 13, 8), WOOD(0.35))
    sprig(glass, "150,190 156,140 142,96", 4, 19, hues.leaf)
    for x, y, size, turn in (84, 156, 0.7, -20), (128, 156, 0.7, 20), (106, 144, 1, 0):
        with glass.at(x, y, size, turn):
            glowing(glass, "|0,-32 15,-18 21,8 0,28")
    glass.pane("60,162! 106,170 152,162! 140,192 106,204 72,192", WOOD(0.45), lead=2)
    for twig in "56,160 96,175 146,168", "158,160 118,181 64,175", "62,182 104,191 150,178", "78,196 112,197 146,188":
        glass.pane(taper(twig, 8), WOOD(glass.between(0.6, 0.9)), lead=1.1)
    crescent(glass, 84, 46, 12)
