"""Beasts and places that few have seen."""

from tools.art.cards.hues import Hues
from tools.art.colour import LAMP, WOOD, down, linear, mix, part, radial
from tools.art.glass import Glass
from tools.art.grounds import halo, rays, swell
from tools.art.shapes import angular, box, minus, oval, points_on, polygon, spokes, taper
from tools.art.things.built import courses, lighthouse, spar, window
from tools.art.things.creatures import constellation, eye, whale
from tools.art.things.fire import blaze, glowing, orb
from tools.art.things.land import leaf, pine, rock, sea
from tools.art.things.sky import beads, cloud, crescent, curtain, scales, stars, sunburst


def star_whale(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 134, hues.sky, (28, 46, 64, 86, 110), 36, 10, light=1)
    sea(glass, 202, hues.water, step=10)
    with glass.at(108, 148, 0.68, 40, -1):
        whale(glass, part(hues.dark, 0.2, 1.2))
    crescent(glass, 138, 100, 15)
    stars(glass, (154, 134, 5), (70, 180, 6), (84, 38, 8))


def narwhal(glass: Glass, hues: Hues) -> None:
    halo(glass, 136, 92, hues.sky, (26, 48, 74, 102, 130), 36, light=0.95, dark=0.35)
    sea(glass, 188, hues.water)
    hide = hues.figure
    glass.pane(taper("116,126 152,78", 9, 1), LAMP(0.8), spokes(60, 90, 0, 120, 60), lit=0.7, lead=1.2)
    glass.pane("92,196! 108,182 128,184! 116,196! 120,212! 102,208", hide(0.3), "92,196 116,196", lead=1.8)
    body = "122,126 106,116 80,128 62,158 68,188 96,201! 97,192! 84,178 92,160 114,146"
    glass.pane(body, linear(70, 130, 104, 164, hide(0.05), hide(0.5), hide(1)), lead=2.1, flat=0.4)
    glass.cut("90,120 98,136 110,148;70,140 80,152 92,162;62,172 84,174")
    glass.pane("96,148! 110,158 112,174! 98,164", hide(0.3))
    eye(glass, 109, 131, 2.6)
    constellation(glass, (92, 130, 5), (80, 142, 7), (72, 160, 5), (76, 180, 5))
    sunburst(glass, 150, 82, 13)
    sea(glass, 210, hues.water, 140)
    stars(glass, (84, 40, 8), (146, 150, 7))


def firebird(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 122, hues.sky, (30, 56, 80, 106), 32, light=0.6, dark=0.2)
    with glass.at(106, 138):
        for _ in glass.both_sides():
            glass.pane(taper("2,16 16,44 38,52 44,36", 5, 13, 11, 0), LAMP(0.42), lit=0.3, lead=1.2)
            glass.pane(taper("0,16 8,52 24,76", 5, 14, 0), hues.figure(0.75), lit=0.2, lead=1.2)
            for feather, tip in enumerate(("40,14", "52,-2", "57,-22", "55,-44", "46,-66")):
                line = f"4,2 {24 + feather},{6 - feather * 7} {tip}"
                glass.pane(taper(line, 9, 16, 0), radial(0, 0, 74, LAMP(0.9), LAMP(0.3)), lit=0.4, lead=1.2, flat=0.3)
            glass.pane("4,-8! 20,-14 32,-32! 30,-6 8,12!", hues.figure(0.9), lead=1.2)
        glass.pane(taper("0,16 0,82", 6, 14, 0), LAMP(0.7), lit=0.5, lead=1.2)
        for turn in -90, -60, -30:
            leaf(glass, 1, -40, 19, turn, LAMP(0.45))
        glowing(glass, "-18,-35! -8,-41 2,-44 8,-34 6,-18 12,0 0,28! -12,0 -4,-20 -6,-31!")
        eye(glass, -2, -37, 2)


def sea_serpent(glass: Glass, hues: Hues) -> None:
    halo(glass, 80, 124, hues.sky, (22, 44, 70, 100), 34, light=0.75)
    sea(glass, 180, hues.water)
    for line, girth in ("128,206 132,168 148,158 162,176 162,206", 14), ("92,210 92,176 122,138 126,100 104,88", 21):
        for x, y in points_on(line, 11)[2:-1]:
            glass.pane(polygon([(x - 4, y + 4), (x + girth * 0.95, y - girth * 0.55), (x + 4, y + 10)]), LAMP(0.45))
        joints = (f"{x - 14},{y - 3} {x},{y + 3} {x + 14},{y - 3}" for x, y in points_on(line, 8))
        glass.pane(taper(line, girth * 1.15, girth * 0.85), hues.figure(0.6), *joints, lead=2)
    glass.pane(taper("108,84 118,72 134,68", 7, 0), LAMP(0.8), lead=1.1)
    glass.pane("116,86 100,78 86,86 68,92! 70,100! 94,100! 80,112! 102,110 116,102", hues.figure(0.85), lead=1.9)
    beads(glass, LAMP(0.8), (98, 90, 4))
    eye(glass, 98, 90, 2)
    orb(glass, 72, 122, 12)
    sea(glass, 200, hues.water, 72, 0.6)
    stars(glass, (84, 40, 7))


def island_turtle(glass: Glass, hues: Hues) -> None:
    halo(glass, 112, 98, hues.sky, (24, 46, 72, 100), 34, light=0.85)
    for row in range(4):
        swell(glass, 156 + row * 18, hues.water(0.55 - row * 0.1), 3, 50, crest=not row)
    lighthouse(glass, 112, 94, 0.5, hues.dark)
    pine(glass, 134, 150, 38, hues.leaf(0.5))
    pine(glass, 92, 148, 28, hues.leaf(0.7))
    glass.pane("136,174! 152,180 162,198! 142,192", hues.figure(0.5))
    glass.pane("84,164! 68,152 54,156 56,168 82,178!", hues.figure(0.75), lead=1.8)
    eye(glass, 62, 159, 2.2)
    glass.pane(
        "76,172! 88,146 114,136 142,146 156,172! 116,180", hues.leaf(0.5), spokes(115, 166, 0, 60, 9, 10), lead=2
    )
    glowing(glass, angular("106,148 124,148 131,160 124,172 106,172 99,160"), lead=1.3)
    glass.pane(taper("74,172 116,180 158,172", 7, 7), LAMP(0.5), spokes(116, 120, 0, 90, 26))
    glass.pane("88,180! 104,184! 108,200 122,214! 96,204", hues.figure(0.7), lead=1.8)


def floating_isle(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 120, hues.sky, (40, 60, 82, 108), 34, light=0.9)
    rock(glass, "58,134 156,134 146,156 132,164 124,186 108,204 94,178 76,166", part(hues.figure, -0.1, 0.55))
    pine(glass, 72, 132, 40, hues.leaf(0.5))
    pine(glass, 144, 132, 34, hues.leaf(0.4))
    for x, top in (92, 104), (124, 100), (108, 86):
        glass.pane(box(x - 8, top, 16, 134 - top), hues.figure(0.95))
        glass.pane(polygon([(x - 11, top), (x, top - 20), (x + 11, top)]), hues.accent(0.5))
        window(glass, x, top + 14, 8, 14)
    glass.pane(taper("54,133 106,135 160,133", 6, 10, 6), hues.leaf(0.7), spokes(106, 60, 0, 120, 22))
    glass.pane(taper("128,134 136,160 137,214", 8, 11, 13), LAMP(0.78), "132,134 137,214", lit=0.6, lead=1.1)
    cloud(glass, 134, 216, 0.95, hues.water)
    cloud(glass, 66, 200, 0.6, hues.water)
    stars(glass, (84, 40, 7))


def ice_palace(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 170, hues.sky, (50, 70), 30)
    curtain(glass, "-9,120 50,132 104,112 180,134", 70, lambda light: mix(hues.sky(0.8), hues.accent(0.7), light), 17)
    for x, top, half in (64, 142, 9), (148, 136, 9), (84, 108, 11), (128, 102, 11), (106, 68, 15):
        for side in -1, 1:
            facet = [(x, top), (x + side * half, top + half * 2.6), (x + side * half, 204), (x, 204)]
            glass.pane(polygon(facet), hues.figure(0.62 - side * 0.28), f"{x},{top + 40} {x + side * 20},{top + 28}")
        window(glass, x, top + half * 4.2, half * 0.8, half * 1.5)
    window(glass, 106, 184, 26, 40)
    sea(glass, 203, hues.water, 106, 0.6)
    stars(glass, (84, 40, 7))


def fire_mountain(glass: Glass, hues: Hues) -> None:
    rays(glass, 106, 130, hues.sky, 18, 120, light=0.7, dark=0.2)
    for reach, top, drop in (-46, 96, 126), (48, 92, 124), (-30, 76, 84), (32, 74, 82), (0, 90, 66):
        x = 106 + reach
        glass.pane(taper(f"106,140 {106 + reach * 0.5},{top} {x},{drop}", 6, 13, 3), LAMP(0.62), lit=0.6, lead=1.1)
        stars(glass, (x, drop, 8))
    blaze(glass, 106, 142, 0.5)
    cone = "30,210! 72,172 92,134! 106,138 120,134! 142,174 184,210!"
    glass.pane(cone, linear(70, 140, 150, 210, hues.dark(1), hues.dark(0.4)), spokes(106, 100, 0, 140, 22), lead=2)
    for flow in "99,137 94,160 82,178 80,204", "108,138 110,164 104,184 110,208", "116,136 126,164 140,190":
        glass.pane(taper(flow, 8, 7, 3), down(136, 206, LAMP(0.85), LAMP(0.35)), lit=0.6, lead=1.1, flat=0.1)
    sea(glass, 204, hues.water, 106)


def moon_ship(glass: Glass, hues: Hues) -> None:
    scales(glass, 106, 140, hues.sky, 0.66)
    spar(glass, "104,74 104,176", 4, WOOD(0.7))
    glass.pane("108,80! 134,108 140,146! 108,150! 114,114", hues.figure(0.9), "108,80 124,116 124,150", lead=1.8)
    glass.pane("100,90! 100,150! 70,146! 80,116", hues.accent(0.75), "100,90 86,150", lead=1.8)
    glowing(glass, minus(oval(106, 142, 55), oval(106, 120, 55, 48)), spokes(106, 130, 0, 80, 12, 15), lead=2)
    stars(glass, (104, 72, 9), (84, 38, 6), (150, 88, 6))
    cloud(glass, 136, 206, 0.95, hues.water)
    cloud(glass, 76, 212, 0.85, hues.water)


def star_glass(glass: Glass, hues: Hues) -> None:
    halo(glass, 140, 90, hues.sky, (22, 42, 66, 94, 124), 34, light=0.85)
    with glass.at(98, 150, 1, -52):
        for start, end, half, light in (0, 34, 6, 0.42), (32, 52, 9, 0.6):
            glass.pane(box(start, -half, end - start, half * 2), LAMP(light), "0,0 60,0")
    with glass.at(100, 168):
        glass.pane(box(-38, 0, 76, 40), hues.figure(0.4), courses(0, 40, 13, 20), lead=1.9)
        glass.pane("|0,-38 28,-27 40,0! 0,0!", hues.figure(0.85), "0,-38 -22,-20 -26,0;0,-38 -8,0", lead=2)
        glass.pane("4,-38! 18,-34! 28,-16 30,0! 12,0! 10,-20", LAMP(0.8), lit=0.7)
        spar(glass, "-42,2 42,2", 6, hues.accent(0.6))
        for x in -22, 0, 22:
            window(glass, x, 23, 11, 20)
    rock(glass, "40,226 56,206 100,208 144,204 172,216 172,226", hues.dark)
    sunburst(glass, 142, 88, 18)
    stars(glass, (84, 42, 7), (74, 96, 6), (152, 146, 5))
