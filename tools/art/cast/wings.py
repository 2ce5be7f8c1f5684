"""The Night Court's fliers."""

from tools.art.cast.features import (
    AMBER_EYE,
    CREAM,
    GREEN,
    JET,
    RUST,
    SLATE,
    SNOW,
    SOOT,
    TAWNY,
    chain,
    eye,
    feathers,
    locks,
    marking,
)
from tools.art.colour import LAMP, PEARL, down, linear, part, radial, ramp
from tools.art.glass import Glass
from tools.art.shapes import along, minus, oval, spokes, star, taper


def owl(glass: Glass) -> None:
    glass.pane("|0,0 52,10 66,56 68,104! 0,104!", TAWNY(0.5))
    for y, outermost in ((88, 33), (70, 44), (52, 33), (34, 44)):
        feathers(glass, y, range(-outermost, outermost + 1, 22), part(TAWNY, 0.25, 1))
    for _ in glass.both_sides():
        locks(glass, "58,26 74,56 72,96;46,44 54,72 46,104;50,16 62,48 56,86", 19, part(TAWNY, 0.2, 0.4))
    chain(glass, "-44,40 0,60 44,40")
    glass.pane("|0,-56 34,-52 57,-28 60,4 40,32 0,42", TAWNY(0.32), lead=2)
    glass.fur(0, 0, 110, 8, CREAM, 0.55)
    for _ in glass.both_sides():
        disc = "2,-16! 22,-36 46,-34 55,-6 44,22 20,30 2,18!"
        glass.pane(
            disc, radial(25, -8, 36, RUST(0.55), TAWNY(0.8), CREAM), spokes(26, -7, 14, 50, 7, 8), lead=1.7, flat=0
        )
        glass.fur(26, -7, 80, 10, TAWNY(0.1), 0.3)
        glass.pane(oval(26, -8, 15), LAMP(0.55), lit=0.35)
        eye(glass, 26, -8, 14, part(LAMP, 0.2, 0.9), pupil=0.6)
        tuft = "0,-2! 11,-32 38,-54 60,-74! 57,-57! 64,-58! 53,-34 40,-21 22,-16"
        glass.pane(tuft, linear(0, -10, 58, -66, CREAM, TAWNY(0.6), TAWNY(0.15)), lead=1.7, flat=0)
        glass.brush("16,-26 38,-42 55,-62;30,-24 44,-32 54,-46", 2.2, alpha=0.6)
    glass.pane("|0,-8! 7,4 5,16 0,28!", linear(-6, 0, 6, 0, SLATE(0.55), SLATE(0.05)), flat=0)


def raven(glass: Glass) -> None:
    """Shaggy at the throat, with a stolen light."""
    sheen = ramp("#181840 #282c6c #1c5488 #443890")
    body = "-24,-40! -4,-56 24,-54 44,-30 52,6 84,54! 70,104! -10,104! -22,66 -28,20 -24,-8!"
    glass.pane(body, linear(-20, -50, 30, 60, JET(0.56), JET(0.26)), "-24,-8 8,-6 28,-24 32,-48", lead=2, flat=0.2)
    glass.fur(-50, -40, 120, 13, JET(0.9), 0.4)
    locks(
        glass, "-14,30 -24,48 -22,70;0,28 -6,50 -4,74;-18,12 -29,30 -33,50;-4,8 -14,30 -15,52", 13, part(JET, 0.25, 0.5)
    )
    locks(glass, "-18,-8 -30,8 -38,24;-8,-8 -19,12 -25,34;6,-6 1,14 -4,36", 12, part(JET, 0.3, 0.55))
    locks(
        glass,
        "50,20 68,44 86,74;12,54 24,78 46,104;38,30 54,56 72,88;22,32 34,60 58,94;34,6 50,30 64,62;18,12 28,38 44,66",
        20,
        sheen,
    )
    glass.trace("M-71 -10 L-68 8", 1.6, SOOT, 1)
    glass.pane(star(-67, 16, 13, 6), LAMP(0.95), lead=1.2, lit=0.7)
    glass.pane("-20,-24! -76,-14! -52,-7 -20,-7!", JET(0.35))
    glass.pane(
        "-18,-44! -50,-42 -72,-30 -83,-11! -56,-20 -14,-19!", down(-44, -16, SLATE(0.5), JET(0.2)), lead=1.8, flat=0
    )
    glass.pane("-16,-47! -34,-45 -50,-38! -37,-35! -42,-30! -14,-26!", JET(0.35), lead=0.8)
    eye(glass, 0, -32, 6.5, AMBER_EYE, "-8,-31! -1,-38 9,-34! 1,-26")


def heron(glass: Glass) -> None:
    """Grey, with a kinked neck and a black plume, among bulrushes."""
    for x, top in ((-66, 4), (-50, 22)):
        glass.lead(f"{x + 2},100 {x},{top - 8}", 1.8)
        glass.pane(oval(x, top + 14, 5, 14), RUST(0.25), lead=1.1)
    locks(glass, "-62,96 -70,56 -84,28;-54,100 -58,72 -57,46;-48,104 -42,78 -36,56", 9, part(GREEN, 0.5, 0.75))
    for plume in ("16,-60 48,-56 78,-30", "18,-54 46,-40 62,-10"):
        glass.pane(taper(plume, 10, 7, 0), JET(0.25), lead=1)
    neck = (
        "-24,-53! -9,-68 16,-67 32,-46 27,-18 10,6 8,24 32,38! 40,104! -10,104! "
        "-25,56 -30,22 -18,-8 0,-27! -10,-33 -26,-36!"
    )
    glass.pane(
        neck,
        linear(-24, 0, 26, 10, SNOW, SLATE(0.88), SLATE(0.62)),
        "0,-27 14,-30 30,-28;14,-30 -6,6 -9,36 6,60",
        lead=2,
        flat=0.15,
    )
    glass.brush("-8,-14 -13,-3;-15,-2 -19,9;-20,11 -22,22;-22,25 -21,36", 3.2, JET(0.15))
    locks(glass, "-22,40 -29,66 -32,92;-14,40 -17,66 -18,96;-5,42 -4,68 -4,100", 12, part(PEARL, 0.8, 1))
    glass.pane("4,56 24,32 56,36 92,70! 70,104! 14,104!", SLATE(0.45), lead=2)
    locks(glass, "46,40 68,54 88,84;12,62 32,78 50,108;32,48 54,64 74,94;16,44 38,58 58,90", 17, part(SLATE, 0.4, 0.68))
    glass.pane("6,62! 10,44 24,34! 20,50", JET(0.25), lead=1)
    marking(glass, neck, "-12,-55! 2,-64 20,-66! 36,-48! 10,-51", JET(0.2))
    bill = "-22,-55! -54,-43 -85,-26! -52,-30 -17,-35! -14,-45!"
    glass.pane(bill, down(-52, -30, LAMP(0.72), LAMP(0.42)), "-85,-26 -48,-37 -14,-43", lead=1.5, flat=0, lit=0.2)
    eye(glass, -5, -49, 5, AMBER_EYE, "-11,-48! -6,-54 3,-51! -4,-44")


def _feeler(glass: Glass) -> None:
    shaft = "3,-34 11,-56 30,-72"
    glass.pane(taper(shaft, 16), LAMP(0.62), lead=1, lit=0.3)
    glass.brush(shaft, 2)
    for spot, across in zip(*next(along(shaft, 11)), strict=True):
        ends = (spot - across * 8, spot + across * 8)
        glass.shade(taper(" ".join(f"{x},{y}" for x, y in ends), 1.1), SOOT, 0.6, 0)


def moth(glass: Glass) -> None:
    """A moon moth: tailed wings, a furred body and feathered feelers."""
    wing = ramp("#1c7c6c #68d0a8 #bcf4cc #fffce8")
    for _ in glass.both_sides():
        hind = "3,-2! 40,0 58,20 48,42 35,56 36,84! 22,70 15,48 4,26"
        glass.pane(hind, down(0, 80, wing(0.72), wing(0.3)), "4,2 54,32;4,6 24,40 30,66", lead=1.8)
        glass.fur(0, -8, 40, 14, alpha=0.2)
        glass.pane(oval(34, 24, 8.5), LAMP(0.62), lead=1.1, lit=0.6)
        glass.paint(oval(34, 24, 3.2))
        fore = "3,-22! 30,-42 62,-52 79,-45 76,-22 60,4 30,8 4,0!"
        glass.pane(
            fore,
            radial(0, -8, 88, wing(1), wing(0.72), wing(0.3)),
            "4,-10 44,-16 76,-20;4,-4 34,-3 60,4;66,-50 63,-24 48,8",
            lead=1.9,
        )
        glass.fur(0, -8, 60, 14, alpha=0.2)
        marking(glass, fore, "0,-15! 30,-34 60,-43 84,-40! 70,-66! 0,-40!", "#b0508c")
        glass.pane(oval(42, -18, 11, 10), LAMP(0.66), lead=1.2, lit=0.7)
        glass.paint(minus(oval(42, -18, 6.5), oval(44, -21, 5)))
        _feeler(glass)
    glass.pane("|0,-8 11,4 9,26 0,44!", PEARL(0.78), "-12,10 0,14 12,10;-12,20 0,24 12,20;-12,29 0,33 12,29")
    glass.pane("|0,-28 11,-25 16,-14! 13,-13! 14,-3! 9,-5! 7,4! 4,0! 0,8!", SNOW, lead=1.3)
    glass.fur(0, -34, 40, 8, TAWNY(0.3))
    glass.pane(oval(0, -31, 9.5, 8), CREAM, lead=1.1)
    for x in (-5.5, 5.5):
        glass.paint(oval(x, -31, 3, 3.6))
