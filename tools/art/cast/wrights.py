"""The badger, the hedgehog and the bear, who are glasswrights."""

from tools.art.backgrounds import swell
from tools.art.cast.features import (
    AMBER_EYE,
    CREAM,
    DARK_EYE,
    GREEN,
    JET,
    PEAT,
    RUST,
    SLATE,
    SNOW,
    SOOT,
    TAWNY,
    eye,
    locks,
    marking,
    mouth,
    nose,
)
from tools.art.colour import PEARL, down, linear, part, radial, ramp
from tools.art.glass import Glass
from tools.art.shapes import oval, polar, taper


def badger(glass: Glass) -> None:
    glass.pane("|0,0 56,6 78,54 84,104! 0,104!", SLATE(0.4))
    for _ in glass.both_sides():
        locks(
            glass,
            "62,46 70,70 60,98;44,50 50,78 40,104;58,6 76,30 80,62;46,18 60,44 58,76",
            20,
            part(SLATE, 0.34, 0.56),
        )
    glass.pane("|0,20 40,24 34,66 16,104! 0,104!", JET(0.25), lead=1.2)
    glass.fur(0, 0, 50, 14, JET(0.9), 0.4)
    for _ in glass.both_sides():
        glass.pane(oval(49, -45, 15), SNOW, lead=2)
        glass.pane(oval(47, -41, 10.5), JET(0.2), lead=0.8)
    head = "|0,-59 32,-53 55,-28 67,2! 61,3! 60,17! 54,16! 38,36 19,59 0,70"
    glass.pane(head, radial(0, 0, 70, SNOW, PEARL(0.72)), lead=2, flat=0)
    glass.fur(0, 60, 110, 11, SLATE(0.3))
    for _ in glass.both_sides():
        marking(glass, head, "17,-62! 13,-14 7,44! 18,43! 37,8 57,-36! 42,-62!", JET(0.2))
        glass.fur(0, 60, 40, 11, JET(0.8))
        glass.paint(oval(25, 0, 9, 7), SLATE(0.6), 0.55, 1.6)
        eye(glass, 25, 0, 5.6, RUST, "18,2! 23,-4 33,-3! 27,5")
    nose(glass, 0, 51, 14)
    mouth(glass, 60, 4, 8)


def hedgehog(glass: Glass) -> None:
    glass.pane(oval(14, 16, 56), PEAT(0.25), lead=2)
    for reach, step, light in ((52, 10, 0.25), (37, 13, 0.35), (21, 18, 0.42), (6, 30, 0.5)):
        for angle in range(75, -150, -step):
            with glass.at(*polar(10, 12, reach, angle), glass.between(0.92, 1.08), angle * 0.86 + 8):
                spine = linear(-2, 0, 28, 0, PEAT(light - 0.1), PEAT(light + 0.2), TAWNY(0.7), CREAM)
                glass.pane("-8,-7! 12,-5 33,0! 12,5 -8,7!", spine, lead=0.7, flat=0)
    for x in (-22, 26):
        glass.pane(f"{x},50! {x + 16},50! {x + 14},72! {x - 10},72! {x - 2},64", PEAT(0.4), lead=1.2)
    face = "-78,16! -58,6 -42,-16 -30,-26! -27,-19! -16,-24! -15,-15! -4,-14! 6,6 10,30 46,56! 4,62 -28,50 -56,32"
    glass.pane(face, radial(-16, 16, 60, CREAM, TAWNY(0.55)), "-34,48 -12,36 6,12", lead=1.8, flat=0)
    glass.fur(-80, 16, 150, 10, PEAT(0.3))
    glass.shade(taper("-80,17 -56,14 -34,4", 20, 16, 12), PEAT(0.35), 0.7, 4)
    glass.pane(oval(-3, -5, 8.5, 10.5), TAWNY(0.6), lead=1.2)
    glass.paint(oval(-4, -4, 4, 6), PEAT(0.3))
    eye(glass, -36, 5, 6.2, DARK_EYE)
    glass.pane(oval(-77, 15, 7), SOOT, lead=1)
    glass.paint(oval(-79, 12, 2, 1.4), "#fff", 0.7)
    glass.brush("-68,25 -57,27 -46,30", 1.8)
    swell(glass, 69, GREEN(0.45), 2, 80, 44, -120, 120)


def bear(glass: Glass) -> None:
    """Old and unforgiving: frost on his brows and muzzle, and a scar."""
    coat = ramp("#140806 #40200f #744020 #b07438 #e8c488")
    glass.pane("|0,-20 62,0 88,48 90,104! 0,104!", coat(0.26), "0,60 0,104", lead=2, flat=0)
    glass.fur(0, -30, 260, 15, coat(0.85), 0.35)
    for _ in glass.both_sides():
        glass.pane("28,-54! 38,-70 55,-68 62,-52 52,-34!", coat(0.52), lead=2)
        glass.fur(30, -20, 30, 9, CREAM, 0.4)
        glass.pane("38,-50! 44,-61 53,-57 50,-41!", coat(0.12), lead=0.7)
    head = "|0,-60 27,-57 49,-38 62,-10 72,14! 66,13! 66,32! 60,28! 54,47! 49,42! 28,60 0,70"
    glass.pane(head, radial(0, -22, 84, coat(0.74), coat(0.56), coat(0.34)), lead=2.1, flat=0.1)
    glass.fur(0, 14, 260, 12)
    glass.fur(0, 14, 150, 11, CREAM, 0.35)
    for _ in glass.both_sides():
        cheek = "10,-12! 26,-22 45,-22! 47,0 38,22 22,38!"
        glass.pane(cheek, radial(24, -12, 36, coat(0.22), coat(0.5), coat(0.62)), lead=0.9, flat=0)
        glass.fur(4, -10, 50, 9, CREAM, 0.3)
        eye(glass, 26, -12, 4.8, AMBER_EYE, "19,-9! 24,-15 35,-17! 29,-8", pupil=0.5)
        brow = "9,-12! 15,-23 30,-29 48,-28! 43,-24! 47,-20! 28,-20"
        glass.pane(brow, linear(10, 0, 44, 0, coat(0.75), PEARL(0.8)), lead=0.7, flat=0)
        glass.fur(0, -10, 24, 8, alpha=0.4)
    glass.pane(oval(0, 54, 17, 11), PEARL(0.62), lead=1.1)
    glass.fur(0, 30, 24, 7)
    muzzle = "|0,-20 9,-13 14,6 23,27 25,44 21,55! 10,52 0,50!"
    glass.pane(muzzle, down(-18, 46, coat(0.66), coat(0.9), PEARL(0.82)), flat=0, lead=1.2)
    glass.fur(0, 30, 80, 8)
    glass.lead("0,-60 0,-20", 0.9)
    glass.brush("33,-4 38,8 36,22;40,-6 45,5 44,16", 2.6, TAWNY(0.92), 0.85)
    nose(glass, 0, 30, 17)
    glass.trace("M0 41 L0 50", 2, SOOT, 1)
