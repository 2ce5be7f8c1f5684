"""Creatures that shine, or that carry a light."""

from tools.art.backgrounds import halo, rays
from tools.art.cards.hues import Hues
from tools.art.colour import LAMP, PEARL, WOOD, down, linear, part, radial
from tools.art.glass import Glass
from tools.art.scenery.built import courses
from tools.art.scenery.creatures import eye
from tools.art.scenery.fire import glowing, hung, orb
from tools.art.scenery.land import hill, kelp, leaf, reeds, sprig
from tools.art.scenery.sky import bands, beads, crescent, disc, quarries, scales, stars, sunburst
from tools.art.shapes import angular, box, coil, oval, polygon, spokes, star, taper, union


def glow_moth(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 135, hues.sky, (34, 58, 80, 104), 34, 14, light=0.5, dark=0.28)
    crescent(glass, 84, 46, 13)
    wing = hues.figure
    with glass.at(106, 138, 0.74, -12):
        for _ in glass.both_sides():
            glass.pane("3,0! 40,2 56,22 46,44 33,58 33,84! 21,70 15,48 4,26", down(0, 80, wing(0.8), wing(0.4)))
            glass.cut("4,4 52,34;4,6 24,40 29,66")
            glass.pane("3,-18! 30,-42 62,-54 80,-48 76,-24 58,4 30,8 4,2!", radial(0, -8, 88, wing(1), wing(0.5)))
            glass.cut("4,-14 40,-32 80,-44;4,-8 44,-14 76,-20;4,-3 34,-2 60,4;64,-55 63,-26 46,8")
            for x, y, radius in (33, 26, 8), (42, -21, 11):
                glass.pane(oval(x, y, radius), LAMP(0.64), lead=1.1, lit=0.7)
                glass.paint(oval(x, y, radius * 0.4))
            glass.pane(taper("2,-28 10,-46 25,-60", 10), LAMP(0.6), lead=1)
        glass.pane("|0,-8 8,4 6,26 0,42!", LAMP(0.8), "-9,10 0,13 9,10;-9,22 0,25 9,22", lit=0.4)
        glass.pane("|0,-32 7,-27 11,-12 7,0 0,5!", PEARL(0.95))
        glass.paint(union(oval(-4, -25, 2.4), oval(4, -25, 2.4)))
    stars(glass, (148, 200, 7), (72, 206, 5))


def firefly(glass: Glass, hues: Hues) -> None:
    halo(glass, 98, 170, hues.sky, (34, 52, 74, 98, 124), 34, light=0.72, dark=0.25)
    reeds(glass, hues.leaf, (158, 76, -8), (146, 48, -10))
    with glass.at(108, 136, 1.08, 16):
        glass.pane(star(0, 36, 36, 21, 12), LAMP(0.5), spokes(0, 36, 0, 36, 12, 15), lit=0.5, lead=1.2)
        glass.pane("|0,-4! 11,2 13,26! 0,26!", hues.accent(0.6), "-14,8 0,11 14,8", lead=1.6)
        glass.pane("|0,21 13,20! 14,38 0,54", LAMP(0.97), lit=1)
        glass.lamp(0, 36, 44, 0.4)
        for _ in glass.both_sides():
            glass.pane(taper("3,-38 10,-52 26,-55", 3.6, 2.6), hues.figure(0.9), lead=0.7)
            glass.pane("6,-12! 34,0 48,24 26,18", hues.figure(1), "6,-12 48,24", lead=1.2)
            glass.pane("4,-18! 28,-26 52,-10! 24,-5", hues.accent(0.85), "4,-18 28,-16 52,-10", lead=1.9)
        glass.pane(oval(0, -34, 7.5), hues.figure(0.6))
        glass.pane("|0,-30 12,-23 11,-8 0,1!", hues.figure(0.85), "0,-32 0,2", lead=1.8)
    stars(glass, (84, 44, 7), (70, 86, 5))


def dragonfly(glass: Glass, hues: Hues) -> None:
    rays(glass, 106, 126, hues.sky, 14, 120, 34, light=0.7)
    reeds(glass, hues.leaf, (66, 54, -6), (78, 36, 8), (156, 60, -4))
    with glass.at(104, 126, 1, -24):
        for _ in glass.both_sides():
            for wing in "3,2! 28,4 52,18 46,27 20,20", "3,-5! 28,-20 57,-21 54,-8 26,-1":
                glass.pane(wing, radial(0, 0, 62, hues.accent(0.9), hues.figure(0.9)), lead=1.7)
                glass.cut(oval(0, 0, 24), oval(0, 0, 42), "3,-5 57,-16;3,2 50,24", lead=0.8)
        glass.pane(taper("0,6 0,50 4,84", 10, 7, 8, 3), LAMP(0.7), courses(20, 80, 12), lit=0.7)
        glowing(glass, oval(0, -1, 8, 14))
        beads(glass, LAMP(0.45), (-5.5, -19, 6), (5.5, -19, 6))
    stars(glass, (84, 42, 7))


def firefly_jar(glass: Glass, hues: Hues) -> None:
    scales(glass, 106, 150, hues.sky, 0.72)
    with glass.at(106, 156):
        glass.lead("-26,-50 -22,-76 0,-86 22,-76 26,-50", 2)
        glass.pane(
            "|0,-46! 24,-46! 36,-30 37,38 28,50! 0,50!", hues.accent(0.14), spokes(0, 4, 0, 70, 7, 0, 30), lead=2.2
        )
        glass.pane(box(-28, -58, 56, 13, 3), hues.figure(0.6), "-10,-60 -10,-44;10,-60 10,-44", lead=1.8)
        for x, y, turn in (-15, -18, -30), (17, -12, 40), (-2, 10, 0), (-20, 33, 50), (19, 32, -40):
            with glass.at(x, y, 1, turn):
                for spread in -140, -40:
                    leaf(glass, 0, -5, 14, spread, hues.figure(0.95), 15)
                orb(glass, 0, 2, 8.5)
        glass.brush("-29,-26 -31,-6 -30,16", 3, "#fff", 0.6)
    reeds(glass, hues.leaf, (152, 56, 8), (144, 30, -8), (66, 36, -8))
    beads(glass, LAMP(0.85), (84, 44, 4.5), (150, 90, 4))


def lamp_wren(glass: Glass, hues: Hues) -> None:
    halo(glass, 92, 150, hues.sky, (34, 56, 80, 106), 34, light=0.82)
    glass.pane(taper("175,192 130,182 96,190 70,208", 12, 8, 3), WOOD(0.45))
    sprig(glass, "140,186 146,200 138,212", 1, 17, hues.leaf)
    glass.lead("114,160 112,184;126,160 126,182", 1.8)
    glass.pane("136,132! 140,104 146,84! 160,92! 154,116 148,142!", hues.figure(0.35), "142,136 153,88", lead=1.8)
    body = "82,108 96,96 112,104 126,122 148,130! 142,154 118,166 94,152 84,128"
    glass.pane(body, linear(120, 110, 96, 160, hues.figure(0.4), hues.figure(1)), "84,124 104,126 112,104", lead=2)
    glass.pane("104,130! 126,126 150,148! 120,150", hues.figure(0.2), "110,134 150,148;116,142 140,150")
    glass.pane(angular("83,107 66,114 83,117"), LAMP(0.5), lead=1.1)
    eye(glass, 94, 110, 3.2)
    hung(glass, 69, 114, 150, 12)
    stars(glass, (84, 42, 7))


def jellyfish(glass: Glass, hues: Hues) -> None:
    bands(glass, hues.sky, 0.66, 0.16)
    with glass.at(110, 116, 1, 10):
        for x in -33, -21, 21, 33:
            line = f"{x},4 {x * 1.1 - 4},30 {x + 5},56 {x * 1.1 - 3},84"
            glass.pane(taper(line, 5, 4, 0), hues.figure(0.75), lead=0.9, lit=0.3)
        for x, long in (-10, 84), (11, 76), (0, 100):
            line = f"{x},4 {x - 5},{long * 0.25} {x + 6},{long * 0.5} {x - 3},{long * 0.75} {x + 6},{long}"
            glass.pane(taper(line, 8, 13, 9, 0), down(0, 90, LAMP(0.85), LAMP(0.45)), lead=1.2, lit=0.5)
        for x in -34, 34, -21, 21, -7, 7:
            glass.pane(oval(x, 9 - abs(x) * 0.12, 8), hues.accent(0.8), lead=1.2)
        bell = radial(0, -6, 48, LAMP(1), hues.figure(1), hues.figure(0.4))
        glass.pane("|0,-46 28,-35 42,-10 41,3! 0,8", bell, lead=2, lit=0.3, flat=0.3)
        glass.cut("0,-46 22,-26 28,8;0,-46 -22,-26 -28,8;0,-46 9,-22 10,8;0,-46 -9,-22 -10,8")
        glowing(glass, "|0,-24 15,-17 21,6! 0,8", "0,-24 0,8", lead=1.1)
    beads(glass, hues.water(0.9), (152, 184, 5), (156, 166, 3), (84, 44, 5), (144, 206, 3.5))


def anglerfish(glass: Glass, hues: Hues) -> None:
    halo(glass, 76, 102, hues.sky, (22, 42, 66, 94, 124), 34, light=0.74, dark=0.25)
    hill(glass, 210, hues.water(0.55))
    glass.pane("140,158! 164,134! 160,160 164,186!", hues.accent(0.75), "140,158 164,150;140,158 164,170")
    glass.pane(angular("112,130 126,112 129,126 141,118 139,134 149,132 140,150"), hues.accent(0.75), lead=1.2)
    glass.pane(taper("104,132 110,100 96,80 80,84 76,94", 6, 3, 2), hues.figure(0.6), lead=1.1)
    glass.pane(angular("68,142 104,168 62,172"), hues.dark(0.2))
    for x, y, drop in (70, 143, 11), (81, 151, 11), (64, 172, -12), (76, 171, -10), (88, 170, -8):
        glass.pane(polygon([(x, y), (x + 8, y + 2), (x + 3, y + drop)]), PEARL(1), lead=0.8)
    body = "66,142! 90,127 122,130 146,158! 128,186 96,196 70,188 58,168! 104,168!"
    glass.pane(body, linear(80, 126, 130, 196, hues.figure(1), hues.figure(0.45)), lead=2.1)
    glass.cut("108,126 116,158 104,196;126,130 132,158 124,190")
    glass.pane("114,164! 136,162! 134,174 126,184!", hues.accent(0.8), "114,164 134,174", lead=1.2)
    glass.pane(oval(97, 143, 7.5), LAMP(0.85), lead=1.1)
    eye(glass, 96, 142, 4)
    sunburst(glass, 76, 104, 21)


def seahorse(glass: Glass, hues: Hues) -> None:
    bands(glass, hues.sky, 0.6, 0.28, -0.15)
    disc(glass, 106, 130, 46, hues.sky(0.62))
    kelp(glass, hues.leaf, (156, 120), (144, 54), (62, 60))
    glass.pane("120,132! 144,122! 148,140 140,158! 118,152!", hues.figure(0.85), "120,140 148,134;120,146 146,148")
    glass.pane(angular("98,84 100,70 109,78 117,69 120,81 132,80 128,92 138,98 126,106"), hues.figure(0.85), lead=1.2)
    glass.pane(taper("112,164 118,186 110,206 94,206 90,192 100,188 102,195", 21, 12, 7, 3), LAMP(0.5), lit=0.3)
    glass.cut(spokes(100, 196, 4, 34, 8))
    body = "68,106! 90,94 100,82 118,82 128,100 122,124 126,148 122,172! 104,172! 88,150 92,128 106,110! 92,108 72,116!"
    glass.pane(body, down(80, 170, LAMP(0.7), LAMP(0.5)), "106,110 114,104 116,84", lit=0.3, lead=2)
    glowing(glass, "104,114! 110,140 108,170! 88,150 92,128", courses(128, 164, 11), lead=1.1)
    eye(glass, 102, 95, 3.4)
    beads(glass, hues.water(0.9), (66, 90, 4), (76, 72, 3), (84, 46, 5))


def two_fish(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 142, hues.sky, (22, 42, 62, 86, 110), 34, 30, light=0.7)
    for turn, tone in (20, part(LAMP, 0.2, 0.9)), (200, hues.figure):
        with glass.at(106, 142, 1, turn):
            glass.pane("38,-6! 56,8 54,34! 42,20! 24,28! 28,8", tone(0.5), "38,-6 42,20", lead=1.4)
            glass.pane("-14,-46! 4,-62! 22,-52 26,-38!", tone(0.4), lead=1.2)
            body = "-42,-24! -24,-45 6,-48 32,-30 41,0! 34,0! 18,-20 -10,-20"
            glass.pane(body, linear(-40, -30, 40, -10, tone(1), tone(0.45)), lead=2, lit=0.2)
            glass.cut("-22,-46 -16,-34 -20,-18;0,-50 5,-36 -1,-18;22,-42 22,-30 14,-18")
            glass.pane("-14,-26! 2,-22 4,-10! -10,-16", tone(0.5), lead=1.1)
            eye(glass, -28, -32, 2.6)
    orb(glass, 106, 142, 10)


def lamp_snail(glass: Glass, hues: Hues) -> None:
    quarries(glass, 116, 146, hues.sky, 0.72)
    reeds(glass, hues.leaf, (160, 140, -14), (150, 70, 10))
    leaf(glass, 176, 204, 132, 180, hues.leaf(0.6), 6)
    glass.lead("68,142 60,120;74,140 80,118", 2)
    beads(glass, LAMP(0.8), (60, 118, 3.5), (80, 116, 3.5))
    foot = "62,146 72,138 82,150 90,174 130,180 160,196! 110,198 74,192 64,170"
    glass.pane(foot, hues.figure(0.75), "64,168 86,164;100,176 96,198;130,180 128,198", lead=1.9)
    eye(glass, 70, 151, 2.4)
    glowing(glass, oval(118, 152, 35), lead=2)
    glass.cut(coil(118, 152, 35, 4, 130, 900), lead=1.8)
    glass.cut(spokes(118, 152, 22, 36, 11, 0, 10), lead=0.8)
    crescent(glass, 84, 46, 12)
