"""Charms that are a fisher's or a glasswright's gear."""

from tools.art.backgrounds import halo, rays
from tools.art.charms.tones import BONE, COPPER, GREEN, ICE, RED, ROSE, SEA, SLATE, TEAL, VIOLET, waves
from tools.art.colour import LAMP, NIGHT, PEARL, WOOD, down, linear, radial
from tools.art.glass import Glass
from tools.art.lights import spark
from tools.art.scenery.built import courses
from tools.art.scenery.fire import blaze, glowing, orb
from tools.art.scenery.sky import beads, stars
from tools.art.shapes import angular, arch, box, hoop, oval, polar, spokes, star, taper, union


def deep_creel(glass: Glass) -> None:
    halo(glass, 0, -20, TEAL, (62, 90, 120), 50, light=0.36, dark=0.12)
    glass.pane(taper("-52,-18 -44,-64 0,-84 44,-64 52,-18", 12, 12), WOOD(0.75), spokes(0, -26, 30, 80, 14), lead=2)
    for x, y, turn, tone in (-34, -36, -24, RED), (34, -36, 24, SEA), (0, -44, 0, LAMP):
        with glass.at(x, y, 1, turn):
            facets = spokes(0, 0, 12, 30, 6, 30)
            glass.pane(
                star(0, 0, 25, 25, 3), linear(-16, -20, 16, 16, tone(0.85), tone(0.45)), facets, lit=0.3, lead=1.8
            )
            glass.pane(star(0, 0, 13, 13, 3), tone(0.8), lit=0.5, lead=1)
    glass.lamp(0, -44, 44, 0.3)
    body = "|0,-18! 62,-18! 62,26 44,82! 0,86"
    glass.pane(body, WOOD(0.6), lead=2.2)
    with glass.at(clip=body):
        for row in range(5):
            for column in range(-3, 4):
                across = (column * 30 + row % 2 * 15) * (1 - row * 0.05)
                glass.pane(
                    box(across - 17, -12 + row * 20, 34, 21, 9), WOOD(1 - abs(across + 14) / 260 - row * 0.03), lead=1.1
                )
    glass.pane(box(-71, -26, 142, 18, 9), COPPER(0.66), *(f"{x},-28 {x - 10},-6" for x in range(-50, 70, 18)), lead=2)


def wide_net(glass: Glass) -> None:
    halo(glass, 0, 10, NIGHT, (50, 84, 120), 60, light=0.55, dark=0.25)
    bag = "-104,-52! -50,-42 0,-39 50,-42 104,-52! 78,34 0,86 -78,34"
    glass.pane(bag, radial(0, 10, 110, TEAL(0.6), TEAL(0.25)), lead=2)
    with glass.at(clip=bag):
        for _ in glass.both_sides():
            for x in range(-150, 100, 42):
                glass.pane(taper(f"{x},-56 {x + 44},22 {x + 112},92", 6, 6), BONE(0.85), lead=0.8)
    glass.pane(taper("-104,-52 -78,34 0,86 78,34 104,-52", 7, 7), BONE(0.7), lead=1.4)
    glass.pane(taper("-104,-54 -50,-43 0,-40 50,-43 104,-54", 9, 9), BONE(0.7), lead=1.4)
    for x, y, tone in (-66, -52, RED), (-22, -46, LAMP), (22, -46, GREEN), (66, -52, SEA):
        glass.pane(oval(x, y, 20), radial(x - 6, y - 7, 27, tone(1), tone(0.52)), lit=0.4, flat=0.1, lead=1.9)
    glass.lamp(-22, -46, 40, 0.3)


def sea_chest(glass: Glass) -> None:
    rays(glass, 0, -6, VIOLET, 16, 120, light=0.75, dark=0.25)
    waves(glass, 66, SEA(0.45), SEA(0.3))
    lid = "|0,-66 52,-64 72,-46 77,-18! 0,-18!"
    glass.pane(lid, down(-66, -18, COPPER(0.75), COPPER(0.42)), courses(-50, -20, 16), lead=2.2)
    glass.pane(box(-72, -18, 144, 13), LAMP(0.9), lit=1)
    glass.pane(box(-77, -6, 154, 74, 4), down(0, 70, COPPER(0.6), COPPER(0.3)), courses(18, 60, 25), lead=2.2)
    for _ in glass.both_sides():
        glass.pane("40,-66! 54,-64! 60,-44 61,-18! 45,-18! 44,-44", PEARL(0.8))
        glass.pane(box(45, -6, 16, 74), PEARL(0.65))
        for y in 8, 31, 54:
            glass.paint(oval(53, y, 2.6))
    glowing(glass, "|0,-10! 19,-10! 19,20 0,38!")
    glass.paint(union(oval(0, 6, 6), angular("|0,6 3,6 5,23 0,23")))
    glass.lamp(0, -12, 70, 0.22)


def slow_kiln(glass: Glass) -> None:
    halo(glass, 0, 20, TEAL, (74, 100, 124), 50, light=0.42, dark=0.14)
    glass.pane(taper("2,-74 22,-88 50,-82 74,-92", 12, 20, 14, 0), PEARL(0.7), lead=1.2)
    dome = "|0,-70! 17,-70! 22,-46 58,-14 76,38 78,84! 0,84!"
    glass.pane(dome, linear(-70, 0, 80, 0, BONE(0.85), BONE(0.35)), courses(-48, 84, 22, 34), lead=2.2)
    glass.pane(box(-24, -78, 48, 13, 4), COPPER(0.55), lead=1.8)
    glass.pane(arch(-48, -14, 96, 98, 52), COPPER(0.5), spokes(0, 46, 0, 70, 14), lead=1.8)
    glass.pane(arch(-33, 4, 66, 80, 38), RED(0.3), lead=1.8)
    blaze(glass, 0, 84, 0.8)
    glass.pane(box(-110, 82, 220, 30), SLATE(0.55), courses(82, 100, 30, 40))


def bone_hook(glass: Glass) -> None:
    halo(glass, 0, 10, RED, (40, 70, 100), 50, light=0.5, dark=0.2)
    glass.pane(taper("30,-110 30,-70", 7, 7), WOOD(0.8), lead=1.2)
    hook = union(
        taper("30,-58 36,0 36,44 4,72 -34,56 -44,14", 19, 22, 27, 25, 16), angular("-52,30 -50,-38 -14,20 -38,14")
    )
    cuts = "10,4 60,0;14,42 56,62;-4,50 -8,94;-20,38 -56,58"
    glass.pane(hook, linear(-50, -30, 60, 70, BONE(1), BONE(0.62)), cuts, lead=2.3)
    glass.brush("37,6 35,42 8,68 -26,60", 3, BONE(0.1), 0.5)
    glass.pane(hoop(30, -68, 20, 8), BONE(0.9), lead=2.1)
    for y in -44, -33, -22:
        glass.pane(box(17 + (y + 44) / 10, y, 30, 11, 5), TEAL(0.65), lead=1.2)
    spark(glass, -52, -52, 24, LAMP(0.85))
    glass.lamp(-52, -52, 44, 0.4)


def anchor(glass: Glass) -> None:
    rays(glass, 0, -62, ICE, 18, 170, light=0.85, dark=0.3)
    waves(glass, 62, SEA(0.6), SEA(0.45))
    iron = linear(-60, 0, 70, 0, SLATE(0.72), SLATE(0.4))
    glass.pane(box(-11, -50, 22, 120), iron, "0,-50 0,70", lead=2.2)
    for _ in glass.both_sides():
        glass.pane("0,56! 36,48 56,20! 70,26! 48,66 0,88!", SLATE(0.6), "30,46 44,72", lead=2.2)
        glass.pane(angular("74,-8 84,40 64,28 40,26"), SLATE(0.72), "74,-8 64,28", lead=2.1)
    glass.pane(box(-50, -42, 100, 18, 8), COPPER(0.55), "-16,-44 -16,-20;16,-44 16,-20", lead=2.1)
    glass.pane(oval(0, -67, 23), SLATE(0.6), lead=2.2)
    orb(glass, 0, -67, 12)


def grindstone(glass: Glass) -> None:
    halo(glass, -8, 0, GREEN, (84, 108), 50, light=0.4, dark=0.18)
    glass.pane(union(oval(-20, 0, 62, 70), oval(-4, 0, 62, 70)), BONE(0.25), spokes(-8, 0, 0, 90, 18), lead=2.3)
    glass.pane(oval(0, 0, 62, 70), linear(-50, -60, 50, 60, BONE(0.9), BONE(0.45)), lead=1.8, flat=0.2)
    for turn in range(0, 360, 60):
        with glass.at(turn=turn):
            glass.lead("8,-14 8,-62", 1)
            glass.brush("19,-24 19,-58;30,-30 30,-52", 3, BONE(0), 0.7)
    glass.pane(
        angular("-86,46 76,46 64,92 -74,92"), down(46, 92, COPPER(0.55), COPPER(0.3)), courses(69, 80, 30), lead=2.1
    )
    glass.pane(box(-90, 40, 170, 12, 5), COPPER(0.68), lead=1.8)
    glass.pane(box(-15, -15, 30, 30, 4), SLATE(0.5), lead=1.8)
    glass.pane(taper("0,0 44,22", 12, 10), SLATE(0.72), lead=1.7)
    glass.pane(box(40, 14, 42, 16, 8), RED(0.55), lead=1.8)
    for turn, reach in (-96, 40), (-62, 48), (-28, 52), (8, 44):
        x, y = polar(44, -52, reach, turn)
        glass.pane(taper(f"44,-52 {x},{y}", 2, 13, 0), LAMP(0.65), lit=0.7, lead=1)
    orb(glass, 44, -52, 10)


def harbour_bell(glass: Glass) -> None:
    halo(glass, 0, 0, SEA, (58, 84, 112), 44, light=0.6, dark=0.22)
    glass.pane(box(-110, -92, 220, 19), WOOD(0.6), courses(-92, -80, 30, 70), lead=1.8)
    with glass.at(0, -70, 1, 9):
        glass.pane(hoop(0, 4, 16, 7), LAMP(0.4), lead=1.8)
        glass.pane(oval(8, 136, 15), LAMP(0.4), lead=1.9)
        bronze = linear(-60, 0, 60, 0, LAMP(0.5), LAMP(0.95), LAMP(0.6), LAMP(0.28))
        flutes = "-12,16 -19,70 -28,124;12,16 19,70 28,124"
        glass.pane("|0,14 26,22 40,52 46,88 66,116! 0,122", bronze, flutes, lead=2.3, lit=0.15, flat=0.35)
        glass.pane(taper("-40,56 0,60 40,56", 11, 11), TEAL(0.6), "0,50 0,70;-20,50 -20,70;20,50 20,70", lead=1.3)
        glass.pane(taper("-69,116 0,123 69,116", 14, 14), bronze, lead=2, flat=0.2)
        glass.lamp(-10, 84, 50, 0.2)
    for _ in glass.both_sides():
        glass.pane(taper("66,-46 78,-20 80,8", 8), ICE(0.8), lead=1)


def ember_pot(glass: Glass) -> None:
    rays(glass, 0, -10, RED, 16, 120, light=0.62, dark=0.2)
    blaze(glass, -30, 8, 0.7)
    blaze(glass, 32, 8, 0.62)
    blaze(glass, 0, 10, 1.08)
    for _ in glass.both_sides():
        glass.pane(taper("34,60 48,92", 20, 11), SLATE(0.5), lead=2)
        glass.pane(hoop(68, 24, 17, 9), PEARL(0.55), lead=1.8)
    belly = radial(-24, 24, 80, SLATE(0.8), SLATE(0.3))
    glass.pane("|0,4! 54,4! 66,34 46,68 0,80", belly, "-26,4 -34,40 -18,80;26,4 34,40 18,80", lead=2.3)
    glass.pane(box(-64, -4, 128, 15, 7), PEARL(0.6), lead=2)
    glass.pane(angular("-11,28 11,28 21,43 11,58 -11,58 -21,43"), RED(0.62), lit=0.5)
    beads(glass, LAMP(0.8), (-60, -50, 5), (56, -58, 6), (70, -30, 4))


def drift_bottle(glass: Glass) -> None:
    halo(glass, 0, 0, ROSE, (56, 84, 112), 50, light=0.9, dark=0.45)
    waves(glass, 34, SEA(0.62), SEA(0.5))
    with glass.at(-4, 6, 1.32, 38):
        glass.pane(box(-9, -82, 18, 20, 3), WOOD(0.8), lead=1.8)
        body = "|0,-64! 10,-64! 11,-42 28,-22 29,46! 22,54! 0,54!"
        glass.pane(body, linear(-30, 0, 30, 0, GREEN(0.72), GREEN(0.36)), "-30,-18 0,-24 30,-18;-30,42 30,42", lead=2.3)
        glass.pane(box(-14, -69, 28, 9, 4), GREEN(0.75), lead=1.8)
        glowing(glass, box(-13, -14, 26, 52, 5), "5,-14 5,38")
        glass.pane(box(-14, 8, 28, 8), RED(0.5), lead=1.1)
        glass.brush("-21,-16 -23,10 -22,36", 4, "#fff", 0.7)
    waves(glass, 68, SEA(0.42), SEA(0.3))
    stars(glass, (-58, -54, 13))


SUBJECTS = (
    deep_creel,
    wide_net,
    sea_chest,
    slow_kiln,
    bone_hook,
    anchor,
    grindstone,
    harbour_bell,
    ember_pot,
    drift_bottle,
)
