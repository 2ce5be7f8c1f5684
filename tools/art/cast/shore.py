"""The Night Court's beasts of the water."""

from tools.art.cast.features import (
    CREAM,
    DARK_EYE,
    JET,
    PEAT,
    SLATE,
    SNOW,
    SOOT,
    TAWNY,
    chain,
    eye,
    marking,
    spots,
    waves,
    whiskers,
)
from tools.art.colour import down, linear
from tools.art.glass import Glass
from tools.art.shapes import oval, taper


def _salmon(glass: Glass) -> None:
    glass.pane("24,0! 43,-14! 39,0! 43,14!", SLATE(0.6), lead=1.2)
    glass.pane("-6,-8! 6,-17! 12,-6!", SLATE(0.5), lead=1)
    body = "-36,1! -18,-10 6,-9 29,-3! 29,3! 6,10 -18,10"
    glass.pane(body, down(-10, 8, "#5c94c0", "#e0f0f8", "#ffc8b8"), "-21,-11 -17,0 -21,11", lead=1.4, flat=0, lit=0.1)
    glass.paint(oval(-27, -1, 2), SOOT)


def otter(glass: Glass) -> None:
    """Upright on a stone, with a paw on the catch."""
    glass.pane(
        taper("36,62 66,46 73,12 56,-32", 32, 26, 17, 1), linear(40, 60, 80, 0, PEAT(0.42), PEAT(0.62)), lead=2, flat=0
    )
    glass.fur(50, 90, 50, 10)
    body = (
        "-72,-46 -66,-55 -50,-59 -36,-68 -12,-70 8,-60 17,-38 21,-14 37,4 53,26 55,56 42,76! -26,76! "
        "-33,42 -32,10 -29,-12 -37,-23 -55,-27 -68,-35"
    )
    glass.pane(
        body, linear(-20, -50, 50, 50, PEAT(0.68), PEAT(0.55), PEAT(0.4)), "-8,-36 6,-38 16,-48", lead=2.1, flat=0.1
    )
    glass.fur(-70, -70, 170, 9)
    glass.brush("-44,-59 -30,-65 -10,-66;10,-48 14,-30 18,-12 36,9", 4, PEAT(1), 0.55)
    throat = "-76,-46! -58,-48 -42,-43 -22,-43 -8,-34 -7,-12 -10,20 -20,52! -50,52! -76,-10!"
    marking(glass, body, throat, down(-44, 44, CREAM, TAWNY(0.85), TAWNY(0.55)))
    glass.fur(-70, -60, 60, 9, PEAT(0.4))
    glass.pane(
        "54,40 46,22 26,22 14,42 18,62 4,68 6,76! 46,76!",
        linear(20, 24, 46, 70, PEAT(0.62), PEAT(0.36)),
        lead=1.3,
        flat=0,
    )
    glass.fur(30, 0, 40, 9)
    glass.pane("-84,82! -62,68 -20,68 30,72 76,68! 70,114! -70,114!", JET(0.5))
    with glass.at(-36, 60, 1, 10):
        _salmon(glass)
    glass.pane(
        "-8,8 8,0 18,14 8,38 -6,56! -18,62! -22,57! -30,57! -29,51! -34,47! -16,42 -10,28",
        down(4, 56, PEAT(0.62), PEAT(0.4)),
        lead=1.3,
        flat=0,
    )
    glass.fur(10, -20, 30, 9)
    glass.brush("-14,48 -29,51;-12,51 -22,57", 1.5)
    glass.pane("-6,-58! 1,-68 9,-66 7,-56 -1,-52", PEAT(0.66), lead=1.1)
    glass.brush("-2,-55 3,-60 5,-65", 3.4, SOOT, 0.75)
    glass.pane("-72,-44 -60,-49 -48,-43 -49,-34 -60,-32 -69,-36", SNOW, lead=0.7)
    glass.paint("-74,-49 -68,-56 -59,-55 -61,-48 -69,-43", SOOT)
    glass.brush("-52,-33 -44,-33 -36,-30", 2)
    eye(glass, -37, -54, 4.6, DARK_EYE, "-44,-52! -38,-58 -28,-56! -35,-50")
    glass.brush("-47,-56 -38,-61 -25,-58", 2.2, SOOT)
    whiskers(glass, -58, -40, 38, 14, SOOT)
    chain(glass, "-29,-6 -8,-3 18,-20", 5)
    waves(glass, 80)


def _seal_face(glass: Glass) -> None:
    """About her eye, with the muzzle level."""
    glass.pane("-35,4 -23,-1 -12,5 -12,14 -22,17 -32,13", SNOW, lead=0.7)
    glass.paint("-36,2 -31,-6 -24,-5 -27,1 -33,6", SOOT)
    glass.brush("-16,15 -8,16 -1,19", 2)
    glass.paint(oval(0, 0, 11, 8), SLATE(0.95), 0.6, 2)
    eye(glass, 0, 0, 5.6, DARK_EYE, "-7,-1! 0,-4.5 10,0! 1,5", pupil=0.8)
    glass.brush("-10,-3 0,-5.5 14,0", 2.4, SOOT)
    whiskers(glass, -24, 8, 26, 20, SOOT)


def seal(glass: Glass) -> None:
    """Propped on her flippers on a skerry, with her nose to the sky. A raised tail would make her a dove."""
    glass.pane("-96,90! -84,54! -40,56 30,52 96,50! 96,90!", JET(0.42), "-44,50 -34,100;38,50 32,100")
    glass.pane("-40,14! -46,40 -60,52 -78,58! -58,64 -34,58 -20,36!", SLATE(0.6), lead=1.8)
    glass.brush("-50,53 -68,58;-46,57 -58,61", 1.5)
    glass.pane("60,42! 72,26 86,16! 85,26! 91,28! 82,42 68,52!", SLATE(0.62), "85,26 66,46", lead=1.6)
    glass.pane("62,44! 80,42 95,46! 88,51! 92,58! 76,60 60,56!", SLATE(0.72), "88,51 64,50", lead=1.6)
    body = (
        "-58,-64 -48,-71 -34,-70 -18,-71 -1,-60 7,-38 11,-14 25,7 47,23 68,42! 68,54! 40,60 6,56! 12,62 28,70! "
        "6,74 -14,68 -23,52! -39,36 -46,10 -40,-17 -35,-35 -44,-46 -56,-53"
    )
    glass.pane(body, linear(24, -24, -16, 30, SLATE(0.55), SLATE(0.68), SLATE(0.76)), lead=2.1, flat=0)
    glass.cut("0,22 0,42 6,57;36,14 28,36 32,60")
    spots(glass, 130, 3.2, SLATE(0.08), 0.55)
    glass.brush("-36,-67 -18,-68 -4,-57;7,-14 22,9 46,27", 4, SNOW, 0.6)
    glass.brush("0,64 18,70;-6,66 8,72", 1.5)
    chest = "-70,-64! -44,-60 -30,-50 -18,-40 -16,-14 -22,16 -23,52! -70,60!"
    marking(glass, body, chest, down(-40, 50, SNOW, SLATE(0.9), SLATE(0.8)))
    spots(glass, 36, 2.2, SLATE(0.2), 0.45)
    with glass.at(-23, -56, turn=16):
        _seal_face(glass)
    chain(glass, "-42,-10 -16,-6 9,-21")
    waves(glass, 80)
