"""Lanterns, candles and fires."""

from tools.art.backgrounds import halo, rays, swell
from tools.art.cards.hues import Hues
from tools.art.colour import LAMP, PEARL, WOOD, down, linear, radial
from tools.art.glass import Glass
from tools.art.lights import flame, lantern
from tools.art.scenery.built import spar
from tools.art.scenery.fire import blaze, candle, glowing, orb
from tools.art.scenery.land import hill, pine, reeds, sea, sprig
from tools.art.scenery.sky import beads, crescent, disc, quarries, scales, stars
from tools.art.shapes import angular, box, hoop, oval, spokes, taper


def rowan_lantern(glass: Glass, hues: Hues) -> None:
    halo(glass, 105, 150, hues.sky, (42, 58, 78, 102), 34, light=0.92)
    glass.pane(taper("175,92 140,80 105,81 76,76 66,56", 11, 7, 2), WOOD(0.4))
    sprig(glass, "150,84 158,108 156,136", 3, 17, hues.leaf)
    sprig(glass, "86,80 76,62 84,40", 2, 17, hues.leaf)
    sprig(glass, "150,226 156,204 150,184", 2, 18, hues.leaf)
    beads(glass, LAMP(0.34), (68, 88, 4.5), (76, 91, 4.5), (69, 97, 4.5), (130, 88, 4), (137, 92, 4))
    lantern(glass, 105, 149, 1.08)


def mooring_lamp(glass: Glass, hues: Hues) -> None:
    halo(glass, 96, 122, hues.sky, (32, 52, 76, 104), 34)
    sea(glass, 176, hues.water, 94)
    spar(glass, "142,112 116,80", 5, WOOD(0.45))
    glass.pane(box(134, 70, 16, 140, 3), linear(134, 0, 150, 0, WOOD(0.75), WOOD(0.4)), "130,130 152,124", lead=2)
    spar(glass, "156,79 86,79", 7, WOOD(0.62))
    for y in 164, 170, 176:
        spar(glass, f"132,{y} 142,{y + 1} 152,{y - 2}", 5.5, LAMP(0.72))
    spar(glass, "150,176 158,194 172,198", 4, LAMP(0.66))
    swell(glass, 208, hues.water(0.45), 4, 40, crest=True)
    lantern(glass, 96, 127, 0.76, hues.dark)
    stars(glass, (84, 40, 7))


def paper_lanterns(glass: Glass, hues: Hues) -> None:
    scales(glass, 104, 140, hues.sky, 0.74)
    glass.lead("40,64 100,88 172,76", 1.6)
    for x, top, y, radius in (72, 80, 118, 16), (142, 84, 116, 15), (108, 88, 160, 27):
        glass.lead(f"{x},{top} {x},{y + radius * 1.6}", 1.3)
        with glass.at(x, y, radius / 27):
            glass.pane(taper("0,34 0,56", 5, 13), hues.figure(0.7), lead=1.1)
            glass.pane(box(-11, -32, 22, 64, 2), hues.dark(0.7))
            glowing(glass, oval(0, 0, 29, 26), oval(0, 0, 19, 26), oval(0, 0, 7, 26), lead=2)


def star_lantern(glass: Glass, hues: Hues) -> None:
    quarries(glass, 106, 140, hues.sky, 0.8)
    glass.lead("106,60 106,100", 1.6)
    for x in 84, 128:
        glass.pane(taper(f"{x},170 {x - 3},190 {x + 2},214", 3, 9, 0), hues.figure(0.7), lead=1.1)
    for point in range(5):
        with glass.at(106, 138, 1, point * 72):
            for side in glass.both_sides():
                glass.pane(angular("0,0 0,-56 16,-22"), LAMP(0.62 + side * 0.17), lit=0.45, lead=1.7)
    orb(glass, 106, 138, 10)
    stars(glass, (84, 40, 7))


def cairn_lamp(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 108, hues.sky, (30, 52, 76, 104), 34, light=0.85)
    pine(glass, 154, 196, 66, hues.dark(0.8))
    hill(glass, 192, hues.water(0.45))
    for count, y in (4, 202), (3, 184), (2, 167), (1, 152):
        for stone in range(count):
            with glass.at(106 + (stone - (count - 1) / 2) * 26, y, 1, glass.between(-10, 10), squash=0.7):
                ink = down(-15, 15, hues.figure(glass.between(0.6, 1)), hues.figure(0.1))
                glass.pane("-16,2 -9,-13 8,-14 16,0 10,14 -8,14", ink, flat=0.2, lead=1.8)
    lantern(glass, 106, 116, 0.6)
    reeds(glass, hues.leaf, (150, 30, 8), (144, 22, -6), (66, 24, -6))
    crescent(glass, 84, 46, 12)


def chamber_candle(glass: Glass, hues: Hues) -> None:
    rays(glass, 102, 100, hues.sky, 16, 120, light=0.85)
    disc(glass, 102, 102, 29, hues.sky(0.85))
    swell(glass, 202, hues.dark(0.8), 0, piece=70)
    glass.pane(hoop(140, 180, 15, 9), LAMP(0.4))
    candle(glass, 102, 122, 184, 24, hues.figure)
    glass.pane("62,190! 142,190! 128,204 102,207 76,204", down(188, 206, LAMP(0.62), LAMP(0.25)), lead=1.9)
    glass.pane(box(86, 176, 32, 15, 3), LAMP(0.45), "96,176 96,192;108,176 108,192")


def three_candles(glass: Glass, hues: Hues) -> None:
    quarries(glass, 106, 110, hues.sky, 0.78)
    for x, top in (72, 126), (106, 104), (140, 126):
        candle(glass, x, top, top + 36, 14, hues.figure)
    with glass.at(106, 162):
        spar(glass, "-34,2 -26,22 0,28 26,22 34,2", 7, LAMP(0.42))
        glass.pane("|0,-20! 4,-20! 4,6 8,14 4,22 5,40 26,54! 26,64! 0,64!", LAMP(0.5), "-30,54 30,54", lead=1.8)
        for x, y in (-34, 0), (0, -22), (34, 0):
            glass.pane(f"{x - 13},{y - 2}! {x + 13},{y - 2}! {x},{y + 7}", LAMP(0.64))


def oil_lamp(glass: Glass, hues: Hues) -> None:
    scales(glass, 106, 120, hues.sky, 0.8)
    swell(glass, 208, hues.dark(0.8), 0)
    with glass.at(106, 150):
        glowing(glass, "|0,-76! 10,-76! 11,-54 27,-26 16,2! 0,2!", "-12,-58 0,-56 12,-58", lead=2)
        flame(glass, 0, -18, 11)
        glass.pane("|0,40! 8,40! 10,50 26,60! 0,60!", LAMP(0.36), lead=1.8)
        glass.pane("|0,8! 18,9 36,24 22,41 0,44", hues.figure(0.6), "6,8 16,26 8,44;-6,8 -16,26 -8,44", lead=2)
        glass.pane(box(-19, 0, 38, 10, 3), LAMP(0.4))
        glass.pane(oval(25, 4, 5), LAMP(0.6))


def driftwood_fire(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 166, hues.sky, (44, 66, 90, 118), 36, 16, light=0.72, dark=0.2)
    hill(glass, 190, hues.dark(0.8))
    blaze(glass, 106, 192, 1.14)
    for line, end in ("146,204 76,184", (146, 204)), ("66,204 136,184", (66, 204)):
        spar(glass, line, 12, WOOD(0.52))
        glass.pane(oval(*end, 6.5), WOOD(0.9), lead=1.2)
    for x in 86, 106, 126:
        glass.pane(oval(x, 213, 11, 7), hues.figure(0.4))
    stars(glass, (80, 92, 6), (140, 90, 7), (94, 66, 5), (82, 40, 6), (152, 128, 4))


def snow_lantern(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 170, hues.sky, (58, 78, 100, 126), 36, light=0.85, dark=0.35)
    pine(glass, 150, 176, 92, hues.leaf(0.2))
    pine(glass, 70, 170, 64, hues.leaf(0.35))
    hill(glass, 184, hues.water(0.7))
    glass.pane(oval(106, 206, 54, 12), LAMP(0.75), spokes(106, 196, 0, 70, 12), lit=0.3, lead=1.1)
    glass.pane(angular("106,112 148,200 64,200"), LAMP(0.45), lit=0.5, lead=2)
    for row in range(5):
        for ball in range(row + 1):
            x, y = 106 + (ball - row / 2) * 21, 116 + row * 19.5
            if (row, ball) not in ((3, 1), (3, 2), (4, 2)):
                glass.pane(oval(x, y, 10), radial(x - 3, y - 4, 15, "#fff", hues.figure(0.45)), flat=0, lead=1.4)
    flame(glass, 106, 187, 13, 1.3)
    glass.lamp(106, 182, 30, 0.3)
    beads(glass, PEARL(1), (84, 44, 4), (72, 88, 4), (96, 76, 3), (128, 84, 4))
