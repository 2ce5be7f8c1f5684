"""Charms of light and ice."""

from tools.art.backgrounds import halo, rays
from tools.art.charms.tones import COPPER, GREEN, ICE, RED, SEA, SLATE, TEAL, VIOLET, waves
from tools.art.colour import LAMP, NIGHT, PEARL, down, linear
from tools.art.glass import Glass
from tools.art.lights import spark
from tools.art.scenery.fire import orb
from tools.art.scenery.sky import stars
from tools.art.shapes import angular, hoop, minus, oval, spokes, taper


def sunstone(glass: Glass) -> None:
    rays(glass, 0, 0, COPPER, 20, 125, light=0.62, dark=0.14)
    with glass.at(turn=18):
        for facet, light in (
            ("0,-88 -50,-44 -24,-32", 0.9),
            ("0,-88 -24,-32 24,-32", 1),
            ("0,-88 24,-32 50,-44", 0.7),
            ("-50,-44 -24,-32 -24,36 -50,46", 0.72),
            ("-24,-32 24,-32 24,36 -24,36", 0.82),
            ("50,-44 24,-32 24,36 50,46", 0.5),
            ("0,88 -50,46 -24,36", 0.56),
            ("0,88 -24,36 24,36", 0.66),
            ("0,88 24,36 50,46", 0.42),
        ):
            glass.pane(angular(facet), LAMP(light), lit=0.3, lead=1.4)
        glass.lead(angular("|0,-88 50,-44 50,46 0,88"), 2.6)
        spark(glass, 0, 2, 23, "#fff")
    glass.lamp(0, 0, 60, 0.25)


def icicle(glass: Glass) -> None:
    halo(glass, 0, 62, NIGHT, (36, 70, 108, 146), 54, light=0.7, dark=0.3)
    for x, width, tip in (-68, 17, 0), (68, 17, -12), (-38, 19, 40), (40, 19, 24), (0, 24, 58):
        for side in -1, 1:
            ink = down(-70, tip, ICE(0.7 - side * 0.2), ICE(0.85 - side * 0.2))
            glass.pane(
                angular(f"{x},-76 {x + side * width},-76 {x},{tip}"), ink, f"-99,{tip / 2 - 10} 99,{tip / 2 - 50}"
            )
    snow = "-110,-110! 110,-110! 110,-66! 70,-58 44,-66 10,-56 -24,-66 -58,-58 -110,-66!"
    glass.pane(snow, PEARL(0.95), "-24,-66 -34,-104;44,-66 36,-104", lead=2)
    glass.pane("|0,60! 11,79 0,91", LAMP(0.75), lit=0.9)
    glass.lamp(0, 78, 34, 0.4)
    stars(glass, (-62, 60, 11), (60, 54, 13))


def north_star(glass: Glass) -> None:
    halo(glass, 0, 0, SEA, (44, 72, 102), 40, light=0.42, dark=0.06)
    glass.pane(hoop(0, 0, 60, 51), LAMP(0.5), spokes(0, 0, 40, 70, 16), lit=0.3, lead=1.2)
    for start, reach, width, tone in (45, 74, 16, ICE), (0, 97, 21, PEARL):
        for turn in range(start, 360, 90):
            with glass.at(turn=turn):
                for side in -1, 1:
                    point = angular(f"0,0 {side * width},{-width} 0,{-reach}")
                    glass.pane(point, tone(0.8 - side * 0.2), lit=0.15)
    orb(glass, 0, 0, 12)


def neap_moon(glass: Glass) -> None:
    halo(glass, 4, -12, SLATE, (50, 78, 108), 46, light=0.62, dark=0.25)
    moon = minus(oval(-2, -14, 68), oval(30, -32, 56))
    glass.pane(moon, linear(-70, 0, 30, 30, LAMP(0.95), LAMP(0.68)), spokes(22, -28, 0, 110, 11), lit=0.45, lead=2.2)
    for crater in (-50, -18, 7), (-30, 20, 9), (6, 38, 6), (-42, -46, 4):
        glass.shade(oval(*crater), LAMP(0.3), 0.35, 0.8)
    glass.lamp(-30, 10, 70, 0.2)
    stars(glass, (34, -38, 18), (70, -6, 9))
    waves(glass, 64, TEAL(0.42), TEAL(0.28))
    glass.pane(taper("-40,76 -8,77 26,75", 8), LAMP(0.7), lit=0.4, lead=1)


def prism(glass: Glass) -> None:
    halo(glass, -20, 0, SLATE, (56, 90, 124), 56, light=0.5, dark=0.2)
    glass.pane(angular("-110,14 -110,30 -30,6 -30,-8"), LAMP(0.9), lit=0.9, lead=1.2)
    for index, tone in enumerate((RED, LAMP, GREEN, SEA, VIOLET)):
        near, far = -26 + index * 9, -76 + index * 33
        band = angular(f"-10,{near} 110,{far} 110,{far + 33} -10,{near + 9}")
        glass.pane(band, tone(0.58), oval(-10, 0, 76), lit=0.25, lead=1.2)
    for facet, light in ("-22,-76 -82,62 -22,22", 0.95), ("-22,-76 38,62 -22,22", 0.68), ("-82,62 38,62 -22,22", 0.45):
        glass.pane(angular(facet), ICE(light), lit=0.1, lead=1.3)
    glass.lead(angular("-22,-76 38,62 -82,62"), 2.6)
    spark(glass, -50, 0, 16, LAMP(0.9))
    glass.lamp(-50, 0, 34, 0.35)


SUBJECTS = sunstone, icicle, north_star, neap_moon, prism
