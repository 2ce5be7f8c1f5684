"""Lights flown on the wind or hung in trees."""

from itertools import pairwise

from tools.art.backgrounds import halo, swell
from tools.art.cards.hues import Hues
from tools.art.colour import LAMP, WOOD, down, linear, part, radial
from tools.art.glass import Glass
from tools.art.lights import flame, globe, lantern
from tools.art.scenery.built import courses, spar
from tools.art.scenery.creatures import eye
from tools.art.scenery.fire import glowing, hung, orb
from tools.art.scenery.land import hill, leaf, rock, sea
from tools.art.scenery.sky import bands, beads, cloud, crescent, disc, scales, stars, sunburst
from tools.art.shapes import angular, coil, oval, polar, spokes, taper, union


def diamond_kite(glass: Glass, hues: Hues) -> None:
    bands(glass, hues.sky, 0.25, 0.72, -0.22)
    disc(glass, 110, 116, 48, hues.sky(0.72))
    cloud(glass, 130, 214, 1.1, hues.water)
    glass.lead("110,118 70,156 0,190;96,170 98,186 122,194 134,180 152,170", 1.2)
    with glass.at(110, 114, 1, 14):
        for index, (start, end) in enumerate(pairwise(("0,-44", "40,-4", "0,60", "-40,-4", "0,-44"))):
            tone = part(LAMP, 0.2, 0.95) if index % 2 else hues.accent
            ink = radial(0, -4, 56, tone(1), tone(0.4))
            glass.pane(angular(f"0,-4 {start} {end}"), ink, oval(0, -4, 24), lead=2, lit=0.3)
        sunburst(glass, 0, -4, 17)
    for x, y in (99, 188), (124, 195), (150, 173):
        globe(glass, x, y, 6.5)


def fish_kite(glass: Glass, hues: Hues) -> None:
    bands(glass, hues.sky, 0.3, 0.7, 0.25)
    cloud(glass, 120, 208, 1.1, hues.water)
    spar(glass, "62,226 62,84", 4.5, WOOD(0.65))
    glass.lead("M76 92 L62 92 L66 118", 1)
    orb(glass, 62, 80, 6)
    with glass.at(72, 104, 1, 36):
        glass.pane("80,0! 98,-20 114,-22! 102,0! 114,22! 98,20", hues.figure(0.8), "80,0 102,0", lead=1.8)
        for side in -1, 1:
            leaf(glass, 36, side * 16, 30, side * 40, hues.figure(0.7), 13)
        glowing(glass, "0,-12! 30,-22 62,-16 86,-4! 86,4! 62,16 30,22 0,12!", lead=2)
        glass.cut(*(coil(x, y, 8, 8, -90, 90) for x in (30, 44, 58) for y in (-16, 0, 16)))
        glass.pane("0,-12! 24,-21! 30,0 24,21! 0,12!", hues.figure(0.9))
        glass.pane(oval(0, 0, 4, 13), hues.accent(0.5))
        beads(glass, LAMP(0.8), (16, -5, 6.5))
        eye(glass, 16, -5, 3.4)
    cloud(glass, 136, 92, 0.55, hues.water)


def balloon(glass: Glass, hues: Hues) -> None:
    scales(glass, 108, 120, hues.sky, 0.95, 0.45)
    cloud(glass, 142, 200, 0.9, hues.figure)
    cloud(glass, 66, 214, 0.8, hues.figure)
    with glass.at(108, 116):
        glass.lead("-13,52 -10,80;13,52 10,80", 1.2)
        for width, tone in (1, hues.figure), (0.7, LAMP), (0.28, hues.figure):
            gores = f"|0,-46 {32 * width},-34 {44 * width},-2 {30 * width},32 {13 * width},54! 0,54!"
            ink = down(-46, 54, tone(0.25), tone(0.8))
            glass.pane(gores, ink, "-46,0 0,8 46,0", lead=1.9 if width == 1 else 1.2, flat=0.3)
        flame(glass, 0, 67, 7)
        glass.pane("-14,78! 14,78! 11,96! -11,96!", WOOD(0.7), "-14,84 14,84;0,84 0,96")
        glass.lamp(0, 56, 36, 0.3)


def sky_lanterns(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 230, hues.sky, (50, 78, 106, 136, 168), 38, light=0.75, dark=0.2)
    sea(glass, 208, hues.water, 100)
    flight = (84, 46, 0.34, 0), (146, 92, 0.46, 10), (72, 104, 0.52, -10), (148, 160, 0.4, 6), (106, 152, 1, 5)
    for x, y, size, turn in flight:
        with glass.at(x, y, size, turn):
            ink = down(-36, 30, LAMP(0.36), LAMP(0.65), LAMP(0.95))
            glass.pane(
                "|0,-38 22,-30 26,-8 16,30! 0,32", ink, "0,-38 11,-14 7,32;0,-38 -11,-14 -7,32", lit=0.5, flat=0.2
            )
            glass.pane(oval(0, 30, 16, 5), LAMP(1), lit=1, lead=1.2)
            glass.lamp(0, 16, 50, 0.3)


def post_tern(glass: Glass, hues: Hues) -> None:
    halo(glass, 96, 150, hues.sky, (28, 52, 78, 106), 36, light=0.7)
    sea(glass, 204, hues.water, 80)
    plume = hues.figure
    glass.pane("98,126! 84,104 84,70! 102,92 116,120!", plume(0.45), "106,122 84,70", lead=1.7)
    glass.pane(angular("126,134 162,140 142,145 156,164 120,144"), plume(0.7), lead=1.4)
    glass.pane("76,128 86,118 102,122 134,136! 122,147 98,145 84,138", plume(1), lead=1.9)
    wing = "100,130! 110,100 158,70! 152,90! 147,91! 146,104! 139,105! 137,118! 130,118! 122,134!"
    glass.pane(wing, linear(104, 130, 156, 74, plume(1), plume(0.45)), lead=1.9)
    glass.cut("124,92 147,91;116,102 139,105;112,114 130,118;110,130 116,102 130,84")
    glass.pane("76,127! 85,118 98,121! 88,128", hues.dark(0.1), lead=1)
    glass.pane(angular("77,126 62,135 79,133"), LAMP(0.35), lead=1)
    glass.paint(oval(85, 125, 1.3), "#fff")
    lantern(glass, 72, 166, 0.5, hues.dark)
    stars(glass, (84, 40, 7))


def lantern_tree(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 150, hues.sky, (30, 52, 76, 104), 36, light=0.8, dark=0.3)
    hill(glass, 196, hues.water(0.4))
    limbs = taper("106,160 82,132 60,120", 9, 3), taper("108,152 132,128 152,120", 9, 3)
    glass.pane(union(taper("108,214 104,180 109,150 104,100", 30, 13, 11, 6), *limbs), WOOD(0.42), lead=1.8)
    for reach, count in (40, 11), (24, 8), (6, 5):
        for index in range(count):
            turn = 172 + 196 * index / (count - 1)
            ink = hues.leaf(glass.between(0.4, 0.7) + (40 - reach) / 100)
            leaf(glass, *polar(106, 120, reach - 6, turn), 28, turn, ink, 16)
    for x, top, y in (64, 124, 148), (85, 135, 164), (130, 130, 160), (152, 122, 144):
        hung(glass, x, top, y, 8)
    hill(glass, 213, hues.dark(0.9))


def forest_lamp(glass: Glass, hues: Hues) -> None:
    halo(glass, 92, 168, hues.sky, (26, 48, 74, 104, 130), 36, light=0.9)
    for x, foot, height in (140, 192, 122), (74, 146, 72), (108, 150, 56):
        for lift, size in (0, 1), (0.22, 0.8), (0.42, 0.6), (0.6, 0.42):
            with glass.at(x, foot - lift * height, size * height / 110):
                glass.pane("|0,-66! 12,-30 32,0! 0,-3", hues.leaf(0.45), "0,-66 0,0", lead=1.2)
                glass.pane("|0,-66! 10,-34 24,-12! 12,-18! 0,-10!", hues.figure(0.9), lead=1)
    hill(glass, 196, hues.figure(0.55))
    spar(glass, "114,212 114,150 104,134 90,138", 4, WOOD(0.7))
    lantern(glass, 90, 168, 0.5)
    hill(glass, 212, hues.figure(0.8))
    crescent(glass, 84, 44, 12)


def willow(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 150, hues.sky, (34, 58, 84, 110), 36, light=0.36, dark=0.22)
    sea(glass, 192, hues.water, 88)
    glass.pane(taper("130,206 124,170 112,134 108,88", 24, 13, 10, 6), WOOD(0.45), "110,160 136,152", lead=1.8)
    for reach, drop in (-52, 170), (52, 176), (-38, 150), (38, 154), (-22, 164), (22, 130), (-6, 132):
        frond = f"108,86 {108 + reach * 0.6},{80 + abs(reach) * 0.1} {108 + reach * 0.95},112 {108 + reach},{drop}"
        glass.pane(taper(frond, 5, 13, 12, 0), hues.leaf(glass.between(0.7, 1)), courses(106, 170, 22), lead=1.2)
        globe(glass, 108 + reach, drop + 2, 7)
    rock(glass, "100,216 112,202 146,200 172,206 172,216", hues.dark)
    swell(glass, 214, hues.water(0.35), 3, 36, crest=True)


def moon_tree(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 126, hues.sky, (58, 76, 98), 30, light=0.7)
    glowing(glass, oval(106, 126, 47), spokes(106, 170, 0, 100, 14), lead=1.3)
    limbs = [taper("104,214 108,176 102,140 108,104 102,74", 26, 12, 8, 5, 0)]
    limbs += [taper(line, 8, 4, 0) for line in ("106,166 80,142 58,134", "104,156 132,132 156,128")]
    twigs = "103,136 84,112 80,88", "105,126 128,106 136,84", "84,145 72,122 60,110", "128,135 138,116 152,104"
    glass.pane(union(*limbs, *(taper(line, 6, 3.5, 0) for line in twigs)), hues.dark(0.3), lead=1.2)
    hill(glass, 203, hues.water(0.6))
    for x, top, y in (66, 137, 176), (146, 129, 172):
        hung(glass, x, top, y, 8)
    stars(glass, (84, 42, 7))


def headland_thorn(glass: Glass, hues: Hues) -> None:
    bands(glass, hues.sky, 0.3, 0.72, 0.14)
    sea(glass, 184, hues.water, 84)
    limbs = taper("136,160 148,132 140,106", 8, 3), taper("128,142 100,132 70,128", 8, 3)
    glass.pane(union(taper("140,200 140,168 122,130 96,96", 24, 13, 9, 3), *limbs), hues.dark(0.4), lead=1.8)
    for x, y in (154, 118), (148, 98), (130, 112), (118, 94), (100, 88), (106, 114), (84, 120):
        for turn in 150, 240, 195:
            leaf(glass, x, y, 23, turn + glass.between(-10, 10), hues.figure(glass.between(0.45, 1)), 14)
    lantern(glass, 90, 162, 0.5, hues.dark)
    rock(glass, "104,226 110,202 128,192 172,186 172,226", hues.dark)
    for x, y in (90, 48), (74, 78):
        leaf(glass, x, y, 14, 200, hues.figure(0.8), 14)
