"""Lighthouses and other lit towers."""

from tools.art.backgrounds import halo, rays, swell
from tools.art.cards.hues import Hues
from tools.art.colour import LAMP, PEARL, WOOD, down, part, radial
from tools.art.glass import Glass
from tools.art.scenery.built import courses, lamp_room, lighthouse, spar, window
from tools.art.scenery.fire import blaze, glowing, orb
from tools.art.scenery.land import breaker, hill, rock, sea
from tools.art.scenery.sky import bands, beads, beam, birds, crescent, stars
from tools.art.shapes import angular, arch, box, coil, oval, spokes, taper


def banded_light(glass: Glass, hues: Hues) -> None:
    halo(glass, 108, 94, hues.sky, (26, 48, 74, 104), 36, light=0.8)
    for turn in 6, 174:
        beam(glass, 108, 94, turn)
    sea(glass, 170, hues.water)
    lighthouse(glass, 108, 94, 1, part(hues.sky, 0.1, 0.62))
    rock(glass, "46,220 62,198 76,196 84,184 114,187 134,182 144,195 158,198 172,220", hues.dark)
    sea(glass, 208, hues.water, light=0.6)


def storm_light(glass: Glass, hues: Hues) -> None:
    bands(glass, hues.sky, 0.3, 0.7, -0.35)
    beam(glass, 132, 98, 198, 22)
    lighthouse(glass, 132, 98, 0.82, hues.dark)
    rock(glass, "96,226 108,182 122,172 150,174 172,190 172,226", hues.dark)
    breaker(glass, 78, 204, 1, hues.water)
    breaker(glass, 146, 226, 0.56, hues.water, -1)
    swell(glass, 214, hues.water(0.4), 4, 36, crest=True)
    beads(glass, PEARL(0.95), (104, 132, 3), (114, 142, 2.6), (92, 126, 2.6))


def great_lens(glass: Glass, hues: Hues) -> None:
    rays(glass, 106, 142, hues.sky, 20, 120, light=0.85)
    with glass.at(106, 142):
        glass.pane(angular("|0,50 26,50 30,66 42,72 42,84 0,84"), hues.dark(0.9), "-40,66 40,66", lead=1.9)
        glass.pane(oval(0, -63, 7), LAMP(0.45))
        ribs = (f"-50,{y} 0,{y * 1.12} 50,{y}" for y in range(-44, 50, 11))
        ink = radial(0, 0, 62, LAMP(0.9), hues.figure(1), hues.figure(0.3))
        glass.pane("|0,-60 22,-54 42,-24 42,24 28,52! 0,55", ink, *ribs, lead=2.2, lit=0.15)
        glass.cut("10,-60 26,0 18,56;-10,-60 -26,0 -18,56", lead=1.6)
        for radius, light in (30, 0.5), (22, 0.72):
            glass.pane(oval(0, 0, radius), LAMP(light), spokes(0, 0, 0, 30, 6, radius * 4), lit=0.6, lead=1.3)
        orb(glass, 0, 0, 13)


def stack_tower(glass: Glass, hues: Hues) -> None:
    halo(glass, 118, 98, hues.sky, (28, 50, 76, 104), 36, light=0.88)
    sea(glass, 184, hues.water, 70)
    rock(glass, "88,214 98,184 92,166 100,150 140,148 148,166 142,186 156,214", hues.dark)
    blaze(glass, 119, 106, 0.42)
    glass.pane(angular("104,112 134,112 137,152 101,152"), hues.figure(0.7), courses(112, 150, 10, 17), lead=1.9)
    battlements = "99,99 107,99 107,105 115,105 115,99 123,99 123,105 131,105 131,99 139,99 139,114 99,114"
    glass.pane(angular(battlements), hues.figure(0.9))
    window(glass, 119, 134, 10, 17)
    sea(glass, 208, hues.water, light=0.5)
    birds(glass, (70, 104, 12), (78, 134, 9), (84, 46, 10), ink=hues.figure(1))


def pile_light(glass: Glass, hues: Hues) -> None:
    bands(glass, hues.sky, 0.3, 0.8)
    for turn in -14, 194:
        beam(glass, 106, 98, turn, 17)
    sea(glass, 178, hues.water, 106)
    glass.lead("M80 156 L106 196 L132 156 M106 156 L72 196 M106 156 L140 196", 1.6)
    for top, foot in (80, 68), (106, 106), (132, 144):
        spar(glass, f"{top},154 {foot},208", 5, hues.dark(0.8))
    glass.pane(box(74, 126, 64, 28), hues.figure(0.9), "95,120 95,160;117,120 117,160", lead=1.9)
    for x in 84, 106, 128:
        window(glass, x, 141, 10, 15)
    glass.pane(angular("94,112 118,112 146,129 66,129"), hues.accent(0.5), "M100 112 L92 130 M112 112 L120 130")
    spar(glass, "64,156 148,156", 6, hues.dark(0.9))
    lamp_room(glass, 106, 98, 0.9, hues.accent)
    sea(glass, 206, hues.water, 106, 0.4)


def windmill(glass: Glass, hues: Hues) -> None:
    halo(glass, 108, 124, hues.sky, (30, 58, 80, 104), 34, 20, light=0.72)
    with glass.at(108, 124):
        glass.pane(angular("|0,0 15,0 27,84 0,84"), hues.figure(0.45), courses(10, 84, 15), lead=2)
        glass.pane("|0,-16 14,-10 19,6! 0,6!", hues.dark(0.9))
        window(glass, 0, 68, 15, 26)
        for sail in range(4):
            with glass.at(turn=38 + sail * 90):
                glass.pane(box(0, -60, 19, 46), down(-60, -10, LAMP(0.55), LAMP(0.95)), courses(-49, -20, 12), lit=0.4)
                spar(glass, "0,0 0,-63", 4, WOOD(0.5))
        orb(glass, 0, 0, 7)
    hill(glass, 206, hues.leaf(0.35))
    stars(glass, (84, 42, 7))


def bell_tower(glass: Glass, hues: Hues) -> None:
    halo(glass, 108, 146, hues.sky, (46, 60, 76, 96, 120), 44, light=0.85)
    with glass.at(108, 146):
        glass.pane(box(-36, -34, 72, 120), hues.figure(0.5), courses(-34, 80, 16, 24), lead=2)
        glass.pane(arch(-26, -28, 52, 68, 24), hues.dark(0.3), lead=1.8)
        with glass.at(0, -18, 1, 12):
            orb(glass, 4, 46, 5)
            glowing(glass, "|0,0 12,7 15,28 24,42! 0,44", "-20,33 0,35 20,33;-14,12 0,14 14,12")
        glass.pane("|0,-78! 16,-52 46,-32! 0,-32!", hues.accent(0.5), "0,-78 14,-32;0,-78 -14,-32", lead=2)
        glass.pane(box(-42, 40, 84, 8, 2), hues.figure(0.85))
    birds(glass, (84, 46, 11), (66, 86, 9), ink=hues.figure(1))


def fire_basket(glass: Glass, hues: Hues) -> None:
    rays(glass, 112, 118, hues.sky, 16, 120, 24, light=0.72, dark=0.2)
    sea(glass, 186, hues.water)
    stars(glass, (70, 160, 6), (84, 42, 6), (152, 88, 5))
    for foot in 90, 134, 112:
        spar(glass, f"112,154 {foot},204", 6, WOOD(0.55))
    blaze(glass, 112, 146, 0.88)
    glass.pane("80,130! 144,130! 134,154 112,162 90,154", LAMP(0.3), lit=0.3, lead=2.2)
    glass.cut("96,130 102,162;112,130 112,162;128,130 122,162;80,144 144,144", lead=2.2)
    rock(glass, "66,226 80,204 104,198 136,200 172,190 172,226", hues.dark)


def stave_hall(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 140, hues.sky, (48, 68, 90, 114), 36, light=0.9)
    with glass.at(106, 210):
        for top, reach in (-58, 50), (-94, 36), (-126, 20):
            glass.pane(box(-reach * 0.72, top + 26, reach * 1.44, 34 if reach > 40 else 14), WOOD(0.5), lead=1.4)
            for _ in glass.both_sides():
                horn = f"{reach - 6},{top + 26} {reach + 4},{top + 20} {reach + 5},{top + 10}"
                glass.pane(taper(horn, 6, 4, 1), LAMP(0.5), lead=1)
            ridge = reach * 0.5 if reach > 30 else 0.5
            roof = f"|0,{top}! {ridge},{top}! {reach * 0.7},{top + 17} {reach},{top + 28}! 0,{top + 28}!"
            glass.pane(roof, hues.figure(0.5), courses(top, top + 28, 10, 14), lead=1.9)
        for x, y, width, height in (0, -14, 18, 32), (-24, -16, 9, 15), (24, -16, 9, 15), (0, -74, 12, 20):
            window(glass, x, y, width, height)
        stars(glass, (0, -131, 9))
    hill(glass, 213, hues.water(0.6))


def standing_stones(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 166, hues.sky, (40, 66, 88, 112), 36, light=0.42, dark=0.2)
    crescent(glass, 84, 48, 13)
    hill(glass, 186, hues.leaf(0.3))
    blaze(glass, 106, 196, 0.7)
    for stone in "58,204 62,156 66,118 84,118 82,160 84,204", "130,204 130,164 128,118 148,118 154,160 154,204":
        rock(glass, stone, part(PEARL, 0.25, 0.85))
    rock(glass, "56,122 60,100 102,94 152,98 158,120", part(PEARL, 0.3, 0.9))
    for x in 73, 141:
        glass.trace(coil(x, 156, 1.5, 8, 0, 620), 1.6, hues.dark(0.5))
    hill(glass, 205, hues.leaf(0.45))
    glass.pane(angular("92,202 120,202 134,226 78,226"), LAMP(0.55), "106,200 106,226", lit=0.3, lead=1.1)
