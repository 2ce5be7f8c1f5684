"""Wonders of the sky."""

from tools.art.backgrounds import halo, rays
from tools.art.cards.hues import Hues
from tools.art.colour import LAMP, PEARL, down, mix, part, radial
from tools.art.glass import Glass
from tools.art.scenery.built import window
from tools.art.scenery.fire import glowing, orb
from tools.art.scenery.land import peak, rock, sea
from tools.art.scenery.sky import bands, beads, birds, cloud, curtain, moon, stars, sun, sunburst
from tools.art.shapes import angular, box, coil, hoop, minus, oval, polar, spokes, star, taper


def aurora(glass: Glass, hues: Hues) -> None:
    halo(glass, 100, 230, hues.sky, (60, 84), 44, light=0.55, dark=0.3)
    curtain(glass, "-9,136 40,158 84,136 124,146 180,164", 60, part(hues.sky, 0.15, 1), 17)
    curtain(glass, "-9,96 40,78 84,90 124,110 180,84", 60, part(hues.accent, -0.3, 1), 17)
    for x, height, reach in (46, 34, 46), (158, 40, 44), (108, 54, 52):
        peak(glass, x, 204, height, reach, hues.dark)
    window(glass, 106, 195, 9, 13)
    sea(glass, 203, hues.water, 106, step=10)
    stars(glass, (84, 34, 7))


def comet(glass: Glass, hues: Hues) -> None:
    halo(glass, 124, 162, hues.sky, (26, 48, 76, 108, 140), 38, light=0.72, dark=0.2)
    tails = (
        ("126,160 76,140 30,92", hues.accent(0.65)),
        ("126,160 138,108 124,50", hues.accent(0.65)),
        ("124,162 76,118 44,54", hues.figure(0.8)),
        ("124,162 116,100 88,20", hues.figure(0.8)),
        ("124,162 92,104 66,28", down(150, 30, LAMP(0.9), LAMP(0.45))),
    )
    for line, ink in tails:
        breaks = (oval(124, 162, reach + glass.between(-9, 9)) for reach in (46, 84))
        glass.pane(taper(line, 25, 21, 0), ink, *breaks, lit=0.25, lead=1.4)
    sunburst(glass, 124, 162, 33)
    sea(glass, 204, hues.water, 124)
    stars(glass, (154, 96, 6), (72, 180, 7))


def falling_stars(glass: Glass, hues: Hues) -> None:
    bands(glass, hues.sky, 0.15, 0.7, -0.7, 2)
    for x, y, size in (78, 62, 0.45), (70, 118, 0.62), (142, 150, 0.6), (98, 158, 1):
        with glass.at(x, y, size, -52):
            glass.pane(taper("0,0 120,0", 30, 20, 0), hues.figure(0.65), oval(0, 0, 60), lead=1.2, lit=0.2)
            glass.pane(taper("0,0 90,0", 15, 9, 0), LAMP(0.75), lead=1, lit=0.5)
            glowing(glass, star(0, 0, 24, 11, 5))
    peak(glass, 146, 206, 26, 40, hues.dark)
    sea(glass, 200, hues.water, 98)


def orrery(glass: Glass, hues: Hues) -> None:
    rays(glass, 106, 132, hues.sky, 20, 120, light=0.7, dark=0.2)
    with glass.at(106, 132):
        glass.pane("|0,48! 6,48! 7,68 32,84! 32,94! 0,94!", LAMP(0.38), "0,48 0,94;-34,83 34,83", lead=1.8)
        glass.pane(oval(0, 0, 52), hues.dark(0.6), spokes(0, 0, 0, 60, 8))
        for radius in 55, 37:
            glass.pane(hoop(0, 0, radius, radius - 6), LAMP(0.52), spokes(0, 0, 20, 60, 12, radius), lead=1.2)
        with glass.at(turn=-24):
            ring = minus(oval(0, 0, 60, 22), oval(0, -1, 53, 16))
            glass.pane(ring, hues.figure(0.7), lead=1.1)
            sunburst(glass, 0, 0, 25, 12)
            glass.pane(minus(ring, box(-70, -40, 140, 40)), hues.figure(0.9), spokes(0, 0, 9, 70, 8, 20), lead=1.1)
        for reach, turn, radius, tone in (52, -62, 10, hues.figure), (52, 52, 11, hues.accent), (52, 228, 8, PEARL):
            x, y = polar(0, 0, reach, turn)
            glass.pane(oval(x, y, radius), radial(x - 3, y - 3, radius * 1.5, tone(1), tone(0.4)), flat=0, lit=0.3)
    stars(glass, (84, 40, 8))


def returning_sun(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 156, hues.sky, (56, 74, 94, 118), 30, 6, light=0.8, dark=0.3)
    sun(glass, 106, 156, 1)
    rock(glass, "136,174 150,158 158,160 175,152 175,174", hues.dark)
    sea(glass, 170, hues.water, 106, 0.5, 11)
    birds(glass, (84, 46, 11), ink=hues.dark(0.2))


def eclipse(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 130, hues.sky, (62, 80, 102), 30, light=0.6)
    for ray in range(16):
        with glass.at(106, 130, 1 - ray % 2 * 0.14, ray * 22.5):
            ink = hues.accent(0.8) if ray % 2 else down(-62, -34, hues.figure(0.5), hues.figure(1))
            glass.pane("-9,-32! -7,-48 6,-64! 5,-48 9,-32!", ink, lead=1.1, lit=0.25)
    glass.pane(oval(106, 130, 40), LAMP(0.72), spokes(106, 130, 0, 42, 10), lit=1)
    glass.pane(oval(104, 132, 34), hues.sky(0.2), coil(104, 132, 34, 3, 0, 500))
    glass.pane(star(132, 103, 21, 6), LAMP(1), lit=1, lead=1)
    glass.lamp(132, 103, 34)
    sea(glass, 194, hues.water, 106, 0.62, 11)


def ringed_world(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 132, hues.sky, (50, 70, 92, 116), 36, 20, light=0.62)
    with glass.at(106, 132, 1, -26):
        rings = [
            (minus(oval(0, 0, 63, 22), oval(0, 0, 53, 16)), 0.55),
            (minus(oval(0, 0, 53, 16), oval(0, 0, 44, 10)), 1),
        ]
        for ring, light in rings:
            glass.pane(ring, hues.figure(light), lead=1.2)
        with glass.at(clip=oval(0, 0, 38)):
            for belt, light in enumerate((0.5, 0.85, 0.62, 0.95, 0.5, 0.32)):
                y = belt * 13 - 46
                glass.pane(f"-44,{y}! 0,{y + 6} 44,{y}! 44,50! -44,50!", LAMP(light), lit=0.35, lead=1)
        glass.lead(oval(0, 0, 38), 2)
        for ring, light in rings:
            glass.pane(minus(ring, box(-70, -40, 140, 40)), hues.figure(light), spokes(0, -20, 9, 90, 12), lead=1.2)
    beads(glass, hues.accent(0.85), (72, 88, 7), (148, 174, 8))
    cloud(glass, 110, 214, 1.3, hues.water)
    stars(glass, (84, 40, 8), (140, 80, 5))


def star_wheel(glass: Glass, hues: Hues) -> None:
    rays(glass, 106, 138, hues.sky, 12, 110, 80, light=0.5, dark=0.25)
    for arm in range(6):
        line = coil(106, 138, 9, 62, arm * 60, arm * 60 + 230)
        tone = (hues.figure, hues.accent, part(LAMP, 0.2, 1))[arm % 3]
        ink = radial(106, 138, 64, tone(1), tone(0.45))
        glass.pane(taper(line, 4, 12, 13, 0), ink, oval(106, 138, 30), oval(106, 138, 45), lit=0.25, lead=1.2)
    orb(glass, 106, 138, 13)
    stars(glass, (84, 40, 8), (150, 202, 8), (70, 206, 6), (152, 80, 5))


def pole_star(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 134, hues.sky, (34, 66, 86, 110), 28, light=0.75)
    glass.pane(hoop(106, 134, 47, 38), hues.figure(0.45), spokes(106, 134, 30, 50, 16, 11))
    sea(glass, 202, hues.water, 106)
    for turn in *range(45, 360, 90), *range(0, 360, 90):
        tone, length = (hues.figure, 48) if turn % 90 else (LAMP, 56 if turn % 180 else 70)
        with glass.at(106, 134, 1, turn):
            for side in glass.both_sides():
                glass.pane(angular(f"0,0 0,{-length} 12,-12"), tone(0.66 + side * 0.22), lit=0.35, lead=1.4)
    orb(glass, 106, 134, 8)


def moon_gate(glass: Glass, hues: Hues) -> None:
    rays(glass, 106, 128, hues.sky, 22, 125, light=0.8)
    sea(glass, 176, hues.water)
    glass.pane(oval(106, 128, 54), hues.figure(0.5), spokes(106, 128, 40, 60, 16, 11), lead=2.2)
    glass.pane(oval(106, 128, 42), hues.accent(0.2), spokes(118, 120, 0, 70, 7, 0, 30), lead=2)
    moon(glass, 106, 124, 28)
    with glass.at(clip=oval(106, 128, 42)):
        sea(glass, 146, hues.water, 106, step=9)
    glass.lead(oval(106, 128, 42), 2)
    glass.pane(angular("98,69 114,69 111,88 101,88"), LAMP(0.55), lit=0.3)
    for step in range(5):
        joint = 96 + step % 2 * 20
        tread = box(86 - step * 8, 174 + step * 10, 40 + step * 16, 10)
        glass.pane(tread, mix(hues.figure(0.9 - step * 0.15), LAMP(0.7), 0.5 - step * 0.1), f"{joint},160 {joint},226")
    stars(glass, (84, 38, 7))
