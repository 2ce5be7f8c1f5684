"""Lights that float, and lights that the tide brings in."""

from tools.art.backgrounds import halo, rays, swell
from tools.art.cards.hues import Hues
from tools.art.colour import LAMP, WOOD, down, linear, part
from tools.art.glass import Glass
from tools.art.scenery.built import lamp_room
from tools.art.scenery.creatures import eye
from tools.art.scenery.fire import candle, glowing, orb
from tools.art.scenery.land import hill, kelp, rock, sea
from tools.art.scenery.sky import bands, beads, birds, crescent, stars, sunburst
from tools.art.shapes import angular, box, coil, hoop, oval, points_on, polygon, spokes, taper


def bell_buoy(glass: Glass, hues: Hues) -> None:
    rays(glass, 112, 96, hues.sky, 18, 110)
    sea(glass, 160, hues.water)
    with glass.at(104, 186, 1, 5):
        for _ in glass.both_sides():
            glass.pane(taper("9,-74 24,-14", 6, 7), hues.figure(0.75), lead=1.5)
        glass.lead("0,-72 0,-28", 2)
        glass.pane("|0,-60 8,-54 10,-40 14,-33! 0,-33!", LAMP(0.45), "-11,-39 11,-39")
        glass.pane("|0,-20! 27,-19! 35,-4 30,14! 0,14!", hues.figure(0.9), lead=2)
        glass.pane("|0,-20! 10,-20! 14,-4 12,14! 0,14!", LAMP(0.42), "-36,-9 0,-7 36,-9")
        lamp_room(glass, 0, -90, 0.95, hues.dark)
    for y, light in (195, 0.62), (206, 0.4), (217, 0.28):
        swell(glass, y, hues.water(light), 5, 46, crest=True, lead=1.7)


def net_float(glass: Glass, hues: Hues) -> None:
    rays(glass, 106, 148, hues.sky, 18, 130, light=0.95, dark=0.4)
    sea(glass, 164, hues.water, light=0.55)
    with glass.at(106, 152, 1, 14):
        glass.pane(hoop(0, -50, 11, 6), hues.figure(0.3))
        glowing(glass, oval(0, 0, 41), lead=2.2)
        with glass.at(clip=oval(0, 0, 41)):
            for _ in glass.both_sides():
                for cord in "0,-42 28,-16 34,26", "-16,-40 6,-2 16,42", "-34,-24 -20,10 2,42":
                    glass.pane(taper(cord, 3.6, 3.6), hues.figure(0.45), lead=0.7)
        glass.pane(box(-9, -45, 18, 8, 3), hues.figure(0.5))
    sea(glass, 186, hues.water, 106, 0.42)
    birds(glass, (84, 46, 11), (72, 92, 13), (146, 86, 9), ink=hues.figure(0.4))


def star_in_a_bottle(glass: Glass, hues: Hues) -> None:
    halo(glass, 102, 152, hues.sky, (44, 64, 88, 114), 36, light=0.62)
    sea(glass, 168, hues.water)
    with glass.at(104, 152, 1, 28):
        glass.pane(box(-8, -82, 16, 20, 3), WOOD(0.8))
        bottle = "|0,-66! 9,-66! 10,-44 26,-24 27,40! 20,48! 0,48!"
        glass.pane(bottle, hues.figure(0.55), spokes(0, 6, 0, 60, 8, 22), lead=2.1)
        glass.pane(box(-12, -70, 24, 7, 3), hues.figure(0.85))
        sunburst(glass, 0, 6, 24)
    sea(glass, 194, hues.water, 104, 0.62)
    crescent(glass, 84, 46, 12)


def paper_boat(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 108, hues.sky, (26, 46, 70, 98), 34, light=0.85)
    swell(glass, 160, hues.water(0.35), 1)
    for reach, light in (78, 0.5), (58, 0.36), (40, 0.62):
        glass.pane(oval(106, 190, reach, reach * 0.34), hues.water(light), spokes(106, 190, 0, 90, 6, reach), lead=1.1)
    candle(glass, 106, 122, 170, 17, hues.figure)
    with glass.at(106, 190):
        for side in glass.both_sides():
            glass.pane(angular("0,-22 54,-44 30,0"), hues.figure(0.8 - side * 0.14), lead=1.9)
        glass.pane(angular("0,-22 30,0 -30,0"), hues.figure(1), "0,-22 0,0", lead=1.9)
    glass.pane(taper("88,202 106,203 124,202", 5), LAMP(0.7), lit=0.4, lead=1)


def water_lily(glass: Glass, hues: Hues) -> None:
    rays(glass, 106, 156, hues.sky, 18, 130, light=0.75, dark=0.2)
    sea(glass, 172, hues.water, light=0.42)
    for x, y, reach in (106, 186, 50), (142, 210, 24):
        glass.pane(oval(x, y, reach, reach * 0.3), hues.leaf(0.6), spokes(x, y, 0, 60, 10, 8))
    for turns, length, light in ((-20, 20, -56, 56), 68, 0.5), ((0, -38, 38, -80, 80), 53, 0.95):
        for turn in turns:
            with glass.at(106, 180, length / 60, turn):
                ink = down(-60, 0, hues.figure(light - 0.2), hues.figure(light), LAMP(0.85))
                glass.pane("|0,-60! 13,-32 0,0!", ink, flat=0.1, lit=0.15, lead=1.4)
    glowing(glass, "106,138! 119,164 106,181 93,164")
    stars(glass, (106, 98, 9), (84, 44, 6), (142, 92, 5))


def pearl_scallop(glass: Glass, hues: Hues) -> None:
    bands(glass, hues.sky, 0.6, 0.3)
    kelp(glass, hues.leaf, (156, 120))
    hill(glass, 202, hues.dark(0.9))
    for rib in -4, 4, -3, 3, -2, 2, -1, 1, 0:
        with glass.at(106, 178, 1 - abs(rib) * 0.075, rib * 16):
            glass.pane("|0,-82 11,-72 0,0!", down(-82, -10, hues.figure(0.4), hues.figure(1)), flat=0.2, lead=1.4)
    glass.pane("56,176! 106,172 156,176! 138,198 106,204 74,198", hues.figure(0.5), spokes(106, 214, 0, 70, 18), lead=2)
    glass.pane(oval(106, 177, 46, 7), hues.accent(0.7))
    orb(glass, 106, 162, 17)
    beads(glass, hues.water(0.85), (84, 44, 5), (92, 70, 4), (140, 82, 4))


def nautilus(glass: Glass, hues: Hues) -> None:
    bands(glass, hues.sky, 0.5, 0.2, 0.2)
    kelp(glass, hues.leaf, (156, 44))
    for line in "92,166 70,164 56,148", "92,172 70,180 54,170", "94,178 76,194 58,192", "98,182 88,200 72,210":
        glass.pane(taper(line, 10, 7, 0), hues.figure(0.7), lead=1.1)
    glass.pane("112,146! 88,146 74,160! 84,178 104,192!", hues.figure(0.9), lead=1.8)
    # Each chamber is a little smaller than the last.
    for chamber in range(32):
        start, turn = 62 * 0.945**chamber, 98 - chamber * 22
        rim = points_on(coil(108, 132, start, start * 0.945, turn, turn - 22), 6)
        ink = LAMP(0.36 + chamber * 0.018) if chamber % 2 else LAMP(0.96)
        glass.pane(polygon([*rim, (108, 132)]), ink, lit=0.15 + chamber * 0.02, lead=1.2)
    glass.pane("106,140! 84,142 68,156! 86,160 103,162!", hues.accent(0.7))
    eye(glass, 92, 170, 4.4)
    orb(glass, 108, 132, 8)
    beads(glass, hues.water(0.85), (84, 44, 5), (72, 88, 4), (62, 110, 3))


def sea_star(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 144, hues.sky, (30, 50, 70, 94), 40, 24, light=0.7)
    for x, y, radius in (150, 206, 15), (124, 216, 11), (68, 210, 13), (156, 92, 9):
        glass.pane(oval(x, y, radius, radius * 0.75), hues.figure(glass.between(0.1, 0.6)))
    for arm in range(5):
        with glass.at(106, 144, 1, arm * 72 + 12):
            glass.pane("0,0! -14,-19! -7,-38 4,-56 10,-53 9,-36 14,-19!", down(-56, 0, LAMP(0.4), LAMP(0.72)), lit=0.3)
            for spot in (0, -17, 4), (1, -30, 3.2), (4, -42, 2.4):
                glass.paint(oval(*spot), LAMP(1))
    orb(glass, 106, 144, 7)


def crystals(glass: Glass, hues: Hues) -> None:
    rays(glass, 106, 190, hues.sky, 22, 150, light=0.75, dark=0.25)
    prisms = (82, -32, 0.6), (132, 30, 0.66), (92, -14, 0.82), (122, 16, 0.8), (106, 2, 1.06), (130, 48, 0.4)
    for x, turn, size in prisms:
        tone = part(LAMP, 0.25, 1) if size > 1 or size < 0.5 else hues.accent
        with glass.at(x, 204, size, turn):
            glass.pane(angular("|0,-116 16,-92 12,0 0,0"), linear(-16, 0, 16, 0, tone(0.8), tone(0.2)), lit=0.2)
            glass.pane(angular("|0,-116 7,-88 5,0 0,0"), down(-116, 0, tone(1), tone(0.6)), lit=0.4, lead=1.1)
            glass.lead("M-16 -92 L-7 -88 L7 -88 L16 -92", 1)
    rock(glass, "50,226 62,204 88,198 108,204 134,196 156,206 170,226", hues.dark)
    glass.lamp(108, 140, 50, 0.25)
    stars(glass, (76, 96, 7), (146, 94, 6), (84, 42, 6))


def hourglass(glass: Glass, hues: Hues) -> None:
    halo(glass, 106, 144, hues.sky, (46, 66, 90), 30, light=0.6)
    with glass.at(106, 144):
        glass.pane("|0,-54! 26,-54! 27,-28 5,0 27,28 26,54! 0,54!", hues.figure(0.5), "0,-54 0,-30", lead=2)
        glowing(glass, "|0,-28 25,-33! 20,-20 3,-3! 0,-3!", lead=1.1)
        glowing(glass, "|0,26! 12,38 26,46! 26,54! 0,54!", lead=1.1)
        glass.trace("0,-3 0,27", 2.4, LAMP(0.9), 1)
        for _ in glass.both_sides():
            glass.pane(taper("36,-56 36,56", 7, 4, 9, 4, 7), WOOD(0.65), "30,-20 42,-20;30,20 42,20", lead=1.3)
        for y in -64, 54:
            glass.pane(box(-44, y, 88, 10, 4), WOOD(0.6), "-15,-70 -15,70;15,-70 15,70", lead=1.9)
    crescent(glass, 84, 44, 12)
