"""Beasts and places that few have seen."""

from tools.art.backgrounds import halo, swell
from tools.art.cards.hues import Hues
from tools.art.colour import LAMP, WOOD, down, linear, mix, part, radial
from tools.art.glass import Glass
from tools.art.scenery.built import lighthouse, spar, window
from tools.art.scenery.creatures import constellation, eye, whale
from tools.art.scenery.fire import glowing, orb
from tools.art.scenery.land import leaf, pine, rock, sea
from tools.art.scenery.sky import beads, cloud, crescent, curtain, scales, stars, sunburst
from tools.art.shapes import along, angular, box, minus, oval, polygon, spokes, taper


def star_whale(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 134, hues.sky, (28, 46, 64, 86, 110), 36, 10, light=1)
    sea(glass, 202, hues.water, step=10)
    with glass.at(108, 148, 0.68, 40, -1):
        whale(glass, part(hues.dark, 0.2, 1.2))
    crescent(glass, 138, 100, 15)
    stars(glass, (154, 134, 5), (70, 180, 6), (84, 38, 8))


def narwhal(glass: Glass, hues: Hues) -> None:
    halo(glass, 140, 92, hues.sky, (26, 48, 74, 102, 130), 36, light=0.95, dark=0.4)
    sea(glass, 184, hues.water)
    hide = hues.figure
    glass.pane(taper("120,122 160,72", 11, 1), LAMP(0.6), spokes(70, 100, 0, 120, 56), lit=0.4, lead=1.2)
    glass.pane("98,198! 114,178 140,178! 126,196! 134,216! 110,212", hide(0.25), "98,198 126,196", lead=1.8)
    body = "130,122 110,106 78,116 56,150 64,188 104,204! 104,192! 86,178 94,162 120,148"
    glass.pane(body, linear(68, 118, 108, 166, hide(0), hide(0.25), hide(0.9)), lead=2.1, flat=0.3)
    glass.cut("90,108 100,130 114,152;64,130 80,148 94,164;56,170 86,174")
    glass.pane("98,146! 116,158 120,178! 102,166", hide(0.2))
    glass.paint(oval(113, 126, 4.4), "#fff", 0.8)
    eye(glass, 113, 126, 3)
    constellation(glass, (96, 120, 6), (80, 134, 8), (70, 156, 6), (76, 182, 6))
    sea(glass, 210, hues.water, 144)
    stars(glass, (84, 40, 8), (148, 144, 9), (118, 84, 7), ink=LAMP(0.65))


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
    halo(glass, 80, 124, hues.sky, (22, 44, 70, 100), 34, light=0.66)
    sea(glass, 180, hues.water)
    for line, girth in ("126,208 130,180 143,170 155,182 157,208", 12), ("90,210 90,178 120,140 124,104 104,90", 21):
        points, normals = next(along(line, 12))
        outward = normals * (girth / 2 + 11) * (-1 if girth > 20 else 1)
        for index in range(4 if girth > 20 else 2, 10):
            glass.pane(
                polygon([points[index - 2], points[index] + outward[index], points[index + 2]]), LAMP(0.5), lead=1
            )
        joints = (
            polygon([point - aside * 14, point + aside * 14], False)
            for point, aside in zip(points[::2], normals[::2], strict=True)
        )
        ink = down(90, 210, hues.figure(0.8), hues.accent(0.5))
        glass.pane(taper(line, girth * 1.15, girth * 0.85), ink, *joints, lead=2)
    glass.pane(taper("106,86 116,74 132,70", 8, 0), LAMP(0.8), lead=1.1)
    glass.pane("116,88 100,80 86,88 68,94! 70,102! 94,102! 80,114! 102,112 116,104", hues.figure(0.85), lead=1.9)
    beads(glass, LAMP(0.8), (98, 92, 4))
    eye(glass, 98, 92, 2)
    orb(glass, 72, 124, 12)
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
    halo(glass, 106, 130, hues.sky, (40, 62, 84, 108), 32, light=0.7, dark=0.25)
    for turn, reach in (-56, 50), (56, 50), (-38, 44), (38, 44), (-20, 62), (20, 62), (0, 54):
        with glass.at(106, 140, 1, turn):
            jet = f"|0,{-reach} 6,{8 - reach} 0,0!"
            glass.pane(jet, down(-reach, 0, LAMP(0.45), LAMP(1)), lit=0.6, flat=0.1, lead=1.1)
            stars(glass, (0, -reach - 8, 5))
    cone = "4,206! 58,176 92,132! 106,135 120,132! 152,176 204,206!"
    glass.pane(cone, hues.dark(0.2), spokes(106, 100, 0, 140, 16), lead=2)
    lava = angular("92,132 106,135 120,132 141,164 127,157 127,178 115,162 108,192 99,161 86,176 86,156 72,162")
    glowing(glass, lava, "102,134 99,161;110,134 115,162", lead=1.4)
    sea(glass, 200, hues.water, 106, 0.62)
    stars(glass, (84, 42, 7))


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
    halo(glass, 142, 88, hues.sky, (22, 42, 66, 94, 124), 34, light=0.72)
    rock(glass, "40,226 56,204 100,198 144,202 172,214 172,226", hues.dark)
    for foot in 74, 122, 98:
        spar(glass, f"98,152 {foot},210", 6, WOOD(0.7))
    with glass.at(98, 142, 1, -48):
        for start, end, half, tone in (-52, -32, 5, LAMP), (-34, -6, 8, hues.figure), (-8, 34, 11, LAMP):
            glass.pane(
                box(start, -half, end - start, half * 2), down(-half, half, tone(0.9), tone(0.35)), flat=0, lead=1.9
            )
        glass.pane(box(32, -14, 9, 28, 2), hues.figure(0.9), lead=1.8)
    glass.pane(oval(100, 152, 9), hues.figure(0.8), spokes(100, 152, 0, 10, 4))
    sunburst(glass, 144, 88, 18)
    constellation(glass, (84, 40, 8), (88, 76, 6), (66, 98, 7), (74, 122, 5))
    crescent(glass, 144, 160, 12)
