"""The islands of the third reach: ice and snow."""

from tools.art.colour import LAMP, PEARL, WOOD, Tone, down, part
from tools.art.glass import Glass
from tools.art.scenery.built import courses, window
from tools.art.scenery.fire import blaze, glowing, orb
from tools.art.scenery.land import rock
from tools.art.scenery.sky import stars, sunburst
from tools.art.shapes import angular, arch, box, coil, oval, polygon, spokes, taper
from tools.art.voyage.shore import HEATHER, ICE, JADE, RED, SLATE, TEAL, VIOLET, cap, lamp_post, smoke, steps, surf

SNOW = part(ICE, 0.6, 1)


def _snowy_pine(glass: Glass, x: float, foot: float, height: float) -> None:
    for lift, size in (0, 1), (0.26, 0.78), (0.5, 0.56):
        with glass.at(x, foot - lift * height, size * height / 80):
            glass.pane("|0,-66! 10,-30 27,0! 0,-3", JADE(0.35), "0,-66 0,0", lead=1.2)
            glass.pane("|0,-66! 9,-34 19,-14! 9,-20! 0,-12!", SNOW(0.9), lead=1)


def _shard(glass: Glass, x: float, top: float, half: float, lean: float, tone: Tone) -> None:
    with glass.at(x, 0, 1, lean):
        for side in -1, 1:
            facet = [(0, top), (side * half, top + half * 2.4), (side * half * 0.8, 2), (0, 2)]
            glass.pane(polygon(facet), tone(0.6 - side * 0.26), f"0,{top * 0.45} {side * 20},{top * 0.45 - 12}")


def snowhouse(glass: Glass) -> None:
    _snowy_pine(glass, 58, -18, 66)
    smoke(glass, -12, -82)
    dome = "-64,-18! -50,-62 -12,-82 26,-62 40,-18!"
    glass.pane(dome, down(-82, -18, SNOW(1), SNOW(0.2)), courses(-82, -18, 16, 22), lead=2, lit=0.1)
    glass.pane(arch(-33, -58, 42, 40, 22), SNOW(0.8), spokes(-12, -30, 0, 40, 10))
    glowing(glass, arch(-24, -49, 24, 31, 14))
    lamp_post(glass, -76, -16, 26)
    rock(glass, "-90,4 -86,-16 -30,-18 40,-18 82,-16 90,4", part(ICE, 0.1, 0.7))
    cap(glass, "-88,-16 -30,-21 40,-21 85,-16", 6, SNOW)
    surf(glass, -80, 80)


def fang(glass: Glass) -> None:
    for x, top, half, lean, tone in (
        (-46, -58, 12, -26, VIOLET),
        (44, -66, 13, 24, TEAL),
        (-24, -98, 15, -13, ICE),
        (24, -90, 14, 12, HEATHER),
        (0, -138, 19, 1, ICE),
    ):
        _shard(glass, x, top, half, lean, tone)
    glowing(glass, angular("1,-84 12,-62 1,-38 -10,-62"), "1,-84 1,-38")
    rock(glass, "-70,4 -56,-12 -30,-8 -8,-20 20,-10 50,-16 70,4", part(ICE, 0.3, 1))
    stars(glass, (-46, -112, 7), (48, -108, 6))
    surf(glass, -64, 64)


def moot(glass: Glass) -> None:
    stone = part(PEARL, 0.1, 0.7)
    for corners in "-80,-14 -78,-48 -68,-60 -58,-50 -56,-18", "56,-18 58,-54 70,-62 78,-46 80,-14":
        rock(glass, corners, SLATE)
    blaze(glass, 0, -26, 0.54)
    for corners in "-46,-20 -42,-56 -40,-88 -22,-88 -24,-54 -22,-20", "22,-20 24,-56 22,-88 40,-88 44,-54 46,-20":
        rock(glass, corners, stone)
    rock(glass, "-50,-84 -46,-104 -4,-108 44,-104 50,-86", stone)
    cap(glass, "-48,-104 -4,-111 47,-104", 5, SNOW)
    for x in -33, 33:
        glass.trace(coil(x, -58, 1.5, 7, 0, 620), 1.6, RED(0.4))
    rock(glass, "-90,4 -84,-14 -40,-24 40,-24 84,-14 90,4", SLATE)
    cap(glass, "-87,-14 -40,-26 40,-26 87,-14", 7, SNOW)
    surf(glass, -80, 80)


def watch(glass: Glass) -> None:
    with glass.at(-8, -88, 1, -38):
        for start, end, half, tone in (0, 34, 5, TEAL), (32, 52, 7.5, LAMP):
            glass.pane(box(start, -half, end - start, half * 2), down(-half, half, tone(0.9), tone(0.4)), flat=0)
    glass.pane(box(-38, -80, 52, 36), PEARL(0.8), courses(-80, -44, 12, 17), lead=1.9)
    glass.pane("-41,-80! -32,-102 -12,-110 8,-102 17,-80!", VIOLET(0.6), "-12,-110 -24,-80;-12,-110 0,-80", lead=1.9)
    window(glass, -12, -60, 15, 24)
    sunburst(glass, 54, -124, 14)
    _snowy_pine(glass, 44, -24, 44)
    rock(glass, "-78,4 -62,-22 -50,-46 22,-46 32,-26 60,-22 76,4", SLATE)
    cap(glass, "-54,-44 -14,-49 25,-44", 6, SNOW)
    cap(glass, "31,-26 46,-27 63,-21", 5, SNOW)
    steps(glass, -26, 4, 7, 2.2, LAMP)
    surf(glass, -70, 70)


def hall(glass: Glass) -> None:
    _snowy_pine(glass, -64, -14, 74)
    _snowy_pine(glass, 66, -14, 60)
    with glass.at(0, -18, 0.88):
        for top, reach in (-58, 50), (-94, 36), (-126, 20):
            glass.pane(box(-reach * 0.72, top + 26, reach * 1.44, 34 if reach > 40 else 14), WOOD(0.55), lead=1.4)
            for _ in glass.both_sides():
                horn = f"{reach - 6},{top + 26} {reach + 4},{top + 20} {reach + 5},{top + 10}"
                glass.pane(taper(horn, 6, 4, 1), LAMP(0.5), lead=1)
            ridge = reach * 0.5 if reach > 30 else 0.5
            roof = f"|0,{top}! {ridge},{top}! {reach * 0.7},{top + 17} {reach},{top + 28}! 0,{top + 28}!"
            glass.pane(roof, RED(0.5), courses(top, top + 28, 14, 18), lead=1.9)
        for x, y, width, height in (0, -14, 18, 30), (-24, -16, 9, 15), (24, -16, 9, 15), (0, -74, 12, 20):
            window(glass, x, y, width, height)
    rock(glass, "-90,4 -84,-12 -40,-16 40,-16 84,-12 90,4", SLATE)
    cap(glass, "-87,-12 -40,-19 40,-19 87,-12", 6, SNOW)
    surf(glass, -80, 80)


def palace(glass: Glass) -> None:
    glass.pane(box(-62, -46, 124, 34), ICE(0.45), courses(-46, -12, 12, 20))
    for x, top, half in (-62, -74, 10), (62, -80, 10), (-31, -108, 12), (31, -102, 12), (0, -134, 16):
        glass.pane(box(x - half, top + half * 2.6, half * 2, -top - half * 2.6 - 10), SNOW(0.6), f"{x},{top} {x},0")
        spire = f"{x},{top}! {x + half * 0.5},{top + half * 1.6} {x + half + 3},{top + half * 2.7}!"
        mirrored = f"{x - half - 3},{top + half * 2.7}! {x - half * 0.5},{top + half * 1.6}"
        glass.pane(f"{spire} {mirrored}", HEATHER(0.6), f"{x},{top} {x},0")
        window(glass, x, top + half * 4, half * 0.85, half * 1.5)
    window(glass, 0, -29, 20, 32)
    orb(glass, 0, -135, 4)
    rock(glass, "-88,4 -80,-14 -30,-12 30,-12 80,-14 88,4", part(ICE, 0.1, 0.8))
    glass.pane(oval(0, -9, 22, 4), LAMP(0.65), lit=0.3, lead=1.1)
    surf(glass, -80, 80)


ISLANDS = {"snowhouse": snowhouse, "fang": fang, "moot": moot, "watch": watch, "hall": hall, "palace": palace}
